import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { storageTrouble, troubleOf } from "./trouble.ts";

export const [ENTRIES, BIN] = ["entries", "bin"];
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

const VERSION = 2;
/** A database that another page has locked gives no answer at all. */
const TIMEOUT_MS = 6000;

let connection: Promise<IDBPDatabase> | null = null;
let hasConnected = false;
const running = new Set<{ abort(): void }>();
let pageIsShown = Promise.resolve();

// In WebKit, a page that is left during a write keeps its lock, and the next page's storage hangs.
addEventListener("pagehide", () => {
  pageIsShown = new Promise((shown) => addEventListener("pageshow", () => shown(), { once: true }));
  running.forEach(abort);
  disconnect();
});

/** Runs `work`, all or nothing. If the connection has been lost, it makes another and runs it again. */
export async function inTransaction<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result>,
  isLastTry = false,
): Promise<Result> {
  await pageIsShown;
  let transaction: Transaction<Mode> | undefined;
  try {
    connection ??= connect();
    transaction = (await withTimeout(connection)).transaction([ENTRIES, BIN], mode, { durability: "strict" });
    running.add(transaction);
    const done = transaction.done;
    done.catch(() => {});
    const [, result] = await Promise.all([
      withTimeout(transaction.objectStore(BIN).getKey("")),
      work(transaction),
      done,
    ]);
    return result;
  } catch (error) {
    // A request that throws at once, rather than failing later, leaves its transaction alive.
    if (transaction) abort(transaction);
    if (troubleOf(error) !== "full") disconnect();
    if (isLastTry || troubleOf(error) !== "lost") throw error;
    return await inTransaction(mode, work, true);
  } finally {
    if (transaction) running.delete(transaction);
  }
}

async function connect(): Promise<IDBPDatabase> {
  if (!globalThis.indexedDB) throw new DOMException("There is no IndexedDB.", "SecurityError");
  const database = await openDB("pins-and-paws", VERSION, {
    upgrade(created, oldVersion, _version, upgrading) {
      if (oldVersion === 0) {
        const entries = created.createObjectStore(ENTRIES, { keyPath: "id" });
        entries.createIndex("kind", "kind");
        // Null is no key, so this index holds just the entries that can be resumed.
        entries.createIndex("resume", "resume");
        if (hasConnected) storageTrouble.set("erased");
      }
      upgrading.objectStore(ENTRIES).createIndex("rivals", "rivals.length");
      created.createObjectStore(BIN, { keyPath: "id" });
    },
    blocking: reconnect,
    terminated: reconnect,
  });
  hasConnected = true;
  return database;
}

/** Only the next connection shows whether the last was merely dropped, or the database erased. */
function reconnect(): void {
  disconnect();
  inTransaction("readonly", async () => {}).catch((error) => storageTrouble.set(troubleOf(error)));
}

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function abort(transaction: { abort(): void }): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

function withTimeout<Result>(answer: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The database does not answer.")), TIMEOUT_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
