import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { digits, language, today, words } from "../../common/language/language.ts";
import { Select } from "../../common/ui/select.tsx";
import { historyOptions, type Rules, readDay } from "./rules.ts";
import { rulesKey, rulesOf } from "./view.ts";
import { rulesName } from "./wording.ts";
import { historyText } from "./words.ts";

const YEARS_BACK = 60;

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

/** A name or a label, with those already in use on offer. */
export function NameField(props: FieldProps<string> & { known: readonly string[]; hint?: string }): VNode {
  const list = useId();
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        list={list}
        dir={props.value === "" ? undefined : "auto"}
        autocomplete="off"
        maxLength={historyOptions().longestName}
        placeholder={props.hint}
        value={props.value}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
      <datalist id={list}>
        {props.known.filter(Boolean).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
}

export function RulesField(props: FieldProps<Rules> & { among?: readonly Rules[] }): VNode {
  return (
    <Select
      label={props.label}
      value={rulesKey(props.value)}
      options={(props.among ?? historyOptions().ruleSets).map((rules) => [rulesKey(rules), rulesName(rules)] as const)}
      onChange={(key) => props.onChange(rulesOf(key) ?? {})}
    />
  );
}

/** A day as `YYYY-MM-DD`, chosen in the page's own calendar. */
export function DayField(props: FieldProps<string | null>): VNode {
  if (language() === "fa") return <SolarHijriField {...props} />;
  // A year that is only half typed is not a day yet, and redrawing it would undo the typing.
  const change = (typed: string): void => {
    if (typed === "" || readDay(typed) !== null) props.onChange(typed || null);
  };
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="date"
        min="1900-01-01"
        max="2200-12-31"
        value={props.value ?? ""}
        onChange={({ currentTarget }) => change(currentTarget.value)}
      />
    </label>
  );
}

/** Browsers have no date picker for this calendar. */
function SolarHijriField({ label, value, onChange }: FieldProps<string | null>): VNode {
  const t = words(historyText);
  const [now, shown] = [solarHijri(today()), solarHijri(value ?? today())];
  const countUp = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);
  const years = [...new Set([...countUp(YEARS_BACK).map((back) => now.year + 2 - back), shown.year])];
  const choose = (part: Partial<typeof shown>): void => {
    const { year, month, day } = { ...shown, ...part };
    // In a shorter month, the last day stands in for one that it lacks.
    const days = [day, day - 1, day - 2].map((nearest) => readDay(`${year}/${month}/${nearest}`));
    onChange(days.find((found) => found !== null) ?? value);
  };
  const parts = [
    { part: "day", numbers: countUp(31), name: digits },
    { part: "month", numbers: countUp(12), name: (month: number) => monthName(now.year, month) },
    { part: "year", numbers: years, name: digits },
  ] as const;

  return (
    <fieldset class="history-day">
      <legend>{label}</legend>
      {parts.map(({ part, numbers, name }) => (
        <select
          key={part}
          aria-label={t.dateParts[part]}
          value={value === null ? "" : shown[part]}
          onChange={({ currentTarget }) => choose({ [part]: Number(currentTarget.value) })}
        >
          {value === null && <option value="">{t.dateParts[part]}</option>}
          {numbers.map((number) => (
            <option key={number} value={number}>
              {name(number)}
            </option>
          ))}
        </select>
      ))}
    </fieldset>
  );
}

function solarHijri(date: string): { year: number; month: number; day: number } {
  const parts = new Intl.DateTimeFormat("en-u-ca-persian").formatToParts(new Date(`${date}T12:00`));
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  return { year: part("year"), month: part("month"), day: part("day") };
}

function monthName(year: number, month: number): string {
  return new Date(`${readDay(`${year}/${month}/15`)}T12:00`).toLocaleString("fa-IR", { month: "long" });
}
