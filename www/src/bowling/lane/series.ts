import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { addGame, type NightError, removeUnbowledGame } from "../card/rules.ts";
import type { OpenNight } from "./use-night.ts";
import { laneText } from "./words.ts";

/** Opens the game after this one, and adds it to the series if it is new. */
export function nextGame({ id, record, view, change }: OpenNight): void {
  const t = words(laneText);
  const next = view.game + 1;
  try {
    if (next < view.gameCount) go(href("lane", id, next + 1));
    else change(addGame(record), t.gameBegins(next + 1), next);
  } catch (error) {
    if (!isRefusal<NightError>(error) || error.code !== "game-count") throw error;
    showToast(t.nightIsFull(error.details.limit));
  }
}

export async function finishNight({ record, view, finish }: OpenNight): Promise<void> {
  const t = words(laneText);
  const saving = view.bowlers.some(({ hasBowled }) => hasBowled) && finish(removeUnbowledGame(record));
  go(href());
  if (saving) showToast((await saving) ? t.nightKept : t.nightNotKept);
}
