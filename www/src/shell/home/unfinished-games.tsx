import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { formatDate, formatList, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { loadRecords, writesOf } from "../../common/storage/memory.ts";
import { readForEditing } from "../../common/storage/store.ts";
import { keepWrites } from "../../common/storage/writing.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { useLazy } from "../../common/ui/use-lazy.ts";
import { appText } from "../../common/ui/words.ts";
import { loadTableRules } from "../../jungle/match/load.ts";
import { useUnfinished } from "./use-unfinished.ts";
import { homeText } from "./words.ts";

const FIRST_SHOWN = 2;

export function UnfinishedGames(): VNode | null {
  const t = words(homeText);
  const entries = useUnfinished();
  const [showsAll, setShowsAll] = useState(false);
  if (entries.length === 0) return null;

  const shown = showsAll ? entries : entries.slice(0, FIRST_SHOWN);
  return (
    <section class="home-unfinished">
      <h2>{t.resume}</h2>
      {shown.length < entries.length && (
        <button type="button" class="button quiet small" onClick={() => setShowsAll(true)}>
          {t.showAll}
        </button>
      )}
      <ul class="plain-list">
        {shown.map((entry) => (
          <UnfinishedGame key={entry.id} entry={entry} />
        ))}
      </ul>
    </section>
  );
}

function UnfinishedGame({ entry }: { entry: Entry }): VNode {
  const t = words(homeText);
  const isNight = entry.kind === "night";
  const names = formatList((entry.resume ?? []).filter(Boolean).map(isolate));
  const when = formatDate(entry.changed, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const away = useLazy(
    () => loadTableRules().then(() => import("../../jungle/away/whose-turn.ts")),
    entry.id.startsWith("away-"),
  );
  return (
    <li>
      <a href={isNight ? href("lane", entry.id) : href("match", entry.id)}>
        <strong>{[isNight ? t.bowling : t.jungle, away?.whoseTurn(entry.data)].filter(Boolean).join(": ")}</strong>
        <span class="muted small">{names ? `${when} — ${names}` : when}</span>
      </a>
      <button type="button" class="icon-button" aria-label={t.dismiss} onClick={() => dismiss(entry)}>
        <X />
      </button>
    </li>
  );
}

function dismiss({ id }: Entry): void {
  const putAway = async (isPutAway: boolean): Promise<unknown> => {
    await readForEditing({ ids: [id] }).catch(loadRecords);
    return keepWrites(writesOf({ putAway: [id, isPutAway] }));
  };
  void putAway(true);
  showToast(words(homeText).wasPutAway, { label: words(appText).undo, run: () => putAway(false) });
}
