// Both games, played to their ends in Chromium and Firefox, from the site and from the single file.
import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, ROOT, test } from "./support/fixtures.ts";
import { inBrowser } from "./support/puppeteer.ts";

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

for (const [browser, source] of [
  ["Chromium", "the single file"],
  ["Firefox", "the single file"],
  ["Firefox", "the site"],
]) {
  test(`${browser} plays both games from ${source}, with a restart in the middle`, async ({ host }, testInfo) => {
    test.slow();
    const [profile, copy] = [testInfo.outputPath("profile"), testInfo.outputPath("Pins & Paws (1).html")];
    copyFileSync(SINGLE_FILE, copy);
    const address = source === "the site" ? host.url : pathToFileURL(copy).href;

    await inBrowser(browser, profile, address, async (page) => {
      await press(page, 'a[href="#/lane"]');
      await expectTotal(page, 0);
      await page.keyboard.type("14456/5/x01");
      await expectTotal(page, 61);
      await goHome(page);

      await press(page, 'a[href="#/jungle/computer"]');
      await press(page, "[data-command=skip]");
      await press(page, "[data-command=suggest][aria-disabled=false]");
      await press(page, ".table-dock .primary[aria-disabled=false]");
      await followHints(page, 2);
      await goHome(page);
      await page.waitForSelector('.home-unfinished a[href^="#/match"]');
    });

    await inBrowser(browser, profile, address, async (page) => {
      await press(page, '.home-unfinished a[href^="#/lane"]');
      await expectTotal(page, 61);
      await page.keyboard.type("7/6/x2/6");
      await expectTotal(page, 133);
      await goHome(page);
      await press(page, 'a[href="#/history"]');
      await page.waitForFunction(() => document.querySelector("main")?.textContent.includes("133"));
      await goHome(page);

      await press(page, '.home-unfinished a[href^="#/match"]');
      await followHints(page, 200);
      expect(await page.$eval(".table-result h3", (heading) => heading.textContent)).toMatch(/win/);
    });
  });
}
