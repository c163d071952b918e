import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { browserPath, QUIET_CHROMIUM } from "../../scripts/lib/browsers.ts";
import { downloadedText, fixture } from "./support/files.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";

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
  expect(await storedBalls(page)).toEqual(["10 7"]);
});

test("a killed browser resumes the game", async ({ host }, testInfo) => {
  async function launch() {
    const flags = ["--headless", "--remote-debugging-port=0", `--user-data-dir=${testInfo.outputPath("profile")}`];
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const running = spawn(browserPath("Chromium"), [...flags, ...asRoot, ...QUIET_CHROMIUM], { detached: true });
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

test("two tabs on one game follow each other", async ({ page, context }) => {
  await startBowling(page, "X");
  await expect.poll(() => storedBalls(page)).toEqual(["10"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectCard(other, "X");
  await other.keyboard.type("72");
  await expectCard(page, "X 72");
  await page.keyboard.type("9");
  await expectCard(other, "X 72 9");
  expect(await storedBalls(page)).toEqual(["10 7 2 9"].sort());
});

test("two tabs that change one game apart both keep their work", async ({ page, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await startBowling(page, "X");
  await expect.poll(() => storedBalls(page)).toEqual(["10"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectCard(other, "X");

  await page.keyboard.type("72");
  await expect.poll(() => storedBalls(page)).toEqual(["10 7 2"]);
  await other.keyboard.type("81");
  await expect(other.getByText("Both versions are kept")).toBeVisible();
  await expectCard(other, "X 81");
  await other.keyboard.type("5");
  await expect.poll(() => storedBalls(page)).toEqual(["10 7 2", "10 8 1 5"]);
  await other.reload();
  await expectCard(other, "X 81 5");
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
  const backup = JSON.parse(await downloadedText(page, () => page.locator(".save-backup").click()));
  expect(backup.games.map(({ data }) => data.bowlers[0].games[0].balls)).toEqual(["10 7 3"]);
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
  await storeEntries(page, [
    { id: "good", kind: "night", data: night },
    { id: "bad-night", kind: "night", data: { ...night, bowlers: "gone" } },
    { id: "bad-match", kind: "match", data: null },
    { id: "new-night", kind: "night", data: { version: 2, lanes: [] } },
    { id: "new-match", kind: "match", data: { ...match, version: 2, clock: 60 } },
    { id: "torn", kind: "night", data: night, edits: "gone", resume: ["Ana"] },
  ]);
  const before = await storedEntries(page);
  await expect(page.getByText("A saved game is damaged")).toBeVisible();

  for (const [address, words] of [
    ["#/lane/bad-night", "is damaged"],
    ["#/match/bad-match", "is damaged"],
    ["#/lane/new-night", "A newer release"],
    ["#/match/new-match", "A newer release"],
    ["#/settings", "newer release: 5"],
  ]) {
    await page.goto(address);
    await expect(page.locator("main").getByRole("alert")).toContainText(words);
  }
  await page.goto("#/jungle");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jungle Animals");
  await page.goto("#/history");
  await expect(page.locator("main").getByRole("alert")).toContainText([/Damaged.*2 nights/, /newer.*1 night/]);
  await expect(page.locator("main")).toContainText("Ana");
  expect(await storedEntries(page)).toEqual(before);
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
