import type { VNode } from "preact";
import type { Rules } from "../../../../js/bowling.ts";
import { withoutDirectionControls } from "../../../../js/catalogue.ts";
import { create } from "../../../../js/element/dom.ts";
import { digits, words } from "../../common/language/language.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { EmbedEditor, type LookProps } from "./embed-editor.tsx";
import { type Embed, escaped } from "./snippets.ts";
import { useSettings } from "./use-settings.ts";
import { embedText } from "./words.ts";

/** Room for the card at any width, with a frame's sum beneath it. */
const FRAME_HEIGHT = { shown: 190, editable: 330 };

const FIRST_SETTINGS = {
  game: "X X X 72 (8)/ F9 X 7/ 9- XX8",
  total: "",
  /** The balls that an editable card begins with. */
  start: "",
  name: "game",
  bowler: "",
  handicap: "",
  scoring: null as Rules["scoring"],
  noTap: null as Rules["noTap"],
  editable: false,
};
type Settings = typeof FIRST_SETTINGS;

export function CardSetup({ look, onLook }: LookProps): VNode {
  const t = words(embedText);
  const [settings, change] = useSettings<Settings>("card", { ...FIRST_SETTINGS, bowler: t.exampleName });
  const textField = (name: "game" | "total" | "start" | "name" | "bowler" | "handicap", cleared = {}) => ({
    name,
    value: settings[name],
    autocomplete: "off",
    spellcheck: false,
    onInput: (event: { currentTarget: HTMLInputElement }) => change({ ...cleared, [name]: event.currentTarget.value }),
  });

  const { bowler, handicap, scoring, noTap, editable } = settings;
  const [game, total] = editable ? [settings.start, ""] : [settings.game, settings.total];
  const scored = { game, total, bowler, handicap, scoring: scoring ?? null, "no-tap": noTap ?? null };
  // The card on show may hold balls that were only tried, so another is asked.
  const { card } = create("bowling-scorecard", scored);
  const embed: Embed = {
    tag: "bowling-scorecard",
    entry: "scorecard",
    attributes: { ...scored, name: editable && (settings.name.trim() || FIRST_SETTINGS.name), editable },
    fallback: escaped(
      [withoutDirectionControls(bowler).trim(), game.trim() || total.trim()].filter(Boolean).join(": "),
    ),
    frameHeight: editable ? FRAME_HEIGHT.editable : FRAME_HEIGHT.shown,
  };
  const preview = (
    <bowling-scorecard
      key={JSON.stringify([scored, editable])}
      {...scored}
      editable={editable}
      theme={look.theme}
      lang={look.lang}
    />
  );

  return (
    <EmbedEditor look={look} onLook={onLook} preview={preview} embed={card && embed}>
      <label class="check">
        <input
          type="checkbox"
          name="editable"
          checked={editable}
          onChange={({ currentTarget }) => change({ editable: currentTarget.checked })}
        />
        {t.editable}
      </label>
      <div class="embed-pair">
        <label class="field">
          <span>{editable ? t.start : t.game}</span>
          <input
            {...(editable ? textField("start") : textField("game", { total: "" }))}
            dir="ltr"
            autocapitalize="characters"
          />
        </label>
        <label class="field">
          <span>{editable ? t.fieldName : t.total}</span>
          <input
            {...(editable ? textField("name") : textField("total", { game: "" }))}
            inputMode={editable ? "text" : "numeric"}
            dir="ltr"
          />
        </label>
      </div>
      {editable && <p class="muted small">{card?.complete ? t.takesNoBalls : t.aboutEditable}</p>}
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
      <Choice<Settings["scoring"]>
        legend={t.scoring}
        options={[
          { value: null, label: t.traditional },
          { value: "current-frame", label: t.currentFrame },
        ]}
        value={scoring}
        onChange={(scoring) => change({ scoring })}
      />
      <Choice<Settings["noTap"]>
        legend={t.strikeCount}
        options={([null, 9, 8, 7] as const).map((value) => ({ value, label: digits(value ?? 10) }))}
        value={noTap}
        onChange={(noTap) => change({ noTap })}
      />
    </EmbedEditor>
  );
}
