import { type NightRecord, nightRecap, type Scored, tournamentNight } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { go, href, waysBack } from "../../common/route.ts";
import { isSame, newEntry } from "../../common/storage/entry.ts";
import { loadEntry, saveEntry } from "../../common/storage/store.ts";
import { putBack, sayNotStored } from "../../common/ui/recovery.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import type { OpenTournament } from "./use-tournament.ts";
import { tournamentText } from "./words.ts";

export function nightFor({ id, text, lanes }: OpenTournament, scored: Scored): { id: string; night: NightRecord } {
  const [nightId, night] = tournamentNight(id, text, lanes, JSON.stringify(scored));
  return { id: nightId, night };
}

/** Opens a night at the lane. One that has begun stays as it is, and any other takes this line-up. */
export async function takeUpNight({ id, night }: { id: string; night: NightRecord }): Promise<void> {
  const wayBack = location.hash;
  let hasOthers = false;
  try {
    if ((await loadEntry(id))?.state === "binned") await putBack(id);
    const held = await loadEntry(id);
    const isLive = held?.state === "live";
    if (!isLive || nightRecap(JSON.stringify(held.data)).games.length === 0) {
      const content = { data: night, resume: null };
      await saveEntry(isLive ? held : newEntry("night", content, id), { ...content, isUnplayed: true }).stored;
    } else {
      const names = ({ bowlers }: NightRecord): string[] => bowlers.map(({ name }) => name).sort();
      hasOthers = !isSame(names(held.data as NightRecord), names(night));
    }
  } catch (error) {
    return sayNotStored(error);
  }
  waysBack.set(id, wayBack);
  go(href("lane", id));
  if (hasOthers) showToast(words(tournamentText).otherLineUp);
}
