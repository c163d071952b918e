import { observable } from "./observable.ts";

/** The parts of the address after `#/`. Screens live in the fragment, so any static host can reload them. */
export const route = observable(currentParts());

addEventListener("hashchange", () => route.set(currentParts()));

/** After `go`, this is ahead of `route`. */
export function currentParts(): string[] {
  return location.hash.replace(/^#\/?/, "").split("/").filter(Boolean).map(decodePart);
}

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function href(...parts: readonly (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function go(address: string): void {
  location.hash = address;
}

/** Like `go`, for a step that the Back button should not return to. */
export function redirect(address: string): void {
  history.replaceState(history.state, "", address);
  route.set(currentParts());
}

/** Where the arrow leads from a night, by its id, if that is not home. */
export const waysBack = new Map<string, string>();

export interface ScreenProps {
  /** The parts of the address after the screen's own name. */
  path: readonly string[];
}
