import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { href } from "../../app/route.ts";
import { ShareDialog } from "../../share/share-dialog.tsx";
import { coachText } from "../../text/coach.ts";
import { words } from "../../text/language.ts";
import { tableText } from "../../text/table.ts";
import { Screen } from "../../ui/screen.tsx";
import { matchLink } from "../links.ts";
import type { OpenedMatch } from "../rules.ts";
import { Replay } from "./replay.tsx";

export function ReviewScreen({ id, opened }: { id: string; opened: OpenedMatch }): VNode {
  const [isSharing, setSharing] = useState(false);
  const share = (
    <button type="button" class="icon-button" aria-label={words(tableText).shareMatch} onClick={() => setSharing(true)}>
      <Share2 />
    </button>
  );
  return (
    <Screen title={words(coachText).review} up={href("match", id)} class="table-screen" actions={share}>
      {/* Another tab may take a move back and end the match differently. */}
      <Replay key={JSON.stringify(opened.saved.record)} opened={opened} />
      {isSharing && <ShareDialog link={matchLink(opened.saved)} onClose={() => setSharing(false)} />}
    </Screen>
  );
}
