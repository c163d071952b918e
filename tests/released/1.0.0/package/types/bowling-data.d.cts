/**
 * A ball whose pins are added to a strike or a spare.
 */
export interface AddedBall {
    /**
     * Its frame, from 1.
     */
    frame: number;
    /**
     * Its place in that frame, from 1.
     */
    ball: number;
    /**
     * The pins that it counts for.
     */
    pins: number;
}

/**
 * A frame's score as a sum: `base`, plus the `added` balls, plus the total `before` it.
 */
export interface FrameSum {
    /**
     * How the frame went.
     */
    kind: FrameKind;
    /**
     * What the strike or spare itself is worth, or the pins of any other frame.
     */
    base: number;
    /**
     * The balls added so far: bonus balls, fill balls, or a current-frame spare's own first ball.
     */
    added: AddedBall[];
    /**
     * How many more balls the frame needs, at the least, before it is settled.
     */
    waitingFor: number;
    /**
     * The running total before this frame, once that is settled.
     */
    before: number | null;
    /**
     * The frame's own score, once it is settled.
     */
    score: number | null;
    /**
     * The running total with this frame, once it is settled.
     */
    running: number | null;
}

/**
 * A game, whole or partial, as notation or as a list of balls.
 */
export type Game = string | readonly Ball[];

/**
 * A legal count for the next ball.
 */
export interface CountChoice {
    /**
     * The pins knocked down.
     */
    pins: number;
    /**
     * The mark that the card would show.
     */
    mark: string;
    /**
     * Whether this count can be marked as a split.
     */
    canSplit: boolean;
}

/**
 * A refusal: its cause, and where in the game it arose.
 */
export type BowlingError = { frame: number | null; ball: number | null; offset: number | null } & (Cause);

/**
 * An argument of the wrong shape or size. `path` names the part at fault, such as `game[3]`.
 */
export type InputError = { code: "invalid-input"; details: { path: string; expected: string } } | { code: "input-too-large"; details: { path: string; limit: number } };

/**
 * Everything that a printed card shows about a game.
 */
export interface Scorecard {
    /**
     * The frames that have begun.
     */
    frames: Frame[];
    /**
     * The final score if every remaining ball missed.
     */
    total: number;
    /**
     * The best final score still possible.
     */
    max: number;
    /**
     * Whether the game has had its last ball.
     */
    complete: boolean;
    /**
     * The ball to come, if there is one.
     */
    next: NextBall | null;
    /**
     * The balls as they were recorded. Scoring them again gives this same card.
     */
    balls: Ball[];
    /**
     * The canonical notation, such as `X 7/ (8)1 F9`.
     */
    notation: string;
}

/**
 * How a frame went. It is a strike or a spare as soon as that is made.
 */
export type FrameKind = "strike" | "spare" | "open" | "unfinished";

/**
 * How a game is scored. The default is traditional scoring, where a strike takes all ten pins.
 */
export interface Rules {
    /**
     * What strikes and spares are worth.
     */
    scoring?: Scoring | null;
    /**
     * The count that passes for a strike, if it is below ten.
     */
    noTap?: 7 | 8 | 9 | null;
}

/**
 * One ball of a [`Frame`].
 */
export interface FrameBall {
    /**
     * The pins that it counts for.
     */
    pins: number;
    /**
     * `X`, `/`, `-`, `F` or a digit.
     */
    mark: string;
    /**
     * Whether it left a split.
     */
    split: boolean;
    /**
     * The pins that it left standing, if they were recorded.
     */
    standing: number[] | null;
}

/**
 * One frame of a [`Scorecard`].
 */
export interface Frame {
    /**
     * How the frame went.
     */
    kind: FrameKind;
    /**
     * Its own balls, with the fill balls in the tenth.
     */
    balls: FrameBall[];
    /**
     * The pins of later frames' balls that it has counted so far.
     */
    bonus: number[];
    /**
     * Its own score, once it is settled.
     */
    score: number | null;
    /**
     * The total up to and with this frame, once it is settled.
     */
    running: number | null;
}

/**
 * The pins knocked down, a foul, a split whose pins are not known, or the pins left standing.
 */
export type Ball = number | "F" | { pins: number; split: boolean } | { standing: number[] };

/**
 * What strikes and spares are worth.
 */
export type Scoring = "traditional" | "current-frame";

/**
 * What the next ball may be. A foul is always possible too.
 */
export interface BallChoices {
    /**
     * Every legal count, from 0 up.
     */
    counts: CountChoice[];
    /**
     * Whether the ball is the first at a full rack.
     */
    opensRack: boolean;
    /**
     * The pins that it may leave standing: those not known to be down.
     */
    maybeStanding: number[];
}

/**
 * What the tokens of a text, the parts between its separators, are taken for.
 */
export type Reading = "balls" | "frames";

/**
 * Where the next ball falls on the card.
 */
export interface NextBall {
    /**
     * Its frame, from 1.
     */
    frame: number;
    /**
     * Its place in that frame, from 1.
     */
    ball: number;
    /**
     * How many pins it faces.
     */
    pinsUp: number;
}

/**
 * Why a ball, a text or a correction was refused. Each variant is a stable error code.
 */
export type Cause = { code: "too-many-pins"; details: { pins: number; pinsUp: number } } | { code: "too-many-standing"; details: { standing: number; pinsUp: number } } | { code: "pin-already-down"; details: { pin: number } } | { code: "game-over"; details: {} } | { code: "impossible-split"; details: { pins: number } } | { code: "split-on-second-ball"; details: {} } | { code: "spare-on-first-ball"; details: {} } | { code: "strike-on-second-ball"; details: { pinsUp: number } } | { code: "no-tap-strike"; details: { pins: number } } | { code: "unknown-mark"; details: { character: string } } | { code: "frame-cut-short"; details: {} } | { code: "ambiguous-ten"; details: {} } | { code: "ambiguous-frame"; details: {} } | { code: "ambiguous-dash"; details: {} } | { code: "empty-cell"; details: {} } | { code: "not-one-ball"; details: {} } | { code: "unclosed-bracket"; details: {} } | { code: "text-too-long"; details: { limit: number } } | { code: "no-such-frame"; details: { last: number } } | { code: "not-one-frame"; details: {} };


