import handshake from "emoji:handshake";
import robot from "emoji:robot";
import trophy from "emoji:trophy";
import { ChartSpline, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { appText } from "../../common/ui/words.ts";
import { SendLetter } from "../away/send.tsx";
import { coachText } from "../match/coach-words.ts";
import { isYou, nameOf, nearSeat, resultLabel } from "../match/players.ts";
import { inviteFriend, type Level } from "../match/rules.ts";
import { againstComputer, dealMatch, holdMatch } from "../match/saved-match.ts";
import { chosenLevel, options } from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { jungleText } from "../match/words.ts";
import { Story } from "./story.tsx";

interface Props {
  match: LiveMatch;
  onShare(): void;
  onShowLink(): void;
  onClose(): void;
}

export function ResultDialog({ match, onShare, onShowLink, onClose }: Props): VNode {
  const [t, jungle] = [words(tableText), words(jungleText)];
  const { saved, game, winner, away } = match;
  const { names, computer, resigned, shared } = saved;
  const { setup } = saved.record;
  const youWon = winner !== null && isYou(saved, winner);
  const { levels } = options();
  const nextLevel = computer && youWon ? levels[levels.indexOf(computer.level) + 1] : undefined;

  const rematch = (): void => go(dealMatch({ from: "rematch", setup }, { names, computer }));
  const returnMatch = (): void => go(dealMatch({ from: "return", setup }, { names, computer, shared }));
  const inviteAgain = (): void =>
    go(holdMatch(inviteFriend({ table: setup.table, rules: setup.rules }, match.isEven, names[nearSeat(saved)])));
  const moveUp = (level: Level): void => {
    chosenLevel.set(level);
    go(dealMatch({ from: "rematch", setup }, againstComputer(level)));
  };

  return (
    <Dialog title={t.result} onClose={onClose}>
      <div class="table-result">
        <img
          src={winner === null || (away && !youWon) ? handshake : computer && !youWon ? robot : trophy}
          alt=""
          width="96"
          height="96"
        />
        <h3>{resultLabel(match)}</h3>
        <p class="muted">
          {resigned !== null ? t.gaveUp(nameOf(saved, resigned)) : game.result && jungle.endedBy[game.result.by]}
        </p>
      </div>
      {away?.letter && <SendLetter letter={away.letter} players={saved} isLast onShowLink={onShowLink} />}
      <Story match={match} />
      <div class="table-pair">
        {!away && (
          <>
            <button type="button" class="button primary table-offer" onClick={rematch}>
              {t.rematch} <small>{t.rematchHelp}</small>
            </button>
            <button type="button" class="button table-offer" onClick={returnMatch}>
              {t.returnMatch} <small>{match.isEven ? t.otherSeatHelp : t.returnMatchHelp}</small>
            </button>
          </>
        )}
        <a class="button" href={href("match", match.id, "review")}>
          <ChartSpline /> {words(coachText).review}
        </a>
        <button type="button" class="button" onClick={onShare}>
          <Share2 /> {words(appText).share}
        </button>
      </div>
      {away && (
        <button type="button" class={`button ${away.letter ? "" : "primary"}`} onClick={inviteAgain}>
          {t.rematch}
        </button>
      )}
      {nextLevel && (
        <button type="button" class="button" onClick={() => moveUp(nextLevel)}>
          {t.nextLevel(jungle.levels[nextLevel])}
        </button>
      )}
    </Dialog>
  );
}
