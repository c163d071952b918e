import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate, type Language } from "../../../../js/catalogue.ts";
import { reportOf } from "../../../../js/night/report.ts";
import { reportText } from "../../../../js/night/words.ts";
import { words } from "../../common/language/language.ts";
import { EmbedEditor, type LookProps } from "./embed-editor.tsx";
import { recapOfWritten, type WrittenNight } from "./rules.ts";
import { type Embed, escaped } from "./snippets.ts";
import { useSettings } from "./use-settings.ts";
import { embedText } from "./words.ts";

/** A longer night scrolls in its frame. */
const FRAME_HEIGHT = 640;

function exampleNight([label, cats, owls, ana, ben, cy, di]: readonly string[]): WrittenNight {
  const bowler = (name = "", handicap: number, ...games: (string | number)[]) => ({ name, handicap, games });
  return {
    label,
    points: { game: 1, series: 1 },
    teams: [
      { name: cats, bowlers: [bowler(ana, 27, "X X X 72 (8)/ F9 X 7/ 9- XX8", 164), bowler(ben, 45, 151, 139)] },
      { name: owls, bowlers: [bowler(cy, 36, "X 7/ 9- X -8 8/ -6 X X X81", 190), bowler(di, 54, 128, 142)] },
    ],
  };
}

/** `night` is one from the lane. Without it, the owner starts from an example. */
export function NightSetup({ look, onLook, night }: LookProps & { night?: WrittenNight }): VNode {
  const t = words(embedText);
  const [{ example, showsCards }, change] = useSettings("night", { example: null as string | null, showsCards: true });
  // A night from the lane is read afresh on each visit, since it may have gone on.
  const [retouched, setRetouched] = useState<string | null>(null);
  const typed = night ? retouched : example;
  const type = (text: string | null): void => (night ? setRetouched(text) : change({ example: text }));
  const json = typed ?? JSON.stringify(night ?? exampleNight(t.exampleNight)).replaceAll('{"name"', "\n$&");
  const fallback = useMemo(() => plainTotals(json, look.lang), [json, look.lang]);
  const hide = showsCards ? "" : "cards";
  // In Markdown, an empty line would end the tag.
  const attributes = { night: json.replace(/\n\s*\n/g, "\n"), hide };
  const embed: Embed | null =
    fallback === null
      ? null
      : {
          tag: "bowling-sheet",
          entry: "club",
          attributes,
          fallback,
          frameHeight: FRAME_HEIGHT,
          data: { show: "night", json },
        };
  const preview = <bowling-sheet night={json || " "} hide={hide} theme={look.theme} lang={look.lang} />;

  return (
    <EmbedEditor look={look} onLook={onLook} preview={preview} embed={embed}>
      <p class="muted small">{night ? t.aboutOwnNight : t.aboutNight}</p>
      <label class="field">
        <span>{t.night}</span>
        <textarea
          name="night"
          dir="ltr"
          rows={8}
          spellcheck={false}
          autocapitalize="off"
          value={json}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </label>
      {typed !== null && (
        <div class="row">
          <button type="button" class="button" onClick={() => type(null)}>
            {t.dropChanges}
          </button>
        </div>
      )}
      <label class="check">
        <input type="checkbox" name="cards" checked={showsCards} onChange={() => change({ showsCards: !showsCards })} />
        {t.showCards}
      </label>
    </EmbedEditor>
  );
}

/** Each bowler's games as lines of markup, for a feed or a mail. Null if the night is refused. */
function plainTotals(json: string, lang: Language): string | null {
  try {
    const { title, result, tables } = reportOf(recapOfWritten(JSON.parse(json)), { t: reportText[lang], locale: lang });
    const rows = tables
      .flatMap(({ groups }) => groups)
      .flatMap(({ team, rows }) => [
        team?.text,
        ...rows.map(({ name, cells }) => `${isolate(name.text)}: ${cells.map(({ text }) => text).join(" · ")}`),
      ]);
    return [title, result, ...rows].flatMap((line) => (line ? escaped(line) : [])).join("<br>\n");
  } catch {
    return null;
  }
}
