import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DateOrder, LeagueSheet, SheetError, SheetOptions } from "../../../../../build/wasm/import.js";
import url from "../../../../../build/wasm/import_bg.wasm?url";
import { type ImportedSeason, seasonOfRows, usualPlan } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { Loading } from "../../../common/ui/states.tsx";
import { isRefusal } from "../../../common/wasm/refusal.ts";
import { WasmWorker } from "../../../common/wasm/worker.ts";
import { encodingOptions } from "../../history/import/encoding-words.ts";
import { sheetErrorText } from "../../history/import/file-words.ts";
import { sheetProblemText } from "../../history/import/problem-words.ts";
import { importText } from "../../history/import/words.ts";
import { attempt } from "../problems.ts";
import { leagueText } from "../words.ts";
import type { LeagueFunctions } from "./league.worker.ts";
import script from "./league.worker.ts?inline";
import { PlanForm } from "./plan-form.tsx";
import { setupText } from "./words.ts";

const LISTED_PROBLEMS = 50;
const worker = new WasmWorker<LeagueFunctions>(script, url);

/** A league that is under way, from a sheet of its games. */
export function ImportScreen(): VNode {
  const [t, asked] = [words(setupText), words(importText)];
  const [plan, setPlan] = useState(usualPlan);
  const [source, setSource] = useState<{ file?: File; options: SheetOptions }>({ options: {} });
  const [read, setRead] = useState<{ source: unknown; sheet?: LeagueSheet; error?: unknown }>({ source });
  const isReading = read.source !== source;

  useEffect(() => {
    const job = new AbortController();
    source.file
      ?.arrayBuffer()
      .then((bytes) => worker.call("readLeague", [new Uint8Array(bytes), source.options], job.signal))
      .then(
        (sheet) => setRead({ source, sheet }),
        (error: unknown) => job.signal.aborted || setRead({ source, error }),
      );
    return () => job.abort();
  }, [source]);

  const { sheet, error } = read;
  const made = useMemo(() => (sheet ? attempt(() => seasonOfRows(sheet.rows, plan)) : null), [sheet, plan, t]);
  const unread = error ? (isRefusal<SheetError>(error) && sheetErrorText(error)) || t.unread : t.sheetHelp;
  const answer = (options: SheetOptions): void => setSource({ ...source, options: { ...source.options, ...options } });
  return (
    <PlanForm
      title={words(leagueText).fromSheet}
      plan={plan}
      onChange={setPlan}
      saved={isReading ? undefined : made?.value?.saved}
      problem={isReading ? undefined : made ? made.problem : unread}
      hasBegun={source.file !== undefined}
    >
      <p class="muted">{t.sheetHelp}</p>
      <label class="field">
        <span>{t.file}</span>
        <input
          type="file"
          onChange={({ currentTarget: { files } }) => files?.[0] && setSource({ file: files[0], options: {} })}
        />
      </label>
      {sheet && sheet.tabs.length > 1 && (
        <Select
          label={t.tab}
          options={sheet.tabs.map((tab) => [tab, tab] as const)}
          value={sheet.tab}
          onChange={(tab) => answer({ tab })}
        />
      )}
      {sheet && sheet.dateOrders.length > 1 && (
        <Choice<DateOrder | null | undefined>
          legend={asked.dateOrder}
          options={sheet.dateOrders.map((value) => ({ value, label: asked.orders[value] }))}
          value={source.options.dateOrder}
          onChange={(dateOrder) => answer({ dateOrder })}
        />
      )}
      {isReading ? <Loading /> : sheet && <Findings sheet={sheet} imported={made?.value} />}
      {sheet && (source.options.encoding || sheet.problems.some(({ code }) => code === "doubtful-encoding")) && (
        <Select
          label={asked.encoding}
          options={encodingOptions(sheet.encoding)}
          value={source.options.encoding ?? sheet.encoding}
          onChange={(encoding) => answer({ encoding })}
        />
      )}
    </PlanForm>
  );
}

function Findings({ sheet, imported }: { sheet: LeagueSheet; imported: ImportedSeason | undefined }): VNode {
  const t = words(setupText);
  // Absences are counted among what was filled in.
  const problems = sheet.problems.filter(({ code }) => code !== "absent-score" && code !== "team-row");
  return (
    <div class="stack" role="status">
      {imported && (
        <p class="offer">
          {[
            t.found(imported.games, imported.weeks),
            imported.filled > 0 && t.filled(imported.filled),
            t.pairedBy[imported.pairedBy],
            t.check,
          ]
            .filter(Boolean)
            .join(" ")}
        </p>
      )}
      {problems.length > 0 && (
        <details class="season-fold" open>
          <summary>{t.problems(problems.length)}</summary>
          {problems.slice(0, LISTED_PROBLEMS).map((problem, place) => (
            <p key={place} class="small">
              {t.line(problem.line)}: {sheetProblemText(problem)}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
