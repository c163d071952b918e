import type { VNode } from "preact";
import { digits, words } from "../../common/language/language.ts";
import { Choice } from "../../common/ui/choice.tsx";
import type { CardSettings } from "./snippets.ts";
import { embedText } from "./words.ts";

interface Props {
  settings: CardSettings;
  onChange(changed: Partial<CardSettings>): void;
}

export function CardForm({ settings, onChange }: Props): VNode {
  const t = words(embedText);
  const textField = (name: "game" | "bowler" | "handicap") => ({
    name,
    value: settings[name],
    autocomplete: "off",
    spellcheck: false,
    onInput: (event: { currentTarget: HTMLInputElement }) => onChange({ [name]: event.currentTarget.value }),
  });

  return (
    <section class="panel stack">
      <h2>{t.setUp}</h2>
      <label class="field">
        <span>{t.game}</span>
        <input {...textField("game")} dir="ltr" autocapitalize="characters" />
      </label>
      <div class="embed-pair">
        <label class="field">
          <span>{t.bowler}</span>
          <input {...textField("bowler")} dir="auto" />
        </label>
        <label class="field">
          <span>{t.handicap}</span>
          <input {...textField("handicap")} inputMode="numeric" />
        </label>
      </div>
      <Choice<CardSettings["theme"]>
        legend={t.theme}
        options={(["light", "dark", "auto"] as const).map((value) => ({ value, label: t.themes[value] }))}
        value={settings.theme}
        onChange={(theme) => onChange({ theme })}
      />
      <Choice<CardSettings["lang"]>
        legend={t.language}
        options={[
          { value: "en", label: "English", lang: "en" },
          { value: "fa", label: "فارسی", lang: "fa" },
        ]}
        value={settings.lang}
        onChange={(lang) => onChange({ lang })}
      />
      <Choice<CardSettings["scoring"]>
        legend={t.scoring}
        options={[
          { value: null, label: t.traditional },
          { value: "current-frame", label: t.currentFrame },
        ]}
        value={settings.scoring}
        onChange={(scoring) => onChange({ scoring })}
      />
      <Choice<CardSettings["noTap"]>
        legend={t.strikeCount}
        options={([null, 9, 8, 7] as const).map((value) => ({ value, label: digits(value ?? 10) }))}
        value={settings.noTap}
        onChange={(noTap) => onChange({ noTap })}
      />
      <label class="check">
        <input
          type="checkbox"
          name="editable"
          checked={settings.editable}
          onChange={({ currentTarget }) => onChange({ editable: currentTarget.checked })}
        />
        {t.editable}
      </label>
    </section>
  );
}
