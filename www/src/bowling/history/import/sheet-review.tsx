import { FileSpreadsheet } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { withoutDirectionControls } from "../../../../../js/catalogue.ts";
import { words } from "../../../common/language/language.ts";
import { announce } from "../../../common/ui/announce.tsx";
import { useBackButton } from "../../../common/ui/back-button.ts";
import { Problem } from "../../../common/ui/states.tsx";
import { showToast } from "../../../common/ui/toast.tsx";
import { isRefusal } from "../../../common/wasm/refusal.ts";
import { ModuleUnavailable } from "../../../common/wasm/worker.ts";
import { failureText } from "../edits.ts";
import { sheetErrorText } from "./file-words.ts";
import type { Source } from "./importer.ts";
import { openQuestion } from "./questions.tsx";
import type { SheetError } from "./rules.ts";
import type { ImportState } from "./use-import.ts";
import { importText } from "./words.ts";

export interface ReviewProps {
  source: Source;
  laterFiles: number;
  /** `next` is the address that shows what was imported, or null if nothing was. */
  onLeave(next: string | null): void;
}

interface Props extends ReviewProps {
  state: ImportState;
  /** What is announced of the sheet. */
  summary: string | null;
  /** What takes the sheet in, if there is anything to take. Without `run` it says what is still to answer. */
  action: { label: string; run?(): void } | null;
  children: ComponentChildren;
}

/** A sheet that is being read, looked over and taken in, for the history or for a league. */
export function SheetReview({ source, laterFiles, onLeave, state, summary, action, children }: Props): VNode {
  const t = words(importText);
  const { preview, isCurrent, work, failure } = state;
  const heading = useRef<HTMLHeadingElement>(null);
  const isStoring = work?.step === "storing";
  useEffect(() => heading.current?.focus(), [isStoring]);
  useEffect(() => void (summary && announce(summary)), [summary]);
  useBackButton(() => {
    onLeave(null);
    return true;
  });

  const cancelStoring = (): void => {
    state.cancel();
    showToast(t.cancelled);
  };
  const question = preview && openQuestion(preview, state.answers);
  const showQuestion = (): void =>
    document
      .querySelector(`.history-import [data-question=${question ?? "replacing"}]`)
      ?.scrollIntoView({ block: "center" });
  const run = question ? undefined : action?.run;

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
          <div class="history-preview" aria-busy={!isCurrent}>
            {children}
          </div>
          <div class="history-buttons history-decide">
            {(question || action) && (
              <button
                type="button"
                class={`button ${run ? "primary" : "asks"}`}
                disabled={!isCurrent}
                onClick={run ?? showQuestion}
              >
                {question ? t.answerFirst[question] : action?.label}
              </button>
            )}
            <button type="button" class="button" onClick={() => onLeave(null)}>
              {laterFiles > 0 ? t.skipFile : action ? t.cancel : t.chooseAnother}
            </button>
          </div>
        </>
      )}
    </>
  );
}

function whyItFailed({ step, error }: NonNullable<ImportState["failure"]>): string {
  if (error instanceof ModuleUnavailable) return words(importText).needsConnection;
  const worded = isRefusal<SheetError>(error) ? sheetErrorText(error) : undefined;
  const isStorage = step === "storing" && !(error instanceof Error && error.name === "NotReadableError");
  return worded ?? (isStorage ? failureText(error) : words(importText).unreadable);
}
