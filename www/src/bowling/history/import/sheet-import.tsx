import { FileSpreadsheet } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { withoutDirectionControls } from "../../../../../js/catalogue.ts";
import { words } from "../../../common/language/language.ts";
import { commit } from "../../../common/storage/store.ts";
import { announce } from "../../../common/ui/announce.tsx";
import { useBackButton } from "../../../common/ui/back-button.ts";
import { offerUndo } from "../../../common/ui/recovery.tsx";
import { recoveryText } from "../../../common/ui/recovery-words.ts";
import { Problem } from "../../../common/ui/states.tsx";
import { showToast } from "../../../common/ui/toast.tsx";
import { isRefusal } from "../../../common/wasm/refusal.ts";
import { ModuleUnavailable } from "../../../common/wasm/worker.ts";
import { failureText } from "../edits.ts";
import { addressOf, WHOLE_HISTORY } from "../view.ts";
import { sheetErrorText } from "./file-words.ts";
import { Found, isReplacingOpen, ReplacingQuestion } from "./found-list.tsx";
import { foundText } from "./found-words.ts";
import type { Imported, Source } from "./importer.ts";
import { Findings, headline, Sample } from "./preview.tsx";
import { Problems } from "./problems.tsx";
import { openQuestion, Questions, ReadingChoices } from "./questions.tsx";
import type { ImportPreview, SheetError } from "./rules.ts";
import { Tables } from "./tables.tsx";
import { type ImportState, useImport } from "./use-import.ts";
import { importText } from "./words.ts";

interface Props {
  source: Source;
  replaces?: string;
  laterFiles: number;
  /** `next` is the address that shows what was imported, or null if nothing was. */
  onLeave(next: string | null): void;
}

export function SheetImport({ source, replaces, laterFiles, onLeave }: Props): VNode {
  const t = words(importText);
  const { answers, onAnswer, preview, isCurrent, work, failure, store, cancel } = useImport(source, replaces);
  const heading = useRef<HTMLHeadingElement>(null);
  const isStoring = work?.step === "storing";
  const summary = preview && headline(preview);
  useEffect(() => heading.current?.focus(), [isStoring]);
  useEffect(() => void (summary && announce(summary)), [summary]);

  useBackButton(() => {
    onLeave(null);
    return true;
  });

  const importGames = async (): Promise<void> => {
    const done = await store();
    if (done === null) return;
    offerToUndo(done);
    onLeave(addressOf({ ...WHOLE_HISTORY, tab: "statistics", bowler: soleBowler(done.preview) }));
  };
  const cancelStoring = (): void => {
    cancel();
    showToast(t.cancelled);
  };
  const asking = preview && { preview, answers, onAnswer };
  const question = preview && (openQuestion(preview) ?? (isReplacingOpen({ preview, answers }) ? "replacing" : null));
  const hasChanges = preview !== null && preview.newGames + preview.correctedGames > 0;
  const isReplacing = Boolean(answers.replaces?.length) && (hasChanges || Boolean(preview?.knownGames));

  return (
    <>
      <h2 ref={heading} tabIndex={-1} class="history-source">
        <FileSpreadsheet />{" "}
        {typeof source === "string" ? t.pastedText : <bdi>{withoutDirectionControls(source.name)}</bdi>}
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
            <div class="history-preview" aria-busy={!isCurrent}>
              <Findings preview={asking.preview} />
              <Questions {...asking} />
              <ReplacingQuestion {...asking} />
              <Tables {...asking} />
              <Found {...asking} />
              <Problems sheet={asking.preview.sheet} />
              <Sample preview={asking.preview} />
              <ReadingChoices {...asking} source={source} />
            </div>
          )}
          <div class="history-buttons history-decide">
            {preview && (hasChanges || isReplacing || question) && (
              <button type="button" class="button primary" disabled={!isCurrent || !!question} onClick={importGames}>
                {question
                  ? t.answerFirst[question]
                  : isReplacing
                    ? words(foundText).replace
                    : t.importGames(preview.newGames, preview.correctedGames)}
              </button>
            )}
            <button type="button" class="button" onClick={() => onLeave(null)}>
              {laterFiles > 0 ? t.skipFile : hasChanges ? t.cancel : t.chooseAnother}
            </button>
          </div>
        </>
      )}
    </>
  );
}

function offerToUndo({ id, replaced, preview }: Imported): void {
  const done =
    replaced.length > 0
      ? words(foundText).replaced
      : words(importText).imported(preview.newGames, preview.correctedGames);
  const undo = async (): Promise<string> => {
    await commit([id, ...replaced].map((other) => ({ setImport: [other, other !== id] })));
    return words(recoveryText).undone;
  };
  if (id === "") showToast(done);
  else offerUndo(done, undo);
}

function soleBowler({ bowlers, namelessGames, namelessBowler }: ImportPreview): string | null {
  const names = new Set(namelessGames > 0 ? [...bowlers, namelessBowler] : bowlers);
  return names.size === 1 ? ([...names][0] ?? null) : null;
}

function whyItFailed({ step, error }: NonNullable<ImportState["failure"]>): string {
  if (error instanceof ModuleUnavailable) return words(importText).needsConnection;
  const worded = isRefusal<SheetError>(error) ? sheetErrorText(error) : undefined;
  const isStorage = step === "storing" && !(error instanceof Error && error.name === "NotReadableError");
  return worded ?? (isStorage ? failureText(error) : words(importText).unreadable);
}
