import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { browserPath, lightChromiumPath, QUIET_CHROMIUM } from "../../scripts/lib/browsers.ts";
import { gamesIn, saveBackup } from "./support/backups.ts";
import { downloadedText, fixture } from "./support/files.ts";
import { expect, storedEntries, storedRows, storeEntries, storeRows, test } from "./support/fixtures.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";
import { rowsOf } from "./support/records.ts";
import { SOAK } from "./support/soak.ts";
import { command, knowRules } from "./support/table.ts";

test("a ball is not lost to a reload in the same instant", async ({ page }) => {
  await startBowling(page, "X");
  await expect.poll(() => storedBalls(page)).toEqual(["10"]);
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => {
      // A database this slow never finishes the write, so only the journal can carry the ball over.
      IDBObjectStore.prototype.get = () => new Promise(() => {});
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "7", code: "Digit7", bubbles: true }));
      location.reload();
    }),
  ]);
  await expectCard(page, "X 7");
  await expect.poll(() => storedBalls(page)).toEqual(["10 7"]);
});

test("balls that are bowled before the store's module has loaded survive a reload", async ({ page }) => {
  await page.route(/app_bg.*\.wasm/, () => {});
  await startBowling(page, "X7");
  await expectCard(page, "X 7");
  expect(await storedRows(page)).toEqual([]);
  await page.unrouteAll();
  await page.reload();
  await expectCard(page, "X 7");
  await page.keyboard.type("2");
  await expect
    .poll(() => storedEntries(page))
    .toMatchObject([{ conflicts: 0, data: { games: [[{ balls: "10 7 2" }]] } }]);
});

test("a killed browser resumes the game", async ({ host }, testInfo) => {
  async function launch() {
    const flags = ["--headless", "--remote-debugging-port=0", `--user-data-dir=${testInfo.outputPath("profile")}`];
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const program = SOAK ? browserPath("Chromium") : lightChromiumPath();
    const running = spawn(program, [...flags, ...asRoot, ...QUIET_CHROMIUM], { detached: true });
    const endpoint = await new Promise((found) =>
      running.stderr.on("data", (line) => /ws:\/\/\S+/.test(line) && found(/ws:\/\/\S+/.exec(line)[0])),
    );
    const page = await (await chromium.connectOverCDP(endpoint)).contexts()[0].newPage();
    return { page, kill: () => process.kill(-running.pid, "SIGKILL") && once(running, "exit") };
  }

  const first = await launch();
  try {
    await startBowling(first.page, "X7/9", host.url);
    await expect.poll(() => storedBalls(first.page)).toEqual(["10 7 3 9"]);
  } finally {
    await first.kill();
  }
  const second = await launch();
  try {
    await second.page.goto(host.url);
    await second.page.locator(".home-unfinished a").click();
    await expectCard(second.page, "X 7/ 9");
  } finally {
    await second.kill();
  }
});

test("with storage blocked, play goes on, the page says so, and a backup holds the game", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await startBowling(page, "X7/");
  await expectCard(page, "X 7/");
  await expect(page.getByRole("alert")).toContainText("blocks storage, so games are not being saved");

  await page.getByRole("link", { name: "Back up" }).click();
  const backup = await downloadedText(page, () => page.locator(".save-backup").click());
  expect(gamesIn(backup).map(({ data }) => data.games[0][0].balls)).toEqual(["10 7 3"]);
  await page.goBack();
  await expectCard(page, "X 7/");
});

test("with storage full, the page says so, and catches up once there is room", async ({ page, context, host }) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await startBowling(page, "X7");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  await expectCard(page, "X 7");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.keyboard.type("2");
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await storedBalls(page)).toEqual(["10 7 2"]);
});

test("with storage full, Finish says so, and the game outlasts reloads until there is room", async ({
  page,
  context,
  host,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await startBowling(page, "X".repeat(12));
  const game = page.url();
  await page.getByRole("button", { name: "Finish" }).click();
  await expect(page.getByText("Your games could not be saved")).toBeVisible();
  await page.goto(game);
  for (const _ of [1, 2]) {
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Storage is full");
    await expect(page.getByText("Final score: 300")).toBeVisible();
  }

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await expect.poll(() => storedBalls(page)).toEqual([Array(12).fill(10).join(" ")]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a connection that is dropped is made again, with no alarm and a whole backup", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, ...rest) {
      if (Array.isArray(stores)) window.dropConnection = () => this.close();
      return transaction.call(this, stores, ...rest);
    };
  });
  await storeEntries(page, [{ id: "old", kind: "night", data: fixture("night-v1.json"), added: 1 }]);
  await startBowling(page, "X");
  await expect.poll(() => storedBalls(page)).toContain("10");
  await page.evaluate(() => window.dropConnection());
  await page.keyboard.type("7");
  await expect.poll(() => storedBalls(page)).toContain("10 7");
  await page.evaluate(() => window.dropConnection());
  expect(JSON.parse(await saveBackup(page)).games).toHaveLength(2);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game that cannot be read is not called missing, and a reload brings it back", async ({ page }) => {
  await storeEntries(page, [{ id: "old", kind: "night", data: fixture("night-v1.json"), added: 1 }]);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
  });
  for (const address of ["#/lane/old", "#/history"]) {
    await page.goto(address);
    await expect(page.locator("main").getByRole("alert")).toContainText("Nothing has been erased");
  }
  await page.locator(".banner").getByRole("button", { name: "Reload" }).click();
  await expect(page.locator(".history-night")).toHaveCount(1);
});

