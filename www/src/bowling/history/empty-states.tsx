import { Plus, SearchX, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { Leave } from "../card/leave.tsx";
import { addressOf, type View, WHOLE_HISTORY } from "./view.ts";
import { historyText } from "./words.ts";

const FULL_RACK = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function EmptyHistory({ onAdd }: { onAdd(): void }): VNode {
  const t = words(historyText);
  return (
    <section class="history-empty">
      <Leave standing={FULL_RACK} />
      <h2>{t.emptyTitle}</h2>
      <p class="muted">{t.emptyHelp}</p>
      <a class="button primary" href={href("lane")}>
        {t.scoreGame}
      </a>
      <a class="button" href={href("history", "import")}>
        <Upload /> {t.importSheet}
      </a>
      <button type="button" class="button history-add" onClick={onAdd}>
        <Plus /> {t.addScores}
      </button>
    </section>
  );
}

export function NothingFound({ view, isUnfinished }: { view: View; isUnfinished: boolean }): VNode {
  const t = words(historyText);
  return (
    <section class="history-empty">
      <SearchX />
      <h2>{isUnfinished ? t.noneFinished : t.noneFound}</h2>
      <a class="button" href={addressOf({ ...WHOLE_HISTORY, tab: isUnfinished ? "games" : view.tab })}>
        {t.showAll}
      </a>
    </section>
  );
}
