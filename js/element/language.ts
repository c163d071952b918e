import { type Language, languageOf } from "../catalogue.ts";

/** The language of the nearest `lang`, looking out through any shadow roots. */
export function inheritedLanguage(element: Element): Language {
  const tag = element.closest("[lang]")?.getAttribute("lang");
  if (typeof tag === "string") return languageOf(tag) ?? "en";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? inheritedLanguage(root.host) : "en";
}

const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;

/** Calls the listener whenever a `lang` in the document changes. Returns a function that stops that. */
export function watchLanguage(listener: () => void): () => void {
  if (observer === undefined) {
    observer = new MutationObserver(() => {
      for (const each of listeners) each();
    });
    observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
  }
  listeners.add(listener);
  return () => listeners.delete(listener);
}
