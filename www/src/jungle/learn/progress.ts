import { today } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { preference, storedPreferences } from "../../common/storage/preferences.ts";
import { afterSolving, openProgress, type PuzzleProgressView, viewProgress } from "../match/rules.ts";
import { useToday } from "../match/use-today.ts";

const stored = preference("jungle-puzzles", (value) => value);

export function useProgress(): PuzzleProgressView & { solved: number[] } {
  const progress = openProgress(useObservable(stored));
  return { ...viewProgress(progress, useToday()), solved: progress.solved };
}

export function noteSolved(number: number, opened: string): void {
  // Another tab may have solved one since this page was loaded.
  stored.set(
    afterSolving(openProgress(storedPreferences()["jungle-puzzles"] ?? stored.get()), number, opened, today()),
  );
}
