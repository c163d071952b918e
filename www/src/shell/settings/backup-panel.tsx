import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Tally } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { recordProblem } from "../../common/share/words.ts";
import { type MadeBackup, makeBackup, restoreBackup } from "../../common/storage/backup.ts";
import { countEntries } from "../../common/storage/store.ts";
import { useStored } from "../../common/storage/use-entry.ts";
import { BackupFileControls, downloadBackup } from "../../common/ui/backup-offer.tsx";
import { BinLink, ConflictNotice, whyNotStored } from "../../common/ui/recovery.tsx";
import { Problem, ReloadButton } from "../../common/ui/states.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { readConflicts } from "../recovery/conflicts.ts";
import { settingsText } from "./words.ts";

type Outcome =
  | { is: "saving" | "restoring" | "idle" }
  | { is: "saved" | "partial"; backup: MadeBackup }
  | { is: "restored"; tally: Tally }
  | { is: "refused" | "not stored" | "too large"; error: unknown };

export function BackupPanel(): VNode {
  const t = words(settingsText);
  const picker = useRef<HTMLInputElement>(null);
  const count = useStored(() => countEntries().catch(() => null));
  const [persisted, setPersisted] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>({ is: "idle" });
  const conflicts =
    useStored(() =>
      readConflicts().then(
        ({ length }) => length,
        () => 0,
      ),
    ) ?? 0;
  const isBusy = outcome.is === "saving" || outcome.is === "restoring";

  useEffect(() => void navigator.storage?.persisted().then(setPersisted, () => {}), []);

  async function save(backup: MadeBackup): Promise<void> {
    const isTaken = await downloadBackup(backup);
    setOutcome(isTaken ? { is: "saved", backup } : { is: "idle" });
  }

  async function backUp(): Promise<void> {
    if (isBusy) return;
    setOutcome({ is: "saving" });
    try {
      const backup = await makeBackup();
      if (backup.isWhole) await save(backup);
      else setOutcome({ is: "partial", backup });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      setOutcome({ is: "too large", error });
    }
  }

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file === undefined) return;
    setOutcome({ is: "restoring" });
    const restoring = restoreBackup(file).then(
      (tally): Outcome => ({ is: "restored", tally }),
      (error): Outcome => ({
        is: isRefusal(error) || error?.name === "NotReadableError" ? "refused" : "not stored",
        error,
      }),
    );
    setOutcome(await restoring);
    input.value = "";
  }

  return (
    <section class="panel stack">
      <h2>{t.backup}</h2>
      <div class="row">
        <button type="button" class="button primary save-backup" aria-disabled={isBusy} onClick={backUp}>
          <Download /> {t.saveBackup}
        </button>
        <button type="button" class="button" disabled={isBusy} onClick={() => picker.current?.click()}>
          <Upload /> {t.restoreBackup}
        </button>
        <BinLink />
        <input ref={picker} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
      </div>
      <BackupFileControls />
      <p>
        {count !== null && t.stored(count)} {persisted ? t.persisted : t.notPersisted}
      </p>
      <p role="status" class={outcome.is === "restored" || outcome.is === "saved" ? "" : "muted small"}>
        {status(outcome)}
      </p>
      {outcome.is === "not stored" && <Problem>{whyNotStored(outcome.error)}</Problem>}
      {outcome.is === "refused" && <Problem>{`${recordProblem(outcome.error)} ${t.nothingChanged}`}</Problem>}
      {outcome.is === "too large" && <Problem>{`${recordProblem(outcome.error)} ${t.tooMuch}`}</Problem>}
      {outcome.is === "saved" && outcome.backup.unreadable > 0 && (
        <Problem>{t.unreadable(outcome.backup.unreadable)}</Problem>
      )}
      {outcome.is === "partial" && (
        <>
          <Problem>{t.notWhole}</Problem>
          <div class="row">
            <ReloadButton />
            {outcome.backup.games > 0 && (
              <button type="button" class="button" onClick={() => save(outcome.backup)}>
                {t.savePart(outcome.backup.games)}
              </button>
            )}
          </div>
        </>
      )}
      <ConflictNotice count={conflicts} />
    </section>
  );
}

function status(outcome: Outcome): string {
  const t = words(settingsText);
  if (outcome.is === "saved") return (outcome.backup.isWhole ? t.saved : t.savedPart)(outcome.backup.games);
  if (outcome.is !== "restored") return outcome.is === "restoring" ? t.restoring : t.restoreHelp;
  const { conflicts, deletedHere, deletedThere, hasPuzzles } = outcome.tally;
  const notes = [
    hasPuzzles && t.puzzles,
    conflicts > 0 && t.conflicting(conflicts),
    deletedThere > 0 && t.deletedThere(deletedThere),
    deletedHere > 0 && t.deletedHere(deletedHere),
  ];
  return [t.restored(outcome.tally), ...notes].filter(Boolean).join(" ");
}
