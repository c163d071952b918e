/** The nearest `lang`, looking out through any shadow roots. */
export function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  // `instanceof` would not know a shadow root of another document.
  const host = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? inheritedLanguage(host) : "");
}

const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;

export function wordsHaveChanged(): void {
  for (const listener of listeners) listener();
}

/** Calls the listener whenever an element's words may have changed. Returns a function that stops that. */
export function watchLanguage(element: Element, listener: () => void): () => void {
  observer ??= new MutationObserver(wordsHaveChanged);
  observer.observe(element.ownerDocument, { subtree: true, attributeFilter: ["lang"] });
  listeners.add(listener);
  return () => listeners.delete(listener);
}
