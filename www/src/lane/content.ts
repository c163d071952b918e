import type { Content } from "../storage/entry.ts";
import { type NightRecord, viewNight } from "./rules.ts";

/** A night as it is stored. The home screen offers it from its first ball until no game waits for one. */
export function nightContent(record: NightRecord): Content<NightRecord> {
  const { turn, bowlers, lineUp } = viewNight(record, null);
  const underWay = turn !== null && bowlers.some(({ hasBowled }) => hasBowled);
  return { data: record, resume: underWay ? lineUp.bowlers.map(({ name }) => name) : null };
}
