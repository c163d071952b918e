import type { Frame } from "../bowling.ts";
/** The recorded pins that a ball at a full rack left. The tenth frame can have two such leaves. */
export declare function leavesOf(frame: Frame | undefined): (readonly number[])[];
/** A line with no length and round ends is a dot. */
export declare function drawLeave(standing: readonly number[]): Element;
