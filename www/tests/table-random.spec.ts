import { expect, storedEntries, test } from "./support/fixtures.ts";
import { SOAK } from "./support/soak.ts";
import { EASY, openMatch, playedUntil, playersOnScreen, storedMatch, table } from "./support/table.ts";

const GESTURES = SOAK ? 5000 : 300;
const ACTIONS = GESTURES / 50;
const DEALS = SOAK ? 2 : 1;
const BETWEEN_CHECKS = 25;
const BETWEEN_RELOADS = SOAK ? 250 : 100;
const BETWEEN_DEALS = SOAK ? 1000 : 200;

/** Runs in the page. Most gestures go to the cards and the Attack button, so that matches get somewhere. */
async function actAtRandom({ seed, count }) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (items) => items[below(items.length)];
  const places = [
    ...Array(3).fill(".to-move .table-card:not(.dead), .table-tile .table-card"),
    ...Array(3).fill(".table-side:not(.to-move) .table-card:not(.dead), [data-command=suggest]"),
    ...Array(4).fill(".table-dock .primary, .table-hand-over button"),
    ".table-dock button",
    "button, input, summary, a[href^='#/match'], a[href^='#/jungle']",
  ];
  const codes = "KeyA KeyR KeyH KeyU KeyX Escape Digit1 Digit4 Digit0 ArrowUp ArrowLeft ArrowDown".split(" ");

  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  const isTablesTurn = () =>
    document.querySelector(".loading, [data-command=suggest][aria-disabled=true]") ||
    (document.querySelector("[data-live=false]") &&
      !document.querySelector("dialog, [data-opens=result], .table-dock > .primary"));

  for (let done = 0; done < count; ) {
    const root = document.querySelector("dialog") ?? document;
    const targets = [...root.querySelectorAll(pick(places))];
    if (below(5) === 0) {
      const key = { code: pick(codes), shiftKey: below(3) === 0, bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", key));
    } else if (targets.length > 0) {
      const target = pick(targets);
      target.focus();
      target.click();
    } else {
      continue;
    }
    done++;
    // Some gestures come before the page has drawn the last, as a double tap's second does, and some
    // while the computer is to move. The rest wait for it, so that every machine gets as far.
    const pace = below(8);
    if (pace >= 2) await nextTask();
    while (pace >= 4 && isTablesTurn()) await nextTask();
  }
}

/** Runs in the page. The rules draw a deal's seed as eight bytes, which now count up from one deal to the next. */
function seedDeals() {
  const drawAtRandom = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => {
    if (bytes.length !== 8) return drawAtRandom(bytes);
    sessionStorage.deals = Number(sessionStorage.deals ?? 0) + 1;
    return bytes.fill(sessionStorage.deals);
  };
}

/** What is wrong with the screen, if anything. The computer may move between the two readings. */
async function mismatch(page) {
  const id = page.url().split("#/match/")[1];
  if (id === undefined || id.endsWith("/review")) return null;
  const stored = await storedMatch(page);
  if (stored === undefined) return "the match is not stored";
  const { position, finished } = table.openMatch(stored);
  const { game } = position;
  if (game.phase === "draft") return (await page.locator(".table-board").count()) ? "a battle in the draft" : null;

  const shown = await page.evaluate(playersOnScreen).catch(() => "no table");
  if (JSON.stringify(shown) !== JSON.stringify(game.players)) return { shown, stored: game.players };
  return finished === (await page.locator('[data-opens="result"]').isVisible()) ? null : "the wrong ending";
}

test(`${GESTURES} random taps and keys, with reloads, leave the stored record matching the screen`, async ({
  page,
}) => {
  test.setTimeout(20 * 60_000);
  await page.context().grantPermissions(["clipboard-write"]);
  await page.addInitScript(seedDeals);
  await page.clock.setFixedTime("2025-03-21T12:00");
  await openMatch(
    page,
    playedUntil((game) => game.phase === "battle"),
    EASY,
  );
  let actions = 0;
  const seeds = new Set();
  const hasGotFar = () => actions > ACTIONS && seeds.size >= DEALS;

  // How far the matches get depends on the machine's pace, so a slow one makes more gestures.
  for (let done = BETWEEN_CHECKS; done <= GESTURES * (hasGotFar() ? 1 : 4); done += BETWEEN_CHECKS) {
    await page.evaluate(actAtRandom, { seed: Math.imul(done, 2654435761), count: BETWEEN_CHECKS });
    await expect.poll(() => mismatch(page), { intervals: [20, 50, 110] }).toBe(null);
    if (done % BETWEEN_RELOADS > 0) continue;

    await page.reload();
    await page.locator("main").waitFor();
    await expect.poll(() => mismatch(page), { intervals: [20, 50, 110] }).toBe(null);
    const stored = await storedEntries(page);
    actions = Math.max(actions, stored.flatMap(({ data }) => data.record?.actions ?? []).length);
    for (const { id, data } of stored) if (id !== "saved" && data.record) seeds.add(data.record.setup.seed);
    if (done % BETWEEN_DEALS === 0) await page.goto(`#/jungle/${(done / BETWEEN_DEALS) % 2 ? "friend" : "computer"}`);
  }
  console.log(`${actions} actions stored, from ${seeds.size} deals`);
  expect(actions).toBeGreaterThan(ACTIONS);
  for (const seed of seeds) expect(seed).toMatch(/^((..)\2{7}|daily-2025-03-21)(\/\d+)?$/);
  expect(seeds.size).toBeGreaterThanOrEqual(DEALS);
});
