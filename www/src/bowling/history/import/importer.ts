import url from "../../../../../build/wasm/import_bg.wasm?url";
import { historyOptions } from "../../../common/app-rules/rules.ts";
import { WasmWorker } from "../../../common/wasm/worker.ts";
import { loadArchive } from "../archive.ts";
import { type Answers, importChoices, sheetOptions } from "./answers.ts";
import type { ImportFunctions } from "./import.worker.ts";
import script from "./import.worker.ts?inline";
import type { Import, ImportPreview } from "./rules.ts";
import { type Job, type Stored, storeImport } from "./storing.ts";

/** A file, or pasted text. */
export type Source = File | string;

export interface Imported {
  preview: ImportPreview;
  stored: Stored;
}

const PATIENCE_MS = 120_000;
/** Of an import's time, about this much goes on reading and the rest on storing. */
const READING_SHARE = 0.2;

const worker = new WasmWorker<ImportFunctions>(script, url);

export async function previewSheet(source: Source, answers: Answers, job: Job): Promise<ImportPreview> {
  const file = await contents(source);
  return (await plan(file, answers, (await loadArchive()).history.known(), false, job)).preview;
}

/** Reads the sheet again, against the history as it is now, and stores what is new or corrected. */
export async function importSheet(source: Source, answers: Answers, { signal, onProgress }: Job): Promise<Imported> {
  const file = await contents(source);
  const { history, entries } = await loadArchive();
  // A correction is made to the night that was planned on, so that a change in another tab merges with it.
  const planned = new Map(entries);
  const reading = { signal, onProgress: (share: number) => onProgress(share * READING_SHARE) };
  const changes = await plan(file, answers, history.known(), true, reading);
  const storing = { signal, onProgress: (share: number) => onProgress(READING_SHARE + share * (1 - READING_SHARE)) };
  return { preview: changes.preview, stored: await storeImport(changes, planned, storing) };
}

async function contents(source: Source): Promise<string | Uint8Array> {
  const limit = historyOptions().mostSheetBytes;
  if ((typeof source === "string" ? source.length : source.size) > limit) {
    throw Object.assign(new Error("The file is too large."), { code: "sheet-too-large", details: { limit } });
  }
  return typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
}

function plan(
  file: string | Uint8Array,
  answers: Answers,
  known: string,
  withNights: boolean,
  job: Job,
): Promise<Import> {
  job.signal.throwIfAborted();
  worker.onProgress = job.onProgress;
  const [options, choices] = [sheetOptions(answers), importChoices(answers)];
  return worker.call("planImport", [file, options, choices, known, withNights], job.signal, PATIENCE_MS);
}
