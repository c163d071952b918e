import { today } from "../../common/language/language.ts";
import { preference } from "../../common/storage/preferences.ts";
import { type LineUp, type LineUpBowler, type NightRecord, newNight } from "../card/rules.ts";

export const NEWCOMER: LineUpBowler = { was: null, name: "", team: null, handicap: 0, part: "bowling", score: 0 };
const LONE_BOWLER: LineUp = { date: null, label: "", rules: {}, teams: [], bowlers: [NEWCOMER] };

/** Checked by Rust when a night is made from it. */
const lastLineUp = preference<LineUp>("line-up", (stored) => ({ ...LONE_BOWLER, ...Object(stored) }));

export const usesPinDeck = preference("pin-deck", (stored) => stored === true);

export function rememberLineUp(lineUp: LineUp): void {
  const bowlers = lineUp.bowlers.map(({ name, team, handicap }) => ({ ...NEWCOMER, name, team, handicap }));
  lastLineUp.set({ ...lineUp, date: null, bowlers });
}

/** A new night with last time's line-up. */
export function tonight(): NightRecord {
  try {
    return newNight({ ...lastLineUp.get(), date: today() });
  } catch {
    return newNight({ ...LONE_BOWLER, date: today() });
  }
}
