import type { VNode } from "preact";
import { isolate } from "../../../../js/catalogue.ts";
import { viewTournament } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { tournamentName, tournamentText } from "./words.ts";

interface Props {
  id: string;
  /** The games in the link, as Rust takes them. */
  lanes: string;
  keep(): Promise<string>;
}

/** Offers a lane's link to its tournament. A night counts there as soon as it is kept. */
export function LaneOffer({ id, lanes, keep }: Props): VNode | null {
  const t = words(tournamentText);
  const { entry } = useEntry("tournament", id);
  if (typeof entry === "string") return entry === "missing" ? <p class="muted small screen-only">{t.notHere}</p> : null;
  if (entry.data === null) return null;
  const { settings, entrants } = viewTournament(JSON.stringify(entry.data), lanes);
  const replaced = entrants.flatMap(({ name, games }) =>
    games.flatMap(({ typed }, game) =>
      typed === null ? [] : `${t.scoreOf(isolate(name), game + 1)} (${digits(typed)})`,
    ),
  );
  const count = async (): Promise<void> => {
    await keep();
    go(href("tournament", id));
    showToast(t.counted);
  };
  return (
    <div class="offer screen-only">
      <p>
        {t.laneScores(isolate(tournamentName(settings.name)))}{" "}
        {replaced.length > 0 && <b>{t.replaces(replaced.join(" – "))}</b>}
      </p>
      <button type="button" class="button primary" onClick={count}>
        {t.countThem}
      </button>
    </div>
  );
}
