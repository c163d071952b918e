import { Flag, Layers, Plus, ScrollText, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { digits, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { Dialog } from "../../common/ui/dialog.tsx";
import { RulesDialog } from "../board/rules-dialog.tsx";
import { matchLink } from "../match/links.ts";
import { nameOf, otherSeat } from "../match/players.ts";
import { describeEvent } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { ResultDialog } from "./result-dialog.tsx";

export type DialogName = "menu" | "rules" | "log" | "give-up" | "result" | "share-match" | "share-deal";

interface Props {
  match: LiveMatch;
  show(dialog: DialogName | null): void;
}

export function MatchDialog({ name, id, match, show }: Props & { name: DialogName; id: string }): VNode | null {
  const close = (): void => show(null);
  switch (name) {
    case "menu":
      return <Menu match={match} show={show} />;
    case "rules":
      return <RulesDialog rules={match.position.rules} onClose={close} />;
    case "log":
      return <Log match={match} show={show} />;
    case "give-up":
      return <GiveUp match={match} show={show} />;
    case "share-match":
      return <ShareDialog link={matchLink(match.saved)} onClose={close} />;
    case "share-deal":
      return <ShareDialog link={{ deal: { setup: match.saved.record.setup } }} onClose={close} />;
    case "result": {
      const [review, share] = [href("match", id, "review"), () => show("share-match")];
      return match.finished ? (
        <ResultDialog match={match} reviewAddress={review} onShare={share} onClose={close} />
      ) : null;
    }
  }
}

function Menu({ match, show }: Props): VNode {
  const t = words(tableText);
  const hasBattle = match.game.phase !== "draft";
  const items = [
    ["log", ScrollText, t.log, hasBattle],
    ["share-match", Share2, t.shareMatch, hasBattle],
    ["share-deal", Layers, t.shareDeal, true],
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

function GiveUp({ match, show }: Props): VNode {
  const t = words(tableText);
  const giveUp = (): void => {
    show(null);
    match.giveUp();
  };
  return (
    <Dialog title={t.giveUp} onClose={() => show(null)}>
      <p>{t.giveUpAsk(nameOf(match.saved, otherSeat(match.holder)))}</p>
      <div class="table-pair">
        <button type="button" class="button" onClick={() => show(null)}>
          {t.playOn}
        </button>
        <button type="button" class="button danger" onClick={giveUp}>
          {t.giveUp}
        </button>
      </div>
    </Dialog>
  );
}
