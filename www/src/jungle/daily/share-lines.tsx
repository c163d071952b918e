import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatDate, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { HAS_ADDRESS } from "../../common/share/address.ts";
import { useHistory } from "../match/history.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { jungleText } from "../match/words.ts";
import { dailyText } from "./words.ts";
import "./daily.css";

/** A result in a few lines, which name no animal and no move. `to` is where a reader can try the same. */
export function ShareLines({ title, lines, to }: { title: string; lines: string[]; to: string }): VNode {
  const t = words(dailyText);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand" | null>(null);
  const shown = [`${words(jungleText).title}: ${title}`, ...lines].filter(Boolean).join("\n");
  const text = HAS_ADDRESS ? `${shown}\n${location.origin}${location.pathname}${to}` : shown;
  const share = async (): Promise<void> => {
    try {
      if (navigator.share) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) setOutcome("copyByHand");
    }
  };
  return (
    <div class="table-lines stack">
      <p>{shown}</p>
      <button type="button" class="button primary" data-command="shareLines" onClick={share}>
        <Share2 /> {t.share}
      </button>
      <div role="status" class="muted small">
        {outcome && t[outcome]}
      </div>
    </div>
  );
}

export function DealLines({ match, day }: { match: LiveMatch; day: string }): VNode {
  const t = words(dailyText);
  const { id, saved, position, winner, holder } = match;
  const history = useHistory();
  const stored = history?.matches.find(({ entry }) => entry.id === id);
  const isPractice = stored?.finished && !history?.counting.includes(stored);
  const tell = winner === null ? t.drew : winner === holder ? t.beat : t.lost;
  const level = words(jungleText).levels[saved.computer?.level ?? "hard"];
  const kills = position.log.flatMap((event) =>
    event.type === "attack" && event.target.kills ? [event.seat === holder ? "●" : "○"] : [],
  );
  const remarks = [saved.helped && t.helped, isPractice && t.practice].filter(Boolean);
  const result = [tell(level, saved.record.actions.length - position.drafts), ...remarks].join(" ");
  return (
    <ShareLines
      title={t.dealOn(formatDate(day))}
      lines={[result, kills.length > 0 ? t.kills(kills.join("")) : ""]}
      to={href("jungle", "daily")}
    />
  );
}
