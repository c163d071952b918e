import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, formatList, words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { appText } from "../../../common/ui/words.ts";
import { nightText } from "../../card/night-words.ts";
import { loadArchive } from "../../history/archive.ts";
import { type Draft, type DraftBowler, type DraftProps, previewHandicap } from "./draft.ts";
import { Field } from "./form.tsx";
import { laneDialogText } from "./words.ts";

const HANDICAPS = ["none", "typed", "average"] as const;
const NO_TAPS = [null, 9, 8, 7] as const;

export function HandicapFields({ draft, edit }: DraftProps): VNode | null {
  const t = words(laneDialogText);
  const [isUnread, setUnread] = useState(false);
  const [unknown, setUnknown] = useState<string[]>([]);

  async function lookUpAverages(wanted: DraftBowler[]): Promise<void> {
    const archive = await loadArchive().catch(() => null);
    const found = archive?.history.averages(
      wanted.map(({ name }) => name),
      draft.rules,
    );
    setUnread(!found);
    const averages = new Map(wanted.map(({ key }, index) => [key, found?.[index] ?? null]));
    const filled = (bowler: DraftBowler): DraftBowler => {
      const average = averages.get(bowler.key) ?? null;
      const typedSince = !wanted.some((asked) => asked.key === bowler.key && asked.average === bowler.average);
      return average === null || typedSince ? bowler : { ...bowler, average: digits(average) };
    };
    edit(({ bowlers }) => ({ bowlers: bowlers.map(filled) }));
    setUnknown(wanted.filter(({ key, name }) => name && averages.get(key) === null).map(({ name }) => name));
  }

  function choose(handicaps: Draft["handicaps"]): void {
    const workedOut = (bowler: DraftBowler): DraftBowler => ({
      ...bowler,
      handicap: bowler.handicap || digits(previewHandicap(draft, bowler) || ""),
    });
    edit(({ bowlers }) => ({ handicaps, bowlers: draft.handicaps === "average" ? bowlers.map(workedOut) : bowlers }));
    if (handicaps === "average") void lookUpAverages(draft.bowlers.filter(({ average }) => average === ""));
  }

  if (draft.baker) return null;
  return (
    <>
      <Choice
        legend={t.handicaps}
        options={HANDICAPS.map((value) => ({ value, label: t.handicapKinds[value] }))}
        value={draft.handicaps}
        onChange={choose}
      />
      {draft.handicaps === "average" && (
        <>
          <div class="lane-fields">
            <Field label={t.percent} value={draft.percent} onChange={(percent) => edit(() => ({ percent }))} numeric />
            <Field label={t.base} value={draft.base} onChange={(base) => edit(() => ({ base }))} numeric />
          </div>
          <button type="button" class="button" onClick={() => lookUpAverages(draft.bowlers)}>
            {t.useAverages}
          </button>
          <p class="small muted" role="status">
            {t.formula}{" "}
            {isUnread ? words(appText).unread : unknown.length > 0 && t.noAverage(formatList(unknown.map(isolate)))}
          </p>
        </>
      )}
    </>
  );
}

export function LengthFields({ draft: { rules }, edit }: DraftProps): VNode {
  const t = words(laneDialogText);
  return (
    <>
      <Choice
        legend={t.length}
        options={[
          { value: false, label: t.lengths.full },
          { value: true, label: t.lengths.short },
        ]}
        value={rules.short === true}
        onChange={(short) => edit(() => ({ rules: { ...rules, short } }))}
      />
      {rules.short && <p class="small muted">{t.shortHelp}</p>}
    </>
  );
}

export function NightFields({ draft: { rules, label, date }, edit }: DraftProps): VNode {
  const [t, night] = [words(laneDialogText), words(nightText)];
  return (
    <>
      <div class="lane-fields">
        <Select
          label={t.scoring}
          options={(["traditional", "current-frame"] as const).map((scoring) => [scoring, t.scorings[scoring]])}
          value={rules.scoring}
          onChange={(scoring) => edit(() => ({ rules: { ...rules, scoring } }))}
        />
        <Select
          label={t.strikeIs}
          options={NO_TAPS.map((count) => [count, count ? night.noTap(count) : t.allTen])}
          value={rules.noTap}
          onChange={(noTap) => edit(() => ({ rules: { ...rules, noTap } }))}
        />
      </div>
      <div class="lane-fields lane-when">
        <Field label={t.label} placeholder={t.labelHint} value={label} onChange={(label) => edit(() => ({ label }))} />
        <DayField label={t.date} value={date} onChange={(date) => edit(() => ({ date }))} />
      </div>
    </>
  );
}
