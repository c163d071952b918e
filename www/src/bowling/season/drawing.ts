import { create } from "../../../../js/element/dom.ts";
import type { Drawing, SeasonPage } from "../../../../js/season/pages.ts";
import { seasonText } from "../../../../js/season/words.ts";
import type { SeasonIds, WeeklySheet } from "../../common/app-rules/rules.ts";
import { locale, words } from "../../common/language/language.ts";

/** A sheet in the page's language. */
export function drawingOf(sheet: WeeklySheet, address: (page: SeasonPage) => string): Drawing {
  const link: Drawing["link"] = (page, label) => create("a", { href: address(page) }, label);
  return { sheet, t: words(seasonText), locale: locale(), link };
}

/** The parts of a page's address, which outlast a change to the rosters. Without an id, a name stands in. */
export function partsOf({ standings }: WeeklySheet, { team, bowler }: SeasonPage, ids?: SeasonIds): string[] {
  const key = (id: string | undefined, name = ""): string => (id === undefined ? `name-${name}` : `id-${id}`);
  if (team !== undefined)
    return ["team", key(ids?.teams[team], standings.teams.find((row) => row.team === team)?.name)];
  const name = standings.bowlers[bowler ?? -1]?.name;
  return name === undefined ? [] : ["bowler", key(ids?.members.find((member) => member[1] === name)?.[0], name)];
}

export function allPages({ standings }: WeeklySheet): SeasonPage[] {
  return [...standings.teams.map((_, team) => ({ team })), ...standings.bowlers.map((_, bowler) => ({ bowler }))];
}

/** Release 1.1.0 gave places from 1. */
export function pageOf(sheet: WeeklySheet, [kind, key = ""]: readonly string[], ids?: SeasonIds): SeasonPage {
  if (kind !== "team" && kind !== "bowler") return {};
  if (/^\d+$/.test(key)) return { [kind]: Number(key) - 1 };
  const isIt = (page: SeasonPage): boolean =>
    [ids, undefined].some((known) => partsOf(sheet, page, known).join() === `${kind},${key}`);
  return allPages(sheet).find(isIt) ?? {};
}
