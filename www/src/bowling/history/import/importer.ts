import type { ImportPlan } from "../../../../../build/wasm/import.js";
import url from "../../../../../build/wasm/import_bg.wasm?url";
import { type Entry, newEntry } from "../../../common/storage/entry.ts";
import { commitEntries, withdrawEntries } from "../../../common/storage/store.ts";
import { WasmWorker } from "../../../common/wasm/worker.ts";
import { loadArchive } from "../archive.ts";
import { type DateOrder, historyOptions, type ImportPreview, type Rules } from "../rules.ts";
import type { ImportFunctions } from "./import.worker.ts";
import script from "./import.worker.ts?inline";

/** A file, or pasted text. */
export type Source = File | string;

/** What the user has said about a sheet. */
export interface Answers {
  dateOrder: DateOrder | null;
  encoding: string | null;
  rules: Rules;
  bowler: string;
  label: string;
}

export interface Job {
  signal: AbortSignal;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress(share: number): void;
}

export const NO_ANSWERS: Answers = { dateOrder: null, encoding: null, rules: {}, bowler: "", label: "" };

const PATIENCE_MS = 120_000;
const NIGHTS_A_WRITE = 500;
/** Of an import's time, about this much goes on reading and the rest on storing. */
const READING_SHARE = 0.2;

const worker = new WasmWorker<ImportFunctions>(script, url);

export async function previewSheet(source: Source, answers: Answers, job: Job): Promise<ImportPreview> {
  return (await plan(source, answers, false, job)).preview;
}

/**
 * Reads the sheet again, against the history as it is now, and stores what is new. If that is
 * cancelled or fails, the part already stored is taken out.
 */
export async function importSheet(
  source: Source,
  answers: Answers,
  { signal, onProgress }: Job,
): Promise<{ preview: ImportPreview; added: Entry[] }> {
  const reading = { signal, onProgress: (share: number) => onProgress(share * READING_SHARE) };
  const { preview, nights } = await plan(source, answers, true, reading);
  // Nights of one day, and those with no date, are listed by this time: it keeps the sheet's order.
  const start = Date.now() - nights.length;
  const added: Entry[] = [];
  try {
    for (let done = 0; done < nights.length; done += NIGHTS_A_WRITE) {
      const batch = nights.slice(done, done + NIGHTS_A_WRITE).map(({ id, night }, index) => ({
        ...newEntry("night", { data: night, resume: null }, id),
        updated: start + done + index,
      }));
      added.push(...(await commitEntries(batch)).changed.filter(({ deleted }) => deleted === undefined));
      signal.throwIfAborted();
      onProgress(READING_SHARE + ((1 - READING_SHARE) * (done + batch.length)) / nights.length);
    }
  } catch (error) {
    if (added.length > 0) await withdrawEntries(added);
    throw error;
  }
  return { preview, added };
}

async function plan(source: Source, answers: Answers, withNights: boolean, job: Job): Promise<ImportPlan> {
  const { bowler, label, ...options } = answers;
  const limit = historyOptions().mostSheetBytes;
  if ((typeof source === "string" ? source.length : source.size) > limit) {
    throw Object.assign(new Error("The file is too large."), { code: "sheet-too-large", details: { limit } });
  }
  const file = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
  const known = (await loadArchive()).history.known();
  worker.onProgress = job.onProgress;
  return worker.call("planImport", [file, options, { bowler, label }, known, withNights], job.signal, PATIENCE_MS);
}
