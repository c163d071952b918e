import handshake from "emoji:handshake";
import robot from "emoji:robot";
import trophy from "emoji:trophy";
import { ChartSpline, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { go } from "../app/route.ts";
import { appText } from "../text/app.ts";
import { coachText } from "../text/coach.ts";
import { jungleText } from "../text/jungle.ts";
import { words } from "../text/language.ts";
import { tableText } from "../text/table.ts";
import { Dialog } from "../ui/dialog.tsx";
import { isYou, nameOf, otherSeat, resultLabel, SEATS } from "./players.ts";
import type { Level } from "./rules.ts";
import { againstComputer, dealMatch } from "./saved-match.ts";
import { chosenLevel, LEVELS } from "./settings.ts";
import type { LiveMatch } from "./use-match.ts";

interface Props {
  match: LiveMatch;
  reviewAddress: string;
  onShare(): void;
  onClose(): void;
}

export function ResultDialog({ match, reviewAddress, onShare, onClose }: Props): VNode {
  const [t, jungle] = [words(tableText), words(jungleText)];
  const { saved, game, winner, position } = match;
  const { names, computer, resigned, shared } = saved;
  const { setup } = saved.record;
  const youWon = winner !== null && isYou(saved, winner);
  const nextLevel = computer && youWon ? LEVELS[LEVELS.indexOf(computer.level) + 1] : undefined;

  const rematch = (): void => go(dealMatch({ rules: setup.rules }, { names, computer }));
  const returnMatch = (): void =>
    go(dealMatch({ ...setup, first: otherSeat(setup.first ?? 0) }, { names, computer, shared }));
  const moveUp = (level: Level): void => {
    chosenLevel.set(level);
    go(dealMatch({ rules: setup.rules }, againstComputer(level)));
  };

  return (
    <Dialog title={t.result} onClose={onClose}>
      <div class="table-result">
        <img src={winner === null ? handshake : computer && !youWon ? robot : trophy} alt="" width="96" height="96" />
        <h3>{resultLabel(match)}</h3>
        <p class="muted">
          {resigned !== null ? t.gaveUp(nameOf(saved, resigned)) : game.result && jungle.endedBy[game.result.by]}
        </p>
      </div>
      <div class="table-pair">
        {SEATS.map((seat) => (
          <p key={seat} class="table-standing small">
            <b>{nameOf(saved, seat)}</b>
            <span>{t.animalsLeft(position.situation.standings[seat].animals)}</span>
            <span>{t.totalLife(position.situation.standings[seat].life)}</span>
          </p>
        ))}
      </div>
      <div class="table-pair">
        <button type="button" class="button primary table-offer" onClick={rematch}>
          {t.rematch} <small>{t.rematchHelp}</small>
        </button>
        <button type="button" class="button table-offer" onClick={returnMatch}>
          {t.returnMatch} <small>{t.returnMatchHelp}</small>
        </button>
        <a class="button" href={reviewAddress}>
          <ChartSpline /> {words(coachText).review}
        </a>
        <button type="button" class="button" onClick={onShare}>
          <Share2 /> {words(appText).share}
        </button>
      </div>
      {nextLevel && (
        <button type="button" class="button" onClick={() => moveUp(nextLevel)}>
          {t.nextLevel(jungle.levels[nextLevel])}
        </button>
      )}
    </Dialog>
  );
}
