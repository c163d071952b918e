import { CircleQuestionMark, EllipsisVertical, Trophy, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import type { ScreenProps } from "../../common/route.ts";
import { href } from "../../common/route.ts";
import { useEntry } from "../../common/storage/use-entry.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem, UnreadableEntry } from "../../common/ui/states.tsx";
import { appText } from "../../common/ui/words.ts";
import { useArrival } from "../away/arrival.tsx";
import { SendEnding, SendLetter, Waiting } from "../away/send.tsx";
import { Battle } from "../battle/battle.tsx";
import { Message } from "../board/message.tsx";
import { rulesText } from "../board/rules-words.ts";
import { Draft } from "../draft/draft.tsx";
import { journeyText } from "../journey/words.ts";
import { Lesson } from "../learn/lesson.tsx";
import { noteMatch } from "../learn/progress.ts";
import { coachText } from "../match/coach-words.ts";
import { titleOf } from "../match/occasion.ts";
import { pauseFor } from "../match/pace.ts";
import { isYou, nameOf, resultLabel } from "../match/players.ts";
import type { Rival } from "../match/rules.ts";
import { tryToOpen } from "../match/saved-match.ts";
import { knowsRules } from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import { type LiveMatch, type StoredMatch, useMatch } from "../match/use-match.ts";
import { ReviewScreen } from "../review/review-screen.tsx";
import { type DialogName, MatchDialog } from "./match-dialogs.tsx";
import { usePlayOut } from "./play-out.tsx";
import { useAutomaticTurn } from "./use-automatic-turn.ts";
import "../board/match.css";

/** Their tips are about energy, so it is shown in figures. */
const COUNTING_RIVALS: (Rival | null | undefined)[] = ["orchard", "desert", "cave"];

export function MatchScreen({ path: [id = "", part] }: ScreenProps): VNode {
  const followed = useEntry("match", id);
  const { entry } = followed;
  const knows = useObservable(knowsRules);
  const opened = useMemo(() => (typeof entry === "string" ? { error: entry } : tryToOpen(entry.data)), [entry]);

  if (entry === "loading") return <Loading />;
  if (typeof entry === "string") return <UnreadableEntry error={entry} />;
  if ("error" in opened) return <UnreadableEntry error={opened.error} />;
  if (part === "review" && opened.finished && opened.position.game.phase !== "draft") {
    return <ReviewScreen key={id} id={id} opened={opened} />;
  }
  const isAboutToDraft = opened.position.game.phase === "draft" && !opened.begun;
  if (isAboutToDraft && !knows) return <Lesson onDone={() => knowsRules.set(true)} />;
  return <Table key={id} entry={entry} opened={opened} followed={followed} />;
}

function Table(stored: StoredMatch): VNode {
  const t = words(tableText);
  const match = useMatch(stored);
  const { saved, game, finished, away } = match;
  const playOut = usePlayOut(match);
  const [dialog, setDialog] = useState<DialogName | null>(knowsRules.get() || finished ? null : "rules");
  const arrival = useArrival(match);
  const retry = useAutomaticTurn(match, arrival !== null || (dialog !== null && game.phase !== "draft"));
  const hasEnded = finished && arrival === null;
  const lesson = saved.computer?.rival && !finished && words(journeyText).lessons[saved.computer.rival];

  const show = (next: DialogName | null): void => {
    if (dialog === "rules") knowsRules.set(true);
    setDialog(next);
  };
  useEffect(() => {
    const delay = saved.resigned === null ? pauseFor("ending") : 0;
    const timer = hasEnded ? setTimeout(() => setDialog((open) => open ?? "result"), delay) : undefined;
    return () => clearTimeout(timer);
  }, [hasEnded]);
  useEffect(() => void (finished && noteMatch(saved)), [finished]);

  const failure = retry && (
    <>
      <Problem>{t.computerFailed}</Problem>
      <button type="button" class="button primary" onClick={retry}>
        {t.tryAgain}
      </button>
    </>
  );
  return (
    <Screen
      title={titleOf(saved)}
      up={saved.computer?.rival ? href("jungle", "journey") : href("jungle")}
      class="table-screen"
      actions={<BarButtons match={match} show={show} />}
    >
      {game.phase !== "draft" || finished ? (
        <Battle
          position={arrival?.before ?? match.position}
          players={saved}
          finished={hasEnded}
          showsAll={COUNTING_RIVALS.includes(saved.computer?.rival)}
          play={match.play}
          help={{ findsTeams: true, hint: away ? null : "coach", onHint: match.noteHelp }}
          notice={arrival ? null : match.decided ? <Verdict match={match} show={show} /> : (playOut ?? lesson)}
        >
          {arrival ? (
            arrival.prompt
          ) : finished && saved.unsent ? (
            <SendEnding match={match} onShowLink={() => show("letter")} />
          ) : finished ? (
            <Ending match={match} show={show} />
          ) : away?.letter ? (
            <SendLetter
              letter={away.letter}
              players={saved}
              onSent={match.noteSent}
              onShowLink={() => show("letter")}
            />
          ) : (
            failure
          )}
        </Battle>
      ) : away?.letter ? (
        <Waiting letter={away.letter} players={saved} onSent={match.noteSent} onShowLink={() => show("letter")} />
      ) : failure ? (
        <div class="table-hand-over stack">{failure}</div>
      ) : (
        <Draft key={match.holder} match={match} seat={match.holder} />
      )}
      {dialog && <MatchDialog key={dialog} name={dialog} match={match} show={show} />}
    </Screen>
  );
}

interface Props {
  match: LiveMatch;
  show(dialog: DialogName): void;
}

function BarButtons({ match: { game, takeBack, finished, away }, show }: Props): VNode {
  const opener = (dialog: DialogName, label: string, icon: VNode): VNode => (
    <button type="button" class="icon-button" aria-label={label} data-opens={dialog} onClick={() => show(dialog)}>
      {icon}
    </button>
  );
  return (
    <>
      {game.phase !== "draft" && !away && (
        <button
          type="button"
          class="icon-button"
          data-command="undo"
          aria-label={words(appText).undo}
          aria-disabled={takeBack === null}
          onClick={() => (finished && takeBack ? show("reopen") : takeBack?.())}
        >
          <Undo2 class="mirrors" />
        </button>
      )}
      {opener("rules", words(rulesText).title, <CircleQuestionMark />)}
      {opener("menu", words(tableText).menu, <EllipsisVertical />)}
    </>
  );
}

function Verdict({ match: { saved, decided }, show }: Props): VNode | null {
  const t = words(tableText);
  return (
    decided && (
      <>
        <span>{isYou(saved, decided.winner) ? t.youAreWinning : t.isWinning(nameOf(saved, decided.winner))}</span>
        {decided.canEnd && (
          <button type="button" class="button" data-opens="end" onClick={() => show("end")}>
            {t.endMatch}
          </button>
        )}
      </>
    )
  );
}

function Ending({ match, show }: Props): VNode {
  return (
    <>
      <Message>
        <b>{resultLabel(match)}</b>
      </Message>
      <div class="table-buttons">
        <a class="button" href={href("match", match.id, "review")}>
          {words(coachText).reviewMatch}
        </a>
        <button type="button" class="button primary" data-opens="result" onClick={() => show("result")}>
          <Trophy /> {words(tableText).result}
        </button>
      </div>
    </>
  );
}
