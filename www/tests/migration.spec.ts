// The move from an earlier release's stores to records.
import { expect, storedEntries, storedRows, test } from "./support/fixtures.ts";
import { expectCard, storedBalls } from "./support/quick-game.ts";
import { earlierEntry } from "./support/records.ts";
import { expectAllReadable, leaveEntries, leaveStorage, storageOf } from "./support/released.ts";
import { night } from "./views/history.ts";

const STORAGE = storageOf("1.1.0");
const earlierStores = (page) => Promise.all(["bin", "entries"].map((store) => storedRows(page, store)));

/** Runs in the page. The third row that is written is the last. */
function interrupt(way) {
  const { put } = IDBObjectStore.prototype;
  const keepBusy = (store) => store.count().addEventListener("success", () => keepBusy(store));
  let count = 0;
  IDBObjectStore.prototype.put = function (row) {
    if (row.id !== "puzzles" && ++count >= 3) {
      window.isInterrupted = true;
      if (way === "full storage") throw new DOMException("Full", "QuotaExceededError");
      keepBusy(this);
    }
    return put.call(this, row);
  };
}

for (const way of ["full storage", "leaving the page"]) {
  test(`a migration that is interrupted by ${way} loses nothing`, async ({ page }) => {
    await leaveStorage(page, STORAGE);
    const script = await page.addInitScript(interrupt, way);
    await page.goto("#/season");
    await page.waitForFunction(() => window.isInterrupted);
    if (way === "full storage") {
      await expect(page.getByRole("alert")).toContainText("Storage is full");
      await expect(page.locator(".season-listed")).toContainText("Thursday");
    }
    await script.dispose();
    await page.goto("blank.html");
    expect(await earlierStores(page)).toEqual(STORAGE.database.stores.map(({ values }) => values));
    expect(await storedEntries(page)).toEqual([]);

    await expectAllReadable(page, 4);
    expect(await storedEntries(page, "binned")).toHaveLength(1);
    expect(await earlierStores(page)).toEqual([[], []]);
  });
}

test("what a tab of an earlier release writes to its journal after the upgrade is taken in", async ({
  page: old,
  context,
}) => {
  const bowled = (balls, count) => ({ ...night("night", null, "", [["Ana", balls]]), edits: { test: count } });
  const journal = "pins-and-paws:journal:test";
  await leaveEntries(old, [bowled("10", 1)]);
  const page = await context.newPage();
  await page.goto("#/lane/night");
  await expectCard(page, "X");

  await old.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [journal, JSON.stringify([earlierEntry(bowled("10 7 2", 3))])],
  );
  await expectCard(page, "X 72");
  expect(await storedBalls(page)).toEqual(["10 7 2"]);
  await expect(page.getByText("changed in two places")).toHaveCount(0);
  await expect.poll(() => old.evaluate((key) => localStorage.getItem(key), journal)).toBeNull();
});
