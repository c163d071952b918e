import { type Drawing, type SeasonPage } from "./parts.ts";
export type { Drawing, SeasonPage };
/** A page that the season does not have is the weekly sheet. `season.css` styles what is returned. */
export declare function drawSeason(drawing: Drawing, { team, bowler }?: SeasonPage): HTMLElement;
