import { CircleCheck, CircleX, CopyCheck, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, formatDate, formatList, words } from "../../../common/language/language.ts";
import { viewGame } from "../../card/rules.ts";
import type { ImportPreview, SheetProblem } from "../rules.ts";
import { bowlerName, dayName } from "../wording.ts";
import { historyText } from "../words.ts";
import { sheetProblemText } from "./problem-words.ts";
import { importText } from "./words.ts";

const MOST_NAMED = 6;
const PROBLEMS_A_PAGE = 20;

export function Findings({ preview }: { preview: ImportPreview }): VNode {
  const t = words(importText);
  const { newGames, knownGames, bowlers, span, sheet } = preview;
  const problems = sheet.problems.filter(isListed);
  const skipped = problems.filter((problem) => problem.skipped).length;
  const some = (items: readonly string[]): string =>
    formatList([
      ...items.slice(0, MOST_NAMED),
      ...(items.length > MOST_NAMED ? [t.more(items.length - MOST_NAMED)] : []),
    ]);

  return (
    <section class="panel stack history-findings">
      <ul class="plain-list">
        <li class={newGames > 0 ? "good" : undefined}>
          {newGames + knownGames > 0 ? <CircleCheck /> : <TriangleAlert />}
          <strong>{newGames + knownGames > 0 ? t.toAdd(newGames) : t.noGames}</strong>
        </li>
        {knownGames > 0 && (
          <li>
            <CopyCheck /> {t.known(knownGames)}
          </li>
        )}
        {skipped > 0 && (
          <li class="skipped">
            <CircleX /> {t.leftOut(skipped)}
          </li>
        )}
        {problems.length > skipped && (
          <li class="kept">
            <TriangleAlert /> {t.toCheck(problems.length - skipped)}
          </li>
        )}
      </ul>
      <div class="muted small">
        {newGames + knownGames === 0 && <p>{t.noGamesHelp}</p>}
        {bowlers.length > 0 && <p>{t.bowlers(some(bowlers.map(isolate)))}</p>}
        {span && <p>{t.span(formatDate(span[0]), formatDate(span[1]))}</p>}
        {sheet.titleLines.length > 0 && <p>{t.titles(some(sheet.titleLines.map(digits)))}</p>}
        {sheet.unusedColumns.length > 0 && <p>{t.unused(some(sheet.unusedColumns.map(isolate)))}</p>}
      </div>
    </section>
  );
}

export function Sample({ preview: { sheet }, bowler }: { preview: ImportPreview; bowler: string }): VNode | null {
  const t = words(importText);
  if (sheet.games.length === 0) return null;
  return (
    <section class="panel stack history-sample">
      <h3>{t.firstGames}</h3>
      <ul class="plain-list">
        {sheet.games.map((game, index) => (
          <li key={index}>
            <p>
              <strong>{bowlerName(game.bowler ?? bowler.trim())}</strong>
              <span class="muted small">{dayName(game.date)}</span>
              <strong>{digits(game.total)}</strong>
            </p>
            <p class="muted small">
              {game.balls ? (
                <bdi dir="ltr">{digits(viewGame(game.balls, game.rules).card.notation)}</bdi>
              ) : (
                words(historyText).totalOnly
              )}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Problems({ problems }: { problems: readonly SheetProblem[] }): VNode | null {
  const t = words(importText);
  const [limit, setLimit] = useState(PROBLEMS_A_PAGE);
  const listed = problems.filter(isListed);
  if (listed.length === 0) return null;
  return (
    <section class="panel stack history-problems">
      <h3>{t.rowsToLookAt}</h3>
      <ul class="plain-list">
        {listed.slice(0, limit).map((problem, index) => (
          <li key={index} class={problem.skipped ? "skipped" : "kept"}>
            {problem.skipped ? <CircleX /> : <TriangleAlert />}
            <div>
              <strong>{t.line(problem.line, problem.skipped)}</strong>
              <p class="small">{sheetProblemText(problem)}</p>
            </div>
          </li>
        ))}
      </ul>
      {listed.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit * 3)}>
          {t.showMore(listed.length - limit)}
        </button>
      )}
    </section>
  );
}

/** The order of dates is asked as a question instead. */
function isListed({ code }: SheetProblem): boolean {
  return code !== "ambiguous-dates";
}
