import "./settings.css";
import licences from "licences:text";
import type { VNode } from "preact";
import { LANGUAGES } from "../../../../js/catalogue.ts";
import { chosenLanguage, digits, language, words } from "../../common/language/language.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { THEMES, theme } from "../../common/ui/theme.ts";
import { UpdateOffer } from "../offline/offers.tsx";
import { BackupPanel } from "./backup-panel.tsx";
import { LinkPanel } from "./link-panel.tsx";
import { OfflinePanel } from "./offline-panel.tsx";
import { LANGUAGE_NAMES, settingsText } from "./words.ts";

export function SettingsScreen(): VNode {
  const t = words(settingsText);
  return (
    <Screen title={t.title} class="narrow">
      <UpdateOffer />
      <div class="panel stack">
        <Choice
          legend={t.language}
          options={LANGUAGES.map((value) => ({ value, lang: value, label: LANGUAGE_NAMES[value] }))}
          value={language()}
          onChange={chosenLanguage.set}
        />
        <Choice
          legend={t.theme}
          options={THEMES.map((value) => ({ value, label: t.themes[value] }))}
          value={theme.get()}
          onChange={theme.set}
        />
      </div>
      <BackupPanel />
      {SAVES_OFFLINE && <OfflinePanel />}
      <LinkPanel />
      <details class="panel settings-about">
        <summary>{t.about(digits(VERSION))}</summary>
        <pre dir="ltr" lang="en">
          {licences}
        </pre>
      </details>
    </Screen>
  );
}
