import "./import.css";
import type { VNode } from "preact";
import type { ImportSummary } from "../../../common/app-rules/rules.ts";
import { formatMoment, words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { records } from "../../../common/storage/memory.ts";
import { commit, readForEditing } from "../../../common/storage/store.ts";
import { useStored } from "../../../common/storage/use-entry.ts";
import { offerUndo, sayNotStored } from "../../../common/ui/recovery.tsx";
import { recoveryText } from "../../../common/ui/recovery-words.ts";
import { foundText } from "./found-words.ts";

export async function readImports(): Promise<ImportSummary[]> {
  await readForEditing({ tags: ["night"] });
  return records().imports();
}

/** With `only`, the import that is about to be replaced. */
export function ImportList({ only }: { only?: string }): VNode | null {
  const t = words(foundText);
  const imports = useStored(() => readImports().catch(() => []));
  const listed = imports?.filter(({ id, state }) => state === "live" && (only ?? id) === id) ?? [];
  if (listed.length === 0) return null;

  const undo = async ({ id, corrected }: ImportSummary): Promise<void> => {
    await commit({ setImport: [id, false] });
    offerUndo(t.undone(corrected), () => commit({ setImport: [id, true] }).then(() => words(recoveryText).undone));
  };
  return (
    <section class="panel stack history-found history-imports">
      {only === undefined ? <h2>{t.imports}</h2> : <p>{t.replacing}</p>}
      <ul class="plain-list">
        {listed.map((summary) => (
          <li key={summary.id}>
            <ImportName summary={summary} />
            {only === undefined && (
              <div class="row">
                <a class="button quiet" href={href("history", "import", summary.id)}>
                  {t.replaceWith}
                </a>
                <button type="button" class="button" onClick={() => undo(summary).catch(sayNotStored)}>
                  {t.undo}
                </button>
              </div>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ImportName({ summary: { name, time, games } }: { summary: ImportSummary }): VNode {
  const t = words(foundText);
  return (
    <div>
      <p>{name ? <bdi translate={false}>{name}</bdi> : t.unnamed}</p>
      <p class="muted small">
        {t.games(games)} – {formatMoment(time)}
      </p>
    </div>
  );
}
