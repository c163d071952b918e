import { FileSpreadsheet, FolderOpen, Plus } from "lucide-preact";
import { Fragment, type VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { LARGEST_FILE } from "../../../../js/club/file.ts";
import { type SavedSeason, type Season, seasonOfFile } from "../../common/app-rules/rules.ts";
import { formatMoment, words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { type Entry, isSame } from "../../common/storage/entry.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { BinLink, ConflictNotice } from "../../common/ui/recovery.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem } from "../../common/ui/states.tsx";
import { attempt } from "./problems.ts";
import { seasonEditor } from "./season-editor.ts";
import { keepNewSeason } from "./setup/keep.ts";
import { UpdateOffer } from "./update-offer.tsx";
import { leagueName } from "./wording.ts";
import { leagueText } from "./words.ts";

export function SeasonList(): VNode {
  const t = words(leagueText);
  const entries = useEntries("season");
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
    const same = entries?.find((entry) => value && isSame(Object(entry.data).season, value.season));
    const isEdition = ({ data }: Entry): boolean =>
      attempt(() => seasonEditor().lostTo(JSON.stringify(data), JSON.stringify(value))).value !== undefined;
    const ids = (value && entries?.filter(isEdition).map(({ id }) => id)) || [];
    setUpdate(value ? { ids, file: value } : undefined);
    if (same) go(href("season", same.id));
    else if (value && ids.length === 0) await keepNewSeason(value, go);
  }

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
      {problem && <Problem>{problem}</Problem>}
      <BinLink />
    </Screen>
  );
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
        {words(leagueText).size(teams?.length ?? 0, weeks?.length ?? 0)} – {formatMoment(entry.changed)}
      </span>
    </a>
  );
}
