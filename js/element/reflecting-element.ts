import { BaseElement, reflect } from "./reflection.ts";

/** The scorecard's properties that mirror its attributes. */
export class ReflectingElement extends BaseElement {
  declare bowler: string;
  declare scoring: "traditional" | "current-frame" | "";
  declare theme: "light" | "dark" | "auto" | "";
  /** Any of `heading`, `numbers`, `current`, `leaves` and `sum`, with spaces between. */
  declare hide: string;
  declare name: string;
  declare handicap: number | null;
  /** The score of a game whose balls are not known. The score of any game is `card.total`. */
  declare total: number | null;
  declare noTap: 7 | 8 | 9 | null;
  /** Whether the game has five frames. */
  declare short: boolean;
  declare editable: boolean;
  declare required: boolean;
  declare disabled: boolean;
}

reflect(ReflectingElement, ["bowler", "scoring", "theme", "hide", "name"]);
reflect(ReflectingElement, ["handicap", "total", "noTap"], (text) => (text ? Number(text) : null));
reflect(
  ReflectingElement,
  ["short", "editable", "required", "disabled"],
  (text) => text !== null,
  (value) => (value ? "" : null),
);
