// The page in Safari's engine, which every browser on an iPhone uses.

import { writeFileSync } from "node:fs";
import { CAN_RUN_WEBKIT } from "../../scripts/lib/browsers.ts";
import { expect, storedEntries } from "./support/fixtures.ts";
import { leagueGames, sheetOf } from "./support/league-games.ts";
import { storedBalls } from "./support/quick-game.ts";
import { SOAK } from "./support/soak.ts";
import { eventually, test } from "./support/webkit.ts";

test.skip(!CAN_RUN_WEBKIT, "WebKitGTK's driver exists on Linux only");

const live = (name) => `[data-command=${name}][aria-disabled=false]`;
const goTo = (page, route) => page.evaluate((route) => location.assign(route), route);
const expectTotal = (page, total) =>
  eventually(() => page.evaluate(() => document.querySelector("bowling-scorecard")?.card?.total)).toBe(total);

async function startBowling(page) {
  await goTo(page, "#/");
  await page.press('a[href="#/lane"]');
  await expectTotal(page, 0);
}

async function startMatch(page) {
  await goTo(page, "#/");
  await page.press('a[href="#/jungle/computer"]');
  await page.press("[data-command=skip]");
  await page.press(live("suggest"));
  await page.press(".table-dock .primary[aria-disabled=false]");
}

/** Plays whatever the coach advises, for this many turns or until the match ends. */
async function followHints(page, turns) {
  for (let turn = 0; turn < turns; turn++) {
    await page.waitFor(`${live("hint")}, .table-result`);
    if ((await page.texts(".table-result")).length > 0) return;
    await page.press(live("hint"));
    await page.waitFor(".table-message.hint");
    await page.press(`${live("attack")}, ${live("restore")}.urged`);
    await eventually(() => page.texts(".table-message.hint")).toEqual([]);
  }
}

async function chooseFile(page, name, text) {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  await page.fill("input[type=file]", path);
}

async function importSheet(page, text) {
  await goTo(page, "#/history/import");
  await chooseFile(page, "season.csv", text);
  await page.press(".history-decide .primary:enabled");
  await page.waitFor(".history-headlines");
}

/** The browser would ask where to save in a window that the driver cannot reach, so this takes the file first. */
async function saveBackup(page) {
  await goTo(page, "#/settings");
  await page.evaluate(() => {
    const [files, addressOf] = [new Map(), URL.createObjectURL];
    URL.createObjectURL = (file) => {
      const address = addressOf(file);
      files.set(address, file);
      return address;
    };
    HTMLAnchorElement.prototype.click = function () {
      window.downloaded = files.get(this.href);
    };
  });
  await page.press(".save-backup");
  await eventually(() => page.evaluate(() => "downloaded" in window)).toBe(true);
  return page.evaluate(() => window.downloaded.text());
}

// The test with the server gone plays both games from the site too.
for (const source of SOAK ? ["the site", "the single file"] : ["the single file"]) {
  test(`WebKit plays both games from ${source}, with a reload in the middle`, async ({ openWebKit, site }) => {
    test.slow();
    const page = await openWebKit(source === "the site" ? site.url : site.singleFile);
    await startBowling(page);
    await page.type("14456/5/x01");
    await expectTotal(page, 61);
    await startMatch(page);
    await followHints(page, 1);
    await goTo(page, "#/");

    await page.reload();
    await page.press('.home-unfinished a[href^="#/lane"]');
    await expectTotal(page, 61);
    await page.type("7/6/x2/6");
    await expectTotal(page, 133);
    await goTo(page, "#/history/statistics");
    await page.expectText(".history-headlines", "133");

    await goTo(page, "#/");
    await page.press('.home-unfinished a[href^="#/match"]');
    await followHints(page, SOAK ? 200 : 1);
    if (SOAK) await page.expectText(".table-result h3", "win");
  });
}

