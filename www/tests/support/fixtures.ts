import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/serve.ts";
import { entriesIn, rowsOf } from "./records.ts";

export { expect };
export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const SITE = `${ROOT}dist/site`;

/**
 * Every test runs on an unhelpful host: under a sub-path, with `.wasm` served as the wrong type. It
 * fails on an uncaught error, a breach of the page's policy, or a request to another origin.
 */
export const test = base.extend({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await serve(SITE, { base: "/club/games/", types: { ".wasm": "text/plain" } });
      await use(host);
      await host.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ host }, use) => use(host.url),
  /** A page on another device. */
  phone: async ({ browser }, use) => {
    const context = await browser.newContext();
    const faults = faultsOf(context);
    await use(await context.newPage());
    await context.close();
    expect(faults).toEqual([]);
  },
  context: async ({ context }, use) => {
    const faults = faultsOf(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

function faultsOf(context) {
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
  context.on("request", (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) faults.push(request.url());
  });
  return faults;
}

/** What one store of the page's database holds. */
export function storedRows(page, store = "records") {
  return page.evaluate(
    (store) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("pins-and-paws");
        // Where the page has made no database, looking must not make one.
        opening.onupgradeneeded = () => opening.transaction.abort();
        opening.onerror = () => (opening.error.name === "AbortError" ? resolve([]) : reject(opening.error));
        opening.onsuccess = () => {
          const database = opening.result;
          if (database.objectStoreNames.contains(store)) {
            const reading = database.transaction(store).objectStore(store).getAll();
            reading.onsuccess = () => resolve(reading.result);
          } else resolve([]);
          database.close();
        };
      }),
    store,
  );
}

/** The stored nights, matches and seasons that are "live", "binned" or "erased". */
export async function storedEntries(page, state = "live") {
  return entriesIn(await storedRows(page)).filter((entry) => entry.state === state);
}

/** Runs in the page before its own code, whose connection therefore waits for this one. */
function writeRows(rows) {
  const opening = indexedDB.open("pins-and-paws", 3);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("records", { keyPath: "id" }).createIndex("tags", "tags", { multiEntry: true });
    opening.result.createObjectStore("handles");
  };
  window.rowsWritten = new Promise((resolve, reject) => {
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const writing = opening.result.transaction("records", "readwrite");
      for (const row of rows) writing.objectStore("records").put(row);
      writing.oncomplete = () => resolve(true);
      writing.onabort = () => reject(writing.error);
      opening.result.close();
    };
  });
}

/** Stores rows, in place of any with their ids, and loads the page at `address`. */
export async function storeRows(page, rows, address = "#/") {
  const isLoaded = page.url() !== "about:blank";
  if (isLoaded) await page.goto("#/");
  const script = await page.addInitScript(writeRows, rows);
  await (isLoaded ? page.reload() : page.goto(address));
  expect(await page.evaluate(() => window.rowsWritten)).toBe(true);
  await script.dispose();
  if (isLoaded && address !== "#/") await page.goto(address);
}

/** The same for entries, each given as `{ id, kind, data }` and perhaps `resume`. */
export function storeEntries(page, entries, address = "#/") {
  return storeRows(page, rowsOf(entries), address);
}
