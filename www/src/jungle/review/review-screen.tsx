import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { coachText } from "../match/coach-words.ts";
import { matchLink } from "../match/links.ts";
import type { TableView } from "../match/rules.ts";
import { tableText } from "../match/table-words.ts";
import { Replay } from "./replay.tsx";

export function ReviewScreen({ id, opened }: { id: string; opened: TableView }): VNode {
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
