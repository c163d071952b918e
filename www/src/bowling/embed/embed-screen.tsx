import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { language, words } from "../../common/language/language.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { CardForm } from "./card-form.tsx";
import { SnippetPanel } from "./snippet-panel.tsx";
import type { CardSettings } from "./snippets.ts";
import { embedText } from "./words.ts";
import "./embed.css";

const EXAMPLE = "X X X 72 (8)/ F9 X 7/ 9- XX8";

export function EmbedScreen(): VNode {
  const t = words(embedText);
  const [settings, setSettings] = useState<CardSettings>({
    game: EXAMPLE,
    bowler: t.exampleName,
    handicap: "",
    scoring: null,
    noTap: null,
    theme: "light",
    lang: language(),
    editable: false,
  });
  const change = (changed: Partial<CardSettings>): void => setSettings((before) => ({ ...before, ...changed }));

  return (
    <Screen title={t.title}>
      <p class="muted">{t.introduction}</p>
      <section class={`embed-preview embed-preview-${settings.theme}`} aria-label={t.preview}>
        <bowling-scorecard
          game={settings.game}
          bowler={settings.bowler}
          handicap={settings.handicap}
          scoring={settings.scoring}
          no-tap={settings.noTap}
          theme={settings.theme}
          lang={settings.lang}
          editable={settings.editable}
          onChange={({ currentTarget }) => change({ game: currentTarget.card?.notation ?? "" })}
        />
      </section>
      <div class="embed-columns">
        <CardForm settings={settings} onChange={change} />
        <SnippetPanel settings={settings} />
      </div>
    </Screen>
  );
}
