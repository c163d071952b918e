import { observable } from "../observable.ts";

/** Why games are not being saved, or what happened to some that were saved earlier. */
export type StorageTrouble = "full" | "blocked" | "newer" | "lost" | "erased" | "damaged";

export function stopsSaving(trouble: StorageTrouble | null): boolean {
  return trouble !== null && trouble !== "erased" && trouble !== "damaged";
}

export const storageTrouble = observable<StorageTrouble | null>(null);

export function troubleOf(error: unknown): "full" | "blocked" | "newer" | "lost" {
  const { name = "", message = "" } = error instanceof Error ? error : {};
  if (name === "QuotaExceededError") return "full";
  if (name === "VersionError") return "newer";
  // Chromium gives a refusal no name of its own.
  return name === "SecurityError" || /denied/.test(message) ? "blocked" : "lost";
}
