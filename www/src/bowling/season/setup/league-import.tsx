import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type ImportedSeason, seasonOfRows, usualPlan } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { ImportScreen } from "../../history/import/import-screen.tsx";
import { previewLeague } from "../../history/import/importer.ts";
import { Findings, Sample } from "../../history/import/preview.tsx";
import { Problems } from "../../history/import/problems.tsx";
import { openQuestion, Questions, ReadingChoices } from "../../history/import/questions.tsx";
import { type ReviewProps, SheetReview } from "../../history/import/sheet-review.tsx";
import { Tables } from "../../history/import/tables.tsx";
import { useImport } from "../../history/import/use-import.ts";
import { attempt } from "../problems.ts";
import { leagueText } from "../words.ts";
import { PlanForm } from "./plan-form.tsx";
import { setupText } from "./words.ts";

/** A league from a sheet of its games so far, or of its rosters. */
export function LeagueImport(): VNode {
  const t = words(setupText);
  return (
    <ImportScreen
      title={words(leagueText).fromSheet}
      up={href("season")}
      button={t.chooseSheet}
      help={t.sheetHelp}
      example={t.sheetExample}
      review={(props) => <LeagueReview {...props} />}
    />
  );
}

function LeagueReview(review: ReviewProps): VNode {
  const t = words(setupText);
  const state = useImport(review.source, previewLeague, { allTabs: true });
  const { answers, onAnswer, preview } = state;
  const [plan, setPlan] = useState(usualPlan);
  const form = useRef<HTMLFormElement>(null);
  const made = useMemo(() => preview && attempt(() => seasonOfRows(preview.rows, plan)), [preview, plan, t]);
  const asking = preview && { preview, answers, onAnswer, source: review.source };
  const isSettled = preview !== null && openQuestion(preview, answers) === null;
  const hasTeams = preview !== null && (preview.isRoster || preview.newGames > 0);
  const summary = isSettled && made?.value && !preview.isRoster ? found(made.value) : null;
  const action = hasTeams ? { label: t.create, run: () => form.current?.requestSubmit() } : null;

  return (
    <SheetReview {...review} state={state} summary={summary} action={action}>
      {asking && (
        <>
          {!asking.preview.isRoster && <Findings {...asking} />}
          <Questions {...asking} />
          {isSettled && hasTeams && (
            <div class="history-wide stack">
              {summary && <p class="offer">{summary}</p>}
              <PlanForm
                {...{ form, plan }}
                onChange={setPlan}
                saved={state.isCurrent ? made?.value?.saved : undefined}
                problem={made?.problem}
                hasBegun
              />
            </div>
          )}
          <Tables {...asking} />
          {!made?.value || !isSettled ? <Sample preview={asking.preview} /> : null}
          <Problems sheet={asking.preview.sheet} />
          <ReadingChoices {...asking} />
        </>
      )}
    </SheetReview>
  );
}

function found({ games, weeks, filled, pairedBy }: ImportedSeason): string {
  const t = words(setupText);
  return [t.found(games, weeks), filled > 0 && t.filled(filled), t.pairedBy[pairedBy], t.check]
    .filter(Boolean)
    .join(" ");
}
