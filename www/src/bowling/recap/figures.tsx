import type { VNode } from "preact";
import type { BowlerNight } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { signed } from "../../common/language/signed.ts";
import { Leave } from "../card/leave.tsx";
import { bowlerName } from "../card/night-words.ts";
import { percent } from "../history/wording.ts";
import { Tables } from "./tables.tsx";
import { recapText } from "./words.ts";

const MOST_LEAVES = 8;

interface Props {
  bowlers: BowlerNight[];
  names: string[];
}

/** Each figure's name, and what it is for a bowler of whom it is known. */
function figures(): [string, (bowler: BowlerNight) => string | false][] {
  const t = words(recapText);
  return [
    [t.overAverage, ({ overAverage }) => overAverage !== null && signed(overAverage)],
    [t.strikes, ({ stats }) => stats.strikes.tries > 0 && percent(stats.strikes)],
    [t.spares, ({ stats }) => stats.spares.tries > 0 && percent(stats.spares)],
    [t.opens, ({ stats }) => stats.openFrames.tries > 0 && digits(stats.openFrames.made)],
    [t.run, ({ stats, longestRun }) => stats.games > 0 && stats.strikes.tries > 0 && digits(longestRun)],
  ];
}

export function FiguresOfOne({ bowler }: { bowler: BowlerNight }): VNode {
  const t = words(recapText);
  const tiles = figures().map(
    ([name, of]) => [name === t.overAverage ? t.against(bowler.average ?? 0) : name, of(bowler)] as const,
  );
  return (
    <dl class="recap-tiles">
      {tiles.map(
        ([name, figure]) =>
          figure && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function FiguresOfSeveral({ bowlers, names }: Props): VNode | null {
  const t = words(recapText);
  const known = figures().filter(([, of]) => bowlers.some(of));
  if (known.length === 0) return null;
  const rows = bowlers.map((bowler) => ({
    name: { text: bowlerName(names, bowler.bowler) },
    kind: "bowler" as const,
    cells: known.map(([, of]) => ({ text: of(bowler) || "–" })),
  }));
  return (
    <section class="stack recap-figures">
      <h2>{t.figures}</h2>
      <Tables label={t.figures} tables={[{ columns: known.map(([name]) => name), groups: [{ rows }] }]} />
      {known[0]?.[0] === t.overAverage && <p class="muted small">{t.overHelp}</p>}
    </section>
  );
}

/** Without the pin deck, only single pins are known. */
export function Missed({ bowlers, names }: Props): VNode | null {
  const t = words(recapText);
  const missing = bowlers.filter(
    ({ missed, stats }) =>
      missed.length > 0 || (bowlers.length === 1 && stats.singlePins.made < stats.singlePins.tries),
  );
  if (missing.length === 0) return null;
  return (
    <section class="stack recap-missed">
      <h2>{t.missed}</h2>
      {missing.map(({ bowler, missed, stats: { singlePins } }) => (
        <div key={bowler}>
          <p class="muted">
            {bowlers.length > 1 ? (
              <bdi>{bowlerName(names, bowler)}</bdi>
            ) : (
              singlePins.made < singlePins.tries && t.singles(singlePins.tries - singlePins.made, singlePins.tries)
            )}
          </p>
          <ul class="row plain-list">
            {missed.slice(0, MOST_LEAVES).map(({ standing, made, tries }) => (
              <li key={standing.join()} class="small">
                <Leave standing={standing} />
                <bdi dir="ltr">{digits(standing.join("-"))}</bdi> {tries - made > 1 && <b>{t.times(tries - made)}</b>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
