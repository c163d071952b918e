/** A tie splits a point. */
declare const rounded: (value: number) => string;
export declare const reportText: import("../catalogue.ts").Catalogue<{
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
    number: typeof rounded;
    night: string;
    scores: string;
    name: string;
    scratch: string;
    handicap: string;
    withHandicap: string;
    total: string;
    points: string;
    ownCard: string;
    handicapOf: (pins: number[]) => string;
    notes: {
        absent: string;
        left: string;
        bowling: string;
        awaited: string;
    };
    winner: string;
    won: (name: string, score: string) => string;
    wonWith: (name: string, score: string) => string;
    tied: (names: string, score: string) => string;
    against: (scores: string[]) => string;
    inUnits: {
        pins: string;
        points: string;
        games: string;
    };
    unfinished: string;
    incomplete: (game: number) => string;
    nothingBowled: string;
    pointsWon: (points: number) => string;
    gamesWon: (games: number) => string;
}>;
export type ReportWords = typeof reportText.en;
/** A language's words, and the locale of its dates and lists. */
export interface Wording {
    t: ReportWords;
    locale: string;
}
export declare function sayList(items: readonly string[], locale: string): string;
export {};
