// Both games in Chromium and Firefox, from the site and from the single file. The soak plays the match to its end.

import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, ROOT, test } from "./support/fixtures.ts";
import { inBrowser } from "./support/puppeteer.ts";
import { SOAK } from "./support/soak.ts";

const SINGLE_FILE = `${ROOT}dist/pins-and-paws.html`;

const press = (page, selector) => page.locator(selector).click();
const expectTotal = (page, total) =>
  page.waitForFunction((total) => document.querySelector("bowling-scorecard")?.card?.total === total, {}, total);

async function goHome(page) {
  await page.evaluate(() => {
    location.hash = "#/";
  });
  await page.waitForSelector(".home-games");
}

/** Plays whatever the coach advises, for this many turns or until the match ends. */
async function followHints(page, turns) {
  const live = (name) => `[data-command=${name}][aria-disabled=false]`;
  for (let turn = 0; turn < turns; turn++) {
    await page.waitForSelector(`${live("hint")}, .table-result`);
    if (await page.$(".table-result")) return;
    await press(page, live("hint"));
    await page.waitForSelector(".table-message.hint");
    await press(page, `${live("attack")}, ${live("restore")}.urged`);
    await page.waitForSelector(".table-message.hint", { hidden: true });
  }
}

async function beginBothGames(page) {
  await press(page, 'a[href="#/lane"]');
  await expectTotal(page, 0);
  await page.keyboard.type("14456/5/x01");
  await expectTotal(page, 61);
  await goHome(page);

  await press(page, 'a[href="#/jungle/computer"]');
  await press(page, "[data-command=skip]");
  await press(page, "[data-command=suggest][aria-disabled=false]");
  await press(page, ".table-dock .primary[aria-disabled=false]");
  await followHints(page, 1);
  await goHome(page);
  await page.waitForSelector('.home-unfinished a[href^="#/match"]');
}

async function carryOnBothGames(page) {
  await press(page, '.home-unfinished a[href^="#/lane"]');
  await expectTotal(page, 61);
  await page.keyboard.type("7/6/x2/6");
  await expectTotal(page, 133);
  await goHome(page);
  await press(page, 'a[href="#/history"]');
  await page.waitForFunction(() => document.querySelector("main")?.textContent.includes("133"));
  await goHome(page);

  await press(page, '.home-unfinished a[href^="#/match"]');
  await followHints(page, SOAK ? 200 : 1);
  if (SOAK) expect(await page.$eval(".table-result h3", (heading) => heading.textContent)).toMatch(/win/);
}

function singleFileCopy() {
  const copy = test.info().outputPath("Pins & Paws (1).html");
  copyFileSync(SINGLE_FILE, copy);
  return pathToFileURL(copy).href;
}

test.slow();

test("Chromium plays both games from the single file, with a restart in the middle", async () => {
  const [profile, address] = [test.info().outputPath("profile"), singleFileCopy()];
  for (const play of [beginBothGames, carryOnBothGames]) await inBrowser("Chromium", profile, address, play);
});

test("Firefox plays both games from the single file and the site, with a restart in the middle", async ({ host }) => {
  const [profile, address] = [test.info().outputPath("profile"), singleFileCopy()];
  for (const play of [beginBothGames, carryOnBothGames]) {
    await inBrowser("Firefox", profile, address, async (page) => {
      await play(page);
      // Only a file's storage is in doubt after a restart.
      if (play === carryOnBothGames && !SOAK) return;
      await page.goto(host.url);
      await play(page);
    });
  }
});
