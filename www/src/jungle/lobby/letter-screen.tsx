import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { href, redirect } from "../../common/route.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { shareText } from "../../common/share/words.ts";
import { loadEntry, saveEntry } from "../../common/storage/store.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem } from "../../common/ui/states.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { awayText } from "../away/words.ts";
import { nameOf, nearSeat, otherSeat, withName } from "../match/players.ts";
import { changeMatch, type Letter, receiveLetter, type SavedMatchError, type TableView } from "../match/rules.ts";
import { awayId, contentOf, holdMatch } from "../match/saved-match.ts";
import { chosenNames } from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import { Fan, NameField, RulesInForce } from "./parts.tsx";

type Cause = "inBin" | "unread" | "noMatch" | "own" | "repeated" | "old" | "differs" | "draftChanged";

/** A link from a friend's device. A move goes straight into the stored match; an invitation asks first. */
export function LetterScreen({ letter }: { letter: Letter }): VNode {
  const [outcome, setOutcome] = useState<TableView | Cause | null>(null);
  useEffect(() => void receive(letter).catch(causeOf).then(setOutcome), []);
  if (outcome === null) return <Loading />;
  return typeof outcome === "string" ? <Refused letter={letter} cause={outcome} /> : <Invitation view={outcome} />;
}

async function receive(letter: Letter): Promise<TableView | Cause | null> {
  const entry = await loadEntry(awayId(letter.id));
  if (entry?.state === "binned") return "inBin";
  if (!entry?.data) return receiveLetter(letter, null);
  await saveEntry(entry, contentOf(receiveLetter(letter, entry.data))).stored;
  redirect(href("match", entry.id));
  return null;
}

function causeOf(error: unknown): Cause {
  if (!isRefusal<SavedMatchError>(error)) return "unread";
  if (error.code === "letter-seen") return error.details.old ? "old" : "repeated";
  const causes: Partial<Record<typeof error.code, Cause>> = {
    "letter-without-match": "noMatch",
    "own-letter": "own",
    "letter-differs": "differs",
    "draft-changed": "draftChanged",
  };
  return causes[error.code] ?? "unread";
}

function Refused({ letter, cause }: { letter: Letter; cause: Cause }): VNode {
  const t = words(awayText);
  const [showsLink, setShowsLink] = useState(false);
  return (
    <Screen title={t.unchanged} class="narrow">
      <Problem>{t[cause]}</Problem>
      {cause === "noMatch" ? (
        <button type="button" class="button primary" onClick={() => setShowsLink(true)}>
          <Copy /> {words(shareText).copy}
        </button>
      ) : (
        <a class="button primary" href={cause === "inBin" ? href("bin") : href("match", awayId(letter.id))}>
          {cause === "inBin" ? t.openBin : t.openMatch}
        </a>
      )}
      {showsLink && <ShareDialog link={{ letter }} onClose={() => setShowsLink(false)} />}
    </Screen>
  );
}

function Invitation({ view: { saved, position } }: { view: TableView }): VNode {
  const t = words(awayText);
  const accept = (): void => {
    const names = withName(saved.names, nearSeat(saved), chosenNames[0].get().trim());
    redirect(holdMatch(changeMatch(saved, { do: "rename", names })));
  };
  return (
    <Screen title={t.invitation} class="narrow">
      <section class="panel stack table-way">
        <Fan species={["fox", "hippo", "tiger", "turtle", "boar"]} />
        <p>{t.invitedBy(nameOf(saved, otherSeat(nearSeat(saved))))}</p>
        <NameField seat={0} label={words(tableText).yourName} />
        <button type="button" class="button primary" onClick={accept}>
          {t.accept}
        </button>
      </section>
      <RulesInForce position={position} />
    </Screen>
  );
}
