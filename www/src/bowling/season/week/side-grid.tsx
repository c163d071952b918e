import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import {
  bowlerName,
  explainLineUp,
  hasHandicaps,
  scoreText,
  teamName,
  type Wording,
} from "../../../../../js/season/wording.ts";
import type { Cell, Contest, SideResult } from "../../../common/app-rules/rules.ts";
import { formatList, words } from "../../../common/language/language.ts";
import { Problem } from "../../../common/ui/states.tsx";
import type { OpenSeason } from "../use-season.ts";
import { ScoreField } from "./score-field.tsx";
import { TouchKeys } from "./touch-keys.tsx";
import { weekText } from "./words.ts";

interface Props {
  season: OpenSeason;
  wording: Wording;
  week: number;
  side: SideResult;
  /** Its scores are those of a night. */
  isLocked: boolean;
  /** Whether its points are set by hand, and so are not those of its games. */
  isRuled: boolean;
  onChooseLine(cell: Cell): void;
}

/** One team's scores, totals and points. */
export function SideGrid({ season, wording, week, side, isLocked, isRuled, onChooseLine }: Props): VNode {
  const { sheet, t } = wording;
  const [problems, setProblems] = useState<Record<string, string | undefined>>({});
  const [{ team }, c, hasHandicap] = [side, t.columns, hasHandicaps(sheet)];
  const n = (value: number | null | undefined): string => (typeof value === "number" ? t.number(value) : "");
  const totals = (title: string, of: (contest: Contest) => ComponentChildren, kind = ""): VNode => (
    <tr class={kind}>
      <th scope="row">{title}</th>
      {[...side.games, side.series].map((contest, place) => (
        <td key={place} class={kind && contest.verdict === "won" && !isRuled ? "won" : undefined}>
          {of(contest)}
        </td>
      ))}
    </tr>
  );
  const places = sheet.rules.lineUp ?? 0;
  const short = side.games.flatMap(({ cards, forfeit }, game) => (cards < places && !forfeit ? n(game + 1) : []));
  const notices = side.lines.length > 0 ? explainLineUp(wording, side) : [];
  if (side.lines.length > 0 && short.length > 0) notices.push(words(weekText).short(places, formatList(short)));
  return (
    <div class="season-side">
      <h3>
        <bdi>{teamName(wording, team)}</bdi>
        <span>
          {side.forfeit && `${t.forfeit} – `}
          {c.points}: {n(side.won)}
        </span>
      </h3>
      {side.lines.length > 0 && (
        <div class="season-scrolls">
          <table>
            <thead>
              <tr>
                <th scope="col">{c.bowler}</th>
                {side.games.map((_, game) => (
                  <th key={game} scope="col">
                    {n(game + 1)}
                  </th>
                ))}
                <th scope="col">{c.series}</th>
              </tr>
            </thead>
            <tbody>
              {side.lines.map(({ bowler, average, handicap, isHandicapSet, games, series, points }, line) => {
                const name = bowlerName(wording, bowler);
                const figures = [
                  average && `${c.leagueAverage}\u00a0${n(average.value)}`,
                  (isHandicapSet || (average && sheet.rules.handicap)) && `${c.handicap}\u00a0${n(handicap)}`,
                  points > 0 && `${c.points}\u00a0${n(points)}`,
                ];
                const who = (
                  <>
                    <bdi>{name}</bdi> <small>{figures.filter(Boolean).join("\u2002")}</small>
                  </>
                );
                return (
                  <tr key={line}>
                    <th scope="row">
                      {isLocked ? (
                        who
                      ) : (
                        <button
                          type="button"
                          tabIndex={side.lines.some((line) => line.bowler !== null) ? -1 : 0}
                          data-column={-1}
                          onClick={() => onChooseLine({ week, team, line, game: 0 })}
                        >
                          {who}
                        </button>
                      )}
                    </th>
                    {games.map((counted, game) => (
                      <td key={game}>
                        {isLocked || bowler === null ? (
                          scoreText(wording, counted)
                        ) : (
                          <ScoreField
                            key={name}
                            season={season}
                            cell={{ week, team, line, game }}
                            counted={counted}
                            shown={scoreText(wording, counted)}
                            label={words(weekText).score(isolate(name), game + 1)}
                            onProblem={(problem) =>
                              setProblems((others) => ({ ...others, [`${line} ${game}`]: problem }))
                            }
                          />
                        )}
                      </td>
                    ))}
                    <td>{n(series || null)}</td>
                  </tr>
                );
              })}
            </tbody>
            <tfoot>
              {hasHandicap && totals(c.scratch, (contest) => n(contest.scratch || null))}
              {hasHandicap && totals(c.handicap, (contest) => n(contest.handicap || null))}
              {totals(
                c.total,
                (contest) => (contest.forfeit ? <small>{t.forfeit}</small> : n(contest.total || null)),
                "total",
              )}
              {[...side.games, side.series].some(({ target }) => target !== null) &&
                totals(c.target, (contest) => n(contest.target))}
              {!isRuled && totals(c.points, (contest) => contest.verdict && n(contest.points))}
            </tfoot>
          </table>
        </div>
      )}
      {!isLocked && side.lines.length > 0 && <TouchKeys />}
      <div class="stack" role="status">
        {notices.map((notice) => (
          <p key={notice} class="offer small">
            {notice}
          </p>
        ))}
      </div>
      {Object.entries(problems).map(([place, problem]) => problem && <Problem key={place}>{problem}</Problem>)}
    </div>
  );
}
