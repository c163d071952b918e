import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { explainHandicaps, explainPoints, lanesOf, type Wording } from "../../../../../js/season/wording.ts";
import type { Cell, CountedNight, MatchOutcome } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { go, href, waysBack } from "../../../common/route.ts";
import { newEntry } from "../../../common/storage/entry.ts";
import { addEntry, commit } from "../../../common/storage/store.ts";
import { sayNotStored } from "../../../common/ui/recovery.tsx";
import { attemptOrSay } from "../problems.ts";
import { seasonEditor } from "../season-editor.ts";
import type { OpenSeason } from "../use-season.ts";
import { LineDialog, RuleDialog } from "./dialogs.tsx";
import { SideGrid } from "./side-grid.tsx";
import { weekText } from "./words.ts";

export interface MatchProps {
  season: OpenSeason;
  wording: Wording;
  week: number;
  outcome: MatchOutcome;
}

export function MatchPanel({ nights: all, ...props }: MatchProps & { nights: CountedNight[] }): VNode {
  const { season, wording, week, outcome } = props;
  const [t, { sides, note }] = [words(weekText), outcome];
  const [dialog, setDialog] = useState<Cell | "rule" | null>(null);
  const nights = all.filter(({ team }) => sides.some((side) => side.team === team));
  const isBowled = sides.some(({ lines }) =>
    lines.some(({ games }) => games.some(({ kind }) => ["bowled", "shared", "left"].includes(kind))),
  );
  const backHere = (night: string): unknown => waysBack.set(night, href("season", season.id, "week", week + 1));

  const scoreAtLane = (): void => {
    const data = seasonEditor().nightFor(season.text, week, sides[0]?.team ?? 0, wording.t.vacancy);
    const entry = newEntry("night", { data, resume: null });
    seasonEditor().putNight(entry.id, JSON.stringify(data));
    // It is stored before its first ball, since the season counts on it.
    void addEntry(entry);
    season.change({ countNight: { week, night: entry.id } });
    backHere(entry.id);
    go(href("lane", entry.id));
  };
  const release = (night: string, state: CountedNight["state"]): void => {
    season.change({ releaseNight: night }, state === "waiting" ? undefined : t.released);
    // No list shows a night without a ball, so it would be kept for nothing.
    if (state === "waiting") commit({ delete: night }).catch(sayNotStored);
  };

  const why = [
    ...explainPoints(wording, outcome),
    ...(wording.sheet.rules.handicap ? explainHandicaps(wording, outcome) : []),
  ];
  return (
    <section class="panel stack season-match">
      <h2>
        {wording.t.lanes(lanesOf(wording, outcome))}
        {sides.length === 1 && ` – ${wording.t.bye}`}
      </h2>
      <div class="season-tiles">
        {sides.map((side) => (
          <SideGrid
            key={side.team}
            {...{ season, wording, week, side }}
            isLocked={nights.some(({ team }) => team === side.team)}
            isRuled={note !== null}
            onChooseLine={setDialog}
          />
        ))}
      </div>
      {note !== null && <p class="muted">{wording.t.byHand(isolate(note))}</p>}
      {[
        ...new Map(
          nights
            .toSorted((a, b) => Number(a.state === "unfit") - Number(b.state === "unfit"))
            .map((counted) => [counted.night, counted.state]),
        ),
      ].map(([night, state]) => (
        <div key={night} class="offer screen-only">
          <p>{t.nights[state]}</p>
          {state !== "missing" && (
            <a class="button" href={href("lane", night)} onClick={() => backHere(night)}>
              {t.openNight}
            </a>
          )}
          <button type="button" class="button" onClick={() => attemptOrSay(() => release(night, state))}>
            {t.release}
          </button>
        </div>
      ))}
      <div class="season-match-foot screen-only">
        <details class="season-fold small">
          <summary>{wording.t.whyPoints}</summary>
          <ul>
            {why.map((sentence, place) => (
              <li key={place}>{sentence}</li>
            ))}
          </ul>
        </details>
        {nights.length === 0 && !isBowled && !outcome.isDecided && (
          <button type="button" class="button" onClick={() => attemptOrSay(scoreAtLane)}>
            {t.atLane}
          </button>
        )}
        <button type="button" class="button" onClick={() => setDialog("rule")}>
          {t.rule}
        </button>
      </div>
      {dialog === "rule" && <RuleDialog {...props} onClose={() => setDialog(null)} />}
      {dialog && dialog !== "rule" && <LineDialog {...props} cell={dialog} onClose={() => setDialog(null)} />}
    </section>
  );
}
