import { Play, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { added } from "../../../../../js/catalogue.ts";
import { digits, words } from "../../../common/language/language.ts";
import { matchText } from "../../card/match-words.ts";
import { bowlerName, sayState } from "../../card/night-words.ts";
import type { NightView } from "../../card/rules.ts";
import { Credits, Strip } from "../../card/strip.tsx";
import { groupsOf } from "../line-list/groups.ts";
import { TeamScore } from "../line-list/team-score.tsx";
import { lineName, sayResult, sayWaiting } from "../speech.ts";
import type { Controls } from "../use-controls.tsx";
import { laneText } from "../words.ts";

/** Without teams, more lines than this are set in two columns. */
const MOST_IN_ONE_COLUMN = 5;

/** Every line of a game, sharing the room that there is. */
export function Columns({ night: { view }, scoring, takesTaps }: Controls & { takesTaps: boolean }): VNode {
  const all = groupsOf(view, true).map((group) => ({
    ...group,
    lines: group.lines.filter((line) => view.lines[line]?.state !== "out"),
  }));
  const groups = all.filter(({ lines }) => lines.length > 0);
  const { team, lines = [] } = groups[0] ?? {};
  const half = Math.ceil(lines.length / 2);
  const isHalved = groups.length === 1 && !team && lines.length > MOST_IN_ONE_COLUMN;
  const columns: typeof groups = isHalved ? [{ lines: lines.slice(0, half) }, { lines: lines.slice(half) }] : groups;
  const rows = Math.max(...columns.map((column) => column.lines.length));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: where it scrolls, a keyboard must reach it
    <div class="scoreboard-page" tabIndex={0}>
      <div class="scoreboard-columns" style={{ "--rows": rows, "--columns": Math.min(columns.length, 2) }}>
        {columns.map(({ team, lines }, column) => (
          <section key={column} data-team={team && team.team % 2} style={{ "--lines": lines.length }}>
            {team && (
              <div class="scoreboard-team">
                <TeamScore view={view} team={team} scoring={takesTaps ? scoring : undefined} />
              </div>
            )}
            {lines.map((line) => (
              <Line key={line} view={view} line={line} isUp={takesTaps ? scoring.coming?.line === line : undefined} />
            ))}
          </section>
        ))}
      </div>
      {view.isOver && !takesTaps && <p class="scoreboard-result">{sayResult(view)}</p>}
      {view.waiting && <p class="scoreboard-result">{sayWaiting(view, view.waiting)}</p>}
    </div>
  );
}

function Line({ view, line, isUp: isCalled }: { view: NightView; line: number; isUp?: boolean }): VNode | null {
  const shown = view.lines[line];
  if (!shown) return null;
  const { state, card, totals, credits, hasWon } = shown;
  const [isUp, frame] = [isCalled ?? shown.isUp, card?.scorecard.next?.frame];
  const bowler = isUp ? credits[(frame ?? 0) - 1] : undefined;
  return (
    <div class={`scoreboard-line ${isUp ? "is-up" : ""}`}>
      <div>
        <h2>
          {isUp && <Play class="mirrors lane-up-mark" role="img" aria-label={words(laneText).bowlNext} />}
          {hasWon && <Trophy class="lane-trophy" role="img" aria-label={words(laneText).bestScore} />}
          <bdi>{bowler === undefined ? lineName(view, line) : bowlerName(view.names, bowler)}</bdi>
          {card && <small>{shown.isSurplus ? words(laneText).surplus : sayState(shown)}</small>}
          {shown.points > 0 && <small>{words(matchText).points(shown.points)}</small>}
        </h2>
        <div class="scoreboard-card">
          {card ? (
            <Strip length={view.frames} frames={card.scorecard.frames} current={isUp ? frame : undefined} />
          ) : (
            <p class="muted">{sayState(shown)}</p>
          )}
          {credits.length > 0 && (
            <Credits length={view.frames} names={credits.map((credited) => bowlerName(view.names, credited))} />
          )}
        </div>
        <p class="scoreboard-total">
          {totals.handicap !== 0 && state !== "awaited" && (
            <small>{`${digits(totals.scratch)} ${added(totals.handicap, digits)} =`}</small>
          )}
          <strong>{state === "awaited" ? "–" : digits(totals.total)}</strong>
        </p>
      </div>
    </div>
  );
}
