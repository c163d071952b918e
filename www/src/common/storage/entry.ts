export const KINDS = ["night", "match"] as const;
export type Kind = (typeof KINDS)[number];

/** What a screen stores. `data` is a versioned record, which only Rust interprets. */
export interface Content<Data = unknown> {
  data: Data;
  /** The players' names while there is something to resume, for the home screen; otherwise null. */
  resume: string[] | null;
}

/** A bowling night or a match, as it is stored. Read `data` through Rust: it may be damaged, or newer. */
export interface Entry<Data = unknown> extends Content<Data> {
  id: string;
  kind: Kind;
  /** When it last changed, in milliseconds since 1970. */
  updated: number;
  /** How many changes each writer has made, which tells whether one copy grew from another. */
  edits: Record<string, number>;
  /** The writer of the last change. */
  writer: string;
}

/** Each loaded page is one writer. */
export const WRITER = newId();

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

export function newEntry<Data>(kind: Kind, content: Content<Data>, id: string = newId()): Entry<Data> {
  return revise({ id, kind, updated: 0, edits: {}, writer: WRITER, ...content }, content);
}

/** The next version of an entry. */
export function revise<Data>(entry: Entry, { data, resume }: Content<Data>): Entry<Data> {
  const edits = { ...entry.edits, [WRITER]: (entry.edits[WRITER] ?? 0) + 1 };
  return { id: entry.id, kind: entry.kind, updated: Date.now(), edits, writer: WRITER, resume, data };
}

/** Whether `later` holds every change that `earlier` does. */
export function descendsFrom(later: Entry, earlier: Entry): boolean {
  return Object.entries(earlier.edits).every(([writer, count]) => (later.edits[writer] ?? 0) >= count);
}

/** Where an entry goes when its own id holds changes that it lacks. */
export function asCopy(entry: Entry): Entry {
  return { ...entry, id: `${entry.id}.${entry.writer}` };
}

export function isEntry(value: unknown): value is Entry {
  const { id, kind, updated, edits, writer, resume }: Partial<Record<keyof Entry, unknown>> = Object(value);
  return (
    typeof id === "string" &&
    typeof writer === "string" &&
    KINDS.some((known) => known === kind) &&
    typeof updated === "number" &&
    !Number.isNaN(new Date(updated).getTime()) &&
    typeof edits === "object" &&
    edits !== null &&
    Object.values(edits).every(Number.isInteger) &&
    (resume === null || (Array.isArray(resume) && resume.every((name) => typeof name === "string")))
  );
}
