import { preference } from "../../common/storage/preferences.ts";
import { loadEntry } from "../../common/storage/store.ts";
import { chosenMe } from "../card/me.ts";
import { type NightRecord, newNight } from "../card/rules.ts";

/** A first ball does not wait longer than this for a slow database. */
const PATIENCE_MS = 1000;

interface Remembered {
  id?: unknown;
  record?: unknown;
}

/** The night whose line-up the next one takes, with a copy for when it is gone. Rust checks either. */
export const lastNight = preference<Remembered>("line-up", (stored) =>
  "bowlers" in Object(stored) ? { record: firstReleaseNight(Object(stored)) } : Object(stored),
);

/** The last line-up of the other kind: the group for someone who bowled alone, and the reverse. */
export const otherNight = preference<Remembered>("other-line-up", Object);

export const usesPinDeck = preference("pin-deck", (stored) => stored === true);
export const showsOdds = preference("odds", (stored) => stored === true);

export function isAlone(record: unknown): boolean {
  const { bowlers, teams } = Object(record);
  return bowlers?.length === 1 && !teams?.length;
}

export function rememberLineUp(id: string, record: NightRecord): void {
  const last = lastNight.get();
  if (last.record && isAlone(last.record) !== isAlone(record))
    otherNight.set(last.id === id ? { record: last.record } : last);
  lastNight.set({ id, record: newNight(record) });
}

/** A new night with last time's line-up. The stored night is asked, since a rename may have reached it. */
export async function tonight({ id, record } = lastNight.get()): Promise<NightRecord> {
  const tooLate = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const stored = typeof id === "string" ? await Promise.race([loadEntry(id).catch(() => null), tooLate]) : null;
  const night = newNight(stored?.state === "live" ? stored.data : record);
  const me = chosenMe.get();
  if (record || !me) return night;
  return newNight({ ...night, bowlers: night.bowlers.map((bowler) => ({ ...bowler, name: me })) });
}

/** The first release remembered a line-up alone. */
function firstReleaseNight({ label, rules, teams, bowlers }: Record<string, unknown>): unknown {
  const unbowled = ({ name, team, handicap }: Record<string, unknown>): unknown => ({
    name,
    team,
    games: [{ balls: "", handicap }],
  });
  return { version: 1, date: null, label, rules, teams, bowlers: [bowlers].flat().map(Object).map(unbowled) };
}
