// What a sheet does to the games that the history has already.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { digits, words } from "../../../common/language/language.ts";
import { bowlerName, dayName } from "../wording.ts";
import type { Asking } from "./answers.ts";
import { foundText } from "./found-words.ts";
import type { ImportPreview } from "./rules.ts";
import { importText } from "./words.ts";

const FIRST_SHOWN = 5;

type Props = Asking & { preview: ImportPreview };

export function isReplacingOpen({ preview, answers }: Omit<Props, "onAnswer">): boolean {
  return preview.resembles.length > 0 && answers.replaces === null;
}

export function ReplacingQuestion({ preview, answers, onAnswer }: Props): VNode | null {
  const t = words(foundText);
  if (preview.resembles.length === 0) return null;
  return (
    <fieldset class="panel stack history-resembles" data-question="replacing">
      <legend class="visually-hidden">{t.corrects}</legend>
      <p>{t.resembles(preview.lackingGames)}</p>
      {[preview.resembles, []].map((replaces) => (
        <label key={replaces.length} class="check">
          <input
            type="radio"
            name="replaces"
            checked={answers.replaces !== null && answers.replaces.length > 0 === replaces.length > 0}
            onChange={() => onAnswer({ ...answers, replaces })}
          />
          {replaces.length > 0 ? t.corrects : t.adds}
        </label>
      ))}
    </fieldset>
  );
}

export function Found(props: Props): VNode {
  const { preview, answers, onAnswer } = props;
  const t = words(foundText);
  return (
    <>
      {preview.deletedGames > 0 && (
        <label class="panel check">
          <input
            type="checkbox"
            checked={answers.restoresDeleted}
            onChange={() => onAnswer({ ...answers, restoresDeleted: !answers.restoresDeleted })}
          />
          {t.restore(preview.deletedGames)}
        </label>
      )}
      <SeriesList finding="corrected" {...props} />
      <SeriesList finding="kept" {...props} />
      {answers.separate.length > 0 && (
        <div class="offer">
          <p>{t.separated(answers.separate.length)}</p>
          <button type="button" class="button" onClick={() => onAnswer({ ...answers, separate: [] })}>
            {t.notSeparate}
          </button>
        </div>
      )}
    </>
  );
}

function SeriesList({ finding, preview, answers, onAnswer }: Props & { finding: "corrected" | "kept" }): VNode | null {
  const t = words(foundText);
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const { count, first } = preview[finding];
  if (count === 0) return null;
  const scores = (totals: number[]): string => totals.map(digits).join(t.between);
  return (
    <section class={`panel stack history-found history-${finding}`}>
      <h3>{t.titles[finding]}</h3>
      <ul class="plain-list">
        {first.slice(0, limit).map(({ series, name, date, stored, sheet }) => (
          <li key={series}>
            <div>
              <p>
                <strong>{bowlerName(name)}</strong> <span class="muted small">{dayName(date)}</span>
              </p>
              <p class="small">
                {scores(stored) === scores(sheet)
                  ? t.details(scores(sheet))
                  : t[finding](scores(stored), scores(sheet))}
              </p>
            </div>
            <button
              type="button"
              class="button quiet"
              onClick={() => onAnswer({ ...answers, separate: [...answers.separate, series] })}
            >
              {t.separate}
            </button>
          </li>
        ))}
      </ul>
      {first.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(first.length)}>
          {words(importText).showMore(first.length - limit)}
        </button>
      )}
      {limit >= first.length && count > first.length && (
        <p class="muted">{words(importText).more(count - first.length)}</p>
      )}
    </section>
  );
}
