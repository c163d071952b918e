import { CircleCheck, CircleHelp, CircleX, CopyCheck, Info, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, formatDate, formatList, words } from "../../../common/language/language.ts";
import { viewGame } from "../../card/rules.ts";
import { bowlerName, dayName } from "../wording.ts";
import { historyText } from "../words.ts";
import type { Answers } from "./answers.ts";
import { foundText } from "./found-words.ts";
import { weightOf } from "./problems.tsx";
import { openQuestion } from "./questions.tsx";
import type { ImportPreview } from "./rules.ts";
import { importText } from "./words.ts";

const MOST_NAMED = 6;

export function headline({ newGames, correctedGames, knownGames, deletedGames }: ImportPreview): string {
  const t = words(importText);
  return newGames + correctedGames + knownGames + deletedGames > 0 ? t.toAdd(newGames, correctedGames) : t.noGames;
}

export function Findings({ preview, answers }: { preview: ImportPreview; answers: Answers }): VNode {
  const t = words(importText);
  const { newGames, correctedGames, knownGames, bowlers, span, sheet } = preview;
  const hasGames = newGames + correctedGames + knownGames + preview.deletedGames > 0;
  const weights = sheet.problems.map(weightOf);
  const count = (weight: (typeof weights)[number]): number => weights.filter((other) => other === weight).length;
  const [rows, cells, doubts] = [count("row"), count("cell"), count("doubt")];
  const isUnsure = openQuestion(preview, answers) === "layout";
  const isClean = rows + cells + doubts === 0 && openQuestion(preview, answers) === null;
  const some = (items: readonly string[]): string =>
    formatList([
      ...items.slice(0, MOST_NAMED),
      ...(items.length > MOST_NAMED ? [t.more(items.length - MOST_NAMED)] : []),
    ]);

  return (
    <section class="panel stack history-findings">
      <ul class="plain-list">
        <li class={newGames + correctedGames > 0 && isClean ? "good" : undefined}>
          {isUnsure ? <CircleHelp /> : !hasGames ? <TriangleAlert /> : isClean ? <CircleCheck /> : <Info />}
          <strong>{isUnsure && hasGames ? t.ifRight(headline(preview)) : headline(preview)}</strong>
        </li>
        {knownGames > 0 && (
          <li>
            <CopyCheck /> {t.known(knownGames)}
          </li>
        )}
        {preview.removedGames > 0 && (
          <li class="kept">
            <TriangleAlert /> {words(foundText).removed(preview.removedGames)}
          </li>
        )}
        {rows > 0 && (
          <li class="skipped">
            <CircleX /> {t.rowsLeftOut(rows)}
          </li>
        )}
        {cells > 0 && (
          <li class="skipped">
            <CircleX /> {t.cellsLeftOut(cells)}
          </li>
        )}
        {doubts > 0 && (
          <li class="kept">
            <TriangleAlert /> {t.toCheck(doubts)}
          </li>
        )}
      </ul>
      <div class="muted small">
        {!hasGames && <p>{t.noGamesHelp}</p>}
        {bowlers.length > 0 && <p>{t.bowlers(some(bowlers.map(isolate)))}</p>}
        {span && <p>{t.span(formatDate(span[0]), formatDate(span[1]))}</p>}
        {sheet.titleLines.length > 0 && <p>{t.titles(some(sheet.titleLines.map(digits)))}</p>}
        {sheet.unusedColumns.length > 0 && <p>{t.unused(some(sheet.unusedColumns.map(isolate)))}</p>}
      </div>
    </section>
  );
}

export function Sample({ preview: { sheet, namelessBowler } }: { preview: ImportPreview }): VNode | null {
  const t = words(importText);
  if (sheet.games.length === 0) return null;
  return (
    <section class="panel stack history-sample">
      <h3>{t.firstGames}</h3>
      <ul class="plain-list">
        {sheet.games.map((game, index) => (
          <li key={index}>
            <p>
              <strong>
                {game.baker
                  ? t.baker(formatList([...new Set(game.baker)].map(bowlerName)))
                  : bowlerName(game.bowler ?? namelessBowler)}
              </strong>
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
