import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../../../common/storage/entry.ts";
import type { ImportPreview } from "../rules.ts";
import { type Answers, importSheet, previewSheet, type Source } from "./importer.ts";

/** A name that is being typed is not read against the whole sheet at every letter. */
const TYPING_PAUSE_MS = 250;

export interface ImportState {
  /** The latest reading. It stays in view while the sheet is read again with other answers. */
  preview: ImportPreview | null;
  work: { step: "reading" | "storing"; share: number } | null;
  failure: { step: "reading" | "storing"; error: unknown } | null;
  /** Resolves to null if it was cancelled or failed. */
  store(): Promise<{ preview: ImportPreview; added: Entry[] } | null>;
  cancel(): void;
}

/** One sheet on its way in. Leaving the screen cancels whatever is under way. */
export function useImport(source: Source, answers: Answers): ImportState {
  const [preview, setPreview] = useState<ImportPreview | null>(null);
  const [work, setWork] = useState<ImportState["work"]>({ step: "reading", share: 0 });
  const [failure, setFailure] = useState<ImportState["failure"]>(null);
  const running = useRef<AbortController | null>(null);

  async function run<Result>(
    step: "reading" | "storing",
    task: (...args: Parameters<typeof previewSheet>) => Promise<Result>,
  ): Promise<Result | null> {
    running.current?.abort();
    const own = new AbortController();
    running.current = own;
    const onProgress = (share: number): void => void (own.signal.aborted || setWork({ step, share }));
    setFailure(null);
    onProgress(0);
    try {
      return await task(source, answers, { signal: own.signal, onProgress });
    } catch (error) {
      if (error !== own.signal.reason) setFailure({ step, error });
      return null;
    } finally {
      if (running.current === own) setWork(null);
    }
  }

  useEffect(() => {
    const before = running.current;
    const read = async (): Promise<void> => {
      // The import may have been started during the pause.
      const fresh = running.current === before && (await run("reading", previewSheet));
      if (fresh) setPreview(fresh);
    };
    const timer = setTimeout(read, preview === null ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [answers]);
  useEffect(() => () => running.current?.abort(), []);

  return { preview, work, failure, store: () => run("storing", importSheet), cancel: () => running.current?.abort() };
}
