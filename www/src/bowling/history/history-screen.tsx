import "./history.css";
import { Download, Plus, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { HistoryCatalogue } from "../../common/app-rules/rules.ts";
import { today, words } from "../../common/language/language.ts";
import type { ScreenProps } from "../../common/route.ts";
import { href, redirect } from "../../common/route.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { download } from "../../common/ui/download.ts";
import { BinLink, ConflictNotice } from "../../common/ui/recovery.tsx";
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
import { addressOf, filterOf, type View, viewOf, WHOLE_HISTORY } from "./view.ts";
import { inAlphabeticalOrder } from "./wording.ts";
import { historyText } from "./words.ts";

const TABS = ["games", "statistics"] as const;

export function HistoryScreen({ path }: ScreenProps): VNode {
  return path[0] === "import" ? <HistoryImport key={path[1]} replaces={path[1]} /> : <Overview path={path} />;
}

function Overview({ path }: ScreenProps): VNode {
  const archive = useArchive();
  return (
    <Screen title={words(historyText).title} class="history" actions={<BinLink />}>
      {archive === null ? <Loading /> : archive === "unread" ? <Unread /> : <Loaded archive={archive} path={path} />}
    </Screen>
  );
}

function Loaded({ archive, path }: { archive: Archive } & ScreenProps): VNode {
  const errors = words(historyErrorText);
  const [adding, setAdding] = useState(false);
  const catalogue = useMemo(() => sorted(archive.history.catalogue()), [archive]);
  const view = path.length > 0 ? viewOf(path) : (bookmark()?.view ?? { ...WHOLE_HISTORY, bowler: meAmong(catalogue) });
  // The opening view takes its own address, so that it stays when games are added or deleted.
  useLayoutEffect(() => {
    if (location.hash.replace(/\/$/, "") === href("history")) redirect(addressOf(view));
  });
  const conflicts = useEntries("conflict")?.reduce(
    (sum, entry) => sum + (entry.kind === "night" ? entry.conflicts : 0),
    0,
  );
  const { damaged, newer } = archive.unreadable;

  return (
    <>
      {damaged > 0 && <Problem>{errors.damaged(damaged)}</Problem>}
      {newer > 0 && <Problem>{errors.newer(newer)}</Problem>}
      <ConflictNotice count={conflicts ?? 0} />
      {catalogue.bowlers.length === 0 ? (
        <EmptyHistory onAdd={() => setAdding(true)} />
      ) : (
        <Games archive={archive} catalogue={catalogue} view={view} onAdd={() => setAdding(true)} />
      )}
      {adding && <TotalsDialog catalogue={catalogue} view={view} onClose={() => setAdding(false)} />}
    </>
  );
}

function sorted(catalogue: HistoryCatalogue): HistoryCatalogue {
  const lists = ["bowlers", "labels", "centres", "lanes", "oils", "balls"] as const;
  return { ...catalogue, ...Object.fromEntries(lists.map((list) => [list, inAlphabeticalOrder(catalogue[list])])) };
}

function Games(props: { archive: Archive; catalogue: HistoryCatalogue; view: View; onAdd(): void }): VNode {
  const t = words(historyText);
  const { archive, catalogue, view, onAdd } = props;
  const filter = filterOf(view);
  const filterKey = JSON.stringify(filter);
  const { nightCount, finishedGames } = useMemo(() => archive.history.list(filter, 0), [archive, filterKey]);

  const exportGames = async (): Promise<void> => {
    const sheet = new Blob([archive.history.toCsv(filter)], { type: "text/csv" });
    const isAll = finishedGames === archive.history.list({}, 0).finishedGames;
    const message = isAll ? t.exported(finishedGames) : `${t.exported(finishedGames)} ${t.exportedSome}`;
    if (await download(`bowling-${today()}.csv`, sheet)) showToast(message);
  };

  return (
    <>
      <div class="history-top">
        <Filters catalogue={catalogue} view={view} />
        <div class="history-tools screen-only">
          <button type="button" class="button history-add" onClick={onAdd}>
            <Plus /> {t.add}
          </button>
          <a class="button" href={href("history", "import")}>
            <Upload /> {t.import}
          </a>
          <button type="button" class="button" disabled={finishedGames === 0} onClick={exportGames}>
            <Download /> {t.export}
          </button>
        </div>
      </div>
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
