import "./share.css";
import { QrCode as CodeIcon, Copy, Share2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../../../build/wasm/app.js";
import { words } from "../language/language.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Loading, Problem, ReloadButton } from "../ui/states.tsx";
import { appText } from "../ui/words.ts";
import { isRefusal } from "../wasm/refusal.ts";
import { addressOf, HAS_ADDRESS } from "./address.ts";
import { QrCode } from "./qr-code.tsx";
import { recordProblem, shareText } from "./words.ts";

export type { Link };

interface Props {
  link: Link;
  /** Other ways to send the same. */
  children?: ComponentChildren;
  onClose(): void;
}

export function ShareDialog({ link, children, onClose }: Props): VNode {
  const t = words(shareText);
  const [made, setMade] = useState<{ address: string } | { error: unknown } | null>(null);
  const [attempt, setAttempt] = useState(1);
  const titles: Record<string, string> = {
    scorecard: t.shareCard,
    night: t.shareNight,
    record: t.shareNight,
    deal: t.shareDeal,
    match: t.shareMatch,
    letter: t.sendToFriend,
    standings: t.shareStandings,
    tournament: t.shareResults,
    lane: t.shareLane,
  };
  const kind = Object.keys(link)[0] ?? "";
  const about: Record<string, string> = {
    standings: t.whatStandingsHold,
    tournament: t.whatResultsHold,
    lane: t.whatALaneHolds,
  };
  const json = JSON.stringify(link);

  useEffect(() => {
    setMade(null);
    addressOf(json).then(
      (address) => setMade({ address }),
      (error: unknown) => setMade({ error }),
    );
  }, [json, attempt]);

  return (
    <Dialog title={titles[kind] ?? ""} onClose={onClose}>
      {made === null && <Loading />}
      {made && "error" in made && (
        <Problem>{"standings" in link && isRefusal(made.error) ? t.leagueTooLarge : recordProblem(made.error)}</Problem>
      )}
      {made && "error" in made && !isRefusal(made.error) && (
        <div class="row">
          <button type="button" class="button" onClick={() => setAttempt(attempt + 1)}>
            {t.tryAgain}
          </button>
          {/* A browser may remember a script that failed until the page is loaded again. */}
          {attempt > 1 && <ReloadButton />}
        </div>
      )}
      {made && "address" in made && ("night" in link || "record" in link) && <p>{t.whatANightHolds}</p>}

      {made && "address" in made && (
        <Address address={made.address} about={about[kind] ?? t.whatItHolds} opensOnCode={kind === "lane"} />
      )}
      {children}
    </Dialog>
  );
}

function Address({ address, about, opensOnCode }: { address: string; about: string; opensOnCode: boolean }): VNode {
  const t = words(shareText);
  const field = useRef<HTMLInputElement>(null);
  const [copying, setCopying] = useState<"copied" | "copyByHand" | null>(null);
  const [showsCode, setShowsCode] = useState(opensOnCode && HAS_ADDRESS);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setCopying("copied");
    } catch {
      field.current?.select();
      setCopying("copyByHand");
    }
  }

  return (
    <>
      {showsCode ? <QrCode address={address} /> : <p>{HAS_ADDRESS ? about : t.fromFile}</p>}
      <label class="field">
        <span>{t.link}</span>
        <input ref={field} name="link" dir="ltr" readOnly value={address} onFocus={() => field.current?.select()} />
      </label>
      <div class="row">
        <button type="button" class="button primary" onClick={copy}>
          <Copy /> {t.copy}
        </button>
        {"share" in navigator && !SINGLE_FILE && (
          <button type="button" class="button" onClick={() => navigator.share({ url: address }).catch(() => {})}>
            <Share2 /> {words(appText).share}
          </button>
        )}
        {!SINGLE_FILE && (
          <button
            type="button"
            class="button share-code"
            aria-pressed={showsCode}
            onClick={() => setShowsCode(!showsCode)}
          >
            <CodeIcon /> {t.code}
          </button>
        )}
        <p role="status" class="muted">
          {copying && t[copying]}
        </p>
      </div>
    </>
  );
}
