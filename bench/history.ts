// The page in Chromium with many games stored: the time to import them, to open the history, to draw
// a ball, to back up and to restore, and the room that they take. With BASELINE set to the folder of
// another release's site, that is measured too.
import { statSync } from "node:fs";
import { type Browser, chromium, type Page } from "@playwright/test";
import { SITE } from "../scripts/build/site.ts";
import { browserPath, QUIET_CHROMIUM } from "../scripts/lib/browsers.ts";
import { serve } from "../scripts/lib/serve.ts";
import { leagueGames, sheetOf } from "../www/tests/support/league-games.ts";

const SIZES = [1_000, 10_000];
const [OPENINGS, BACKUPS] = [5, 3];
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
  const bowlers = NAMES.map((name) => ({ name, team: null, games: [{ balls: "10" }] }));
  const data = { version: 1, date: "2025-01-15", label: "", rules: {}, teams: [], bowlers };
  const games = [{ id: "tonight", kind: "night", updated: 0, edits: { a: 1 }, writer: "a", resume: NAMES, data }];
  const backup = { format: "pins-and-paws-backup", version: 1, preferences: {}, games, unreadable: [] };
  await restore(page, {
    name: "night.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await page.goto("#/lane/tonight");
  await page.reload();
  await page.locator(".lane-chance").first().waitFor();
  const clock = await threadClock(page);
  const [waited, worked]: [number[], number[]] = [[], []];
  for (const key of BALLS) {
    const before = await page.locator("main").textContent();
    const start = await clock();
    waited.push(await page.evaluate(enterBall, key));
    await page.waitForTimeout(150);
    worked.push((await clock()) - start);
    if ((await page.locator("main").textContent()) === before) throw new Error("The ball was not drawn.");
  }
  return { waited, worked };
}

async function openSettings(page: Page): Promise<void> {
  await page.goto("#/settings");
  await page.reload();
  await page.getByText(/on this device: \d/).waitFor();
}

async function restore(page: Page, file: Parameters<Page["setInputFiles"]>[1]): Promise<number> {
  await openSettings(page);
  const start = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  await page.waitForFunction(() => document.body.textContent?.includes("Restored:"));
  return performance.now() - start;
}

async function backUp(page: Page): Promise<{ time: number; path: string }> {
  await openSettings(page);
  const start = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".save-backup").click()]);
  return { time: performance.now() - start, path: await download.path() };
}

/** The JSON of all that the database holds. */
async function storedBytes(): Promise<number> {
  const answer = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await answer(indexedDB.open("pins-and-paws"));
  const stores = [...database.objectStoreNames].map((name) => database.transaction(name).objectStore(name));
  const rows = (await Promise.all(stores.map((store) => answer(store.getAll())))).flat();
  database.close();
  return new Blob(rows.map(({ text = "", ...rest }) => text + JSON.stringify(rest))).size;
}

async function newPage(browser: Browser, baseURL: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, viewport: { width: 360, height: 740 } });
  page.setDefaultTimeout(120_000);
  // tsx names its functions through this helper, in those that are sent to the page too.
  await page.addInitScript("globalThis.__name = (value) => value");
  return page;
}

async function measure(browser: Browser, baseURL: string, count: number): Promise<Record<string, string>> {
  const page = await newPage(browser, baseURL);
  const imported = await importGames(page, count);
  const bytes = await page.evaluate(storedBytes);
  const [opened, backedUp, restored]: [number[], number[], number[]] = [[], [], []];
  for (let opening = 0; opening < OPENINGS; opening++) {
    await page.goto("#/");
    await page.reload();
    await page.locator(".home-games").waitFor();
    opened.push(await page.evaluate(openHistory));
  }
  let fileBytes = 0;
  for (let turn = 0; turn < BACKUPS; turn++) {
    const [{ time, path }, empty] = [await backUp(page), await newPage(browser, baseURL)];
    backedUp.push(time);
    restored.push(await restore(empty, path));
    fileBytes = statSync(path).size;
    await empty.close();
  }
  const balls = await bowlAtTheLane(page);
  await page.close();
  return {
    import: median([imported]),
    history: median(opened),
    "ball drawn": median(balls.waited),
    "ball, all work": median(balls.worked),
    backup: median(backedUp),
    restore: median(restored),
    stored: `${(bytes / 1e6).toFixed(2)} MB`,
    file: `${(fileBytes / 1e6).toFixed(2)} MB`,
  };
}

const browser = await chromium.launch({ executablePath: browserPath("Chromium"), args: QUIET_CHROMIUM });
const results: Record<string, unknown> = {};
for (const count of SIZES) {
  for (const [name, folder] of Object.entries({ this: SITE, baseline: process.env.BASELINE })) {
    if (folder === undefined) continue;
    const host = await serve(folder);
    results[`${count} games, ${name}`] = await measure(browser, host.url, count);
    await host.close();
  }
}
console.table(results);
await browser.close();
