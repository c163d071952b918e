// What one typed score costs in a field of 200, beside a field of 24. Run `npm run build` first.
import { chromium } from "@playwright/test";
import { browserPath, QUIET_CHROMIUM } from "../scripts/lib/browsers.ts";
import { serve } from "../scripts/lib/serve.ts";
import { mainThreadClock } from "./lib/main-thread.ts";

const GAMES = 4;
const TIMED = 24;

const host = await serve("dist/site");
const browser = await chromium.launch({ executablePath: browserPath("Chromium"), args: QUIET_CHROMIUM });
const rows = [];
for (const entrants of [24, 200]) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    serviceWorkers: "block",
  });
  const list = Array.from(
    { length: entrants },
    (_, place) => `Bowler no${place}, ${120 + (place % 90)}, Team ${place % 8}`,
  );
  await page.goto(`${host.url}#/tournament/new`);
  await page.getByLabel("Bowlers", { exact: true }).fill(list.join("\n"));
  await page.getByLabel("Games each").fill(String(GAMES));
  await page.getByLabel("Handicap", { exact: true }).check();
  await page.getByRole("radio", { name: "Bracket" }).check();
  await page.getByRole("button", { name: "Start the tournament" }).click();
  await page.getByRole("link", { name: "Scores" }).click();

  const busyMs = await mainThreadClock(page);
  const times = [];
  for (let game = 0; game < GAMES; game++) {
    await page.locator(`input[data-column="${game}"]`).first().focus();
    for (let place = 0; place < entrants; place++) {
      const score = String(100 + ((37 * place + 53 * game) % 150));
      if (game < GAMES - 1 || place < entrants - TIMED) await page.keyboard.insertText(score);
      else {
        await page.keyboard.type(score.slice(0, 2));
        await page.waitForTimeout(300);
        const before = await busyMs();
        await page.keyboard.type(score.slice(2));
        await page.waitForTimeout(300);
        times.push((await busyMs()) - before);
      }
      await page.keyboard.press("Enter");
    }
  }
  times.sort((a, b) => a - b);
  rows.push({ entrants, "median ms": times[TIMED / 2]?.toFixed(1), "slowest ms": times.at(-1)?.toFixed(1) });
  await page.close();
}
console.table(rows);
await browser.close();
await host.close();