test("a deal that was only looked at outlasts a reload, but is no stored game", async ({ page }) => {
  await knowRules(page);
  await page.goto("#/jungle/computer");
  await command(page, "suggest").waitFor();
  const dealt = () => page.locator("[data-species]").evaluateAll((all) => all.map((card) => card.dataset.species));
  const hand = await dealt();
  await page.reload();
  await expect.poll(dealt).toEqual(hand);
  await page.goto("#/settings");
  await expect(page.getByText("on this device: 0.")).toBeVisible();
  expect(await storedEntries(page)).toEqual([]);
});

test("when the browser erases storage in mid-game, the page says so and saves the game again", async ({
  page,
  context,
  host,
}) => {
  await startBowling(page, "X");
  await expect.poll(() => storedBalls(page)).toEqual(["10"]);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(host.url).origin, storageTypes: "indexeddb" });
  await expect(page.getByRole("alert")).toContainText("erased");
  await page.keyboard.type("7");
  await expectCard(page, "X 7");
  await page.reload();
  await expectCard(page, "X 7");
});

test("damaged and newer records are reported and kept, and the rest open", async ({ page }) => {
  const [night, match] = [fixture("night-v1.json"), fixture("saved-match-v1.json")];
  const rows = rowsOf([
    { id: "good", kind: "night", data: night },
    { id: "bad-night", kind: "night", data: { ...night, bowlers: "gone" } },
    { id: "bad-match", kind: "match", data: null },
    { id: "new-night", kind: "night", data: { version: 4, lanes: [] } },
    { id: "new-match", kind: "match", data: { ...match, version: 3, clock: 60 } },
  ]);
  await storeRows(page, [...rows, { id: "torn", text: rows[0].text.slice(0, 90), tags: ["night", "resume"] }]);
  const before = await storedRows(page);
  await expect(page.getByText("A saved game is damaged")).toBeVisible();

  for (const [address, words] of [
    ["#/lane/bad-night", "is damaged"],
    ["#/match/bad-match", "is damaged"],
    ["#/lane/new-night", "A newer release"],
    ["#/match/new-match", "A newer release"],
    ["#/lane/gone", "not stored"],
  ]) {
    await page.goto(address);
    await expect(page.locator("main").getByRole("alert")).toContainText(words);
  }
  expect(JSON.parse(await saveBackup(page)).unreadable).toHaveLength(5);
  await expect(page.locator("main").getByRole("alert")).toContainText("newer release: 5");
  await page.goto("#/jungle");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jungle Animals");
  await page.goto("#/history");
  await expect(page.locator("main").getByRole("alert")).toContainText([/Damaged.*2 nights/, /newer.*1 night/]);
  await expect(page.locator("main")).toContainText("Ana");
  expect(await storedRows(page)).toEqual(before);
});

test("the first save asks for persistent storage", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = (window.asked ?? 0) + 1;
    };
  });
  await startBowling(page, "X72");
  await expectCard(page, "X 72");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("a game can be taken off the home screen's list, and put back", async ({ page }) => {
  await startBowling(page, "X");
  await page.goto("#/");
  await page.getByRole("button", { name: "Take off this list" }).click();
  await expect(page.locator(".home-unfinished")).toHaveCount(0);
  expect(await storedBalls(page)).toEqual(["10"]);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.locator(".home-unfinished a").click();
  await expectCard(page, "X");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1" });

  test("the home screen suggests installing and a backup, until that is read", async ({ page }) => {
    await page.goto("#/");
    await expect(page.locator(".offer")).toContainText(/save a backup.*Add to Home Screen/);
    await page.getByRole("button", { name: "Got it" }).click();
    await page.reload();
    await expect(page.locator(".home-games")).toBeVisible();
    await expect(page.locator(".offer")).toHaveCount(0);
  });
});
