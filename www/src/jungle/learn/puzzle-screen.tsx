import { CircleQuestionMark, RotateCcw, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { formatDate, today, words } from "../../common/language/language.ts";
import { href, redirect, type ScreenProps } from "../../common/route.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { Battle } from "../battle/battle.tsx";
import { Message } from "../board/message.tsx";
import { RulesDialog } from "../board/rules-dialog.tsx";
import { rulesText } from "../board/rules-words.ts";
import { ShareLines } from "../daily/share-lines.tsx";
import { dailyText } from "../daily/words.ts";
import { pauseFor } from "../match/pace.ts";
import { otherSeat, type Players } from "../match/players.ts";
import { type Action, type Attempt, attemptPuzzle, countsForStreak } from "../match/rules.ts";
import { useAnnouncements } from "../match/use-match.ts";
import { noteSolved, useProgress } from "./progress.ts";
import { PuzzleList } from "./puzzle-list.tsx";
import { learnText } from "./words.ts";

export function PuzzleScreen({ path: [which = ""] }: ScreenProps): VNode {
  const { daily } = useProgress();
  useEffect(() => void (which === "daily" && redirect(href("puzzle", daily))), [which]);
  const start = useMemo(() => (/^\d{1,4}$/.test(which) ? attemptPuzzle(Number(which), []) : null), [which]);
  if (which === "daily") return <Loading />;
  return start ? <Puzzle key={which} number={Number(which)} start={start} /> : <PuzzleList />;
}

function Puzzle({ number, start }: { number: number; start: Attempt }): VNode {
  const [t, daily] = [words(learnText), words(dailyText)];
  const { streak, next, grades, isDailySolved } = useProgress();
  const [opened] = useState(today);
  const isDaily = countsForStreak(number, opened, today());
  const [{ actions, attempt }, setPlay] = useState({ actions: [] as Action[], attempt: start });
  const [dialog, setDialog] = useState<"rules" | "lines" | null>(null);
  const [{ tries, helped }, setEffort] = useState({ tries: 0, helped: false });
  // Playing it again changes nothing of how it was first solved.
  const isPractice = isDailySolved && tries === 0;
  const { position, seat, state, reply, solution, moves, movesLeft } = attempt;
  const players: Players = { names: ["", ""], computer: { seat: otherSeat(seat), level: "hard" } };
  const after = (actions: Action[]): void => setPlay({ actions, attempt: attemptPuzzle(number, actions) ?? start });
  const play = (action: Action): void => {
    if (actions.length === 0 && !isDailySolved) setEffort({ tries: tries + 1, helped });
    after([...actions, action]);
  };

  useAnnouncements(position, players, state === "open" ? null : t[state]);
  useEffect(() => {
    if (state === "solved") void noteSolved(number, opened);
    const timer = reply ? setTimeout(() => play(reply), pauseFor("action")) : undefined;
    return () => clearTimeout(timer);
  }, [attempt]);

  const barButtons = (
    <>
      <button type="button" class="icon-button" aria-label={t.again} data-command="undo" onClick={() => after([])}>
        <RotateCcw />
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label={words(rulesText).title}
        data-opens="rules"
        onClick={() => setDialog("rules")}
      >
        <CircleQuestionMark />
      </button>
    </>
  );
  const following = isDaily || number === grades.length ? next : number + 1;
  return (
    <Screen title={isDaily ? t.daily : t.puzzle(number)} up={href("puzzle")} class="table-screen" actions={barButtons}>
      <Battle
        position={position}
        players={players}
        finished={state !== "open"}
        play={play}
        help={{ findsTeams: false, hint: solution, onHint: () => isDailySolved || setEffort({ tries, helped: true }) }}
        notice={
          <>
            <b>{t.winIn(moves)}</b> {state === "open" && <span>{t.movesLeft(movesLeft)}</span>}
          </>
        }
      >
        {state !== "open" && (
          <>
            <Message tone={state === "missed" ? "refusal" : undefined}>
              <b>{t[state]}</b> {state === "solved" && isDaily && t.streak(streak)}
            </Message>
            {state === "missed" ? (
              <button type="button" class="button primary" data-command="again" onClick={() => after([])}>
                {t.again}
              </button>
            ) : (
              <div class="table-buttons">
                {isDaily && (
                  <button type="button" class="button" data-opens="lines" onClick={() => setDialog("lines")}>
                    <Share2 /> {daily.share}
                  </button>
                )}
                <a class="button primary" href={following ? href("puzzle", following) : href("puzzle")}>
                  {following ? t.next : t.allPuzzles}
                </a>
              </div>
            )}
          </>
        )}
      </Battle>
      {dialog === "rules" && (
        <RulesDialog rules={position.rules} animals={position.animals} onClose={() => setDialog(null)} />
      )}
      {dialog === "lines" && (
        <Dialog title={t.solved} onClose={() => setDialog(null)}>
          <ShareLines
            title={daily.puzzleOn(formatDate(opened))}
            lines={[
              [`${t.winIn(moves)}.`, isPractice ? t.solved : daily.solvedOnTry(tries), helped ? daily.helped : ""]
                .join(" ")
                .trim(),
              t.streak(streak),
            ]}
            to={href("puzzle", "daily")}
          />
        </Dialog>
      )}
    </Screen>
  );
}
