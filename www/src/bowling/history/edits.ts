import { historyOptions, type NightError, type Place, type StoreCommand } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { commit } from "../../common/storage/store.ts";
import { offerToPutBack, offerToTakeBack, whyNotStored } from "../../common/ui/recovery.tsx";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { historyErrorText } from "./error-words.ts";
import { bowlerName } from "./wording.ts";

/** Stores a change, all or nothing, and offers to take it back. */
export async function storeChange(command: StoreCommand, done: string, onUndone?: () => void): Promise<void> {
  offerToTakeBack(done, await commit(command), onUndone);
}

export async function deleteGame(id: string, place: Place, done: string): Promise<void> {
  offerToPutBack(done, (await commit({ deleteGame: [id, place] })).result ?? id);
}

/** Why an edit was refused, by Rust or by the storage. */
export function failureText(error: unknown): string {
  const t = words(historyErrorText);
  if (!isRefusal<NightError>(error)) return whyNotStored(error);
  if (error.code === "handicap-too-high") return t.badHandicap(error.details.limit);
  if (error.code === "repeated-name") return t.repeatedName(bowlerName(error.details.name));
  if (error.code === "score-too-high") return t.badScore(historyOptions().highestScore);
  if (error.code === "invalid-night-date") return t.badDate;
  return error.code === "name-too-long" ? t.longName : t.changedElsewhere;
}
