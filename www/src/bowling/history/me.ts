import { type HistoryCatalogue, nameKey } from "../../common/app-rules/rules.ts";
import { preference } from "../../common/storage/preferences.ts";

/** The bowler whom the history opens on: false for everyone, and null until that is chosen. */
export const chosenMe = preference<string | false | null>("me", (stored) =>
  typeof stored === "string" || stored === false ? stored : null,
);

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
