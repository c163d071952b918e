import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { today, words } from "../../common/language/language.ts";
import { recordProblem } from "../../common/share/words.ts";
import { changedIds } from "../../common/storage/store.ts";
import { download } from "../../common/ui/download.ts";
import { Problem } from "../../common/ui/states.tsx";
import { makeBackup, openBackup, type Restored, restoreBackup } from "./backup.ts";
import { settingsText } from "./words.ts";

type Outcome = { restored: Restored } | { refused: unknown } | "notStored" | "busy";

export function BackupPanel(): VNode {
  const t = words(settingsText);
  const picker = useRef<HTMLInputElement>(null);
  const [stored, setStored] = useState({ games: 0, unreadable: 0 });
  const [persisted, setPersisted] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  useEffect(() => {
    const count = (): void => void makeBackup().then(({ games, unreadable }) => setStored({ games, unreadable }));
    count();
    navigator.storage?.persisted().then(setPersisted, () => {});
    return changedIds.subscribe(count);
  }, []);

  async function save(): Promise<void> {
    const { text } = await makeBackup();
    download(`pins-and-paws-backup-${today()}.json`, new Blob([text], { type: "application/json" }));
  }

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file === undefined) return;
    setOutcome("busy");
    try {
      const backup = await openBackup(file);
      setOutcome(
        await restoreBackup(backup).then(
          (restored) => ({ restored }),
          (): Outcome => "notStored",
        ),
      );
    } catch (refused) {
      setOutcome({ refused });
    }
    input.value = "";
  }

  const done = typeof outcome === "object" ? outcome : null;
  return (
    <section class="panel stack">
      <h2>{t.backup}</h2>
      <p>
        {t.stored(stored.games)} {persisted ? t.persisted : t.notPersisted}
      </p>
      {stored.unreadable > 0 && <Problem>{t.unreadable(stored.unreadable)}</Problem>}
      <div class="row">
        <button type="button" class="button primary save-backup" onClick={save}>
          <Download /> {t.saveBackup}
        </button>
        <button type="button" class="button" disabled={outcome === "busy"} onClick={() => picker.current?.click()}>
          <Upload /> {t.restoreBackup}
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => restore(event.currentTarget)} />
      </div>
      <p role="status" class={done && "restored" in done ? "" : "muted small"}>
        {done && "restored" in done ? t.restored(done.restored) : outcome === "busy" ? t.restoring : t.restoreHelp}
      </p>
      {outcome === "notStored" && <Problem>{`${t.notStored} ${t.nothingChanged}`}</Problem>}
      {done && "refused" in done && <Problem>{`${recordProblem(done.refused)} ${t.nothingChanged}`}</Problem>}
    </section>
  );
}
