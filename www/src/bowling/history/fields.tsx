import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { historyOptions, type Rules } from "../../common/app-rules/rules.ts";
import { Select } from "../../common/ui/select.tsx";
import { rulesKey, rulesOf } from "./view.ts";
import { rulesName } from "./wording.ts";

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
