import { create, setAttributes, setText } from "./dom.ts";
import { KEYS } from "./keys.ts";
import type { ScorecardWords } from "./words.ts";

/** The buttons of an editable card. */
export class Keypad {
  readonly #buttons = new Map(KEYS.map((key) => [key, create("button", { type: "button", part: "key", value: key })]));
  readonly group = create("div", { part: "keys", role: "group", dir: "ltr" }, ...this.#buttons.values());

  constructor(onPress: (key: string) => void) {
    for (const [key, button] of this.#buttons) {
      button.onclick = () => button.getAttribute("aria-disabled") === "true" || onPress(key);
    }
  }

  draw(live: readonly string[], t: ScorecardWords): void {
    this.group.setAttribute("aria-label", t.keys);
    for (const [key, button] of this.#buttons) {
      const word = { split: t.split, undo: t.undo, new: t.newGame }[key];
      setText(button, word ?? t.digits(key));
      // A `disabled` key would drop the focus, and typing would stop.
      setAttributes(button, {
        "aria-disabled": !live.includes(key),
        "aria-label": word ?? t.ball({ mark: key, split: false }),
      });
    }
  }
}
