import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { seasonText } from "../../../../js/season/words.ts";
import { typedNumber } from "../../common/app-rules/rules.ts";
import { typedSigned } from "../../common/app-rules/typed-signed.ts";
import { words } from "../../common/language/language.ts";
import { Fold } from "../../common/ui/fold.tsx";
import { Problem } from "../../common/ui/states.tsx";
import { attempt } from "./problems.ts";
import { rulesText } from "./setup/words.ts";
import { leagueText } from "./words.ts";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function TextField({
  label,
  value,
  onChange,
  known,
}: FieldProps<string> & { known?: readonly string[] }): VNode {
  const list = useId();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        list={known && list}
        dir={value === "" ? undefined : "auto"}
        autocomplete="off"
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {known && (
        <datalist id={list}>
          {known.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </label>
  );
}

interface NumberProps extends FieldProps<number | null | undefined> {
  onChange(value: number | null): void;
  /** What an empty field stands for. Without it, the field must be filled. */
  blank?: string;
  hasFraction?: boolean;
  isSigned?: boolean;
  /** The most characters, if that is not three. */
  length?: number;
}

/** What is no number stays as it was typed, and its form cannot be sent. */
export function NumberField({ label, value = null, onChange, blank, ...kind }: NumberProps): VNode {
  const { hasFraction, isSigned, length = hasFraction || isSigned ? 6 : 3 } = kind;
  const [typed, setTyped] = useState<{ text: string; value: number | null }>();
  const read = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const number = (hasFraction ? typedFraction : isSigned ? typedSigned : typedNumber)(field.value);
    const isTaken = number !== null || (field.value.trim() === "" && blank !== undefined);
    field.setCustomValidity(isTaken ? "" : words(rulesText).needsNumber);
    setTyped({ text: field.value, value: isTaken ? number : value });
    if (isTaken) onChange(number);
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode={hasFraction ? "decimal" : isSigned ? "text" : "numeric"}
        autocomplete="off"
        maxLength={length}
        required={blank === undefined}
        placeholder={blank}
        value={typed?.value === value ? typed.text : value === null ? "" : words(seasonText).number(value)}
        onInput={read}
      />
    </label>
  );
}

function typedFraction(text: string): number | null {
  const [, whole, decimals = ""] = /^([^.,٫]*)[.,٫]?(.*)$/.exec(text.trim()) ?? [];
  const digits = typedNumber(whole + decimals);
  return digits === null ? null : digits / 10 ** decimals.length;
}

export function Check({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export function SeasonFold({ children, ...fold }: Omit<ComponentProps<typeof Fold>, "class">): VNode {
  return (
    <Fold class="season-fold" {...fold}>
      <div class="stack">{children}</div>
    </Fold>
  );
}

interface FormProps {
  /** It throws if Rust refuses, and the form then says why. */
  onSave(): void;
  /** Other things to do, each with its label. They may throw too. */
  others?: (false | [label: string, act: () => void])[];
  /** After any of these has gone through. */
  onDone?(): void;
  /** Puts a refusal into words, if it is not a season's. */
  explain?(error: unknown): string;
  children: ComponentChildren;
}

export function SeasonForm({ onSave, others = [], onDone, explain, children }: FormProps): VNode {
  const [problem, setProblem] = useState<string>();
  const run = (act: () => void): void => {
    const { problem } = attempt(act, explain);
    setProblem(problem);
    if (problem === undefined) onDone?.();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    run(onSave);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {problem && <Problem>{problem}</Problem>}
      <div class="row">
        <button type="submit" class="button primary">
          {words(leagueText).save}
        </button>
        {others
          .filter((other) => other !== false)
          .map(([label, act]) => (
            <button key={label} type="button" class="button" onClick={() => run(act)}>
              {label}
            </button>
          ))}
      </div>
    </form>
  );
}
