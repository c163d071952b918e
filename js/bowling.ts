import binary from "../build/wasm/bowling.inline.js";
import type * as Rust from "../build/wasm/bowling.js";
import type { Ball, BallChoices, FrameSum, Game, Reading, Rules, Scorecard } from "../build/wasm/bowling.js";
import * as wasm from "../build/wasm/bowling.js";
import { lazyModule } from "./lazy-module.ts";
import type { Refusal } from "./refusal.ts";

export type {
  AddedBall,
  Ball,
  BallChoices,
  CountChoice,
  Frame,
  FrameBall,
  FrameKind,
  FrameSum,
  Game,
  NextBall,
  Reading,
  Rules,
  Scorecard,
  Scoring,
} from "../build/wasm/bowling.js";

/** What the functions of this module throw. */
export type BowlingError = Refusal<Rust.BowlingError | Rust.InputError>;

const LONGEST_PLAIN_MARKS = 64;

const start = lazyModule(wasm.initSync, binary);

/** Scores a game, whole or partial. */
export function score(game: Game, rules?: Rules): Scorecard {
  start();
  return wasm.score(game, rules);
}

/** The same as `score(game, rules).total`, and faster. */
export function total(game: Game, rules?: Rules): number {
  start();
  const isUsual = typeof game === "string" && game.length <= LONGEST_PLAIN_MARKS && rules === undefined;
  const quick = isUsual ? wasm.quickTotal(game) : -1;
  return quick >= 0 ? quick : wasm.total(game, rules);
}

/** Replaces one whole frame, counted from 1. The other frames stay. */
export function replaceFrame(game: Game, frame: number, balls: Game, rules?: Rules): Scorecard {
  start();
  return wasm.replaceFrame(game, frame, balls, rules);
}

/** Adds the next ball, given as a `Ball` or as its mark, such as `"X"`, `"/"` or `"7"`. */
export function addBall(game: Game, ball: Ball | string, rules?: Rules): Scorecard {
  start();
  return wasm.addBall(game, ball, rules);
}

/** What the next ball may be, or null when the game is over. */
export function choices(game: Game, rules?: Rules): BallChoices | null {
  start();
  return wasm.choices(game, rules);
}

/** Each frame's score as a sum that can be put into words. */
export function explain(game: Game, rules?: Rules): FrameSum[] {
  start();
  return wasm.explain(game, rules);
}

/** Whether a text is read as one ball a token, or as whole frames. */
export function reading(text: string): Reading {
  start();
  return wasm.reading(text);
}
