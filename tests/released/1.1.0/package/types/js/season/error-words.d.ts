import type { SeasonError } from "../league.ts";
type Faults = {
    [Code in SeasonError["code"]]: (details: Extract<SeasonError, {
        code: Code;
    }>["details"]) => string;
};
export interface SeasonErrorWords {
    place(week: number | null, names: string[]): string;
    faults: Faults;
}
export declare const seasonErrorText: import("../catalogue.ts").Catalogue<SeasonErrorWords>;
/** What is wrong with a season, after its week, team and bowler. */
export declare function saySeasonError({ code, details }: SeasonError, t: SeasonErrorWords): string;
export {};
