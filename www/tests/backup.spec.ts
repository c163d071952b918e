import { gamesIn, restore, saveBackup } from "./support/backups.ts";
import { downloadedText, fixture, fixturePath } from "./support/files.ts";
import { expect, storedEntries, storedRows, storeEntries, test } from "./support/fixtures.ts";
import { gamesByBowler } from "./support/nights.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";
import { command, table } from "./support/table.ts";
import { finishWeek, SMALL_LEAGUE } from "./views/season.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a backup of version 1 restores whole, and is saved again whole", async ({ page }) => {
  await page.goto("#/settings");
  await page.locator("input[type=file]").setInputFiles(fixturePath("backup-v1.json"));
  await expect(page.getByText("3 added")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  const [saved, original] = [await saveBackup(page), fixture("backup-v1.json")];
  const [match, night] = gamesIn(saved);
  expect(gamesByBowler(night.data)).toEqual(gamesByBowler(original.games[0].data));
  expect(match.data).toEqual({ ...original.games[1].data, version: 2 });
  expect(JSON.parse(saved)).toMatchObject({ version: 3, preferences: original.preferences });
  expect(JSON.parse(saved).unreadable).toMatchObject([{ id: original.unreadable[0].id }]);
});

test("a backup of version 2 restores with its conflict and its bin, and both reach the next device", async ({
  page,
  phone,
}) => {
  await restore(page, JSON.stringify(fixture("backup-v2.json")), "2 added");
  const saved = await saveBackup(page);
  await restore(phone, saved, "2 added");
  expect(await saveBackup(phone)).toBe(saved);
  await expect(phone.getByText("One thing was changed in two places")).toBeVisible();
  await phone.goto("#/bin");
  await expect(phone.locator(".keeping-item")).toHaveText([/An undone import/, /Jungle Animals/, /142/]);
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
    [JSON.stringify({ ...backup, version: 4 }), "A newer release"],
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
    IDBObjectStore.prototype.put = function (row) {
      if (row.tags.includes("night")) throw new DOMException("Full", "QuotaExceededError");
      return put.call(this, row);
    };
  });
  await restore(page, JSON.stringify(fixture("backup-v1.json")));
  await expect(page.getByRole("alert")).toContainText("Nothing was changed");
  expect(await storedRows(page)).toEqual([]);
  await expect(page.getByText("on this device: 0.")).toBeVisible();
  expect(gamesIn(await saveBackup(page))).toEqual([]);
});

test("a backup's puzzles and streak join the one that this device has solved", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 22, 12));
  await page.goto("#/puzzle/1");
  await command(page, "hint").click();
  const isRestore = (await page.locator(".table-message.hint").textContent()).includes("Restore");
  await command(page, isRestore ? "restore" : "attack").click();
  await expect(page.locator(".table-message")).toContainText("Solved!");

  const { daily } = table.viewProgress({ solved: [], run: null }, "2027-03-21");
  const progress = table.afterSolving({ solved: [2, 3], run: null }, daily, "2027-03-21", "2027-03-21");
  const backup = { ...fixture("backup-v2.json"), games: [], bin: [], preferences: { "jungle-puzzles": progress } };
  await restore(page, JSON.stringify(backup), "Its solved puzzles, streak and beaten rivals are added.");
  await page.goto("#/puzzle");
  await page.reload();
  await expect(page.getByRole("link", { name: /solved$/ })).toHaveCount(4);
  await expect(page.locator("main")).toContainText("1 day");
});

test.describe("at the end of a league's week", () => {
  const offer = (page) => page.locator(".backup-offer");

  test("a backup is offered, until one holds the league as it is", async ({ page }) => {
    await storeEntries(page, [SMALL_LEAGUE], "#/season/pairs/week/1");
    await page.locator(".season-week input").first().fill("100");
    await expect(offer(page)).toHaveCount(0);
    await finishWeek(page);
    await expect(offer(page)).toContainText("This browser may erase your league");
    const backup = await downloadedText(page, () => button(page, "Back up").click());
    expect(JSON.stringify(gamesIn(backup))).toMatch(/151,152,153.*154,155,156/);
    await expect(offer(page)).toHaveCount(0);
    await page.locator(".season-week input").first().fill("200");
    await expect(offer(page)).toBeVisible();
  });

  test("none is offered where the browser has agreed to keep a new league", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Object.assign(window, { isPersistent: true }).isPersistent;
      navigator.storage.persisted = async () => Object.assign(window, { hasLooked: true }).isPersistent === true;
    });
    await page.goto("#/season/new");
    await page.getByLabel("Rosters").fill("Owls: Ana 150\nFoxes: Cy 170");
    await button(page, "Create the league").click();
    await page.getByRole("link", { name: "Scores", exact: true }).click();
    await finishWeek(page);
    await page.waitForFunction(() => window.hasLooked && window.isPersistent);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(offer(page)).toHaveCount(0);
  });

  test("a chosen file follows every change, waits for leave after a reload, and can be stopped", async ({ page }) => {
    await page.addInitScript(() => {
      window.showSaveFilePicker = async () => {
        window.leave = "granted";
        return (await navigator.storage.getDirectory()).getFileHandle("kept.json", { create: true });
      };
      FileSystemHandle.prototype.queryPermission = async () => window.leave ?? "prompt";
      FileSystemHandle.prototype.requestPermission = async () => Object.assign(window, { leave: "granted" }).leave;
    });
    const read = async () => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle("kept.json");
      return (await handle.getFile()).text();
    };
    // A file cannot be read while the page swaps it for the next.
    const kept = () => page.evaluate(read).then((text) => JSON.stringify(gamesIn(text)), String);
    const first = page.locator(".season-week input").first();
    await page.clock.install();
    await storeEntries(page, [SMALL_LEAGUE], "#/season/pairs/week/1");
    await finishWeek(page);
    await button(page, "Keep a backup file up to date").click();
    await expect(offer(page)).toContainText(/Every change is backed up to .kept.json/);
    expect(await kept()).toContain("[151,152,153]");
    await first.fill("201");
    await expect.poll(() => page.clock.fastForward(6000).then(kept)).toContain("[201,152,153]");

    await page.reload();
    await first.fill("202");
    await expect(offer(page)).toContainText("is out of date");
    await button(page, "Update the backup").click();
    await expect(offer(page)).toContainText("Every change is backed up");
    expect(await kept()).toContain("[202,152,153]");

    await button(page, "Stop").click();
    await expect.poll(() => storedRows(page, "handles")).toEqual([]);
    await first.fill("203");
    await expect(button(page, "Back up")).toBeVisible();
  });
});
