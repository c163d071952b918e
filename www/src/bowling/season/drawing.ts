import { create } from "../../../../js/element/dom.ts";
import type { Drawing, SeasonPage } from "../../../../js/season/pages.ts";
import { seasonText } from "../../../../js/season/words.ts";
import type { WeeklySheet } from "../../common/app-rules/rules.ts";
import { locale, words } from "../../common/language/language.ts";

/** A sheet in the page's language. `address` is given `["team", 1]`, `["bowler", 1]` or nothing. */
export function drawingOf(sheet: WeeklySheet, address: (parts: (string | number)[]) => string): Drawing {
  const link: Drawing["link"] = (page, label) => create("a", { href: address(partsOf(page)) }, label);
  return { sheet, t: words(seasonText), locale: locale(), link };
}

export function partsOf(page: SeasonPage): (string | number)[] {
  return Object.entries(page).flatMap(([kind, place]) => [kind, place + 1]);
}

export function pageOf([kind, number]: readonly string[]): SeasonPage {
  return kind === "team" || kind === "bowler" ? { [kind]: Number(number) - 1 } : {};
}
