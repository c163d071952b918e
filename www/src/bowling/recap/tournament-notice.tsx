import { Send } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { useEntry } from "../../common/storage/use-entry.ts";
import { recapText } from "./words.ts";

/** A tournament's night counts at once on the organiser's device, and from any other it has to be sent. */
export function TournamentNotice({ id, link }: { id: string; link(): Link }): VNode | null {
  const t = words(recapText);
  const { entry } = useEntry("tournament", id);
  const [isSending, setSending] = useState(false);
  if (entry === "loading" || entry === "deleted") return null;
  return (
    <div class="offer screen-only">
      <p>{typeof entry === "string" ? t.sendHelp : t.countsInTournament}</p>
      {typeof entry === "string" ? (
        <button type="button" class="button primary" onClick={() => setSending(true)}>
          <Send class="mirrors" /> {t.sendScores}
        </button>
      ) : (
        <a class="button primary" href={href("tournament", id)}>
          {t.toTournament}
        </a>
      )}
      {isSending && <ShareDialog link={link()} onClose={() => setSending(false)} />}
    </div>
  );
}
