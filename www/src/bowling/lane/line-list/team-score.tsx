import "../../card/teams.css";
import "./team-score.css";
import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { digits, words } from "../../../common/language/language.ts";
import { matchText } from "../../card/match-words.ts";
import { teamName } from "../../card/night-words.ts";
import type { NightView, TeamView } from "../../card/rules.ts";
import type { Scoring } from "../use-scoring.ts";
import { laneText } from "../words.ts";

/** A team's score, its margin and its place in the match. Where it has a lane of its own, it leads there. */
export function TeamScore({ view, team, scoring }: { view: NightView; team: TeamView; scoring?: Scoring }): VNode {
  const t = words(matchText);
  const { totals, margin, points, series, forfeits, target } = team;
  const up = view.lines.findIndex((line) => view.sideBySide && line.isUp && line.team === team.team);
  const isAwaited = view.lines.some((line) => line.team === team.team && line.state === "awaited");
  const match = {
    pins: view.games.length > 1 && t.series(series),
    points: t.points(points),
    games: t.gamesWon(points),
  };
  const content = (
    <>
      <span class="team-score-name">
        {team.hasWon && <Trophy class="lane-trophy" role="img" aria-label={words(laneText).bestScore} />}
        <bdi>{teamName(team)}</bdi>
      </span>
      <strong>{isAwaited || forfeits ? "–" : digits(totals.total)}</strong>
      <span class="team-score-match">
        {view.isTeamPlay && <span>{match[view.wonOn]}</span>}
        {view.isTeamPlay && view.wonOn === "points" && match.pins && (
          <span class="team-score-series"> {match.pins}</span>
        )}
      </span>
      <span class={`team-score-margin ${Number(margin) > 0 ? "lane-leads" : ""}`}>
        {forfeits ? t.forfeits : target === null ? margin !== null && t.margin(margin) : t.needs(target)}
      </span>
    </>
  );
  const common = { class: `team-score ${forfeits || target !== null ? "has-note" : ""}`, "data-team": team.team % 2 };
  if (up < 0 || !scoring) return <div {...common}>{content}</div>;
  const isHere = view.lines[scoring.coming?.line ?? -1]?.team === team.team;
  return (
    <button type="button" {...common} aria-pressed={isHere} onClick={() => scoring.call(up)}>
      {content}
    </button>
  );
}
