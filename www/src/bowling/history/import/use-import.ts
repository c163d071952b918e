import { useEffect, useRef, useState } from "preact/hooks";
import type { Job } from "../../../common/storage/writing.ts";
import { type Answers, type Asking, NO_ANSWERS } from "./answers.ts";
import type { Source } from "./importer.ts";
import { recallLayouts } from "./remembered-layouts.ts";
import type { ImportPreview } from "./rules.ts";

/** A name that is being typed is not read against the whole sheet at every letter. */
const TYPING_PAUSE_MS = 250;

type Step = "reading" | "storing";

type Task<Result> = (source: Source, answers: Answers, job: Job) => Promise<Result>;

export interface ImportState<Preview extends ImportPreview = ImportPreview> extends Asking {
  /** The latest reading. It stays in view while the sheet is read again with other answers. */
  preview: Preview | null;
  /** Whether the preview is that of the answers as they are now. */
  isCurrent: boolean;
  work: { step: Step; share: number } | null;
  failure: { step: Step; error: unknown } | null;
  /** Stores only what the preview shows, and once. Null if it did not, was cancelled or failed. */
  store<Result>(task: Task<Result>): Promise<Result | null>;
  cancel(): void;
}

/** One sheet on its way in. Leaving the screen cancels whatever is under way. */
export function useImport<Preview extends ImportPreview>(
  source: Source,
  previewOf: Task<Preview>,
  given: Partial<Answers>,
): ImportState<Preview> {
  const [answers, setAnswers] = useState<Answers>({ ...NO_ANSWERS, ...given });
  const [shown, setShown] = useState<{ preview: Preview; answers: Answers } | null>(null);
  const [work, setWork] = useState<ImportState["work"]>({ step: "reading", share: 0 });
  const [failure, setFailure] = useState<ImportState["failure"]>(null);
  const running = useRef<AbortController | null>(null);
  // A second tap can come before the first has been drawn.
  const latest = useRef({ answers, isStoring: false }).current;

  function onAnswer(next: Answers): void {
    if (latest.isStoring) return;
    running.current?.abort();
    latest.answers = next;
    setAnswers(next);
  }

  async function run<Result>(step: Step, task: Task<Result>): Promise<Result | null> {
    const own = new AbortController();
    running.current = own;
    const onProgress = (share: number): void => void (own.signal.aborted || setWork({ step, share }));
    setFailure(null);
    onProgress(0);
    try {
      return await task(source, answers, { signal: own.signal, onProgress });
    } catch (error) {
      if (error !== own.signal.reason) setFailure({ step, error });
      if (running.current === own) setWork(null);
      return null;
    }
  }

  async function read(): Promise<void> {
    const preview = await run("reading", previewOf);
    if (preview === null || latest.answers !== answers) return;
    const layouts = answers.layouts === null ? recallLayouts(preview.sheet.tables) : {};
    if (Object.keys(layouts).length > 0) return onAnswer({ ...answers, layouts });
    setShown({ preview, answers });
    setWork(null);
  }

  async function store<Result>(task: Task<Result>): Promise<Result | null> {
    if (latest.isStoring || shown?.answers !== latest.answers) return null;
    latest.isStoring = true;
    const imported = await run("storing", task);
    latest.isStoring = imported !== null;
    return imported;
  }

  useEffect(() => {
    const before = shown?.answers ?? answers;
    const isTyping = before.bowler !== answers.bowler || before.label !== answers.label;
    const timer = setTimeout(read, isTyping ? TYPING_PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [answers]);
  const cancel = (): void => running.current?.abort();
  useEffect(() => cancel, []);

  const isCurrent = shown?.answers === answers;
  return { answers, onAnswer, preview: shown?.preview ?? null, isCurrent, work, failure, store, cancel };
}
