import type { VNode } from "preact";
import { isolate } from "../../../../js/catalogue.ts";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { tournamentName, tournamentText } from "./words.ts";

/** Offers a lane's link to its tournament. A night counts there as soon as it is kept. */
export function LaneOffer({ id, keep }: { id: string; keep(): Promise<string> }): VNode | null {
  const t = words(tournamentText);
  const { entry } = useEntry("tournament", id);
  if (typeof entry === "string") return entry === "missing" ? <p class="muted small screen-only">{t.notHere}</p> : null;
  const count = async (): Promise<void> => {
    await keep();
    go(href("tournament", id));
    showToast(t.counted);
  };
  return (
    <div class="offer screen-only">
      <p>{t.laneScores(isolate(tournamentName(Object(entry.data).settings?.name)))}</p>
      <button type="button" class="button primary" onClick={count}>
        {t.countThem}
      </button>
    </div>
  );
}
