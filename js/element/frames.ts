import type { AddedBall, Frame, Scorecard } from "../bowling.ts";
import { create, names, setAttributes, setText, spoken } from "./dom.ts";
import { drawLeave } from "./leaves.ts";
import type { ScorecardWords } from "./words.ts";

const FRAMES = 10;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -FRAMES, End: FRAMES };

export interface FramesState {
  card: Scorecard | null;
  t: ScorecardWords;
  label: string;
  /** The frame to light as the one being bowled. */
  current: number | null;
  selected: number | null;
  borrowed: readonly AddedBall[];
  /** How many frames the game has, if its rules can be read. */
  length: number | undefined;
  /** Whether the last frame has room for a third ball. */
  fillBall: boolean;
  /** The leaves to draw under each frame. */
  leaves: number[][][];
}

/** The table of frames. It keeps its buttons from one drawing to the next, and so keeps the focus. */
export class Frames {
  readonly #numbers = Array.from({ length: FRAMES }, () =>
    create("th", { scope: "col", part: "number" }, create("span", {})),
  );
  readonly #buttons = this.#numbers.map(() =>
    create(
      "button",
      { type: "button" },
      spoken(),
      create("span", { class: "balls", "aria-hidden": true }),
      create("span", { part: "running", "aria-hidden": true }),
    ),
  );
  /** What each frame was last drawn from. A ball changes three at most, and layout is most of its cost. */
  readonly #drawn: string[] = [];
  #drawnWords: ScorecardWords | undefined;
  readonly #cells = this.#buttons.map((button) => create("td", {}, button));
  readonly #head = create("tr");
  readonly #body = create("tr");
  readonly table = create("table", { dir: "ltr" }, create("thead", {}, this.#head), create("tbody", {}, this.#body));

  constructor(onChoose: (frame: number) => void) {
    this.#buttons.forEach((button, index) => {
      button.onclick = () => onChoose(index + 1);
      button.onkeydown = (event) => this.#moveFocus(event, index);
    });
  }

  draw(state: FramesState): void {
    const { card, t, current, selected, leaves, length = FRAMES } = state;
    if (length !== this.#head.children.length) {
      this.#head.replaceChildren(...this.#numbers.slice(0, length));
      this.#body.replaceChildren(...this.#cells.slice(0, length));
    }
    if (t !== this.#drawnWords) this.#drawn.length = 0;
    this.#drawnWords = t;
    setAttributes(this.table, { "aria-label": state.label });
    this.#numbers.forEach((cell, index) => {
      setAttributes(cell, { "aria-label": t.frame(index + 1), class: names({ current: index + 1 === current }) });
      setText(cell.firstChild as Element, t.digits(index + 1));
    });
    const hasLeaves = leaves.flat().length > 0;
    this.#buttons.forEach((button, index) => {
      const number = index + 1;
      const frame = card?.frames[index];
      setAttributes(button, {
        part: names({ frame: true, current: number === current, selected: number === selected }),
        disabled: frame ? null : "",
        "aria-pressed": frame ? number === selected : null,
        // The frames are one stop for Tab, and the arrow keys move among them.
        tabindex: number === (selected ?? 1) ? 0 : -1,
      });
      const source = JSON.stringify([frame, hasLeaves, number === length && state.fillBall, state.borrowed]);
      if (source === this.#drawn[index]) return;
      this.#drawn[index] = source;
      drawFrame(button, frame, number, state);
    });
  }

  #moveFocus(event: KeyboardEvent, from: number): void {
    const step = STEPS[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const begun = this.#buttons.filter((button) => !button.disabled);
    const target = begun[Math.max(0, Math.min(from + step, begun.length - 1))];
    for (const button of begun) button.tabIndex = button === target ? 0 : -1;
    target?.focus();
  }
}

function frameInWords(
  frame: Frame | undefined,
  number: number,
  leaves: (readonly number[])[] | undefined,
  t: ScorecardWords,
): string {
  const phrases = frame?.balls.map(t.ball) ?? [t.notBowled];
  if (typeof frame?.running === "number") phrases.push(t.running(frame.running));
  phrases.push(...(leaves ?? []).map(t.leave));
  return `${t.frame(number)}: ${phrases.join(t.comma)}`;
}

/** The frame's elements are kept, since new ones take far longer to style. */
function drawFrame(button: Element, frame: Frame | undefined, number: number, state: FramesState): void {
  const { t, borrowed, fillBall, leaves, length = FRAMES } = state;
  const [words, balls, running, drawnLeaves] = button.children;
  if (!words || !balls || !running) return;
  setText(words, frameInWords(frame, number, leaves[number - 1], t));
  setText(running, t.digits(frame?.running ?? ""));

  const count = number === length && fillBall ? 3 : 2;
  if (balls.children.length !== count) balls.replaceChildren(...Array.from({ length: count }, () => create("span")));
  // As on a printed sheet, a strike that ends its frame goes in the corner box.
  const skipped = count === 2 && frame?.kind === "strike" ? 1 : 0;
  [...balls.children].forEach((box, place) => {
    const { mark = "", split } = frame?.balls[place - skipped] ?? {};
    const lent = borrowed.some((added) => added.frame === number && added.ball === place - skipped + 1);
    const part = names({
      ball: true,
      strike: mark === "X",
      spare: mark === "/",
      foul: mark === "F",
      split,
      borrowed: lent,
    });
    setAttributes(box, { part });
    setText(box, t.digits(mark));
  });

  drawnLeaves?.remove();
  if (leaves.flat().length > 0)
    button.append(
      create("span", { class: "leaves", "aria-hidden": true }, ...(leaves[number - 1] ?? []).map(drawLeave)),
    );
}
