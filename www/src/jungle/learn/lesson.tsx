import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { announce } from "../../common/ui/announce.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Battle } from "../battle/battle.tsx";
import { Message } from "../board/message.tsx";
import { pauseFor } from "../match/pace.ts";
import type { Players } from "../match/players.ts";
import { type Action, followsLesson, lessonStep } from "../match/rules.ts";
import { animalName, listAnimals } from "../match/sentences.ts";
import { useAnnouncements } from "../match/use-match.ts";
import { learnText } from "./words.ts";

const PLAYERS: Players = { names: ["", ""], computer: { seat: 1, level: "easy" } };

/** The guided first fight. Nothing of it is stored. */
export function Lesson({ onDone }: { onDone(): void }): VNode {
  const t = words(learnText);
  const [{ played, strayed }, setProgress] = useState({ played: 0, strayed: 0 });
  // A new position clears what was chosen, so straying makes one too.
  const { position, next, goal } = useMemo(() => lessonStep(played), [played, strayed]);
  const isRivals = position.game.turn === PLAYERS.computer?.seat;
  const advance = (): void => setProgress({ played: played + 1, strayed: 0 });
  const play = (action: Action): void =>
    followsLesson(played, action) ? advance() : setProgress({ played, strayed: strayed + 1 });

  const step = t.steps[Math.ceil(played / 2)];
  const advice =
    goal && !isRivals && step?.(listAnimals(goal.attackers), goal.target ? animalName(goal.target.species) : "");
  const notice = advice && `${strayed > 0 ? t.notThat : ""} ${advice}`;
  useAnnouncements(position, PLAYERS, next ? null : t.won);
  useEffect(() => {
    if (notice) announce(notice);
    const timer = next && isRivals ? setTimeout(advance, pauseFor("action")) : undefined;
    return () => clearTimeout(timer);
  }, [position]);

  const skip = (
    <button type="button" class="button quiet" data-command="skip" onClick={onDone}>
      {t.skip}
    </button>
  );
  const isLast = Math.ceil(played / 2) === t.steps.length - 1;
  return (
    <Screen title={t.lesson} class="table-screen table-lesson" actions={skip}>
      <Battle
        position={position}
        players={PLAYERS}
        finished={next === null}
        play={play}
        help={{ findsTeams: false, hint: goal }}
        goal={isLast ? null : goal}
        notice={next && <b>{notice}</b>}
      >
        {next === null && (
          <>
            <Message>
              <b>{t.won}</b>
            </Message>
            <button type="button" class="button primary" onClick={onDone}>
              {t.toMatch}
            </button>
          </>
        )}
      </Battle>
    </Screen>
  );
}
