import { CircleX, Info, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { words } from "../../../common/language/language.ts";
import { Fold } from "../../../common/ui/fold.tsx";
import { sheetProblemText } from "./problem-words.ts";
import type { Sheet, SheetProblem } from "./rules.ts";
import { tableText } from "./table-words.ts";
import { importText } from "./words.ts";

/** A whole row left out, one cell left out, something that comes in all the same, what was never a game, or a question. */
export type Weight = "row" | "cell" | "doubt" | "note" | "question";

const PROBLEMS_A_PAGE = 20;
const WEIGHTS: Partial<Record<SheetProblem["code"], Weight>> = {
  "absent-score": "note",
  "placeholder-zero": "note",
  "team-row": "note",
  "summary-row": "note",
  "caption-row": "note",
  "note-row": "note",
  "ambiguous-dates": "question",
  "unsure-layout": "question",
  "other-tabs": "question",
};

export function weightOf({ code, skipped, column }: SheetProblem): Weight {
  return WEIGHTS[code] ?? (!skipped ? "doubt" : column === null ? "row" : "cell");
}

/** What stands beside a problem's row or cell, and the class that colours it. */
export function signOf(weight: Weight): { icon: VNode; tone: string } {
  if (weight === "row" || weight === "cell") return { icon: <CircleX />, tone: "skipped" };
  return weight === "doubt" ? { icon: <TriangleAlert />, tone: "kept" } : { icon: <Info />, tone: "noted" };
}

export function Problems({ sheet }: { sheet: Sheet }): VNode | null {
  const t = words(importText);
  const faults = sheet.problems.filter((problem) => !(problem.code in WEIGHTS));
  const notes = sheet.problems.filter((problem) => weightOf(problem) === "note");
  if (faults.length + notes.length === 0) return null;
  return (
    <section class="panel stack history-problems">
      {faults.length > 0 && <h3>{t.rowsToLookAt}</h3>}
      {faults.length > 0 && <ProblemList problems={faults} sheet={sheet} />}
      {notes.length > 0 && (
        <Fold class="history-fold" title={t.notGames(notes.length)} isInUse={false}>
          <ProblemList problems={notes} sheet={sheet} />
        </Fold>
      )}
    </section>
  );
}

function ProblemList({ problems, sheet }: { problems: readonly SheetProblem[]; sheet: Sheet }): VNode {
  const t = words(importText);
  const [limit, setLimit] = useState(PROBLEMS_A_PAGE);
  return (
    <div class="stack">
      <ul class="plain-list">
        {problems.slice(0, limit).map((problem, index) => {
          const weight = weightOf(problem);
          const { icon, tone } = signOf(weight);
          return (
            <li key={index} class={tone}>
              {icon}
              <div>
                <strong>{`${problem.tab === null ? "" : t.onTab(isolate(problem.tab))}${t.place(problem.line, columnName(problem, sheet))}: ${t.fates[weight]}`}</strong>
                <p class="small">{sheetProblemText(problem)}</p>
              </div>
            </li>
          );
        })}
      </ul>
      {problems.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit * 3)}>
          {t.showMore(problems.length - limit)}
        </button>
      )}
    </div>
  );
}

/** By its heading, if it is certain which table the line is in. */
function columnName({ line, column }: SheetProblem, { tables }: Sheet): string | null {
  if (column === null) return null;
  const table = tables.length === 1 ? tables[0] : tables.find(({ sample }) => sample.some((row) => row.line === line));
  const heading = table?.columns[column]?.heading;
  const isTelling = heading && table?.columns.filter((other) => other.heading === heading).length === 1;
  return isTelling ? isolate(heading) : words(tableText).inColumn(column + 1);
}
