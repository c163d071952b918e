import type { VNode } from "preact";
import { isolate } from "../../../../js/catalogue.ts";
import type { HistoryCatalogue } from "../../common/app-rules/rules.ts";
import { today, words } from "../../common/language/language.ts";
import { redirect } from "../../common/route.ts";
import { DayField } from "../../common/ui/day-field.tsx";
import { Select } from "../../common/ui/select.tsx";
import { BowlerFilter } from "./bowler-filter.tsx";
import { MoreFilters } from "./more-filters.tsx";
import { addressOf, filtersInUse, PERIODS, type Period, type View, withChosen } from "./view.ts";
import { historyText } from "./words.ts";

interface Props {
  catalogue: HistoryCatalogue;
  view: View;
  /** Whether there is more than the bowler to choose. */
  showsAll: boolean;
  onShowAll(): void;
}

export function Filters({ catalogue, view, showsAll, onShowAll }: Props): VNode {
  const t = words(historyText);
  const show = (change: Partial<View>): void => redirect(addressOf({ ...view, ...change }));
  const labels = withChosen(catalogue.labels, view.label);
  const choosePeriod = (period: Period): void =>
    show(period === "custom" ? { period, from: catalogue.firstDay, to: today() } : { period, from: null, to: null });
  const bowler = <BowlerFilter catalogue={catalogue} asked={view.bowler} show={(bowler) => show({ bowler })} />;

  if (!showsAll) {
    return (
      <search class="history-filters is-folded">
        {bowler}
        {filtersInUse(view) > 0 && (
          <button type="button" class="button small history-in-use" onClick={onShowAll}>
            {t.filters(filtersInUse(view))}
          </button>
        )}
      </search>
    );
  }
  return (
    <search class="history-filters">
      {bowler}
      <Select<string | null>
        label={t.label}
        value={labels.chosen}
        options={[[null, t.any], ...labels.names.map((name) => [name, name ? isolate(name) : t.noLabel] as const)]}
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
      <MoreFilters catalogue={catalogue} view={view} show={show} />
    </search>
  );
}
