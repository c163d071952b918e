import { FileSpreadsheet } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../../common/language/language.ts";
import { announce } from "../../../common/ui/announce.tsx";
import { Problem } from "../../../common/ui/states.tsx";
import { showToast } from "../../../common/ui/toast.tsx";
import { isRefusal } from "../../../common/wasm/refusal.ts";
import { failureText, offerToRemove } from "../edits.ts";
import type { ImportPreview, SheetError } from "../rules.ts";
import { addressOf, WHOLE_HISTORY } from "../view.ts";
import { NO_ANSWERS, type Source } from "./importer.ts";
import { Findings, Problems, Sample } from "./preview.tsx";
import { sheetErrorText } from "./problem-words.ts";
import { needsDateOrder, Questions, ReadingChoices } from "./questions.tsx";
import { type ImportState, useImport } from "./use-import.ts";
import { importText } from "./words.ts";

interface Props {
  source: Source;
  laterFiles: number;
  /** `next` is the address that shows what was imported, or null if nothing was. */
  onLeave(next: string | null): void;
}

export function SheetImport({ source, laterFiles, onLeave }: Props): VNode {
  const t = words(importText);
  const [answers, setAnswers] = useState(NO_ANSWERS);
  const { preview, work, failure, store, cancel } = useImport(source, answers);
  const heading = useRef<HTMLHeadingElement>(null);
  const isStoring = work?.step === "storing";
  useEffect(() => heading.current?.focus(), [isStoring]);
  useEffect(() => void (preview && announce(t.toAdd(preview.newGames))), [preview?.newGames]);

  const importGames = async (): Promise<void> => {
    const done = await store();
    if (done === null) return;
    offerToRemove(done.added, done.preview.newGames);
    onLeave(addressOf({ ...WHOLE_HISTORY, tab: "statistics", bowler: soleBowler(done.preview, answers.bowler) }));
  };
  const cancelStoring = (): void => {
    cancel();
    showToast(t.cancelled);
  };
  const asking = preview && { preview, answers, onAnswer: setAnswers };

  return (
    <>
      <h2 ref={heading} tabIndex={-1} class="history-source">
        <FileSpreadsheet /> {typeof source === "string" ? t.pastedText : <bdi>{source.name}</bdi>}
      </h2>
      {laterFiles > 0 && <p class="muted small">{t.laterFiles(laterFiles)}</p>}
      {failure && <Problem>{whyItFailed(failure)}</Problem>}
      {work && (isStoring || preview === null) ? (
        <div class="panel stack history-progress">
          <label class="stack">
            {t.steps[work.step]}
            <progress value={work.share} />
          </label>
          <button type="button" class="button" onClick={isStoring ? cancelStoring : () => onLeave(null)}>
            {t.cancel}
          </button>
        </div>
      ) : (
        <>
          {asking && (
            <>
              <Findings preview={asking.preview} />
              <Questions {...asking} />
              <Sample preview={asking.preview} bowler={answers.bowler} />
              <Problems problems={asking.preview.sheet.problems} />
              <ReadingChoices {...asking} isFile={typeof source !== "string"} />
            </>
          )}
          <div class="history-buttons history-decide">
            {preview && (preview.newGames > 0 || needsDateOrder(preview)) && (
              <button type="button" class="button primary" disabled={needsDateOrder(preview)} onClick={importGames}>
                {needsDateOrder(preview) ? t.answerFirst : t.importGames(preview.newGames)}
              </button>
            )}
            <button type="button" class="button" onClick={() => onLeave(null)}>
              {laterFiles > 0 ? t.skipFile : preview?.newGames ? t.cancel : t.chooseAnother}
            </button>
          </div>
        </>
      )}
    </>
  );
}

function soleBowler({ bowlers, namelessGames }: ImportPreview, chosen: string): string | null {
  const names = namelessGames > 0 ? [...bowlers, chosen.trim()] : bowlers;
  return names.length === 1 ? (names[0] ?? null) : null;
}

function whyItFailed({ step, error }: NonNullable<ImportState["failure"]>): string {
  const worded = isRefusal<SheetError>(error) ? sheetErrorText(error) : undefined;
  const isStorage = step === "storing" && !(error instanceof Error && error.name === "NotReadableError");
  return worded ?? (isStorage ? failureText(error) : words(importText).unreadable);
}
