import { type BowlingError, type Game, type Scorecard, score } from "../../../js/bowling.ts";
import type { Language } from "../text/catalogue.ts";
import { scorecardText } from "../text/scorecard.ts";
import { ballsAfter, liveKeys } from "./keys.ts";
import type { Reading } from "./reading.ts";

/** Turns keys and pasted text into games, and remembers the way back. */
export class Editor {
  /** Why the last key or paste changed nothing. */
  refusal: BowlingError | null = null;
  #earlier: Game[] = [];
  #undid = false;

  forget(): void {
    this.refusal = null;
    this.#earlier = [];
  }

  liveKeys({ card, rules }: Reading): string[] {
    // Undo clears a game that cannot be read, so that the user can start again.
    if (card === null) return ["undo"];
    const canUndo = card.balls.length > 0 || this.#earlier.length > 0;
    return [...liveKeys(card.balls, rules), ...(canUndo ? ["undo"] : [])];
  }

  /** The game after the key, or null if nothing changes. */
  press(key: string, game: Game, { card, rules }: Reading): Game | null {
    if (key !== "undo") return this.#attempt(game, () => card && ballsAfter(key, card.balls, rules));
    this.refusal = null;
    this.#undid = true;
    if (card === null) {
      this.forget();
      return typeof game === "string" && game.trim() === "" ? null : "";
    }
    return this.#earlier.pop() ?? (card.balls.length > 0 ? card.balls.slice(0, -1) : null);
  }

  /** The pasted game, or null if it is refused. */
  paste(text: string, game: Game, { rules }: Reading): Game | null {
    return this.#attempt(game, () => score(text, rules).balls);
  }

  /** The last edit in words, for a screen reader. */
  describe(card: Scorecard | null, language: Language): string {
    const t = scorecardText[language];
    if (card === null) return "";
    const ball = card.frames.at(-1)?.balls.at(-1);
    const what = this.#undid || !ball ? t.undone : `${t.frame(card.frames.length)}: ${t.ball(ball)}`;
    return `${what}${t.comma}${t.running(card.total)}.${card.complete ? ` ${t.gameOver}.` : ""}`;
  }

  #attempt(game: Game, edit: () => Game | null): Game | null {
    this.refusal = null;
    this.#undid = false;
    try {
      const edited = edit();
      if (edited !== null) this.#earlier.push(game);
      return edited;
    } catch (error) {
      this.refusal = error as BowlingError;
      return null;
    }
  }
}
