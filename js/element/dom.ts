type Attributes = Record<string, string | number | boolean | null>;

/** Makes an element. Children that are strings stay text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** `null` removes an attribute. One that is set to what it holds would have its styles worked out again. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/** The names whose flags are set, as the value of `part` or `class`. */
export function names(flags: Record<string, boolean | undefined>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** Leaves unchanged text alone, so that a live region does not repeat it. */
export function setText(element: Element, text: string): void {
  if (element.textContent === text) return;
  // A text node that is kept needs no new box.
  if (text && element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
}

export function spoken(text = ""): HTMLElement {
  return create("span", { class: "spoken" }, text);
}
