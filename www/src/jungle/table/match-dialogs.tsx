import { Flag, Layers, Plus, ScrollText, Share2, Square, SquareCheck, Volume2, VolumeX } from "lucide-preact";
import type { VNode } from "preact";
import { digits, words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href } from "../../common/route.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { Dialog } from "../../common/ui/dialog.tsx";
import { RulesDialog } from "../board/rules-dialog.tsx";
import { dealLink, matchLink } from "../match/links.ts";
import { isYou, nameOf, otherSeat, type Players } from "../match/players.ts";
import type { Seat } from "../match/rules.ts";
import { describeEvent } from "../match/sentences.ts";
import { makesNoise, showsFigures } from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { ResultDialog } from "./result-dialog.tsx";

export type DialogName =
  "menu" | "rules" | "log" | "give-up" | "end" | "result" | "share-match" | "share-deal" | "reopen" | "letter";

interface Props {
  match: LiveMatch;
  show(dialog: DialogName | null): void;
}

export function MatchDialog({ name, match, show }: Props & { name: DialogName }): VNode | null {
  const t = words(tableText);
  const close = (): void => show(null);
  switch (name) {
    case "menu":
      return <Menu match={match} show={show} />;
    case "rules":
      return <RulesDialog rules={match.position.rules} animals={match.position.animals} onClose={close} />;
    case "log":
      return <Log match={match} show={show} />;
    case "give-up":
      return (
        <Confirm
          title={t.giveUp}
          question={t.giveUpAsk(nameOf(match.saved, otherSeat(match.holder)))}
          refusal={t.playOn}
          onConfirm={match.giveUp}
          onClose={close}
        />
      );
    case "end":
      return (
        match.decided && (
          <Confirm
            title={t.endMatch}
            question={describeEnd(match.saved, match.decided.winner)}
            refusal={t.playOn}
            onConfirm={match.end}
            onClose={close}
          />
        )
      );
    case "reopen":
      return (
        <Confirm
          title={t.reopen}
          question={t.reopenAsk}
          refusal={t.keepResult}
          onConfirm={() => match.takeBack?.()}
          onClose={close}
        />
      );
    case "letter":
      return match.away?.letter ? <ShareDialog link={{ letter: match.away.letter }} onClose={close} /> : null;
    case "share-match":
      return <ShareDialog link={matchLink(match.saved)} onClose={close} />;
    case "share-deal":
      return <ShareDialog link={dealLink(match.saved)} onClose={close} />;
    case "result":
      return match.finished ? (
        <ResultDialog
          match={match}
          onShare={() => show("share-match")}
          onShowLink={() => show("letter")}
          onClose={close}
        />
      ) : null;
  }
}

function describeEnd(players: Players, winner: Seat): string {
  const t = words(tableText);
  if (isYou(players, winner)) return t.endAsWin;
  return (isYou(players, otherSeat(winner)) ? t.endAsLoss : t.giveUpAsk)(nameOf(players, winner));
}

function Menu({ match, show }: Props): VNode {
  const t = words(tableText);
  const hasBattle = match.game.phase !== "draft";
  // A copy would have the hints and odds that a match by link goes without.
  const mayCopy = !match.away || match.finished;
  const [isNoisy, hasFigures] = [useObservable(makesNoise), useObservable(showsFigures)];
  const items = [
    ["log", ScrollText, t.log, hasBattle],
    ["share-match", Share2, t.shareMatch, hasBattle && mayCopy],
    ["share-deal", Layers, t.shareDeal, mayCopy],
    ["give-up", Flag, t.giveUp, match.canGiveUp],
  ] as const;
  return (
    <Dialog title={t.menu} onClose={() => show(null)}>
      <div class="table-menu">
        {items
          .filter(([, , , isOffered]) => isOffered)
          .map(([name, Icon, label]) => (
            <button key={name} type="button" class="button quiet" data-opens={name} onClick={() => show(name)}>
              <Icon /> {label}
            </button>
          ))}
        <button type="button" class="button quiet" aria-pressed={isNoisy} onClick={() => makesNoise.set(!isNoisy)}>
          {isNoisy ? <Volume2 /> : <VolumeX />} {t.noise}
        </button>
        <button
          type="button"
          class="button quiet"
          aria-pressed={hasFigures}
          onClick={() => showsFigures.set(!hasFigures)}
        >
          {hasFigures ? <SquareCheck /> : <Square />} {t.allFigures}
        </button>
        <a class="button quiet" href={href("jungle")}>
          <Plus /> {t.newMatch}
        </a>
      </div>
    </Dialog>
  );
}

function Log({ match: { position, saved }, show }: Props): VNode {
  const t = words(tableText);
  const newestFirst = position.log.toReversed();
  return (
    <Dialog title={t.log} onClose={() => show(null)}>
      {newestFirst.length === 0 && <p class="muted">{t.emptyLog}</p>}
      <ol class="table-log plain-list">
        {newestFirst.map((event) => (
          <li key={`${event.index} ${event.type}`} class={event.type}>
            <span class="muted">{"seat" in event && digits(event.index - position.drafts + 1)}</span>
            <p>{describeEvent(event, saved)}</p>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

interface Question {
  /** Also the word for yes. */
  title: string;
  question: string;
  refusal: string;
  onConfirm(): void;
  onClose(): void;
}

function Confirm({ title, question, refusal, onConfirm, onClose }: Question): VNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="table-question">{question}</p>
      <div class="table-pair">
        <button type="button" class="button" onClick={onClose}>
          {refusal}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {title}
        </button>
      </div>
    </Dialog>
  );
}
