import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../../scripts/lib/serve.ts";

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
    await use(await context.newPage());
    await context.close();
  },
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Everything in the page's database, outside the bin or in it. */
export function storedEntries(page, store = "entries") {
  return page.evaluate(
    (store) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("pins-and-paws");
        // Where the page has made no database, looking must not make one.
        opening.onupgradeneeded = () => opening.transaction.abort();
        opening.onerror = () => (opening.error.name === "AbortError" ? resolve([]) : reject(opening.error));
        opening.onsuccess = () => {
          const reading = opening.result.transaction(store).objectStore(store).getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    store,
  );
}

/** Stores entries, each given as `{ id, kind, data }` and perhaps `resume`, and leaves the page at home. */
export async function storeEntries(page, entries) {
  await page.goto("#/");
  await page.waitForFunction(() => indexedDB.databases().then((known) => known.length > 0));
  await page.evaluate(
    (entries) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("pins-and-paws");
        opening.onsuccess = () => {
          const writing = opening.result.transaction("entries", "readwrite");
          const envelope = { updated: Date.UTC(2025, 0, 15), edits: { test: 1 }, writer: "test", resume: null };
          for (const entry of entries) writing.objectStore("entries").put({ ...envelope, ...entry });
          writing.oncomplete = resolve;
          writing.onabort = () => reject(writing.error);
          opening.result.close();
        };
      }),
    entries,
  );
  await page.reload();
}
