import { observable } from "../observable.ts";

/** Why games are not being saved, or what happened to some that were saved earlier. */
export type StorageTrouble = "full" | "blocked" | "newer" | "erased" | "damaged";

export function stopsSaving(trouble: StorageTrouble | null): boolean {
  return trouble === "full" || trouble === "blocked" || trouble === "newer";
}

export const storageTrouble = observable<StorageTrouble | null>(null);

export function troubleOf(error: unknown): StorageTrouble {
  const name = error instanceof Error ? error.name : "";
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked";
}
