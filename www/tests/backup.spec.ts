import { downloadedText, fixture, fixturePath } from "./support/files.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";

async function saveBackup(page) {
  await page.goto("#/settings");
  return downloadedText(page, () => page.getByRole("button", { name: "Save a backup" }).click());
}

async function restore(page, text) {
  await page.goto("#/settings");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
}

test("a backup of version 1 restores whole, and saves again as it was", async ({ page }) => {
  await page.goto("#/settings");
  await page.locator("input[type=file]").setInputFiles(fixturePath("backup-v1.json"));
  await expect(page.getByText("3 added")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  const [saved, original] = [JSON.parse(await saveBackup(page)), fixture("backup-v1.json")];
  expect(saved).toEqual({ ...original, games: original.games.toReversed() });
});

test("restoring merges: it adds, updates, never goes back, and keeps both sides of a clash", async ({
  page,
  browser,
  host,
}) => {
  await startBowling(page, "X");
  await expectCard(page, "X");
  const game = page.url();
  const early = await saveBackup(page);
  await page.goto(game);
  await expectCard(page, "X");
  await page.keyboard.type("72");
  const later = await saveBackup(page);

  const phone = await (await browser.newContext({ baseURL: host.url })).newPage();
  await storeEntries(phone, [{ id: "own", kind: "night", data: fixture("night-v1.json") }]);
  const [own] = await storedBalls(phone);
  for (const [backup, report, balls] of [
    [early, "1 added", "10"],
    [later, "1 brought up to date", "10 7 2"],
    [early, "1 already here", "10 7 2"],
  ]) {
    await restore(phone, backup);
    await expect(phone.getByText(report)).toBeVisible();
    expect(await storedBalls(phone)).toEqual([own, balls].sort());
  }

  for (const [device, key] of [
    [phone, "9"],
    [page, "8"],
  ]) {
    await device.goto(game);
    await expectCard(device, "X 72");
    await device.keyboard.type(key);
  }
  const clashing = await saveBackup(page);
  for (const report of ["both versions are kept", "1 already here"]) {
    await restore(phone, clashing);
    await expect(phone.getByText(report)).toBeVisible();
    expect(await storedBalls(phone)).toEqual([own, "10 7 2 8", "10 7 2 9"].sort());
  }
  await phone.context().close();
});

test("a bad backup changes nothing, and says why", async ({ page }) => {
  const backup = fixture("backup-v1.json");
  const [good, other] = backup.games;
  for (const [text, cause] of [
    [JSON.stringify({ ...backup, games: [good, { ...other, data: {} }] }), "Game 2 in the backup is damaged"],
    [JSON.stringify(backup).slice(0, 500), "The end of the backup is missing"],
    [JSON.stringify({ ...backup, version: 2 }), "A newer release"],
    ["Ana,9,1,5,4", "not a Pins & Paws backup"],
  ]) {
    await restore(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await storedEntries(page)).toEqual([]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "auto");
});

test("a restore that storage refuses half way stores nothing", async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (entry) {
      if (entry.kind === "match") throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, entry);
    };
  });
  await restore(page, JSON.stringify(fixture("backup-v1.json")));
  await expect(page.getByRole("alert")).toContainText("Nothing was changed");
  expect(await storedEntries(page)).toEqual([]);
});
