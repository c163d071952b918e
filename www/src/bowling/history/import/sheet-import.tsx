import type { VNode } from "preact";
import { words } from "../../../common/language/language.ts";
import { commit } from "../../../common/storage/store.ts";
import { offerUndo } from "../../../common/ui/recovery.tsx";
import { recoveryText } from "../../../common/ui/recovery-words.ts";
import { showToast } from "../../../common/ui/toast.tsx";
import { chosenMe } from "../../card/me.ts";
import { loadArchive } from "../archive.ts";
import { addressOf, WHOLE_HISTORY } from "../view.ts";
import { Found, isReplacingOpen, ReplacingQuestion } from "./found-list.tsx";
import { foundText } from "./found-words.ts";
import { type Imported, importSheet, previewSheet } from "./importer.ts";
import { Findings, headline, Sample } from "./preview.tsx";
import { Problems } from "./problems.tsx";
import { Questions, ReadingChoices, RowDefaults } from "./questions.tsx";
import type { ImportPreview } from "./rules.ts";
import { type ReviewProps, SheetReview } from "./sheet-review.tsx";
import { Tables } from "./tables.tsx";
import { useImport } from "./use-import.ts";
import { importText } from "./words.ts";

/** A sheet on its way into the history, where it `replaces` an import if one is given. */
export function SheetImport({ replaces, ...review }: ReviewProps & { replaces?: string }): VNode {
  const t = words(importText);
  const state = useImport(review.source, previewSheet, { replaces: replaces === undefined ? null : [replaces] });
  const { answers, onAnswer, preview } = state;

  const importGames = async (): Promise<void> => {
    let wasEmpty = false;
    const done = await state.store(async (...request) => {
      wasEmpty = (await loadArchive()).history.catalogue().bowlers.length === 0;
      return importSheet(...request);
    });
    if (done === null) return;
    const bowler = soleBowler(done.preview);
    if (wasEmpty && bowler) chosenMe.set(bowler);
    offerToUndo(done);
    review.onLeave(addressOf({ ...WHOLE_HISTORY, tab: "statistics", bowler }));
  };
  const actionFor = (preview: ImportPreview): { label: string; run?(): void } | null => {
    const hasChanges = preview.newGames + preview.correctedGames > 0;
    if (isReplacingOpen({ preview, answers })) return { label: t.answerFirst.replacing };
    if (answers.replaces?.length && (hasChanges || preview.knownGames > 0))
      return { label: words(foundText).replace, run: importGames };
    return hasChanges ? { label: t.importGames(preview.newGames, preview.correctedGames), run: importGames } : null;
  };
  const asking = preview && { preview, answers, onAnswer, source: review.source };

  return (
    <SheetReview
      {...review}
      state={state}
      summary={preview && headline(preview)}
      action={preview && actionFor(preview)}
    >
      {asking && (
        <>
          <Findings {...asking} />
          <Questions {...asking} />
          <ReplacingQuestion {...asking} />
          <Tables {...asking} />
          <Sample preview={asking.preview} />
          <Found {...asking} />
          <Problems sheet={asking.preview.sheet} />
          <ReadingChoices {...asking}>
            <RowDefaults {...asking} />
          </ReadingChoices>
        </>
      )}
    </SheetReview>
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
