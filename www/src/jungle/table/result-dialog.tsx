import handshake from "emoji:handshake";
import robot from "emoji:robot";
import trophy from "emoji:trophy";
import { ChartSpline, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { formatDate, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { appText } from "../../common/ui/words.ts";
import { SendEnding } from "../away/send.tsx";
import { DealLines } from "../daily/share-lines.tsx";
import { dailyText } from "../daily/words.ts";
import { coachText } from "../match/coach-words.ts";
import { isYou, nameOf, resultLabel } from "../match/players.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { jungleText } from "../match/words.ts";
import { NextMatch } from "./next-match.tsx";
import { Story } from "./story.tsx";

interface Props {
  match: LiveMatch;
  onShare(): void;
  onShowLink(): void;
  onClose(): void;
}

export function ResultDialog({ match, onShare, onShowLink, onClose }: Props): VNode {
  const t = words(tableText);
  const { saved, game, winner, away } = match;
  const { computer, resigned, daily } = saved;
  const youWon = winner !== null && isYou(saved, winner);

  return (
    <Dialog title={daily ? words(dailyText).dealOn(formatDate(daily)) : t.result} onClose={onClose}>
      <div class="table-result">
        <img
          src={winner === null || (away && !youWon) ? handshake : computer && !youWon ? robot : trophy}
          alt=""
          width="96"
          height="96"
        />
        <h3>{resultLabel(match)}</h3>
        <p class="muted">
          {resigned !== null
            ? t.gaveUp(nameOf(saved, resigned))
            : game.result && words(jungleText).endedBy[game.result.by]}
        </p>
      </div>
      {away?.letter && <SendEnding match={match} onShowLink={onShowLink} />}
      {daily ? <DealLines match={match} day={daily} /> : <Story match={match} />}
      {!saved.unsent && (
        <div class="table-pair">
          <NextMatch match={match} youWon={youWon} />
          <a class="button" href={href("match", match.id, "review")}>
            <ChartSpline /> {words(coachText).review}
          </a>
          <button type="button" class="button" onClick={onShare}>
            <Share2 /> {daily ? t.shareMatch : words(appText).share}
          </button>
        </div>
      )}
    </Dialog>
  );
}
