import { UserPen } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { today, words } from "../../common/language/language.ts";
import { redirect } from "../../common/route.ts";
import { DayField } from "../../common/ui/day-field.tsx";
import { Select } from "../../common/ui/select.tsx";
import type { Archive } from "./archive.ts";
import { BowlerDialog } from "./dialogs/bowler-dialog.tsx";
import { type HistoryCatalogue, nameKey } from "./rules.ts";
import { addressOf, PERIODS, type Period, type View } from "./view.ts";
import { bowlerName } from "./wording.ts";
import { historyText } from "./words.ts";

interface Props {
  archive: Archive;
  catalogue: HistoryCatalogue;
  view: View;
}

export function Filters({ archive, catalogue, view }: Props): VNode {
  const t = words(historyText);
  const [renaming, setRenaming] = useState<string | null>(null);
  const show = (change: Partial<View>): void => redirect(addressOf({ ...view, ...change }));
  const bowlers = withChosen(catalogue.bowlers, view.bowler);
  const labels = withChosen(catalogue.labels, view.label);
  const soleBowler = bowlers.names.length === 1 ? (bowlers.names[0] ?? null) : null;
  const bowler = bowlers.chosen ?? soleBowler;
  const everyone = soleBowler === null ? [[null, t.everyone] as const] : [];
  const choosePeriod = (period: Period): void =>
    show(period === "custom" ? { period, from: catalogue.firstDay, to: today() } : { period, from: null, to: null });

  return (
    <search class="history-filters">
      <div class="history-who">
        <Select<string | null>
          label={t.bowler}
          value={bowler}
          options={[...everyone, ...bowlers.names.map((name) => [name, bowlerName(name)] as const)]}
          onChange={(bowler) => show({ bowler })}
        />
        {bowler !== null && catalogue.bowlers.includes(bowler) && (
          <button
            type="button"
            class="icon-button history-rename"
            aria-label={t.renameOrMerge}
            title={t.renameOrMerge}
            onClick={() => setRenaming(bowler)}
          >
            <UserPen />
          </button>
        )}
      </div>
      <Select<string | null>
        label={t.label}
        value={labels.chosen}
        options={[[null, t.anyLabel], ...labels.names.map((name) => [name, name ? isolate(name) : t.noLabel] as const)]}
        onChange={(label) => show({ label })}
      />
      <Select
        label={t.period}
        value={view.period}
        options={PERIODS.map((period) => [period, t.periods[period]] as const)}
        onChange={choosePeriod}
      />
      {view.period === "custom" && (
        <div class="history-span">
          <DayField label={t.from} value={view.from} onChange={(from) => show({ from })} />
          <DayField label={t.to} value={view.to} onChange={(to) => show({ to })} />
        </div>
      )}
      {renaming !== null && (
        <BowlerDialog
          archive={archive}
          name={renaming}
          bowlers={catalogue.bowlers}
          onRenamed={(name) => view.bowler !== null && show({ bowler: name })}
          onClose={() => setRenaming(null)}
        />
      )}
    </search>
  );
}

/** An address may hold another spelling of a name, or one that has since gone from the history. */
function withChosen(known: readonly string[], asked: string | null): { names: string[]; chosen: string | null } {
  const key = asked === null ? null : nameKey(asked);
  const chosen = asked === null ? null : (known.find((name) => nameKey(name) === key) ?? asked);
  return { names: chosen === null || known.includes(chosen) ? [...known] : [...known, chosen], chosen };
}
