import { isolate, withoutDirectionControls } from "../catalogue.ts";
import { create, setAttributes, setText, spoken } from "./dom.ts";
import { type BowlingProblem, sayError } from "./error-words.ts";
import { Frames } from "./frames.ts";
import { Keypad } from "./keypad.ts";
import type { Reading } from "./reading.ts";
import { scorer } from "./scorer.ts";
import { frameSumText } from "./sum-words.ts";
import type { ScorecardWords } from "./words.ts";

export interface ViewState {
  reading: Reading;
  t: ScorecardWords;
  lang: string;
  bowler: string;
  selected: number | null;
  /** The words of the `hide` attribute. */
  hide: readonly string[];
  /** The keys that may be pressed, or null on a card that is not editable. */
  liveKeys: readonly string[] | null;
  problem: BowlingProblem | null;
}

export interface Gestures {
  choose(frame: number): void;
  press(key: string): void;
}

/** Everything inside the element's shadow root. */
export class View {
  readonly #bowler = create("bdi", { part: "bowler" });
  readonly #total = create("span", { class: "totals" });
  readonly #heading = create("div", { part: "heading" }, this.#bowler, this.#total);
  readonly #sum = create("p", { part: "sum" });
  readonly #error = create("p", { part: "error", role: "alert" });
  readonly #speech = create("p", { class: "spoken", role: "status" });
  readonly #fallback = create("slot");
  readonly #card = create("div", { part: "card" });
  readonly #frames: Frames;
  readonly #gestures: Gestures;
  #keypad: Keypad | undefined;

  constructor(root: ShadowRoot, gestures: Gestures) {
    this.#gestures = gestures;
    this.#frames = new Frames(gestures.choose);
    this.#card.append(this.#heading, this.#frames.table, this.#sum, this.#error, this.#speech);
    root.replaceChildren(create("div", { class: "container" }, this.#card), this.#fallback);
  }

  draw({ reading, t, lang, bowler, selected, hide, liveKeys, problem }: ViewState): void {
    const { card, rules, error } = reading;
    const blocked = error?.code === "wasm-unavailable";
    const isTotalAlone = card?.complete === true && card.balls.length === 0;
    const sum = card && selected !== null ? scorer.explain(card.balls, rules)[selected - 1] : undefined;
    const sumInWords = sum && selected ? `${t.frame(selected)}: ${frameSumText(sum, selected, t.sum)}` : "";

    const focused = this.#frames.table.querySelector("button:focus");
    setAttributes(this.#card, { lang, dir: t.dir });
    this.#fallback.hidden = !blocked;
    this.#heading.hidden = blocked || (hide.includes("heading") && !isTotalAlone);
    this.#frames.table.hidden = blocked || (isTotalAlone && liveKeys === null);
    this.#frames.table.classList.toggle("unnumbered", hide.includes("numbers"));
    setText(this.#bowler, withoutDirectionControls(bowler));
    this.#total.replaceChildren(...totals(reading, t));
    this.#frames.draw({
      card,
      t,
      label: bowler ? t.scorecard + t.comma + isolate(bowler) : t.scorecard,
      current: hide.includes("current") ? null : (card?.next?.frame ?? null),
      selected,
      borrowed: sum?.added ?? [],
      length: reading.frames,
      fillBall: reading.fillBalls ?? true,
      leaves: hide.includes("leaves") ? [] : (reading.leaves ?? []),
    });
    setText(this.#sum, hide.includes("sum") ? "" : sumInWords);
    setText(this.#error, problem ? sayError(problem, t.errors) : "");
    this.#drawKeypad(blocked ? null : liveKeys, t);
    // Undo can empty the frame that has the focus, and typing must go on.
    if (focused?.matches(":disabled")) this.firstKey?.focus();
  }

  /** Has a screen reader say the text. */
  say(text: string): void {
    this.#speech.replaceChildren(text);
  }

  /** Has a screen reader say the sum that is on show. */
  saySum(): void {
    this.say(this.#sum.textContent);
  }

  /** The control that the browser points at when a form is refused. */
  get firstKey(): HTMLElement | undefined {
    return this.#keypad?.group.querySelector("button") ?? undefined;
  }

  #drawKeypad(liveKeys: readonly string[] | null, t: ScorecardWords): void {
    if (liveKeys === null) {
      this.#keypad?.group.remove();
      this.#keypad = undefined;
      return;
    }
    if (this.#keypad === undefined) {
      this.#keypad = new Keypad(this.#gestures.press);
      // Above the sum and any error, so that their coming and going never moves a key under a finger.
      this.#frames.table.after(this.#keypad.group);
    }
    this.#keypad.draw(liveKeys, t);
  }
}

function totals({ card, handicap }: Reading, t: ScorecardWords): (Node | string)[] {
  if (card === null) return [];
  const total = create("b", { part: "total" }, t.digits(card.total + (handicap ?? 0)));
  if (!handicap) return [`${t.total} `, total];
  return [`${t.digits(card.total)} + ${t.handicap} ${t.digits(handicap)} = `, spoken(`${t.total} `), total];
}
