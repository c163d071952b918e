import { axeFindings } from "./support/axe.ts";
import { expect, ROOT, test } from "./support/fixtures.ts";
import { openView, VIEWS } from "./views/index.ts";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };
/** The narrowest width that WCAG asks for, and a desktop window at 200% zoom. */
const ZOOMED = [
  { width: 320, height: 640 },
  { width: 640, height: 400 },
];

/** Latin digits and lower-case words, outside names, code and text that is marked as another language. */
function untranslatedText() {
  const found = [];
  const visit = (node) => {
    if (node.matches?.("bdi, code, pre, kbd, textarea, noscript, style, [lang=en], [translate=no]")) return;
    const text = node.nodeType === Node.TEXT_NODE ? node.data : (node.getAttribute?.("aria-label") ?? "");
    if (/\d|[a-z]{3}/.test(text.replace(/[\u2066\u2068].*?\u2069/g, ""))) found.push(text);
    (node.shadowRoot ?? node).childNodes.forEach(visit);
  };
  visit(document.body);
  return found;
}

for (const [lang, dir, locale] of [
  ["en", "ltr", "en-US"],
  ["fa", "rtl", "fa-IR"],
]) {
  test.describe(lang, () => {
    test.use({ locale, reducedMotion: "reduce" });

    for (const name of Object.keys(VIEWS)) {
      test(`${name} is accessible, translated and fits`, async ({ page }) => {
        await openView(page, name);
        await expect(page.locator("html")).toHaveAttribute("dir", dir);

        for (const [colorScheme, size] of [
          ["light", PHONE],
          ["dark", DESKTOP],
        ]) {
          await page.emulateMedia({ colorScheme });
          await page.setViewportSize(size);
          if (process.env.SCREENSHOTS) {
            await page.screenshot({ path: `${ROOT}build/screenshots/${name} ${lang} ${size.width}.png` });
          }
          expect.soft(await axeFindings(page), colorScheme).toEqual([]);
        }
        if (lang === "fa") expect.soft(await page.evaluate(untranslatedText)).toEqual([]);
        expect.soft(await page.evaluate(() => document.getAnimations().length), "animations").toBe(0);

        for (const size of [PHONE, ...ZOOMED]) {
          await page.setViewportSize(size);
          const width = await page.evaluate(() => document.documentElement.scrollWidth);
          expect.soft(width, "the page scrolls sideways").toBeLessThanOrEqual(size.width);
        }
      });
    }
  });
}
