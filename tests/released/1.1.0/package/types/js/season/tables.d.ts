import type { LineResult, MatchOutcome, TeamStanding } from "../../build/wasm/league.js";
import { type Column, type Content, type Drawing } from "./parts.ts";
export declare function standingsTable(drawing: Drawing, caption: string, teams: TeamStanding[], only?: number): HTMLElement;
export declare function gameColumns<Row>({ sheet, t }: Drawing, cell: (row: Row, game: number) => Content): Column<Row>[];
export declare function gameOf(drawing: Drawing, line: LineResult | undefined, game: number): string;
/** A team's bowlers or, with none, the substitutes, beside their scores of the sheet's week. */
export declare function roster(drawing: Drawing, caption: Node | string, team: number | null): HTMLElement[];
/** Each team's games, and why they gave the points that they did. */
export declare function matchResult(drawing: Drawing, outcome: MatchOutcome): HTMLElement;
