import "./line-list.css";
import { Play, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, language, words } from "../../../common/language/language.ts";
import { sayPoints } from "../../card/match-words.ts";
import { sayState, teamName } from "../../card/night-words.ts";
import type { LineView } from "../../card/rules.ts";
import { Strip } from "../../card/strip.tsx";
import { lineName } from "../speech.ts";
import type { Controls } from "../use-controls.tsx";
import { laneText } from "../words.ts";
import { groupsOf } from "./groups.ts";
import { TeamScore } from "./team-score.tsx";

/** With more lines than this, only those that are wanted are drawn in full. */
const MOST_IN_FULL = 4;

/** The lines of a game with more than one, under the teams' scores. */
export function LineList({ night: { view }, scoring, open, card }: Controls & { card(line: number): VNode }): VNode {
  const groups = groupsOf(view, view.sideBySide);
  const count = groups.flatMap(({ lines }) => lines).length;
  const isCompact = count > MOST_IN_FULL;
  const [opened, setOpened] = useState<{ view: unknown; line: number } | null>(null);
  const inFull = [scoring.coming?.line, opened?.view === view ? opened.line : undefined];
  const list = useRef<HTMLDivElement>(null);

  // The row that was tapped has gone, and with it the focus.
  useLayoutEffect(() => {
    const card = list.current?.querySelector(`[data-line="${opened?.line}"]`);
    card?.querySelector("button")?.focus({ preventScroll: true });
    card?.scrollIntoView({ block: "nearest" });
  }, [opened]);

  function choose(line: number, { state, isUp }: LineView): void {
    if (state === "awaited") open({ dialog: "totals", lines: [line] });
    else if (isUp) scoring.call(line);
    else setOpened({ view, line });
  }

  const draw = (line: number): VNode | null => {
    const shown = view.lines[line];
    if (!shown) return null;
    // The card of whoever is up is kept from one bowler to the next, since a new one costs far more.
    return (
      <div key={isCompact && line === inFull[0] ? "up" : line} data-line={line}>
        {isCompact && !inFull.includes(line) ? (
          <Row name={lineName(view, line)} line={shown} length={view.frames} onClick={() => choose(line, shown)} />
        ) : (
          card(line)
        )}
      </div>
    );
  };

  return (
    <>
      {view.teams.length > 0 && (
        <div class="lane-teams">
          {view.teams.map((team) => (
            <TeamScore key={team.team} view={view} team={team} scoring={scoring} />
          ))}
        </div>
      )}
      <div
        class={`lane-groups ${isCompact ? "is-compact" : ""} ${groups.length > 1 ? "is-paired" : ""}`}
        style={{
          "--lines": count,
          "--in-full": Number(scoring.coming !== null),
          "--longest": Math.max(2, ...groups.map(({ lines }) => lines.length)),
        }}
        ref={list}
      >
        {groups.map(({ team, lines }) => (
          <section key={team?.team} aria-label={team && isolate(teamName(team))} data-team={team && team.team % 2}>
            {lines.map(draw)}
          </section>
        ))}
      </div>
    </>
  );
}

interface RowProps {
  name: string;
  line: LineView;
  length: number;
}

/** A ball changes one row at most, so the others are not drawn again. */
function Row({ onClick, ...props }: RowProps & { onClick(): void }): VNode {
  const { card, ...rest } = props.line;
  const shown = JSON.stringify([props.name, props.length, rest, card?.scorecard.notation, language()]);
  return (
    <button type="button" class="lane-row" onClick={onClick}>
      {useMemo(
        () => (
          <RowContent {...props} />
        ),
        [shown],
      )}
    </button>
  );
}

function RowContent({ name, line, length }: RowProps): VNode {
  const t = words(laneText);
  const { state, card, totals, isUp } = line;
  return (
    <>
      <span class="lane-row-name">
        {isUp && <Play class="mirrors lane-up-mark" role="img" aria-label={t.bowlNext} />}
        {line.hasWon && <Trophy class="lane-trophy" role="img" aria-label={t.bestScore} />}
        <bdi>{name}</bdi>
        {line.points > 0 && <small class="muted"> +{sayPoints(line.points)}</small>}
      </span>
      {card && state !== "left" && !line.isSurplus ? (
        <Strip length={length} frames={card.scorecard.frames} current={isUp ? card.scorecard.next?.frame : undefined} />
      ) : (
        <span class="muted small">
          {line.isSurplus ? t.surplus : state === "awaited" ? t.enterTotal : sayState(line)}
        </span>
      )}
      <strong>{state === "out" || state === "awaited" ? "" : digits(totals.total)}</strong>
    </>
  );
}
