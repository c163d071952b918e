import type { Entry as StoredEntry } from "../../../../build/wasm/app.js";

export type Kind = "night" | "match" | "season" | "tournament" | "puzzles";

/** What a screen stores. `data` is a versioned record, which only Rust interprets. */
export interface Content<Data = unknown> {
  data: Data;
  /** The players' names while there is something to resume, for the home screen; otherwise null. */
  resume: string[] | null;
}

export interface Entry extends StoredEntry {
  /** Whether this page made its last change. */
  isOwn?: boolean;
}

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

/** One that is not stored yet. */
export function newEntry(kind: Kind, { data, resume }: Content, id = newId()): Entry {
  const now = Date.now();
  return { id, kind, state: "live", data, resume, added: now, changed: now, deleted: 0, conflicts: 0, isCopy: false };
}

export function isSame<Value>(one: Value, other: Value): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
