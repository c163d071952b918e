import { Download, RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { catalogue, isolate } from "../../../../js/catalogue.ts";
import { today, words } from "../language/language.ts";
import { useObservable } from "../observable.ts";
import { go, href } from "../route.ts";
import { type MadeBackup, makeBackup } from "../storage/backup.ts";
import { isBackupDue } from "../storage/backup-due.ts";
import {
  backupFile,
  canKeepBackupFile,
  chooseBackupFile,
  resumeBackupFile,
  stopBackupFile,
} from "../storage/backup-file.ts";
import { download } from "./download.ts";
import { sayNotStored } from "./recovery.tsx";
import { showToast } from "./toast.tsx";
import { appText } from "./words.ts";

const backupText = catalogue(
  {
    weekIsIn: "This week is in. This browser may erase your league before the next, so save a backup now.",
    saved: "The backup is saved.",
    keepFile: "Keep a backup file up to date",
    current: (name: string) => `Every change is backed up to ${name}.`,
    waiting: (name: string) => `The backup in ${name} is out of date. The browser needs your leave to write to it.`,
    resume: "Update the backup",
    stop: "Stop",
  },
  {
    weekIsIn: "این هفته کامل شد. ممکن است مرورگر تا هفتهٔ بعد لیگ را پاک کند؛ همین حالا پشتیبان بگیرید.",
    saved: "پشتیبان ذخیره شد.",
    keepFile: "به‌روز نگه داشتن خودکار فایل پشتیبان",
    current: (name) => `از هر تغییر در ${name} پشتیبان گرفته می‌شود.`,
    waiting: (name) => `پشتیبانِ ${name} به‌روز نیست. مرورگر برای نوشتن در آن اجازهٔ شما را می‌خواهد.`,
    resume: "به‌روز کردن پشتیبان",
    stop: "توقف",
  },
);

/** Says whether the user took the file. */
export async function downloadBackup({ text, isWhole }: MadeBackup): Promise<boolean> {
  const name = `pins-and-paws-backup-${today()}${isWhole ? "" : "-partial"}.json`;
  const isTaken = await download(name, new Blob([text], { type: "application/json" }));
  if (isTaken && isWhole) isBackupDue.set(false);
  return isTaken;
}

/** The file that backups go to by themselves, or the offer of one. */
export function BackupFileControls(): VNode | null {
  const [t, file] = [words(backupText), useObservable(backupFile)];
  if (file === null) {
    return canKeepBackupFile ? (
      <button type="button" class="button" onClick={() => chooseBackupFile().catch(sayNotStored)}>
        <RefreshCw /> {t.keepFile}
      </button>
    ) : null;
  }
  return (
    <div class="row">
      <p role="status">{t[file.state](isolate(file.name))}</p>
      {file.state === "waiting" && (
        <button type="button" class="button primary" onClick={() => resumeBackupFile().catch(sayNotStored)}>
          {t.resume}
        </button>
      )}
      <button type="button" class="button quiet" onClick={() => stopBackupFile().catch(sayNotStored)}>
        {t.stop}
      </button>
    </div>
  );
}

/** The last step of a league's week, where nothing else keeps it safe. */
export function BackupOffer(): VNode | null {
  const [t, file] = [words(backupText), useObservable(backupFile)];
  const [isPersistent, setPersistent] = useState(true);
  const isDue = useObservable(isBackupDue);
  useEffect(
    () =>
      void Promise.resolve(navigator.storage?.persisted())
        .then(Boolean)
        .then(setPersistent, () => setPersistent(false)),
    [],
  );
  if (file === null && (isPersistent || !isDue)) return null;

  const save = async (): Promise<void> => {
    const backup = await makeBackup().catch(() => null);
    // The settings say what is wrong.
    if (!backup?.isWhole) return go(href("settings"));
    if (!(await downloadBackup(backup))) return;
    showToast(t.saved);
  };
  return (
    <section class="panel stack screen-only backup-offer">
      {file === null && (
        <>
          <p>{t.weekIsIn}</p>
          <button type="button" class="button primary" onClick={save}>
            <Download /> {words(appText).saveBackup}
          </button>
        </>
      )}
      <BackupFileControls />
    </section>
  );
}
