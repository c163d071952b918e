import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatMoment, words } from "../../common/language/language.ts";
import { settled } from "../../common/storage/choices.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { commitEntries } from "../../common/storage/store.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { sayNotStored } from "../../common/ui/recovery.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { GameSummary } from "./summary.tsx";
import { binText, conflictText } from "./words.ts";

const SHOWN = 20;

export function ConflictsScreen(): VNode {
  const t = words(conflictText);
  const entries = useEntries("rivals");
  return (
    <Screen title={t.title} class="narrow">
      {entries === null ? <Loading /> : <p class="muted">{entries.length > 0 ? t.help : t.none}</p>}
      {entries?.slice(0, SHOWN).map((entry) => (
        <Conflict key={entry.id} entry={entry} />
      ))}
    </Screen>
  );
}

function Conflict({ entry }: { entry: Entry }): VNode {
  const t = words(conflictText);
  const [isSettling, setSettling] = useState(false);
  const versions = [entry, ...(entry.rivals ?? [])];
  const settle = async (chosen: Entry, others: "keep" | "delete"): Promise<void> => {
    if (isSettling) return;
    setSettling(true);
    await commitEntries(settled(entry, chosen, others)).then(() => showToast(t.settled), sayNotStored);
    setSettling(false);
  };

  return (
    <section class="panel stack">
      <div class="keeping-versions">
        {versions.map((version, place) => (
          <div key={place} class="stack">
            <p class="muted small">
              {version.deleted
                ? words(binText).deletedOn(formatMoment(version.deleted))
                : t.changedOn(formatMoment(version.updated))}
              {version === entry && <b> – {t.counts}</b>}
            </p>
            <GameSummary entry={version} others={versions.filter((other) => other !== version)} />
            <button
              type="button"
              class={`button ${version.deleted ? "danger" : "primary"}`}
              onClick={() => settle(version, "delete")}
            >
              {version.deleted ? t.delete : t.keep}
            </button>
          </div>
        ))}
      </div>
      {versions.every(({ deleted }) => !deleted) && (
        <button type="button" class="button quiet" onClick={() => settle(entry, "keep")}>
          {t.keepAll}
        </button>
      )}
    </section>
  );
}
