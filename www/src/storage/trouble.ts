import { observable } from "../app/observable.ts";

/** Why games are not being saved, or that those saved earlier were erased while the page was open. */
export type StorageTrouble = "full" | "blocked" | "newer" | "erased";

export const storageTrouble = observable<StorageTrouble | null>(null);

export function troubleOf(error: unknown): StorageTrouble {
  const name = error instanceof Error ? error.name : "";
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked";
}
