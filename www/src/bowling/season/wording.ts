import { withoutDirectionControls } from "../../../../js/catalogue.ts";
import { seasonText } from "../../../../js/season/words.ts";
import { digits, formatDate, words } from "../../common/language/language.ts";

export function leagueName(name: string | undefined): string {
  return withoutDirectionControls(String(name ?? "")) || words(seasonText).league;
}

/** `index` counts from 0. */
export function weekName(index: number, date?: string | null): string {
  return [words(seasonText).week(digits(index + 1)), date && formatDate(date)].filter(Boolean).join(" – ");
}
