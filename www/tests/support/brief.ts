/**
 * Notes the text of everything that `selector` matches from now on, and returns a way to read the list.
 * It is for what is shown so briefly that a busy machine may look too late.
 */
export async function watchFor(page, selector) {
  const texts = await page.evaluateHandle((selector) => {
    const seen = new Map();
    new MutationObserver(() => {
      for (const element of document.querySelectorAll(selector)) {
        if (element.checkVisibility()) seen.set(element, element.textContent.trim());
      }
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
    return seen;
  }, selector);
  return () => texts.evaluate((seen) => [...seen.values()]);
}
