/**
 * A game, whole or partial, as notation or as a list of balls.
 */
export type Game = string | readonly Ball[];

/**
 * A league's terms: a bowler gets `percent` of the gap between their average and `base`.
 */
export interface HandicapTerms {
    /**
     * The average that gets no handicap, 300 at most.
     */
    base: number;
    /**
     * The share of the gap that is given, 200 at most.
     */
    percent: number;
}

/**
 * A refusal: its cause, and where in the game it arose.
 */
export type BowlingError = { frame: number | null; ball: number | null; offset: number | null } & (Cause);

/**
 * A whole game from a [`Sheet`].
 */
export interface SheetGame {
    /**
     * The bowler, under the first of their spellings in the file.
     */
    bowler: string | null;
    /**
     * The day, as `YYYY-MM-DD` in the Gregorian calendar.
     */
    date: string | null;
    /**
     * The line on which its row starts, from 1.
     */
    line: number;
    /**
     * What its balls score, or the recorded total if it has none.
     */
    total: number;
    /**
     * Its balls, unless the row has only a total.
     */
    balls: Ball[] | null;
    /**
     * A league's name or the like.
     */
    label: string | null;
    /**
     * The handicap that it was bowled with.
     */
    handicap: number | null;
    /**
     * The rules that it was read under.
     */
    rules: Rules;
}

/**
 * An argument of the wrong shape or size. `path` names the part at fault, such as `game[3]`.
 */
export type InputError = { code: "invalid-input"; details: { path: string; expected: string } } | { code: "input-too-large"; details: { path: string; limit: number } };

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
 * How often one leave was converted.
 */
export interface LeaveRate {
    /**
     * The pins that stood.
     */
    standing: number[];
    /**
     * Whether they are a split.
     */
    split: boolean;
    /**
     * The spares made of it.
     */
    made: number;
    /**
     * The second balls thrown at it.
     */
    tries: number;
}

/**
 * How often something was done.
 */
export interface Rate {
    /**
     * The successes.
     */
    made: number;
    /**
     * The chances.
     */
    tries: number;
}

/**
 * Something wrong with a row.
 */
export type SheetProblem = { line: number; frame: number | null; ball: number | null; message: string; skipped: boolean } & (ProblemCause);

/**
 * The cause of a [`SheetProblem`].
 */
export type ProblemCause = Cause | RowCause;

/**
 * The pins knocked down, a foul, a split whose pins are not known, or the pins left standing.
 */
export type Ball = number | "F" | { pins: number; split: boolean } | { standing: number[] };

/**
 * What a file cannot always say for itself.
 */
export interface SheetOptions {
    /**
     * Which of day and month comes first. Without it, the file's dates must settle that.
     */
    dateOrder?: DateOrder | null;
    /**
     * Such as `windows-1256`, for bytes with no byte-order mark. Without it, it is worked out.
     */
    encoding?: string | null;
    /**
     * The rules of each row that names none.
     */
    rules?: Rules | null;
}

/**
 * What a file holds.
 */
export interface Sheet {
    /**
     * The whole games, in the file's order.
     */
    games: SheetGame[];
    /**
     * Every row that was left out or is in doubt, in the file's order.
     */
    problems: SheetProblem[];
    /**
     * The lines above the table that hold no game.
     */
    titleLines: number[];
    /**
     * The headings that were not understood.
     */
    unusedColumns: string[];
    /**
     * The encoding that the file was read in.
     */
    encoding: string;
    /**
     * The order that dates such as `01/02/2024` were read in, if there were any.
     */
    dateOrder: DateOrder | null;
}

/**
 * What a file is, when it is no sheet.
 */
export type FileKind = "workbook" | "picture" | "document" | "json" | "binary";

/**
 * What a set of complete games shows.
 */
export interface Stats {
    /**
     * How many games were complete.
     */
    games: number;
    /**
     * Their pins over their number, with the fraction dropped.
     */
    average: number | null;
    /**
     * The best of them.
     */
    high: number | null;
    /**
     * Strikes, out of first balls at a full rack.
     */
    strikes: Rate;
    /**
     * Spares, out of leaves that got a second ball.
     */
    spares: Rate;
    /**
     * The same, for leaves of one pin.
     */
    singlePins: Rate;
    /**
     * The same, for splits.
     */
    splits: Rate;
    /**
     * Games with no open frame.
     */
    cleanGames: number;
    /**
     * The mean count of first balls at a full rack.
     */
    firstBallAverage: number | null;
    /**
     * Each recorded leave that got a second ball, commonest first.
     */
    leaves: LeaveRate[];
}

/**
 * What can be wrong with a row, besides an illegal ball. Each variant is a stable code.
 */
export type RowCause = { code: "no-game"; details: {} } | { code: "summary-row"; details: {} } | { code: "unfinished-game"; details: {} } | { code: "extra-ball"; details: {} } | { code: "ambiguous-padding"; details: { plain: number; padded: number } } | { code: "extra-cells"; details: { cells: number; columns: number } } | { code: "several-totals"; details: {} } | { code: "total-mismatch"; details: { recorded: number; scored: number } } | { code: "bad-total"; details: { text: string } } | { code: "bad-date"; details: { text: string } } | { code: "ambiguous-dates"; details: { text: string } } | { code: "bad-handicap"; details: { text: string } } | { code: "bad-rules"; details: { text: string } } | { code: "bad-leave"; details: { text: string } } | { code: "long-name"; details: { limit: number } } | { code: "stray-quote"; details: {} } | { code: "doubtful-encoding"; details: { encoding: string } };

/**
 * What strikes and spares are worth.
 */
export type Scoring = "traditional" | "current-frame";

/**
 * Which comes first in a date such as `01/02/2024`.
 */
export type DateOrder = "dmy" | "mdy";

/**
 * Why a ball, a text or a correction was refused. Each variant is a stable error code.
 */
export type Cause = { code: "too-many-pins"; details: { pins: number; pinsUp: number } } | { code: "too-many-standing"; details: { standing: number; pinsUp: number } } | { code: "pin-already-down"; details: { pin: number } } | { code: "game-over"; details: {} } | { code: "impossible-split"; details: { pins: number } } | { code: "split-on-second-ball"; details: {} } | { code: "spare-on-first-ball"; details: {} } | { code: "strike-on-second-ball"; details: { pinsUp: number } } | { code: "no-tap-strike"; details: { pins: number } } | { code: "unknown-mark"; details: { character: string } } | { code: "frame-cut-short"; details: {} } | { code: "ambiguous-ten"; details: {} } | { code: "ambiguous-frame"; details: {} } | { code: "ambiguous-dash"; details: {} } | { code: "empty-cell"; details: {} } | { code: "not-one-ball"; details: {} } | { code: "unclosed-bracket"; details: {} } | { code: "text-too-long"; details: { limit: number } } | { code: "no-such-frame"; details: { last: number } } | { code: "not-one-frame"; details: {} };

/**
 * Why a handicap could not be worked out.
 */
export type HandicapError = { code: "invalid-average"; details: { limit: number } } | { code: "invalid-base"; details: { limit: number } } | { code: "invalid-percent"; details: { limit: number } };

/**
 * Why a whole file was refused. Each variant is a stable error code.
 */
export type SheetError = { code: "sheet-too-large"; details: { limit: number } } | { code: "too-many-rows"; details: { limit: number } } | { code: "not-a-sheet"; details: { kind: FileKind } } | { code: "unknown-encoding"; details: { encoding: string } };

