import { today } from "../../common/language/language.ts";
import { newEntry } from "../../common/storage/entry.ts";
import { loadEntry, saveEntry } from "../../common/storage/store.ts";
import { useStored } from "../../common/storage/use-entry.ts";
import {
  afterMatch,
  afterSolving,
  type Journey,
  type PuzzleProgress,
  type PuzzleProgressView,
  type SavedMatch,
  viewJourney,
  viewProgress,
} from "../match/rules.ts";
import { useToday } from "../match/use-today.ts";

const ID = "puzzles";
const NONE: PuzzleProgress = { solved: [], run: null };

/** As it was last read, so that a screen does not open on none. */
let latest = NONE;

async function loadProgress(): Promise<PuzzleProgress> {
  latest = ((await loadEntry(ID).catch(() => null))?.data as PuzzleProgress | null) ?? latest;
  return latest;
}

export function useProgress(): PuzzleProgressView & { solved: number[] } {
  const progress = useStored(loadProgress) ?? latest;
  return { ...viewProgress(progress, useToday()), solved: progress.solved };
}

/** Null until the progress has been read. */
export function useJourney(): Journey | null {
  const progress = useStored(loadProgress);
  return progress && viewJourney(progress);
}

export function noteSolved(number: number, opened: string): Promise<void> {
  return change((progress) => afterSolving(progress, number, opened, today()));
}

export function noteMatch(saved: SavedMatch): Promise<void> {
  return change((progress) => afterMatch(progress, saved));
}

async function change(after: (progress: PuzzleProgress) => PuzzleProgress | null): Promise<void> {
  const before = newEntry("puzzles", { data: await loadProgress(), resume: null }, ID);
  const data = after(latest);
  if (data) saveEntry(before, { data, resume: null });
}
