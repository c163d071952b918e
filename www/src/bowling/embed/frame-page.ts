// What the pages for an iframe have in common.
import { type Language, languageOf } from "../../../../js/catalogue.ts";

export const query = new URLSearchParams(location.search);

/** Fills the page with an element, which takes these `attributes` and its look from the address. */
export function showElement(element: HTMLElement, attributes: string[], title: (language: Language) => string): void {
  element.setAttribute("theme", "auto");
  for (const name of [...attributes, "theme", "hide"]) {
    const value = query.get(name);
    if (value !== null) element.setAttribute(name, value);
  }
  const accent = query.get("accent") ?? "";
  if (CSS.supports("color", accent)) element.style.setProperty("--bowling-accent", accent);

  // A browser paints a slab behind a frame whose colour scheme is not that of its `<iframe>`.
  // A frame cannot tell a dark page from a plain one on a dark system, so the element's theme is the best hint.
  const likelyScheme = query.get("theme") === "light" ? "light" : "light dark";
  document.documentElement.style.colorScheme = query.get("color-scheme") ?? likelyScheme;

  const language = languageOf(query.get("lang") ?? "") ?? "en";
  document.documentElement.lang = language;
  document.title = title(language);
  Object.assign(document.body.style, { margin: "0", fontFamily: "system-ui, sans-serif" });
  document.body.append(element);
}
