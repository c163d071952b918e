import envelope from "emoji:incoming-envelope";
import { QrCode, Send } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { addressOf } from "../../common/share/address.ts";
import { announce } from "../../common/ui/announce.tsx";
import { Message } from "../board/message.tsx";
import { nameOf, otherSeat, type Players } from "../match/players.ts";
import type { Letter } from "../match/rules.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { jungleText } from "../match/words.ts";
import { sendLabel } from "./whose-turn.ts";
import { awayText } from "./words.ts";

interface Props {
  letter: Letter;
  players: Players;
  /** Whether it tells of the end, so that no answer will come. */
  isLast?: boolean;
  onSent(): void;
  /** Opens the dialog with the link, which also explains any failure to make it. */
  onShowLink(): void;
}

/** One tap hands the link to the device's share sheet, or else copies it. */
export function SendLetter({ letter, players, isLast = false, onSent, onShowLink }: Props): VNode {
  const t = words(awayText);
  const told = isLast ? t.last : t;
  const json = JSON.stringify({ letter });
  const [made, setMade] = useState<{ json: string; address: string; outcome?: "sent" | "copied" } | null>(null);
  // A browser shares only straight after a tap, so the link is made before it.
  useEffect(
    () =>
      void addressOf(json).then(
        (address) => setMade({ json, address }),
        () => {},
      ),
    [json],
  );
  const link = made?.json === json ? made : null;

  // A bare link of this length reads as a mistake to whoever gets it.
  const isInvitation = letter.record.actions.length === 0 && letter.draft === null;
  const text = isInvitation ? t.invitationText : words(jungleText).title;
  const send = async (): Promise<void> => {
    if (link === null) return onShowLink();
    const outcome = "share" in navigator && !SINGLE_FILE ? "sent" : "copied";
    try {
      await (outcome === "sent"
        ? navigator.share({ text, url: link.address })
        : navigator.clipboard.writeText(link.address));
      setMade({ ...link, outcome });
      announce(told[outcome]);
      onSent();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) onShowLink();
    }
  };
  // Nothing tells whether a code was scanned. Only the ending is too easily lost to take it on trust.
  const showLink = (): void => {
    if (!isLast) onSent();
    onShowLink();
  };
  return (
    <>
      <Message>{link?.outcome ? told[link.outcome] : told.sendHelp(nameOf(players, otherSeat(letter.from)))}</Message>
      <div class="table-buttons">
        <button type="button" class="button table-tool" data-opens="letter" onClick={showLink}>
          <QrCode /> {t.showLink}
        </button>
        <button type="button" class="button primary" data-command="send" data-ready={link !== null} onClick={send}>
          <Send class="mirrors" /> {sendLabel(letter, isLast)}
        </button>
      </div>
    </>
  );
}

/** Until the ending is sent, the match stays among those to carry on. */
export function SendEnding({ match, onShowLink }: { match: LiveMatch; onShowLink(): void }): VNode | null {
  const { saved, away, noteSent } = match;
  return away?.letter ? (
    <>
      <SendLetter letter={away.letter} players={saved} isLast onSent={noteSent} onShowLink={onShowLink} />
      {saved.unsent && (
        <button type="button" class="button quiet table-wide" onClick={noteSent}>
          {words(awayText).last.alreadySent}
        </button>
      )}
    </>
  ) : null;
}

/** Between the person's draft and the battle. */
export function Waiting(props: Props): VNode {
  const t = words(awayText);
  return (
    <div class="table-hand-over stack">
      <img src={envelope} alt="" width="112" height="112" />
      <h2>{t.sealed}</h2>
      {props.letter.draft === null && <p class="muted">{t.invitationHelp}</p>}
      <SendLetter {...props} />
    </div>
  );
}
