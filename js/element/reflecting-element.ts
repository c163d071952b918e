const TEXTS = { bowler: "bowler", scoring: "scoring", theme: "theme", hide: "hide", name: "name" };
const NUMBERS = { handicap: "handicap", noTap: "no-tap" };
const FLAGS = { editable: "editable", required: "required", disabled: "disabled" };

// A server has no HTMLElement, and importing this there must do no harm.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** The scorecard's properties that mirror its attributes. */
export class ReflectingElement extends Base {
  declare bowler: string;
  declare scoring: "traditional" | "current-frame" | "";
  declare theme: "light" | "dark" | "auto" | "";
  /** Any of `heading`, `numbers`, `current` and `sum`, with spaces between. */
  declare hide: string;
  declare name: string;
  declare handicap: number | null;
  declare noTap: 7 | 8 | 9 | null;
  declare editable: boolean;
  declare required: boolean;
  declare disabled: boolean;

  /**
   * A property that was set before the element was defined hides its accessor, so it is set again.
   * @internal
   */
  protected adoptEarlyProperties(): void {
    for (const [name, value] of Object.entries(this)) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
  }
}

function reflect(
  attributes: Record<string, string>,
  fromAttribute: (text: string | null) => unknown,
  toAttribute = (value: unknown) => (value === null || value === undefined || value === "" ? null : String(value)),
): void {
  for (const [property, attribute] of Object.entries(attributes)) {
    Object.defineProperty(ReflectingElement.prototype, property, {
      configurable: true,
      get(this: Element) {
        return fromAttribute(this.getAttribute(attribute));
      },
      set(this: Element, value: unknown) {
        const text = toAttribute(value);
        if (text === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, text);
      },
    });
  }
}

reflect(TEXTS, (text) => text ?? "");
reflect(NUMBERS, (text) => (text ? Number(text) : null));
reflect(
  FLAGS,
  (text) => text !== null,
  (value) => (value ? "" : null),
);
