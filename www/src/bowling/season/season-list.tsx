import { FileSpreadsheet, FolderOpen, Plus } from "lucide-preact";
import { Fragment, type VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { LARGEST_FILE } from "../../../../js/club/file.ts";
import { type SavedSeason, type Season, seasonOfFile } from "../../common/app-rules/rules.ts";
import { formatDate, formatMoment, words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { go, href } from "../../common/route.ts";
import { type Entry, isSame } from "../../common/storage/entry.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { BinLink, ConflictNotice } from "../../common/ui/recovery.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { follow, replaceFollowed } from "./members/follow.ts";
import { followedLeagues } from "./members/followed.ts";
import { followText } from "./members/words.ts";
import { attempt } from "./problems.ts";
import { seasonEditor } from "./season-editor.ts";
import { keepNewSeason } from "./setup/keep.ts";
import { toEdit } from "./to-edit.ts";
import { UpdateOffer } from "./update-offer.tsx";
import { leagueName } from "./wording.ts";
import { leagueText } from "./words.ts";

export function SeasonList(): VNode {
  const t = words(leagueText);
  const entries = useEntries("season");
  const followed = Object.entries(useObservable(followedLeagues));
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [update, setUpdate] = useState<{ ids: string[]; file: SavedSeason }>();

  async function open({ currentTarget: field }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = field.files?.[0];
    if (!file) return;
    const data: unknown = file.size > LARGEST_FILE ? null : await new Response(file).json().catch(() => null);
    field.value = "";
    const { value, problem } = Object(data).teams
      ? attempt(() => seasonOfFile(data))
      : { problem: t.notJson, value: null };
    setProblem(problem);
    setUpdate(undefined);
    if (!value) return;
    // Only whoever keeps the league here is taken for its secretary.
    const editions = editionsOf(value);
    if (editions.length > 0) return edit(value, editions);
    const arrived = { id: "", sent: 0, season: value.season };
    const { key, isOlder } = follow(arrived);
    go(href("league", key));
    if (isOlder)
      showToast(words(followText).older, {
        label: words(followText).useOlder,
        run: () => replaceFollowed(key, arrived),
      });
  }

  function editionsOf(file: SavedSeason): Entry[] {
    const isEdition = ({ data }: Entry): boolean =>
      attempt(() => seasonEditor().lostTo(JSON.stringify(data), JSON.stringify(file))).value !== undefined;
    return entries?.filter(isEdition) ?? [];
  }

  async function edit(file: SavedSeason, editions: Entry[]): Promise<void> {
    const same = editions.find((entry) => isSame(Object(entry.data).season, file.season));
    setUpdate({ ids: editions.map(({ id }) => id), file });
    if (same) go(href("season", same.id));
    else if (editions.length === 0) await keepNewSeason(file, go);
  }

  useEffect(() => {
    const file = toEdit.get();
    if (file === null || entries === null) return;
    toEdit.set(null);
    void edit(file, editionsOf(file));
  }, [entries]);

  return (
    <Screen title={t.title} class="narrow">
      <p class="muted">{t.pitch}</p>
      <ConflictNotice count={entries?.reduce((sum, { conflicts }) => sum + conflicts, 0) ?? 0} />
      {entries === null && <Loading />}
      {entries?.map((entry) => (
        <Fragment key={entry.id}>
          <Listed entry={entry} />
          {update?.ids.includes(entry.id) && (
            <UpdateOffer id={entry.id} file={update.file} onDone={() => setUpdate(undefined)} />
          )}
        </Fragment>
      ))}
      <div class="season-ways">
        <a class="button primary" href={href("season", "new")}>
          <Plus /> {t.create}
        </a>
        <a class="button" href={href("season", "import")}>
          <FileSpreadsheet /> {t.fromSheet}
        </a>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <FolderOpen /> {t.openFile}
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={open} />
      </div>
      {followed.length > 0 && <h2>{words(followText).following}</h2>}
      {followed.map(([key, league]) => (
        <a key={key} class="panel season-listed" href={href("league", key)}>
          <b>
            <bdi>{leagueName(league?.shared?.season?.name)}</bdi>
          </b>
          <span class="muted small">
            {[league?.me && isolate(league.me), fromText(league?.shared?.season?.weeks)].filter(Boolean).join(" – ")}
          </span>
        </a>
      ))}
      {problem && <Problem>{problem}</Problem>}
      <BinLink />
    </Screen>
  );
}

/** Two seasons of a league have one name. */
function fromText(weeks: Season["weeks"] | undefined): string {
  const first = weeks?.[0]?.date;
  return first ? words(leagueText).from(formatDate(first)) : "";
}

/** One that is damaged is listed too, and says so when it is opened. */
function Listed({ entry }: { entry: Entry }): VNode {
  const { name, teams, weeks }: Partial<Season> = Object(Object(entry.data).season);

  return (
    <a class="panel season-listed" href={href("season", entry.id)}>
      <b>
        <bdi>{leagueName(name)}</bdi>
      </b>
      <span class="muted small">
        {[words(leagueText).size(teams?.length ?? 0, weeks?.length ?? 0), fromText(weeks), formatMoment(entry.changed)]
          .filter(Boolean)
          .join(" – ")}
      </span>
    </a>
  );
}
