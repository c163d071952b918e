import "./details-fields.css";
import type { VNode } from "preact";
import { type HistoryCatalogue, historyOptions, type NightDetails } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { detailsText } from "./details-words.ts";
import { NameField } from "./fields.tsx";

interface Props {
  /** Where the names on offer come from. */
  catalogue: HistoryCatalogue | null;
  value: NightDetails;
  onChange(value: NightDetails): void;
}

export function DetailsFields({ catalogue, value, onChange }: Props): VNode {
  const t = words(detailsText);
  const field = (name: "centre" | "lanes" | "oil", known: readonly string[] = []): VNode => (
    <NameField
      label={t[name]}
      known={known}
      value={value[name]}
      onChange={(text) => onChange({ ...value, [name]: text })}
    />
  );
  return (
    <div class="details-fields">
      {field("centre", catalogue?.centres)}
      {field("lanes")}
      {field("oil", catalogue?.oils)}
      <label class="field">
        <span>{t.note}</span>
        <textarea
          rows={2}
          dir={value.note === "" ? undefined : "auto"}
          maxLength={historyOptions().longestNote}
          placeholder={t.noteHelp}
          value={value.note}
          onInput={({ currentTarget }) => onChange({ ...value, note: currentTarget.value })}
        />
      </label>
    </div>
  );
}
