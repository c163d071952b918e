import { expect, storedRows, test } from "./support/fixtures.ts";
import { writeCounts } from "./support/records.ts";
import {
  card,
  command,
  EASY,
  nextDecision,
  openMatch,
  playedUntil,
  storedMatch,
  table,
  withHands,
} from "./support/table.ts";

// Too large to solve, so the worker is asked for nothing but the computer's moves.
const duel = () => withHands(["lion", "bear", "cow", "cow", "cow"], ["elephant", "boar", "cow", "cow", "cow"]);

async function strike(page) {
  await card(page, 0, 0).click();
  await card(page, 1, 0).click();
  await command(page, "attack").click();
}

/** Gives the page's first workers these scripts in place of the engine, and counts what becomes of them. */
function replaceWorkers(page, scripts) {
  return page.addInitScript((scripts) => {
    window.workers = { asked: 0, ended: 0 };
    window.Worker = class extends Worker {
      constructor(url, options) {
        const script = options?.name === "dates" ? undefined : scripts.shift();
        super(script === undefined ? url : URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      }
      postMessage(message, transfer) {
        if (message.name) window.workers.asked++;
        super.postMessage(message, transfer);
      }
      terminate() {
        window.workers.ended++;
        super.terminate();
      }
    };
  }, scripts);
}

const SILENT = "";
const DYING = "onmessage = () => { throw new Error('out of memory'); };";
const workers = (page) => expect.poll(() => page.evaluate(() => window.workers));

test("taking a move back cancels the computer's thinking", async ({ page }) => {
  await replaceWorkers(page, [SILENT]);
  await openMatch(page, duel(), EASY);
  await strike(page);
  await expect(page.locator(".table-message")).toHaveText("The computer is thinking…");
  await workers(page).toEqual({ asked: 1, ended: 0 });
  await command(page, "undo").click();
  await workers(page).toEqual({ asked: 1, ended: 1 });
  expect((await nextDecision(page)).record.actions).toEqual([]);

  await strike(page);
  await nextDecision(page, 2);
  await command(page, "undo").click();
  await expect.poll(() => storedMatch(page)).toMatchObject({ record: { actions: [] }, helped: true });
});

test("leaving cancels the thinking, and coming back resumes it", async ({ page }) => {
  await replaceWorkers(page, [SILENT]);
  await openMatch(page, duel(), EASY);
  await strike(page);
  await workers(page).toEqual({ asked: 1, ended: 0 });
  await page.locator(".bar a").click();
  await workers(page).toEqual({ asked: 1, ended: 1 });
  await page.goBack();
  expect((await nextDecision(page, 2)).record.actions).toHaveLength(2);
});

test("a worker that dies is replaced, and the match goes on", async ({ page }) => {
  await replaceWorkers(page, [DYING]);
  await openMatch(page, duel(), EASY);
  await strike(page);
  expect((await nextDecision(page, 2)).record.actions).toHaveLength(2);
  await workers(page).toEqual({ asked: 2, ended: 1 });
});

test("when workers keep dying the page says so, and can try again", async ({ page }) => {
  await replaceWorkers(page, [DYING, DYING, DYING]);
  await openMatch(page, duel(), EASY);
  await strike(page);
  await expect(page.getByRole("alert")).toContainText("Your match is safe.");
  await page.getByRole("button", { name: "Try again" }).click();
  expect((await nextDecision(page, 2)).record.actions).toHaveLength(2);
});

test("a second tab follows the computer's moves without making them too", async ({ page, context }) => {
  await openMatch(page, duel(), EASY);
  const second = await context.newPage();
  await second.goto(page.url());
  await nextDecision(second);
  await strike(page);
  await nextDecision(second, 2);
  expect((await storedRows(page)).map((row) => Object.keys(writeCounts(row)).length)).toEqual([2]);
});

test("a hint lays out a move with its reason, and counts as help", async ({ page }) => {
  await openMatch(page, withHands(["fox", "lion"], ["wolf"]), EASY);
  await command(page, "hint").click();
  await expect(page.locator(".table-message")).toHaveText("This wins the match.");
  await command(page, "attack").click();
  await expect(page.locator(".table-result h3")).toHaveText("You win!");
  await expect.poll(async () => (await storedMatch(page)).helped).toBe(true);
});

test("the review charts every move, and shows the better action at each turning point", async ({ page }) => {
  const game = playedUntil((game) => game.record.actions.length === 8, "close");
  const steps = [2, 3, 4, 5, 6, 7, 8].map((index) => table.reviewStep(game.record, index));
  const turns = table.turningPoints(steps.map(({ loss }) => loss)).map((place) => steps[place].index);
  expect(turns.length).toBeGreaterThan(0);

  await openMatch(page, game, { resigned: 0 }, "/review");
  await expect(page.locator(".table-turns button")).toHaveCount(turns.length);
  const line = steps.map(({ chance }, move) => `${move},${1 - chance}`).join(" ");
  await expect(page.locator(".table-chart polyline")).toHaveAttribute("points", line);

  await page.locator(".table-turns button").last().click();
  const { better, seat } = steps[turns.at(-1) - 2];
  await expect(page.locator(".table-board")).toHaveAttribute("data-played", String(turns.at(-1)));
  await expect(page.locator(".table-message")).toContainText("had a better move here");
  await expect(card(page, seat, better.card ?? better.attackers[0].card)).toHaveClass(/attacker|restored/);

  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(page.locator(".table-message")).toContainText("wins!");
});
