import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { href, redirect } from "../../common/route.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { shareText } from "../../common/share/words.ts";
import { loadEntry, saveEntry } from "../../common/storage/store.ts";
import { moveToBin, sayNotStored } from "../../common/ui/recovery.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { arrivals } from "../away/arrival.tsx";
import { awayText } from "../away/words.ts";
import { nameOf, nearSeat, otherSeat, withName } from "../match/players.ts";
import { changeMatch, type Letter, receiveLetter, type SavedMatchError, type TableView } from "../match/rules.ts";
import { awayId, contentOf, holdMatch } from "../match/saved-match.ts";
import { ownName } from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import { Fan, NameField, RulesInForce } from "./parts.tsx";
import { lobbyText } from "./words.ts";

type Cause = "inBin" | "unread" | "noMatch" | "differs" | "draftChanged" | "seatTaken";
/** Nothing is wrong with such a link, so it opens the match, with a word of why nothing is new. */
type Remark = "own" | "repeated" | "old" | "bothInvited" | "replaced";

/** A link from a friend's device. A move goes straight into the stored match; an invitation asks first. */
export function LetterScreen({ letter }: { letter: Letter }): VNode {
  const [outcome, setOutcome] = useState<TableView | Cause | null>(null);
  useEffect(
    () =>
      void receive(letter)
        .catch((error: unknown) => explain(letter, error))
        .then(setOutcome),
    [],
  );
  if (outcome === null) return <Loading />;
  if (outcome === "seatTaken") return <SeatTaken letter={letter} />;
  return typeof outcome === "string" ? <Refused letter={letter} cause={outcome} /> : <Invitation view={outcome} />;
}

async function receive(letter: Letter): Promise<TableView | Cause | null> {
  const entry = await loadEntry(awayId(letter.id));
  if (entry?.state === "binned") return "inBin";
  if (!entry?.data) return receiveLetter(letter, null);
  const view = receiveLetter(letter, entry.data);
  // A friend's rematch takes the place of a stored one before anybody has played in it.
  await saveEntry(entry, { ...contentOf(view), isUnplayed: false }).stored;
  arrivals.add(entry.id);
  return showMatch(letter, view.away?.mustDraft ? "replaced" : undefined);
}

function showMatch(letter: Letter, remark?: Remark): null {
  redirect(href("match", awayId(letter.id)));
  if (remark) showToast(words(awayText)[remark]);
  return null;
}

function explain(letter: Letter, error: unknown): Cause | null {
  if (!isRefusal<SavedMatchError>(error)) return "unread";
  if (error.code === "letter-seen") return showMatch(letter, error.details.old ? "old" : "repeated");
  if (error.code === "own-letter") return showMatch(letter, "own");
  if (error.code === "both-invited") return showMatch(letter, "bothInvited");
  const causes: Partial<Record<typeof error.code, Cause>> = {
    "letter-without-match": "noMatch",
    "seat-taken": "seatTaken",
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

function SeatTaken({ letter }: { letter: Letter }): VNode {
  const t = words(awayText);
  const isAnswer = letter.draft !== null;
  const leave = (): void => {
    redirect(href("jungle"));
    moveToBin(awayId(letter.id), words(lobbyText).removed).catch(sayNotStored);
  };
  return (
    <Screen title={t.seatTakenTitle} class="narrow">
      <section class="panel stack table-way">
        <p>{isAnswer ? t.secondAnswer : t.seatTaken}</p>
        {isAnswer ? (
          <a class="button primary" href={href("match", awayId(letter.id))}>
            {t.openMatch}
          </a>
        ) : (
          <button type="button" class="button primary" onClick={leave}>
            {t.leave}
          </button>
        )}
      </section>
    </Screen>
  );
}

function Invitation({ view: { saved, position } }: { view: TableView }): VNode {
  const t = words(awayText);
  const accept = (): void => {
    const names = withName(saved.names, nearSeat(saved), ownName.get().trim());
    redirect(holdMatch(changeMatch(saved, { do: "rename", names })));
  };
  return (
    <Screen title={t.invitation} class="narrow">
      <section class="panel stack table-way">
        <Fan species={["fox", "hippo", "tiger", "turtle", "boar"]} />
        <p>{t.invitedBy(nameOf(saved, otherSeat(nearSeat(saved))))}</p>
        <NameField name={ownName} label={words(tableText).yourName} />
        <button type="button" class="button primary" onClick={accept}>
          {t.accept}
        </button>
      </section>
      <RulesInForce position={position} />
    </Screen>
  );
}
