import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, formatDate, words } from "../../../common/language/language.ts";
import { Select } from "../../../common/ui/select.tsx";
import { Fold } from "../fold.tsx";
import { bowlerName, dayName } from "../wording.ts";
import type { Asking, Finding } from "./answers.ts";
import { foundText } from "./found-words.ts";

const CLASS_NAMES: Record<Finding, string> = {
  differing: "history-differing",
  corrected: "history-mended",
  known: "history-known",
};

import type { Change, Decision, FoundSeries, ImportPreview } from "./rules.ts";
import { importText } from "./words.ts";

const FIRST_SHOWN = 5;

/** The series of one kind that the history has, each with what becomes of it. */
export function FoundList(props: Asking & { finding: Finding; preview: ImportPreview }): VNode | null {
  const { finding, preview, answers, onAnswer } = props;
  const t = words(foundText);
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const { count, first } = preview[finding];
  if (count === 0) return null;

  const forAll = answers.forAll[finding] ?? "usual";
  const decideAll = (decision: Decision): void => {
    const own = new Set(first.map(({ series }) => String(series)));
    const forOne = Object.fromEntries(Object.entries(answers.forOne).filter(([series]) => !own.has(series)));
    onAnswer({ ...answers, forOne, forAll: { ...answers.forAll, [finding]: decision } });
  };
  const showMore = (): void => {
    setLimit(limit * 4);
    if (limit * 4 > answers.mostListed) onAnswer({ ...answers, mostListed: limit * 4 });
  };
  const list = (
    <div class="stack">
      {count > 1 && (
        <Select label={t.forAll(count)} options={choices(finding, first, forAll)} value={forAll} onChange={decideAll} />
      )}
      <ul class="plain-list">
        {first.slice(0, limit).map((found) => {
          const decision = answers.forOne[found.series] ?? forAll;
          return (
            <li key={found.series}>
              <Games {...found} />
              <div class="small">
                {found.changes.length === 0 && <p class="muted">{found.date ? t.sameDay : t.sameOrder}</p>}
                {found.changes.map((change, index) => (
                  <p key={index}>{changeText(change)}</p>
                ))}
              </div>
              <Select
                label={words(importText).place(found.line, null)}
                options={choices(finding, [found], decision)}
                value={decision}
                onChange={(chosen) => onAnswer({ ...answers, forOne: { ...answers.forOne, [found.series]: chosen } })}
              />
            </li>
          );
        })}
      </ul>
      {count > limit && (
        <button type="button" class="button" onClick={showMore}>
          {words(importText).showMore(count - limit)}
        </button>
      )}
    </div>
  );

  return (
    <section class={`panel stack history-found ${CLASS_NAMES[finding]}`}>
      <h3>{t.titles[finding]}</h3>
      {finding === "known" ? (
        <Fold title={t.seeSkipped(count)} isInUse={preview.newGames + preview.correctedGames === 0}>
          {list}
        </Fold>
      ) : (
        list
      )}
    </section>
  );
}

/** An import erases nothing, so these may be wrong games, or the sheet's own under other scores. */
export function Unmatched({ preview: { unmatched } }: { preview: ImportPreview }): VNode | null {
  const t = words(foundText);
  if (unmatched.length === 0) return null;
  return (
    <section class="panel stack history-found">
      <h3>{t.unmatched}</h3>
      <p class="muted small">{t.unmatchedHelp}</p>
      <ul class="plain-list">
        {unmatched.map((games, index) => (
          <li key={index}>
            <Games {...games} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Games({ name, date, scores }: ImportPreview["unmatched"][number]): VNode {
  return (
    <p>
      <strong>{bowlerName(name)}</strong> <span class="muted small">{dayName(date)}</span>{" "}
      <strong>{scores.map(digits).join(words(foundText).between)}</strong>
    </p>
  );
}

/** Only those that would do different things. */
function choices(finding: Finding, found: readonly FoundSeries[], chosen: Decision): [Decision, string][] {
  const t = words(foundText);
  const holdsOut = found.some(({ changes }) => changes.some(({ origin }) => origin !== "sheet"));
  const all: [Decision, string, boolean][] = [
    ["usual", finding === "corrected" ? t.correct : t.keep, true],
    ["sheet", t.takeSheet, holdsOut],
    ["stored", t.keep, finding === "corrected"],
    ["add", t.add, true],
  ];
  return all.flatMap(([decision, text, differs]) => (differs || decision === chosen ? [[decision, text]] : []));
}

function changeText({ aspect, origin, stored, sheet }: Change): string {
  const t = words(foundText);
  const value = (text: string): string => {
    if (text === "") return t.nothing;
    if (aspect === "date") return formatDate(text);
    return aspect === "score" || aspect === "handicap" || aspect === "place" || aspect in t.whole
      ? digits(text)
      : isolate(text);
  };
  if (aspect === "added" || aspect === "joined" || aspect === "balls" || aspect === "frames" || aspect === "rules") {
    return t.whole[aspect](value(sheet));
  }
  return t.changes[origin](t.aspects[aspect], value(stored), value(sheet));
}