test("WebKit imports a sheet, and its backup restores in a fresh browser", async ({ openWebKit, site }) => {
  const games = async (page) => (await storedEntries(page)).map(({ id, data }) => ({ id, data }));
  const old = await openWebKit(site.url);
  await importSheet(old, sheetOf(leagueGames(36, { names: ["Ana", "سارا"] })));
  await old.expectText(".history-tabs", "36 games");
  const backup = await saveBackup(old);

  const fresh = await openWebKit(`${site.url}#/settings`);
  await chooseFile(fresh, "backup.json", backup);
  await fresh.expectText("[role=status]", "12 added");
  expect(await games(fresh)).toEqual(await games(old));
  await goTo(fresh, "#/history");
  await fresh.expectText(".history-tabs", "36 games");
});

test("WebKit bowls, imports and plays cards after one visit, with the server gone", async ({ openWebKit, site }) => {
  const page = await openWebKit(site.url);
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  // The sheet reader is saved only for someone who has used it.
  await importSheet(page, "Name,Date,Score\nCy,2024-02-15,150");
  await site.close();
  await page.goto("about:blank");
  await page.goto(site.url);

  await startBowling(page);
  await page.type("x72");
  await expectTotal(page, 28);
  await importSheet(page, sheetOf(leagueGames(3)));
  await startMatch(page);
  await followHints(page, 1);
  await goTo(page, "#/settings");
  await page.waitFor(".offline-ready");
});

test("WebKit keeps the ball, and goes on storing, when a page is left during a write", async ({ openWebKit, site }) => {
  const page = await openWebKit(site.url);
  await startBowling(page);
  await page.type("x");
  await eventually(() => storedBalls(page)).toEqual(["10"]);

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // A transaction lasts for as long as it is asked for more.
    const keepBusy = (store) => store.count().addEventListener("success", () => keepBusy(store));
    IDBObjectStore.prototype.put = function (entry) {
      window.isWriting = true;
      keepBusy(this);
      return put.call(this, entry);
    };
  });
  await page.type("7");
  await eventually(() => page.evaluate(() => window.isWriting)).toBe(true);
  // A reload would end the page, and its lock with it. This one is kept for the Back button.
  await page.goto(`${site.url}?next${await page.evaluate(() => location.hash)}`);

  await expectTotal(page, 24);
  await page.type("2");
  await eventually(() => storedBalls(page)).toEqual(["10 7 2"]);
  expect(await page.texts(".banner")).toEqual([]);
});

test("WebKit's first look at the chances knows the bowlers' form", async ({ openWebKit, site }) => {
  const page = await openWebKit(site.url);
  const games = "Ana: X X X X X X X X X X8/\nBo: 3- 4- 3- 4- 3- 4- 3- 4- 4- 4-\n";
  await importSheet(page, games.repeat(10));
  // The lane must be the first to ask for the history's code.
  await goTo(page, "#/settings");
  await page.evaluate(() => localStorage.setItem("pins-and-paws:preference:odds", "true"));
  await page.reload();

  await startBowling(page);
  await page.press(".lane-line-up");
  await page.press(".lane-add-bowler");
  await page.fill(".lane-bowler-list li:first-child input", "Ana");
  await page.fill(".lane-bowler-list li:last-child input", "Bo");
  await page.press("dialog [type=submit]");
  await eventually(() => page.texts("dialog")).toEqual([]);
  await page.type("9");
  await page.waitFor(".lane-chance");
  expect(await page.texts(".lane-chance")).toEqual(["A strong start", "Plenty still to bowl"]);
});

test("WebKit draws the letter after a Persian half-space", async ({ openWebKit, site }) => {
  const page = await openWebKit(site.url);
  const [word, stem, ending] = await page.evaluate(
    async (...texts) => {
      const canvas = Object.assign(document.createElement("canvas").getContext("2d"), { font: "100px Vazirmatn" });
      const faces = await document.fonts.load(canvas.font, texts[0]);
      return texts.map((text) => (faces.length > 0 ? canvas.measureText(text).width : Number.NaN));
    },
    "تیم\u200cها",
    "تیم",
    "ها",
  );
  expect(ending).toBeGreaterThan(0);
  expect(word).toBeCloseTo(stem + ending, -1);
});
