import "./day-field.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fromSolarHijri, type SolarHijri, toSolarHijri } from "../app-rules/rules.ts";
import { digits, language, today, words } from "../language/language.ts";
import { controlText } from "./control-words.ts";

const [FIRST_YEAR, LAST_YEAR] = [1900, 2200];
const YEARS_BACK = 60;
const NO_DAY: SolarHijri = { day: 0, month: 0, year: 0 };

interface Props {
  label: string;
  /** `YYYY-MM-DD`. */
  value: string | null;
  onChange(value: string | null): void;
}

/**
 * A day, chosen in the page's own calendar. A choice that is no day stays as it was made: the field
 * says what is wrong with it, and its form cannot be sent.
 */
export function DayField(props: Props): VNode {
  // A day or a clock outside the years that the Solar Hijri calendar is known for keeps the other field.
  const isSolar = language() === "fa" && [props.value ?? today(), today()].every((day) => toSolarHijri(day));
  return isSolar ? <SolarHijriField {...props} /> : <GregorianField {...props} />;
}

/** What is in the field, which starts again from `initial` when the caller changes the day. */
function useChoice<Choice>(
  value: string | null,
  initial: Choice,
): [Choice, (made: Choice, day: string | null) => void] {
  const [held, setHeld] = useState({ choice: initial, value });
  return [held.value === value ? held.choice : initial, (choice, value) => setHeld({ choice, value })];
}

function GregorianField({ label, value, onChange }: Props): VNode {
  const [{ typed, isValid }, hold] = useChoice(value, { typed: value ?? "", isValid: true });
  const read = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const day = field.validity.valid ? field.value || null : value;
    hold({ typed: field.value, isValid: field.validity.valid }, day);
    if (day !== value) onChange(day);
  };
  return (
    <div class="field">
      <label class="field">
        <span>{label}</span>
        <input
          type="date"
          min={`${FIRST_YEAR}-01-01`}
          max={`${LAST_YEAR}-12-31`}
          value={typed}
          onInput={read}
          // Emptying the last part of a date sends no input event.
          onKeyUp={read}
        />
      </label>
      <Fault text={isValid ? "" : words(controlText).yearRange(digits(FIRST_YEAR), digits(LAST_YEAR))} />
    </div>
  );
}

/** Browsers have no date picker for this calendar. */
function SolarHijriField({ label, value, onChange }: Props): VNode {
  const t = words(controlText);
  const [chosen, hold] = useChoice<SolarHijri>(value, toSolarHijri(value ?? "") ?? NO_DAY);
  const fault = faultOf(chosen);
  const field = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => field.current?.querySelector("select")?.setCustomValidity(fault), [fault]);

  const choose = (next: SolarHijri): void => {
    const day = faultOf(next) ? value : fromSolarHijri(next);
    hold(next, day);
    if (day !== value) onChange(day);
  };
  const countUp = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);
  const nextYear = (toSolarHijri(today()) ?? NO_DAY).year + 1;
  const recent = countUp(YEARS_BACK).map((place) => nextYear + 1 - place);
  const menus = [
    ["day", countUp(31), digits],
    ["month", countUp(12), monthName],
    ["year", [...new Set([...recent, chosen.year || nextYear])], digits],
  ] as const;

  return (
    <fieldset ref={field} class="day-field">
      <legend>{label}</legend>
      {menus.map(([part, numbers, name]) => (
        <select
          key={part}
          aria-label={t.dateParts[part]}
          value={chosen[part]}
          onChange={({ currentTarget }) => choose({ ...chosen, [part]: Number(currentTarget.value) })}
        >
          <option value={0}>{t.dateParts[part]}</option>
          {numbers.map((number) => (
            <option key={number} value={number}>
              {name(number)}
            </option>
          ))}
        </select>
      ))}
      <Fault text={fault} />
    </fieldset>
  );
}

function monthName(month: number): string {
  return new Date(2000, month + 2, 5).toLocaleString("fa-IR", { month: "long" });
}

function faultOf(chosen: SolarHijri): string {
  const t = words(controlText);
  const blanks = Object.values(chosen).filter((part) => part === 0).length;
  if (blanks > 0) return blanks < 3 ? t.partialDate : "";
  if (fromSolarHijri(chosen) !== null) return "";
  const days = fromSolarHijri({ ...chosen, day: 30 }) === null ? 29 : 30;
  return t.noSuchDay(`${monthName(chosen.month)} ${digits(chosen.year)}`, digits(days));
}

function Fault({ text }: { text: string }): VNode {
  return (
    <p class="field-fault small" aria-live="polite">
      {text}
    </p>
  );
}
