import type * as Rust from "../build/wasm/bowling.js";
import type { Ball, BallChoices, FrameSum, Game, Reading, Rules, Scorecard } from "../build/wasm/bowling.js";
import type { Refusal } from "./refusal.ts";
export type { AddedBall, Ball, BallChoices, CountChoice, Frame, FrameBall, FrameKind, FrameSum, Game, NextBall, Reading, Rules, Scorecard, Scoring, } from "../build/wasm/bowling.js";
/** What the functions of this module throw. */
export type BowlingError = Refusal<Rust.BowlingError | Rust.InputError>;
/** Scores a game, whole or partial. */
export declare function score(game: Game, rules?: Rules): Scorecard;
/** The same as `score(game, rules).total`, and faster. */
export declare function total(game: Game, rules?: Rules): number;
/** Replaces one whole frame, counted from 1. The other frames stay. */
export declare function replaceFrame(game: Game, frame: number, balls: Game, rules?: Rules): Scorecard;
/** Adds the next ball, given as a `Ball` or as its mark, such as `"X"`, `"/"` or `"7"`. */
export declare function addBall(game: Game, ball: Ball | string, rules?: Rules): Scorecard;
/** What the next ball may be, or null when the game is over. */
export declare function choices(game: Game, rules?: Rules): BallChoices | null;
/** Each frame's score as a sum that can be put into words. */
export declare function explain(game: Game, rules?: Rules): FrameSum[];
/** Whether a text is read as one ball a token, or as whole frames. */
export declare function reading(text: string): Reading;
