import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { digits, words } from "../../common/language/language.ts";
import type { Totals as GameTotals, NightView } from "../card/rules.ts";
import { Chance } from "./chance.tsx";
import { bowlerName, hasHandicaps, teamName } from "./speech.ts";
import { laneText } from "./words.ts";

/** The teams' totals in the open game. */
export function TeamScores({ view, chances }: { view: NightView; chances?: number[] }): VNode {
  const t = words(laneText);
  return (
    <ul class="lane-teams plain-list">
      {view.teams.map(({ games, leads }, team) => {
        const chance = view.teams.length > 1 ? chances?.[team] : undefined;
        const { scratch = 0, total = 0 } = games[view.game] ?? {};
        return (
          <li key={team}>
            <span class="lane-team-name">
              {leads && view.turn === null && <Trophy class="lane-trophy" role="img" aria-label={t.bestScore} />}
              <bdi>{teamName(view, team)}</bdi>
            </span>
            <strong>{digits(total)}</strong>
            {hasHandicaps(view) && <span class="muted small">{t.scratch(scratch)}</span>}
            {chance !== undefined && <Chance chance={chance} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Every game of the series, for each bowler and team. */
export function Totals({ view }: { view: NightView }): VNode {
  const t = words(laneText);
  const handicapped = hasHandicaps(view);
  const rows = [
    ...view.bowlers.map((totals, bowler) => ({ ...totals, name: bowlerName(view, bowler), kind: "" })),
    ...view.teams.map((totals, team) => ({ ...totals, name: teamName(view, team), kind: "is-team" })),
  ];
  const cell = (totals: GameTotals | null, game: number): VNode => (
    <td key={game}>
      <span>{totals ? digits(totals.scratch) : "–"}</span>
      {totals && handicapped && <strong>{digits(totals.total)}</strong>}
    </td>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long series scrolls sideways, by keyboard too
    <section class="lane-totals" aria-label={t.totals} tabIndex={0}>
      <table>
        <caption>
          <strong>{t.totals}</strong> {handicapped && <span class="muted small">{t.scratchThenHandicap}</span>}
        </caption>
        <thead>
          <tr>
            <th scope="col">{t.loneBowler}</th>
            {Array.from({ length: view.gameCount }, (_, game) => (
              <th key={game} scope="col">
                {t.game(game + 1)}
              </th>
            ))}
            <th scope="col">{t.series}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, kind, games, series }, row) => (
            <tr key={row} class={kind}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {[...games, series].map(cell)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
