import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { create } from "../../../../../js/element/dom.ts";
import { tablesOf } from "../../../../../js/season/pages.ts";
import { bowlerLink, type Drawing, heading, table, teamLink } from "../../../../../js/season/parts.ts";
import { nextMatch, nextMatchOf } from "../../../../../js/season/results.ts";
import { averageColumns, matchResult, placeOf } from "../../../../../js/season/tables.ts";
import { scoreText } from "../../../../../js/season/wording.ts";
import { type BowlerStanding, gamesOfMember } from "../../../common/app-rules/rules.ts";
import { formatList, words } from "../../../common/language/language.ts";
import { go, href, waysBack } from "../../../common/route.ts";
import { newEntry, newId } from "../../../common/storage/entry.ts";
import { addEntry, loadEntry } from "../../../common/storage/store.ts";
import { showToast } from "../../../common/ui/toast.tsx";
import { chosenMe } from "../../card/me.ts";
import { NO_ANSWERS } from "../../history/import/answers.ts";
import { attempt } from "../problems.ts";
import { seasonEditor } from "../season-editor.ts";
import { SheetPart } from "../sheet-pages.tsx";
import { leagueName } from "../wording.ts";
import { changeFollowed, type Followed } from "./followed.ts";
import { followText } from "./words.ts";

interface Props {
  /** The league's key among those that are followed. */
  league: string;
  followed: Followed;
  /** The season, as Rust takes it. */
  text: string;
  drawing: Drawing;
  me: BowlerStanding;
}

/** One member's figures, last match and next lanes. */
export function MyWeek({ league, followed, text, drawing, me }: Props): VNode {
  const t = words(followText);
  const [isBusy, setBusy] = useState(false);
  const once = (work: () => Promise<void>) => (): void => {
    if (isBusy) return;
    setBusy(true);
    void work().finally(() => setBusy(false));
  };
  const next = nextMatchOf(drawing, me.team);

  async function addToHistory(): Promise<void> {
    try {
      const { importSheet } = await import("../../history/import/importer.ts");
      const file = new File([gamesOfMember(JSON.stringify(followed.shared), me.name)], leagueName(drawing.sheet.name));
      const last = followed.imports?.[me.name];
      // Standings that have gone back take no games away.
      const replaces = last && last.games <= me.games ? [last.id] : [];
      const { preview, id } = await importSheet(
        file,
        { ...NO_ANSWERS, replaces },
        {
          signal: new AbortController().signal,
          onProgress() {},
        },
      );
      if (id) changeFollowed(league, { imports: { ...followed.imports, [me.name]: { id, games: me.games } } });
      if (chosenMe.get() === null) chosenMe.set(me.name);
      showToast(t.added(preview.newGames, preview.correctedGames), {
        label: t.seeHistory,
        run: () => go(href("history")),
      });
    } catch {
      showToast(t.notAdded);
    }
  }

  async function scoreMatch(week: number, team: number): Promise<void> {
    const match = `${week}/${team}`;
    const { value: data, problem } = attempt(() => seasonEditor().nightFor(text, week - 1, team, drawing.t.vacancy));
    if (problem !== undefined) return showToast(problem);
    const [made, last] = [JSON.stringify(data), followed.night?.match === match ? followed.night : null];
    const held = last && (await loadEntry(last.id).catch(() => null));
    // One without a ball is set up again if later standings have changed it.
    const isKept = held?.state === "live" && (Object(held).isPlayed !== false || last?.made === made);
    const id = isKept ? held.id : newId();
    if (!isKept) {
      void addEntry(newEntry("night", { data, resume: null }, id), true);
      changeFollowed(league, { night: { match, id, made } });
    }
    waysBack.set(id, href("league", league));
    go(href("lane", id));
  }

  return (
    <>
      <SheetPart nodes={summary(drawing, me)} />
      <div class="season-ways screen-only">
        {me.highGame !== null && (
          <button type="button" class="button" aria-busy={isBusy} onClick={once(addToHistory)}>
            {t.addToHistory}
          </button>
        )}
        {next && (
          <button type="button" class="button" onClick={once(() => scoreMatch(next.week, me.team ?? 0))}>
            {t.scoreMatch(next.week)}
          </button>
        )}
      </div>
      {next && followed.night?.match === `${next.week}/${me.team}` && (
        <p class="muted small screen-only">{t.scoreHelp}</p>
      )}
    </>
  );
}

function summary(drawing: Drawing, me: BowlerStanding): Node[] {
  const [{ sheet, t }, own] = [drawing, words(followText)];
  const bowler = sheet.standings.bowlers.indexOf(me);
  const teams = tablesOf(drawing)[0]?.[1] ?? [];
  const standing = teams.find(({ team }) => team === me.team);
  const matches = sheet.weeks[sheet.week - 1]?.matches ?? [];
  const line = matches
    .flatMap(({ sides }) => sides.flatMap(({ lines }) => lines))
    .find((line) => line.bowler === bowler);
  const match = matches.find(({ sides }) =>
    sides.some((side) => (line ? side.lines.includes(line) : side.team === me.team)),
  );
  const games = line?.games.flatMap((game) => (game.kind !== "out" && scoreText(drawing, game)) || []) ?? [];
  const place = standing && sheet.week > 0 ? own.place(placeOf(t, teams, standing), teams.length) : "";
  return [
    heading(bowlerLink(drawing, bowler), standing ? teamLink(drawing, standing.team) : t.substitutes, place),
    table(
      drawing,
      "",
      [me],
      [
        ...averageColumns(drawing, [me]),
        [t.columns.games, ({ games }) => games],
        [t.columns.highGame, ({ highGame }) => highGame],
      ],
    ),
    ...nextMatch(drawing, me.team),
    ...(line && games.length > 0 ? [create("p", {}, own.yourGames(sheet.week, formatList(games), line.series))] : []),
    ...(match?.isDecided ? [matchResult(drawing, match)] : []),
  ];
}
