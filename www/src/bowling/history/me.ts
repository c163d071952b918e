import { type HistoryCatalogue, nameKey } from "../../common/app-rules/rules.ts";
import { chosenMe } from "../card/me.ts";

/** Null for everyone, as where there is nobody else. */
export function meAmong({ bowlers, usualBowler }: HistoryCatalogue): string | null {
  const chosen = chosenMe.get();
  if (chosen === false || bowlers.length < 2) return null;
  const key = chosen === null ? null : nameKey(chosen);
  return bowlers.find((name) => nameKey(name) === key) ?? usualBowler;
}

export function isChosenMe(name: string): boolean {
  const chosen = chosenMe.get();
  return typeof chosen === "string" && nameKey(chosen) === nameKey(name);
}
