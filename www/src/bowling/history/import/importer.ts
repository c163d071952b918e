import url from "../../../../../build/wasm/import_bg.wasm?url";
import { withoutDirectionControls } from "../../../../../js/catalogue.ts";
import { historyOptions } from "../../../common/app-rules/rules.ts";
import { records } from "../../../common/storage/memory.ts";
import { commit, readForEditing } from "../../../common/storage/store.ts";
import type { Job } from "../../../common/storage/writing.ts";
import { WasmWorker } from "../../../common/wasm/worker.ts";
import { type Answers, importChoices, sheetOptions } from "./answers.ts";
import type { ImportFunctions } from "./import.worker.ts";
import script from "./import.worker.ts?inline";
import type { ImportPreview, LeagueSheet, PlannedImport } from "./rules.ts";

/** A file, or pasted text. */
export type Source = File | string;

export interface Imported {
  preview: ImportPreview;
  /** Empty if this file had been imported already. */
  id: string;
  /** The imports that it took the place of. */
  replaced: string[];
}

const PATIENCE_MS = 120_000;
/** Of an import's time, about this much goes on reading and the rest on storing. */
const READING_SHARE = 0.2;

const worker = new WasmWorker<ImportFunctions>(script, url);

export async function previewSheet(source: Source, answers: Answers, job: Job): Promise<ImportPreview> {
  const file = await contents(source);
  return (await plan(file, answers, false, job)).preview;
}

export async function previewLeague(source: Source, answers: Answers, job: Job): Promise<LeagueSheet> {
  const file = await contents(source);
  worker.onProgress = job.onProgress;
  return worker.call("readLeague", [file, sheetOptions(answers)], job.signal, PATIENCE_MS);
}

/** Reads the sheet again, against the history as it is now, and stores what is new or corrected. */
export async function importSheet(source: Source, answers: Answers, { signal, onProgress }: Job): Promise<Imported> {
  const file = await contents(source);
  const reading = { signal, onProgress: (share: number) => onProgress(share * READING_SHARE) };
  const planned = await plan(file, answers, true, reading);
  const storing = { signal, onProgress: (share: number) => onProgress(READING_SHARE + share * (1 - READING_SHARE)) };
  const name = typeof source === "string" ? "" : withoutDirectionControls(source.name);
  const { result: id = "" } = await commit({ import: [planned.import, name] }, storing);
  return { preview: planned.preview, id, replaced: (answers.replaces ?? []).filter((other) => other !== id) };
}

async function contents(source: Source): Promise<string | Uint8Array> {
  const limit = historyOptions().mostSheetBytes;
  if ((typeof source === "string" ? source.length : source.size) > limit) {
    throw Object.assign(new Error("The file is too large."), { code: "sheet-too-large", details: { limit } });
  }
  return typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
}

async function plan(
  file: string | Uint8Array,
  answers: Answers,
  withNights: boolean,
  job: Job,
): Promise<PlannedImport> {
  await readForEditing("everything");
  job.signal.throwIfAborted();
  worker.onProgress = job.onProgress;
  const [options, choices] = [sheetOptions(answers), importChoices(answers)];
  return worker.call("planImport", [file, options, choices, records().known(), withNights], job.signal, PATIENCE_MS);
}
