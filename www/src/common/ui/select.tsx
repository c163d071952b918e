import type { VNode } from "preact";

interface Props<Value> {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: Value): void;
  class?: string;
}

/** A labelled menu whose values may be of any type. */
export function Select<Value>({ label, options, value, onChange, class: className = "" }: Props<Value>): VNode {
  const choose = (index: number): void => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <label class={`field ${className}`}>
      <span>{label}</span>
      <select
        value={options.findIndex(([known]) => known === value)}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
