import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { seasonText } from "../../../../js/season/words.ts";
import { words } from "../../common/language/language.ts";
import { EmbedEditor, type LookProps } from "./embed-editor.tsx";
import type { Season } from "./rules.ts";
import type { Embed } from "./snippets.ts";
import { useSettings } from "./use-settings.ts";
import { embedText } from "./words.ts";

const USUAL_FILE = "season.json";
const FRAME_HEIGHT = 800;
const SECTIONS = ["results", "next", "highs", "rosters"] as const;

function exampleSeason([
  name = "",
  cats = "",
  owls = "",
  ana = "",
  ben = "",
  cy = "",
  di = "",
]: readonly string[]): Season {
  const team = (name: string, ...bowlers: string[]) => ({ name, bowlers: bowlers.map((name) => ({ name })) });
  const side = (team: number, ...lines: [string, ...number[]][]) => ({
    team,
    lines: lines.map(([bowler, ...games]) => ({ bowler, games })),
  });
  const points = { game: 1, series: 1 };
  return {
    version: 1,
    name,
    rules: { games: 2, handicap: { base: 220, percent: 90 }, enteringGames: 9, points, absentLess: 10, vacancy: 120 },
    teams: [team(cats, ana, ben), team(owls, cy, di)],
    weeks: [
      { matches: [{ sides: [side(0, [ana, 180, 164], [ben, 151, 139]), side(1, [cy, 167, 190], [di, 128, 142])] }] },
      { matches: [{ sides: [side(1), side(0)] }] },
    ],
  };
}

/** `own` is a league that is kept here. Without it, an example is shown. */
export function SeasonSetup({ look, onLook, own }: LookProps & { own?: Season }): VNode {
  const t = words(embedText);
  const [{ file, hidden }, change] = useSettings("season", { file: USUAL_FILE, hidden: [] as string[] });
  const season = useMemo(() => own ?? exampleSeason(t.exampleNight), [own, t]);
  const hide = SECTIONS.filter((section) => hidden.includes(section)).join(" ");
  const embed: Embed = {
    tag: "bowling-standings",
    entry: "club",
    attributes: { src: file.trim() || USUAL_FILE, hide },
    fallback: seasonText[look.lang].standings,
    frameHeight: FRAME_HEIGHT,
    data: { show: "season", json: JSON.stringify(season) },
  };
  const preview = <bowling-standings season={season} hide={hide} theme={look.theme} lang={look.lang} />;

  return (
    <EmbedEditor look={look} onLook={onLook} preview={preview} embed={embed}>
      <p class="muted small">{own ? t.aboutOwnSeason : t.aboutSeason}</p>
      <label class="field">
        <span>{t.seasonFile}</span>
        <input
          name="src"
          dir="ltr"
          spellcheck={false}
          autocapitalize="off"
          value={file}
          onInput={({ currentTarget }) => change({ file: currentTarget.value })}
        />
      </label>
      <div>
        {SECTIONS.map((section) => (
          <label key={section} class="check">
            <input
              type="checkbox"
              checked={!hidden.includes(section)}
              onChange={({ currentTarget }) =>
                change({
                  hidden: currentTarget.checked ? hidden.filter((other) => other !== section) : [...hidden, section],
                })
              }
            />
            {t.sections[section]}
          </label>
        ))}
      </div>
    </EmbedEditor>
  );
}
