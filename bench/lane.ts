// What one ball costs on the lane, with an empty history and a full one. Run `npm run build` first.
// BASELINE may name the folder of another built site, which is then timed in turn with this one.
import { chromium, type Page } from "@playwright/test";
import { browserPath, QUIET_CHROMIUM } from "../scripts/lib/browsers.ts";
import { serve } from "../scripts/lib/serve.ts";
import { mainThreadClock } from "./lib/main-thread.ts";

const PAST_GAME = { balls: "10 L7X 1 7 3 9 0 10 10 8 2 6 3 L1247 4 10 9 1" };
const GAMES_A_NIGHT = 4;
const KEYS = [..."x7/819/"];
const BALLS = 70;

function night(id: string, names: string[], games: object[], inTeams = false): object {
  const teamOf = (bowler: number): object => (inTeams ? { team: Math.floor((2 * bowler) / names.length) } : {});
  const data = {
    ...{ version: 2, date: "2025-01-15", label: "", rules: {}, finished: false },
    format: { sideBySide: inTeams, wonOn: "points", games: 3, points: [1, 1] },
    teams: inTeams ? ["Owls", "Hawks"].map((name) => ({ name, typed: false })) : [],
    bowlers: names.map((name, id) => ({ id, name })),
    games: games.map((game) => names.map((_, bowler) => ({ bowler, ...teamOf(bowler), ...game }))),
  };
  return { id, kind: "night", data, resume: null, updated: 0, edits: { bench: 1 }, writer: "bench" };
}

async function store(page: Page, games: object[]): Promise<void> {
  const backup = { format: "pins-and-paws-backup", version: 2, preferences: {}, games, unreadable: [] };
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(backup)) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByText("Restored:").waitFor();
}

/** The processor time of the page's main thread for each key: script, layout, paint, saving and outlook. */
async function timeKeys(page: Page, keys: string[], presses: number): Promise<number[]> {
  const busyMs = await mainThreadClock(page);
  const times = [];
  for (let ball = 0; ball < presses && !(await page.locator(".dock-result").isVisible()); ball++) {
    const before = await busyMs();
    await page.keyboard.press(keys[ball % keys.length] ?? "");
    await page.waitForTimeout(ball === 0 ? 5000 : 400);
    times.push((await busyMs()) - before);
  }
  return times;
}

const sites = process.env.BASELINE ? ["dist/site", process.env.BASELINE] : ["dist/site"];
const browser = await chromium.launch({ executablePath: browserPath("Chromium"), args: QUIET_CHROMIUM });
const rows = [];
for (const [bowlers, inTeams, storedGames] of [
  [1, false, 0],
  [12, true, 0],
  [12, true, 10_000],
  [12, false, 10_000],
] as const) {
  const names = Array.from({ length: bowlers }, (_, place) => `Bowler ${place}`);
  const past = Array.from({ length: storedGames / GAMES_A_NIGHT }, (_, id) =>
    night(`past${id}`, [`Bowler ${id % bowlers}`], Array(GAMES_A_NIGHT).fill(PAST_GAME)),
  );
  for (const site of sites) {
    const host = await serve(site);
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
    await page.goto(`${host.url}#/settings`);
    await store(page, [...past, night("tonight", names, [PAST_GAME, PAST_GAME, { balls: "" }], inTeams)]);
    await page.goto(`${host.url}#/lane/tonight/3`);
    await page.locator(".dock").waitFor();

    const idle = (await timeKeys(page, ["q"], 9)).sort((a, b) => a - b)[4];
    const [first, ...later] = await timeKeys(page, KEYS, BALLS);
    later.sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((share) => later[Math.floor(later.length * share)]?.toFixed(1));
    rows.push({
      site,
      bowlers,
      inTeams,
      storedGames,
      "median ms": median,
      "95% ms": slow,
      "idle key ms": idle?.toFixed(1),
      "first ball and history ms": first?.toFixed(0),
    });
    await page.close();
    await host.close();
  }
}
console.table(rows);
await browser.close();
