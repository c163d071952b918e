import type { BowlingError, Game, Scorecard } from "../bowling.ts";
import { type Reading, read } from "./reading.ts";
import type { ScorecardWords } from "./words.ts";

/** A game after the user's edit, and what it comes to. */
export interface Edit {
  game: Game;
  reading: Reading;
}

/** Turns keys and pasted text into games, and remembers the way back. */
export class Editor {
  /** Why the last key or paste changed nothing. */
  refusal: BowlingError | null = null;
  readonly #element: Element;
  #earlier: Game[] = [];
  #lastKey = "";

  constructor(element: Element) {
    this.#element = element;
  }

  forget(): void {
    this.refusal = null;
    this.#earlier = [];
  }

  liveKeys({ card, choices, canToggleSplit }: Reading): string[] {
    // Undo clears a game that cannot be read, so that the user can start again.
    if (card === null) return ["undo", "new"];
    return [
      ...(choices ? ["F", ...choices.counts.flatMap(({ pins, mark }) => [String(pins), mark])] : []),
      ...(canToggleSplit ? ["split"] : []),
      ...(card.balls.length > 0 || this.#earlier.length > 0 ? ["undo"] : []),
      ...(card.balls.length > 0 ? ["new"] : []),
    ];
  }

  /** Null if the key changes nothing. */
  press(key: string, game: Game, { card, canToggleSplit }: Reading): Edit | null {
    this.refusal = null;
    this.#lastKey = key;
    if (key === "new") return this.#take(game, read("", this.#element));
    if (key === "undo") {
      const earlier = this.#undo(game, card);
      return earlier === null ? null : { game: earlier, reading: read(earlier, this.#element) };
    }
    return card && (key !== "split" || canToggleSplit) ? this.#take(game, read(game, this.#element, key)) : null;
  }

  /** Null if the text is refused. */
  paste(text: string, game: Game): Edit | null {
    this.#lastKey = "";
    return this.#take(game, read(text, this.#element));
  }

  /** The last edit in words, for a screen reader. */
  describe(card: Scorecard | null, t: ScorecardWords): string {
    if (card === null) return "";
    if (this.#lastKey === "new") return t.newGame;
    const ball = card.frames.at(-1)?.balls.at(-1);
    const what = this.#lastKey === "undo" || !ball ? t.undone : `${t.frame(card.frames.length)}: ${t.ball(ball)}`;
    return `${what}${t.comma}${t.running(card.total)}.${card.complete ? ` ${t.gameOver}.` : ""}`;
  }

  #undo(game: Game, card: Scorecard | null): Game | null {
    if (card) return this.#earlier.pop() ?? (card.balls.length > 0 ? card.balls.slice(0, -1) : null);
    this.forget();
    return typeof game === "string" && game.trim() === "" ? null : "";
  }

  #take(before: Game, reading: Reading): Edit | null {
    this.refusal = reading.error;
    if (reading.card === null) return null;
    this.#earlier.push(before);
    // A copy, so that a host that changes `game` in place cannot change `card` too.
    return { game: [...reading.card.balls], reading };
  }
}
