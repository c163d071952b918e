import { downloadedText, fixture } from "./files.ts";
import { expect } from "./fixtures.ts";
import { earlierEntry } from "./records.ts";

/** The database and `localStorage` of a browser that used that release. */
export function storageOf(version) {
  return fixture(`browser-storage-${version}.json`);
}

export async function leaveStorage(page, storage) {
  await page.route("**/blank.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto("blank.html");
  await page.evaluate(async ({ database, localStorage: items }) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open(database.name, database.version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, values } of database.stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const value of values) store.put(value);
      }
    };
    await new Promise((opened) => opening.addEventListener("success", opened));
    opening.result.close();
  }, storage);
}

/** Leaves these entries, and no others, in a database of release 1.1.0. */
export function leaveEntries(page, entries) {
  const { database } = storageOf("1.1.0");
  const stores = database.stores.map((store) => ({
    ...store,
    values: store.name === "entries" ? entries.map(earlierEntry) : [],
  }));
  return leaveStorage(page, { database: { ...database, stores }, localStorage: {} });
}

export async function expectAllReadable(page, games) {
  await page.goto("#/settings");
  const backup = JSON.parse(await downloadedText(page, () => page.locator(".save-backup").click()));
  expect([backup.games.length, backup.unreadable.length]).toEqual([games, 0]);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

/** Each place is an address, a selector of what it shows, and perhaps a text in that. */
export async function expectPlaces(page, places) {
  for (const [address, selector, text = /./] of places) {
    await page.goto(address);
    await expect(page.locator(selector).first(), address).toContainText(text);
  }
}
