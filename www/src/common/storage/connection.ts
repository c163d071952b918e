import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { storageTrouble, troubleOf } from "./trouble.ts";

export const [RECORDS, HANDLES] = ["records", "handles"];
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

const VERSION = 3;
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
  signal?: AbortSignal,
  isLastTry = false,
): Promise<Result> {
  await pageIsShown;
  let transaction: Transaction<Mode> | undefined;
  try {
    connection ??= connect();
    const database = await withTimeout(connection);
    transaction = database.transaction([...database.objectStoreNames], mode, { durability: "strict" });
    running.add(transaction);
    const done = transaction.done;
    done.catch(() => {});
    const [, result] = await Promise.all([
      withTimeout(transaction.objectStore(HANDLES).getKey("")),
      work(transaction),
      done,
    ]);
    return result;
  } catch (error) {
    // A request that throws at once, rather than failing later, leaves its transaction alive.
    if (transaction) abort(transaction);
    if (signal?.aborted) throw signal.reason;
    if (troubleOf(error) !== "full") disconnect();
    if (isLastTry || troubleOf(error) !== "lost") throw error;
    return await inTransaction(mode, work, signal, true);
  } finally {
    if (transaction) running.delete(transaction);
  }
}

async function connect(): Promise<IDBPDatabase> {
  if (!globalThis.indexedDB) throw new DOMException("There is no IndexedDB.", "SecurityError");
  const database = await openDB("pins-and-paws", VERSION, {
    // An earlier release's stores stay as they are, until their entries have been migrated.
    upgrade(created, oldVersion) {
      created.createObjectStore(RECORDS, { keyPath: "id" }).createIndex("tags", "tags", { multiEntry: true });
      created.createObjectStore(HANDLES);
      if (oldVersion === 0 && hasConnected) storageTrouble.set("erased");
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
