import { storeEntries } from "../support/fixtures.ts";

/** Opens an address with these entries stored. A page that was loaded with the same ones is not loaded again. */
export async function openWith(page, entries, address) {
  const ids = entries.map(({ id }) => id).join();
  if (ids === (await page.evaluate(() => window.storedIds))) return page.goto(address);
  await storeEntries(page, entries, address);
  await page.evaluate((storedIds) => void Object.assign(window, { storedIds }), ids);
}
