import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import type { NightError } from "../card/rules.ts";
import type { OpenNight } from "./use-night.ts";
import { laneText } from "./words.ts";

/** Opens the game after this one, and adds it to the series if it is new. */
export function nextGame({ id, view, attempt, change }: OpenNight): void {
  const t = words(laneText);
  try {
    const next = attempt({ action: "next-game" });
    if (view.games.includes(next.view.game)) go(href("lane", id, next.view.game + 1));
    else change(next, t.gameBegins(next.view.game + 1));
  } catch (error) {
    if (!isRefusal<NightError>(error) || error.code !== "game-count") throw error;
    showToast(t.nightIsFull(error.details.limit));
  }
}

/** A night ends in its recap. */
export async function finishNight({ id, view, attempt, save }: OpenNight): Promise<void> {
  const t = words(laneText);
  const last = attempt({ action: "finish" });
  const saving = view.hasBegun && save(last);
  go(view.hasBegun ? href("recap", id) : href());
  if (saving) showToast((await saving) ? t.nightKept : t.nightNotKept);
}
