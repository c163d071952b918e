import { today } from "../../common/language/language.ts";
import { newEntry } from "../../common/storage/entry.ts";
import { loadEntry, saveEntry } from "../../common/storage/store.ts";
import { useStored } from "../../common/storage/use-entry.ts";
import { afterSolving, type PuzzleProgress, type PuzzleProgressView, viewProgress } from "../match/rules.ts";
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

export async function noteSolved(number: number, opened: string): Promise<void> {
  const before = newEntry("puzzles", { data: await loadProgress(), resume: null }, ID);
  saveEntry(before, { data: afterSolving(latest, number, opened, today()), resume: null });
}
