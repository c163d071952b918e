import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { today, typedNumber, words } from "../../../common/language/language.ts";
import { newEntry } from "../../../common/storage/entry.ts";
import { commitEntries } from "../../../common/storage/store.ts";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { offerToRemove } from "../edits.ts";
import { historyErrorText } from "../error-words.ts";
import { NameField, RulesField } from "../fields.tsx";
import { type HistoryCatalogue, historyOptions, nightOfTotals, type Rules } from "../rules.ts";
import type { View } from "../view.ts";
import { historyText } from "../words.ts";
import { onSubmit, useEdit } from "./use-edit.tsx";

interface Props {
  catalogue: HistoryCatalogue;
  view: View;
  onClose(): void;
}

/** Enters a night's games by their totals alone. */
export function TotalsDialog({ catalogue: { bowlers, labels }, view, onClose }: Props): VNode {
  const t = words(historyText);
  const [name, setName] = useState(view.bowler ?? (bowlers.length === 1 ? (bowlers[0] ?? "") : ""));
  const [label, setLabel] = useState(view.label ?? "");
  const [date, setDate] = useState<string | null>(today());
  const [rules, setRules] = useState<Rules>({});
  const [scores, setScores] = useState(["", "", ""]);
  const { run, refuse, problem } = useEdit(onClose);

  const save = (): void => {
    const totals = scores.filter((typed) => typed.trim() !== "").map(typedNumber);
    if (totals.length === 0 || totals.includes(null))
      refuse(words(historyErrorText).badScore(historyOptions().highestScore));
    else {
      run(async () => {
        const entry = newEntry("night", { data: nightOfTotals(name, date, label, rules, totals), resume: null });
        await commitEntries([entry]);
        offerToRemove([entry], totals.length);
      });
    }
  };

  return (
    <Dialog title={t.addScores} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(save)}>
        <NameField label={t.bowler} known={bowlers} value={name} onChange={setName} />
        <div class="history-columns">
          {scores.map((score, index) => (
            <label key={index} class="field">
              <span>{t.game(index + 1)}</span>
              <input
                inputMode="numeric"
                autocomplete="off"
                maxLength={4}
                value={score}
                onInput={({ currentTarget }) => setScores(scores.with(index, currentTarget.value))}
              />
            </label>
          ))}
        </div>
        <DayField label={t.date} value={date} onChange={setDate} />
        <div class="history-columns">
          <NameField label={t.label} hint={t.labelHint} known={labels} value={label} onChange={setLabel} />
          <RulesField label={t.scoring} value={rules} onChange={setRules} />
        </div>
        {problem}
        <button type="submit" class="button primary">
          {t.save}
        </button>
      </form>
    </Dialog>
  );
}
