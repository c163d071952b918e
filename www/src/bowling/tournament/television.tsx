import { ChevronRight, Pause } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import type { TournamentView } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { FullScreenButton } from "../../common/ui/full-screen.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { useWakeLock } from "../../common/ui/use-wake-lock.ts";
import { BoardTable, boardsOf, noteOn } from "./board.tsx";
import { Final } from "./final.tsx";
import { Titles } from "./results.tsx";
import { tournamentName, tournamentText } from "./words.ts";

const ROWS = 10;
const PAGE_MS = 10_000;
/** So many rounds of a final fit. */
const ROUNDS = 3;

/** The final and every board, a page at a time, in letters that can be read across a room. */
export function Television({ view, up }: { view: TournamentView; up: string }): VNode {
  const t = words(tournamentText);
  const [turn, setTurn] = useState(0);
  const [isPaused, setPaused] = useState(false);
  useWakeLock(true);
  useEffect(() => {
    const timer = isPaused ? undefined : setTimeout(setTurn, PAGE_MS, turn + 1);
    return () => clearTimeout(timer);
  }, [turn, isPaused]);

  const pages = boardsOf(view).flatMap(([name, board], place) =>
    Array.from({ length: Math.ceil(board.rows.length / ROWS) }, (_, page) => (
      <div key={`${place} ${page}`}>
        <h2>{place > 0 ? isolate(name) : view.draw ? t.qualifying : t.tabs.board}</h2>
        <BoardTable view={view} board={board} range={[page * ROWS, (page + 1) * ROWS]} />
        <p class="muted">{noteOn(view, { ...board, cutAfter: null })}</p>
      </div>
    )),
  );
  const { draw, settings, winners } = view;
  if (draw?.hasBegun && settings.final) {
    const rounds = draw.rounds.length;
    const current = draw.rounds.findIndex((matches) => matches.some(({ winner }) => winner === null));
    const from = Math.max(
      0,
      Math.min(rounds - ROUNDS, current < 0 ? rounds : current - Number(settings.final === "stepladder")),
    );
    const parts = Math.ceil((draw.rounds[from]?.length ?? 0) / 2 ** (ROUNDS - 1));
    const partOfFinal = (part: number): VNode => (
      <Final key={`final ${part}`} view={view} range={[from, from + ROUNDS]} part={[part, parts]} />
    );
    pages.unshift(...Array.from({ length: parts }, (_, part) => partOfFinal(part)));
  }
  if (winners.length > 0) pages.unshift(<Titles key="titles" view={view} />);
  const page = turn % Math.max(pages.length, 1);

  const actions = (
    <>
      <span>{t.page(page + 1, pages.length)}</span>
      <button
        type="button"
        class="icon-button"
        aria-label={t.pause}
        aria-pressed={isPaused}
        onClick={() => setPaused(!isPaused)}
      >
        <Pause />
      </button>
      <button type="button" class="icon-button" aria-label={t.nextPage} onClick={() => setTurn(turn + 1)}>
        <ChevronRight class="mirrors" />
      </button>
      <FullScreenButton label={t.fullScreen} />
    </>
  );
  return (
    <Screen title={isolate(tournamentName(settings.name))} up={up} actions={actions} class="tournament-tv">
      {pages[page]}
    </Screen>
  );
}
