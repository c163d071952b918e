import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  legend: string;
  options: readonly { value: Value; label: string; lang?: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** One of a few options, all in view: radio buttons, drawn side by side. */
export function Choice<Value>({ legend, options, value, onChange }: Props<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option.label} lang={option.lang}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
