import { go, href } from "../app/route.ts";
import { laneText } from "../text/lane.ts";
import { words } from "../text/language.ts";
import { showToast } from "../ui/toast.tsx";
import { isRefusal } from "../wasm/refusal.ts";
import { addGame, type NightError, removeUnbowledGame } from "./rules.ts";
import type { OpenNight } from "./use-night.ts";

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

export function finishNight({ record, view, finish }: OpenNight): void {
  if (view.bowlers.some(({ hasBowled }) => hasBowled)) {
    finish(removeUnbowledGame(record));
    showToast(words(laneText).nightKept);
  }
  go(href());
}
