import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  type HistoryCatalogue,
  historyOptions,
  nameKey,
  nightOfTotals,
  type Rules,
  typedNumber,
} from "../../../common/app-rules/rules.ts";
import { today, words } from "../../../common/language/language.ts";
import { redirect } from "../../../common/route.ts";
import { newId } from "../../../common/storage/entry.ts";
import { commit } from "../../../common/storage/store.ts";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Fold } from "../../../common/ui/fold.tsx";
import { offerUndo } from "../../../common/ui/recovery.tsx";
import { DetailsFields } from "../details-fields.tsx";
import { detailsText } from "../details-words.ts";
import { historyErrorText } from "../error-words.ts";
import { NameField, RulesField } from "../fields.tsx";
import { addressOf, filterOf, type View } from "../view.ts";
import { historyText } from "../words.ts";
import { type TotalsRow, TotalsRows } from "./totals-rows.tsx";
import { onSubmit, useEdit } from "./use-edit.tsx";

interface Props {
  catalogue: HistoryCatalogue;
  view: View;
  onClose(): void;
}

/** Enters a whole night by its totals alone. */
export function TotalsDialog({ catalogue, view, onClose }: Props): VNode {
  const t = words(historyText);
  const { bowlers, labels } = catalogue;
  const name = view.bowler ?? (bowlers.length === 1 ? (bowlers[0] ?? "") : "");
  const [rows, setRows] = useState<TotalsRow[]>([{ name, handicap: "", totals: ["", "", ""] }]);
  const [label, setLabel] = useState(view.label ?? "");
  const [date, setDate] = useState<string | null>(today());
  const [rules, setRules] = useState<Rules>({});
  const [details, setDetails] = useState({
    centre: view.centre ?? "",
    lanes: view.lanes ?? "",
    oil: view.oil ?? "",
    note: "",
  });
  const form = useRef<HTMLFormElement>(null);
  const { run, refuse, problem } = useEdit(onClose);

  function save(): void {
    const [errors, { highestScore, highestHandicap }] = [words(historyErrorText), historyOptions()];
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    const scores = rows.flatMap(({ totals }) => totals).filter((typed) => typed.trim() !== "");
    if (scores.length === 0 || scores.map(typedNumber).includes(null)) refuse(errors.badScore(highestScore));
    else if (rows.map(handicapOf).includes(null)) refuse(errors.badHandicap(highestHandicap));
    else run(() => add(scores.length));
  }

  async function add(games: number): Promise<void> {
    const series = rows.map((row) => ({ ...row, handicap: handicapOf(row) ?? 0, totals: row.totals.map(typedNumber) }));
    const data = nightOfTotals({ date, label, rules, details, bowlers: series });
    const id = newId();
    await commit({ save: { id, kind: "night", before: null, after: data } });
    offerUndo(t.added(games), () => commit({ delete: id }).then(() => t.binned(games)));
    const shown = { label, ...details, ball: "" };
    const wider = { ...view };
    for (const name of ["label", "centre", "lanes", "oil", "note", "ball"] as const) {
      if (hides(view[name], shown[name])) wider[name] = null;
    }
    if (rows.some(({ name }) => hides(view.bowler, name))) wider.bowler = null;
    const { from, to } = filterOf(view);
    const isOutside = (from && (date === null || date < from)) || (to && (date === null || date > to));
    redirect(addressOf(isOutside ? { ...wider, period: "all", from: null, to: null } : wider));
  }

  return (
    <Dialog title={t.addScores} onClose={onClose}>
      <form ref={form} class="stack" onSubmit={onSubmit(save)}>
        <TotalsRows known={bowlers} rows={rows} onChange={setRows} />
        <DayField label={t.date} value={date} onChange={setDate} />
        <div class="history-columns">
          <NameField label={t.label} hint={t.labelHint} known={labels} value={label} onChange={setLabel} />
          <RulesField label={t.scoring} value={rules} onChange={setRules} />
        </div>
        <Fold class="history-fold" title={words(detailsText).details} isInUse={Object.values(details).some(Boolean)}>
          <DetailsFields catalogue={catalogue} value={details} onChange={setDetails} />
        </Fold>
        {problem}
        <button type="submit" class="button primary">
          {t.save}
        </button>
      </form>
    </Dialog>
  );
}

function handicapOf({ handicap }: TotalsRow): number | null {
  return typedNumber(handicap.trim() || "0");
}

function hides(filter: string | null, value: string): boolean {
  return filter !== null && nameKey(filter) !== nameKey(value);
}
