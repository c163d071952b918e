// What any list of games says about the bin and about conflicts.

import { ArchiveRestore } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../language/language.ts";
import { href, route } from "../route.ts";
import { commit, type Outcome, readForEditing } from "../storage/store.ts";
import { troubleOf } from "../storage/trouble.ts";
import { recoveryText } from "./recovery-words.ts";
import { showToast } from "./toast.tsx";
import { appText } from "./words.ts";

export function whyNotStored(error: unknown): string {
  return words(recoveryText).notStored[troubleOf(error)];
}

export function sayNotStored(error: unknown): void {
  showToast(whyNotStored(error));
}

/** Says what was `done`, and offers to take it back. `undo` returns what to say then. */
export function offerUndo(done: string, undo: () => Promise<string>): void {
  const label = words(appText).undo;
  const run = (): void => void undo().then(showToast, (error) => showToast(whyNotStored(error), { label, run }));
  showToast(done, { label, run });
}

/** An edit made since, in this tab or another, is worth more than the undo. */
export function offerToTakeBack(done: string, { undo }: Pick<Outcome, "undo">, onUndone?: () => void): void {
  offerUndo(done, async () => {
    const isUndone = (await commit(undo)).result !== undefined;
    if (isUndone) onUndone?.();
    return words(recoveryText)[isUndone ? "undone" : "changedSince"];
  });
}

export async function moveToBin(id: string, done: string): Promise<void> {
  await commit({ delete: id });
  offerToPutBack(done, id);
}

export function offerToPutBack(done: string, id: string): void {
  offerUndo(done, async () => words(recoveryText)[(await putBack(id)) ? "undone" : "erased"]);
}

/** Says whether it was still there to put back. */
export async function putBack(id: string): Promise<boolean> {
  await readForEditing("everything");
  return (await commit({ putBack: id })).result !== undefined;
}

export function ConflictNotice({ count }: { count: number }): VNode | null {
  return count === 0 ? null : (
    <div class="offer screen-only">
      <p>{words(recoveryText).conflicts(count)}</p>
      <a class="button" href={href("conflicts")}>
        {words(appText).settle}
      </a>
    </div>
  );
}

export function BinLink(): VNode {
  return (
    <a class="button quiet" href={href("bin", ...route.get().slice(0, 1))}>
      <ArchiveRestore /> {words(recoveryText).bin}
    </a>
  );
}
