import { restore, saveBackup } from "./support/backups.ts";
import { fixture, fixturePath } from "./support/files.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";

test("a backup of version 1 restores whole, and saves again as it was", async ({ page }) => {
  await page.goto("#/settings");
  await page.locator("input[type=file]").setInputFiles(fixturePath("backup-v1.json"));
  await expect(page.getByText("3 added")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  const [saved, original] = [JSON.parse(await saveBackup(page)), fixture("backup-v1.json")];
  expect(saved).toEqual({ ...original, version: 2, games: original.games.toReversed(), bin: [] });
});

test("a backup of version 2 restores whole, with its conflict and its bin", async ({ page }) => {
  const original = fixture("backup-v2.json");
  await page.clock.setFixedTime(original.games[0].updated);
  await restore(page, JSON.stringify(original), "Restored:");
  await expect(page.getByText("A game was changed in two places")).toBeVisible();
  expect(JSON.parse(await saveBackup(page))).toEqual(original);
});

test("restoring adds, updates and never goes back", async ({ page, phone }) => {
  await startBowling(page, "X");
  await expectCard(page, "X");
  const game = page.url();
  const early = await saveBackup(page);
  await page.goto(game);
  await expectCard(page, "X");
  await page.keyboard.type("72");
  const later = await saveBackup(page);

  await storeEntries(phone, [{ id: "own", kind: "night", data: fixture("night-v1.json") }]);
  const [own] = await storedBalls(phone);
  for (const [backup, report, balls] of [
    [early, "1 added", "10"],
    [later, "1 brought up to date", "10 7 2"],
    [early, "1 already here", "10 7 2"],
  ]) {
    await restore(phone, backup, report);
    expect(await storedBalls(phone)).toEqual([own, balls].sort());
  }
});

test("when the games cannot be read, no backup passes for a whole one", async ({ page }) => {
  await storeEntries(page, [{ id: "old", kind: "match", data: fixture("saved-match-v1.json"), added: 1 }]);
  await startBowling(page, "X7");
  await expect.poll(() => storedBalls(page)).toContain("10 7");
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
  });
  await page.goto("#/settings");
  await page.getByRole("button", { name: "Save a backup" }).click();
  await expect(page.locator("main").getByRole("alert")).toContainText("a backup would lack them");
  await expect(page.locator(".banner")).toContainText("Nothing has been erased");

  const [part] = await Promise.all([page.waitForEvent("download"), page.getByText("Save only the 1").click()]);
  expect(part.suggestedFilename()).toContain("partial");
  await expect(page.getByText("It lacks any others")).toBeVisible();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  expect(JSON.parse(await saveBackup(page)).games).toHaveLength(2);
});

test("a bad backup changes nothing, and says why", async ({ page }) => {
  const backup = fixture("backup-v1.json");
  const [good, other] = backup.games;
  for (const [text, cause] of [
    [JSON.stringify({ ...backup, games: [good, { ...other, data: {} }] }), "Game 2 in the backup is damaged"],
    [JSON.stringify(backup).slice(0, 500), "The end of the backup is missing"],
    [JSON.stringify({ ...backup, version: 3 }), "A newer release"],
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
