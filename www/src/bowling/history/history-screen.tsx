import "./history.css";
import { ArchiveRestore, Download, EllipsisVertical, Funnel, Plus, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { HistoryCatalogue, HistoryFilter } from "../../common/app-rules/rules.ts";
import { today, words } from "../../common/language/language.ts";
import type { ScreenProps } from "../../common/route.ts";
import { go, href, redirect } from "../../common/route.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { download } from "../../common/ui/download.ts";
import { Menu } from "../../common/ui/menu.tsx";
import { ConflictNotice } from "../../common/ui/recovery.tsx";
import { recoveryText } from "../../common/ui/recovery-words.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem, Unread } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import type { Archive } from "./archive.ts";
import { bookmark } from "./bookmark.ts";
import { TotalsDialog } from "./dialogs/totals-dialog.tsx";
import { EmptyHistory, NothingFound } from "./empty-states.tsx";
import { historyErrorText } from "./error-words.ts";
import { Filters } from "./filters.tsx";
import { HistoryImport } from "./import/history-import.tsx";
import { meAmong } from "./me.ts";
import { NightList } from "./night-list.tsx";
import { Statistics } from "./statistics/statistics.tsx";
import { useArchive } from "./use-archive.ts";
import { addressOf, filterOf, filtersInUse, type View, viewOf, WHOLE_HISTORY } from "./view.ts";
import { inAlphabeticalOrder } from "./wording.ts";
import { historyText } from "./words.ts";

const TABS = ["games", "statistics"] as const;

export function HistoryScreen({ path }: ScreenProps): VNode {
  return path[0] === "import" ? <HistoryImport key={path[1]} replaces={path[1]} /> : <Overview path={path} />;
}

function Overview({ path }: ScreenProps): VNode {
  const t = words(historyText);
  const loaded = useArchive();
  const archive = loaded === "unread" ? null : loaded;
  const [opened, open] = useState<"scores" | "menu" | null>(null);
  const catalogue = useMemo(() => archive && sorted(archive.history.catalogue()), [archive]);
  const view =
    path.length > 0
      ? viewOf(path)
      : (bookmark()?.view ?? { ...WHOLE_HISTORY, bowler: catalogue && meAmong(catalogue) });
  const [showsFilters, setShowsFilters] = useState(
    filtersInUse(view) > 0 || matchMedia("(width >= 52rem) and (height >= 32rem)").matches,
  );
  // The opening view takes its own address, so that it stays when games are added or deleted.
  useLayoutEffect(() => {
    if (archive && location.hash.replace(/\/$/, "") === href("history")) redirect(addressOf(view));
  });
  if (!archive || !catalogue) return <Screen title={t.title}>{loaded === null ? <Loading /> : <Unread />}</Screen>;
  const hasGames = catalogue.bowlers.length > 0;
  const inUse = filtersInUse(view);

  const actions = (
    <>
      {hasGames && (
        <>
          <button
            type="button"
            class="icon-button history-filter"
            aria-label={t.filters(inUse)}
            aria-expanded={showsFilters}
            onClick={() => setShowsFilters(!showsFilters)}
          >
            <Funnel fill={inUse > 0 ? "currentColor" : "none"} />
          </button>
          <button type="button" class="icon-button history-add" aria-label={t.addScores} onClick={() => open("scores")}>
            <Plus />
          </button>
        </>
      )}
      <button type="button" class="icon-button history-menu" aria-label={t.more} onClick={() => open("menu")}>
        <EllipsisVertical />
      </button>
    </>
  );
  return (
    <Screen title={t.title} class="history" actions={actions}>
      <Troubles {...archive.unreadable} />
      {hasGames ? (
        <>
          <Filters catalogue={catalogue} view={view} showsAll={showsFilters} onShowAll={() => setShowsFilters(true)} />
          <Games archive={archive} catalogue={catalogue} view={view} />
        </>
      ) : (
        <EmptyHistory onAdd={() => open("scores")} />
      )}
      {opened === "scores" && <TotalsDialog catalogue={catalogue} view={view} onClose={() => open(null)} />}
      {opened === "menu" && <HistoryMenu archive={archive} filter={filterOf(view)} onClose={() => open(null)} />}
    </Screen>
  );
}

function Troubles({ damaged, newer }: Archive["unreadable"]): VNode {
  const errors = words(historyErrorText);
  const nights = useEntries("conflict")?.filter(({ kind }) => kind === "night") ?? [];
  return (
    <>
      {damaged > 0 && <Problem>{errors.damaged(damaged)}</Problem>}
      {newer > 0 && <Problem>{errors.newer(newer)}</Problem>}
      <ConflictNotice count={nights.reduce((sum, { conflicts }) => sum + conflicts, 0)} />
    </>
  );
}

function HistoryMenu({
  archive: { history },
  filter,
  onClose,
}: {
  archive: Archive;
  filter: HistoryFilter;
  onClose(): void;
}): VNode {
  const t = words(historyText);
  const { finishedGames } = history.list(filter, 0);

  async function exportGames(): Promise<void> {
    const sheet = new Blob([history.toCsv(filter)], { type: "text/csv" });
    const isAll = finishedGames === history.list({}, 0).finishedGames;
    const message = isAll ? t.exported(finishedGames) : `${t.exported(finishedGames)} ${t.exportedSome}`;
    if (await download(`bowling-${today()}.csv`, sheet)) showToast(message);
  }

  return (
    <Menu
      title={t.title}
      items={[
        [<Upload />, t.import, () => go(href("history", "import"))],
        finishedGames > 0 && [<Download />, t.export, exportGames],
        [<ArchiveRestore />, words(recoveryText).bin, () => go(href("bin", "history"))],
      ]}
      onClose={onClose}
    />
  );
}

function sorted(catalogue: HistoryCatalogue): HistoryCatalogue {
  const lists = ["bowlers", "labels", "centres", "lanes", "oils", "balls"] as const;
  return { ...catalogue, ...Object.fromEntries(lists.map((list) => [list, inAlphabeticalOrder(catalogue[list])])) };
}

function Games({ archive, catalogue, view }: { archive: Archive; catalogue: HistoryCatalogue; view: View }): VNode {
  const t = words(historyText);
  const filter = filterOf(view);
  const filterKey = JSON.stringify(filter);
  const { nightCount, finishedGames } = useMemo(() => archive.history.list(filter, 0), [archive, filterKey]);

  return (
    <>
      <nav class="history-tabs" aria-label={t.title}>
        {TABS.map((tab) => (
          <a key={tab} href={addressOf({ ...view, tab })} aria-current={tab === view.tab ? "page" : undefined}>
            {t.tabs[tab]}
          </a>
        ))}
        <p class="muted small" role="status">
          {t.games(finishedGames)}
        </p>
      </nav>
      {(view.tab === "games" ? nightCount : finishedGames) === 0 ? (
        <NothingFound view={view} isUnfinished={nightCount > 0} />
      ) : view.tab === "games" ? (
        <NightList key={filterKey} archive={archive} catalogue={catalogue} view={view} />
      ) : (
        <Statistics archive={archive} view={view} />
      )}
    </>
  );
}
