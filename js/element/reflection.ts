import { setAttributes } from "./dom.ts";

// A server has no HTMLElement, and importing an element there must do no harm.
export const BaseElement: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** A server has no registry, and a page may load a script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}

/** A property that was set before the element was defined hides its accessor, so it is set again. */
export function adoptEarlyProperties(element: Element): void {
  for (const [name, value] of Object.entries(element)) {
    if (name in Object.getPrototypeOf(element) && Reflect.deleteProperty(element, name))
      Reflect.set(element, name, value);
  }
}

/** Gives a class properties that mirror attributes. `noTap` mirrors `no-tap`. */
export function reflect(
  { prototype }: { prototype: Element },
  properties: readonly string[],
  fromAttribute: (text: string | null) => unknown = (text) => text ?? "",
  toAttribute = (value: unknown) => (value === null || value === undefined || value === "" ? null : String(value)),
): void {
  for (const property of properties) {
    const attribute = property.replace(/[A-Z]/g, "-$&").toLowerCase();
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: Element) {
        return fromAttribute(this.getAttribute(attribute));
      },
      set(this: Element, value: unknown) {
        setAttributes(this, { [attribute]: toAttribute(value) });
      },
    });
  }
}
