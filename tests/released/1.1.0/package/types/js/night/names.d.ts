import type { Rules } from "../bowling.ts";
export declare const nightText: import("../catalogue.ts").Catalogue<{
    game: (game: number) => string;
    series: string;
    loneBowler: string;
    unnamed: (place: number) => string;
    unnamedTeam: (place: number) => string;
    currentFrame: string;
    noTap: (count: number) => string;
    states: {
        absent: string;
        left: string;
        out: string;
        total: string;
    };
}>;
export type NightWords = typeof nightText.en;
export declare function bowlerName(t: NightWords, names: readonly string[], bowler: number): string;
export declare function teamName(t: NightWords, { team, name }: {
    team: number;
    name?: string;
}): string;
/** Why a line has no card, or no more balls. */
export declare function sayState(t: NightWords, { state }: {
    state: string;
}): string | undefined;
/** The rules in words, unless they are the usual ones. */
export declare function sayRules(t: NightWords, { scoring, noTap }: Rules): string[];
