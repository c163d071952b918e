import { readLocal, writeLocal } from "../../common/storage/local.ts";
import { type NightRecord, openNight } from "../card/rules.ts";

/** A night, and the game of it that was open. */
export interface Step {
  record: NightRecord;
  game: number;
  /** The line that the step changed. */
  line?: number;
}

type Direction = "past" | "future";

const KEPT = 500;
const KEPT_OVER_RELOAD = 30;
const LOCAL_KEY = "lane-steps";

function inThisVersion(record: string): string {
  try {
    return JSON.stringify(openNight(JSON.parse(record)));
  } catch {
    return "";
  }
}

const texts = new WeakMap<NightRecord, string>();

function textOf(record: NightRecord): string {
  const text = texts.get(record) ?? JSON.stringify(record);
  texts.set(record, text);
  return text;
}

/** Undo and redo. The steps lead from one record, and lapse if another tab changes the night. */
export class Steps {
  #past: Step[] = [];
  #future: Step[] = [];
  #present = "";

  constructor(private readonly id: string) {
    const { id: savedId, past, future, present } = Object(readLocal(LOCAL_KEY)[""]);
    if (savedId === id && Array.isArray(past) && Array.isArray(future)) {
      [this.#past, this.#future, this.#present] = [past, future, inThisVersion(present)];
    }
  }

  has(direction: Direction, record: NightRecord): boolean {
    return this.#stack(direction).length > 0 && this.#present === textOf(record);
  }

  add(from: Step, to: NightRecord): void {
    this.#past = [...(this.has("past", from.record) ? this.#past : []), from].slice(-KEPT);
    this.#future = [];
    this.#present = textOf(to);
  }

  take(direction: Direction, from: Step): Step | null {
    const step = this.has(direction, from.record) ? this.#stack(direction).pop() : undefined;
    if (step === undefined) return null;
    this.#stack(direction === "past" ? "future" : "past").push({ ...from, line: step.line });
    this.#present = JSON.stringify(step.record);
    return step;
  }

  /** A finished night keeps no steps, so that a stray touch cannot change it on a later visit. */
  keepOverReload(underWay: boolean): void {
    if (this.#present === "") return;
    const [past, future] = [this.#past, this.#future].map((stack) => stack.slice(-KEPT_OVER_RELOAD));
    writeLocal(LOCAL_KEY, underWay ? { id: this.id, past, future, present: this.#present } : null);
  }

  #stack(direction: Direction): Step[] {
    return direction === "past" ? this.#past : this.#future;
  }
}
