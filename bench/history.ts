// The page in Chromium with 10,000 games stored, beside the same page with 12: the time to import
// them, to open the history, and to draw a ball at the lane.
import { type Browser, chromium, type Page } from "@playwright/test";
import { SITE } from "../scripts/build/site.ts";
import { browserPath, QUIET_CHROMIUM } from "../scripts/lib/browsers.ts";
import { serve } from "../scripts/lib/serve.ts";
import { leagueGames, sheetOf } from "../www/tests/support/league-games.ts";

const SIZES = [12, 10_000];
const OPENINGS = 5;
const NAMES = ["Ana", "Bo", "سارا", "علی"];
const BALLS = "7281639054".repeat(3);

function median(times: readonly number[]): string {
  return `${(times.toSorted((one, other) => one - other)[times.length >> 1] ?? NaN).toFixed(1)} ms`;
}

/** Gives a clock of the processor time that the page's main thread has used. */
async function threadClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  };
}

async function importGames(page: Page, count: number): Promise<number> {
  const buffer = Buffer.from(sheetOf(leagueGames(count, { names: NAMES, daysApart: 1 })));
  await page.goto("#/history/import");
  await page.locator("input[type=file]").setInputFiles({ name: "games.csv", mimeType: "text/csv", buffer });
  await page.locator(".history-decide .primary").click();
  const start = performance.now();
  await page.locator(".history-headlines").waitFor();
  return performance.now() - start;
}

/** From the home screen of a freshly loaded page, to the first frame that shows a night. */
function openHistory(): Promise<number> {
  const start = performance.now();
  location.hash = "#/history";
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (document.querySelector(".history-night") === null) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
}

/** From the key to the new card laid out. The page draws in microtasks, which all come before that. */
async function enterBall(key: string): Promise<number> {
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}`, bubbles: true }));
  for (let turn = 0; turn < 20; turn++) await Promise.resolve();
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

async function bowlAtTheLane(page: Page): Promise<{ waited: number[]; worked: number[] }> {
  await page.evaluate(async (names) => {
    const bowlers = names.map((name) => ({ name, team: null, games: [{ balls: "10" }] }));
    const data = { version: 1, date: "2025-01-15", label: "", rules: {}, teams: [], bowlers };
    const opening = indexedDB.open("pins-and-paws");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("entries", "readwrite");
    writing
      .objectStore("entries")
      .put({ id: "tonight", kind: "night", updated: 0, edits: {}, writer: "", resume: null, data });
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, NAMES);
  await page.goto("#/lane/tonight");
  await page.reload();
  await page.locator(".lane-chance").first().waitFor();
  const clock = await threadClock(page);
  const [waited, worked]: [number[], number[]] = [[], []];
  for (const key of BALLS) {
    const before = await page.locator("main").textContent();
    const start = await clock();
    waited.push(await page.evaluate(enterBall, key));
    worked.push((await clock()) - start);
    if ((await page.locator("main").textContent()) === before) throw new Error("The ball was not drawn.");
    await page.waitForTimeout(100);
  }
  return { waited, worked };
}

async function measure(browser: Browser, baseURL: string, count: number): Promise<Record<string, string>> {
  const page = await browser.newPage({ baseURL, viewport: { width: 360, height: 740 } });
  page.setDefaultTimeout(120_000);
  // tsx names its functions through this helper, in those that are sent to the page too.
  await page.addInitScript("globalThis.__name = (value) => value");
  const imported = await importGames(page, count);
  const clock = await threadClock(page);
  const [waited, worked]: [number[], number[]] = [[], []];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await page.goto("#/");
    await page.reload();
    await page.locator(".home-games").waitFor();
    const start = await clock();
    waited.push(await page.evaluate(openHistory));
    worked.push((await clock()) - start);
  }
  const balls = await bowlAtTheLane(page);
  await page.close();
  return {
    import: median([imported]),
    "open the history": median(waited),
    "opening, main thread": median(worked),
    "a ball": median(balls.waited),
    "a ball, main thread": median(balls.worked),
  };
}

const host = await serve(SITE);
const browser = await chromium.launch({ executablePath: browserPath("Chromium"), args: QUIET_CHROMIUM });
const results: Record<string, unknown> = {};
for (const count of SIZES) results[`${count} games`] = await measure(browser, host.url, count);
console.table(results);
await Promise.all([browser.close(), host.close()]);
