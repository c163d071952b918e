export const KINDS = ["night", "match", "season"] as const;
export type Kind = (typeof KINDS)[number];

/** What a screen stores. `data` is a versioned record, which only Rust interprets. */
export interface Content<Data = unknown> {
  data: Data;
  /** The players' names while there is something to resume, for the home screen; otherwise null. */
  resume: string[] | null;
}

/** How many changes each writer has made, which tells whether one version grew from another. */
type Edits = Record<string, number>;

/** A bowling night, a match or a season, as it is stored. Read `data` through Rust: it may be damaged, or newer. */
export interface Entry<Data = unknown> extends Content<Data> {
  id: string;
  kind: Kind;
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
  edits: Edits;
  /** The writer of the last change. */
  writer: string;
  /** When it was made, or last put back. The first release did not say. */
  added?: number;
  /** When its record last changed, if that was before `updated`. */
  played?: number;
  /** When it went to the bin. */
  deleted?: number;
  /** Whether that was by undoing its import. */
  undone?: true;
  /**
   * For a part or a version of another entry, in the bin: that entry's record with it and without it.
   * With no `after`, a version goes back as it is, and takes none of the later changes.
   */
  from?: { id: string; before: unknown; after: unknown };
  /** Earlier records, from which another tab or device may have gone on. */
  past?: { edits: Edits; data: unknown }[];
  /** Versions that conflict with this one. They count for nothing until the user chooses. */
  rivals?: Entry[];
}

/** Each loaded page is one writer. */
export const WRITER = newId();
const KEPT_PAST = 8;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

/** An id that the caller chooses may have been used before, so such an entry has a writer of its own. */
export function newEntry<Data>(kind: Kind, { data, resume }: Content<Data>, id?: string): Entry<Data> {
  const [writer, now] = [id === undefined ? WRITER : newId(), Date.now()];
  return { id: id ?? newId(), kind, updated: now, edits: { [writer]: 1 }, writer, resume, data, added: now };
}

/** The next version of an entry. One that was in the bin is out of it. */
export function revise<Data>(entry: Entry, { data, resume }: Content<Data>, writer = WRITER): Entry<Data> {
  const { id, kind, edits, added, rivals, past = [] } = entry;
  const count = edits[writer] ?? 0;
  // Counting on from here would claim the changes that this writer made to a rival.
  if (rivals?.some((rival) => (rival.edits[writer] ?? 0) > count)) return revise(entry, { data, resume }, `${writer}+`);
  const isMidPlay = entry.writer === writer && (entry.resume !== null || kind === "season");
  return {
    ...{ id, kind, updated: Date.now(), edits: { ...edits, [writer]: count + 1 }, writer, resume, data, added, rivals },
    played: data === entry.data ? lastPlayed(entry) : undefined,
    past: isMidPlay ? past : [...past, { edits, data: entry.data }].slice(-KEPT_PAST),
  };
}

export function lastPlayed({ played, updated }: Entry): number {
  return played ?? updated;
}

/** A time that puts entries in the order of their play. Coming back from the bin moves `added`, but is no play. */
export function firstKnown(entry: Entry): number {
  return Math.min(entry.added ?? Infinity, lastPlayed(entry));
}

/** Whether it is another version of the entry that it is `from`, and not one game of that. */
export function isVersion({ from, data }: Entry): boolean {
  return from !== undefined && isSame(from.before, data);
}

/** Whether `later` holds every change that `earlier` does. */
export function descendsFrom(later: Entry, earlier: Entry): boolean {
  return Object.entries(earlier.edits).every(([writer, count]) => (later.edits[writer] ?? 0) >= count);
}

export function isSame<Value>(one: Value, other: Value): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** The first release stored a conflicting version as a copy, whose id adds a dot and a writer. */
export function originalId(id: string): string {
  return id.split(".")[0] || id;
}

export function isEntry(value: unknown): value is Entry {
  const { id, kind, updated, edits, writer, resume, past, rivals }: Partial<Record<keyof Entry, unknown>> =
    Object(value);
  return (
    typeof id === "string" &&
    typeof writer === "string" &&
    KINDS.some((known) => known === kind) &&
    typeof updated === "number" &&
    !Number.isNaN(new Date(updated).getTime()) &&
    typeof edits === "object" &&
    edits !== null &&
    Object.values(edits).every(Number.isInteger) &&
    (resume === null || (Array.isArray(resume) && resume.every((name) => typeof name === "string"))) &&
    (past === undefined || Array.isArray(past)) &&
    (rivals === undefined || (Array.isArray(rivals) && rivals.every(isEntry)))
  );
}
