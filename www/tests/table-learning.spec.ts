import { expect, storedEntries, test } from "./support/fixtures.ts";
import { card, command, knowRules, openMatch, solvePuzzle, table, withHands } from "./support/table.ts";

const live = (page) => page.locator('[data-live="true"]');

test("a first visit is a guided fight, played by following what is pointed at", async ({ page }) => {
  await page.goto("#/jungle/computer");
  await expect(page.locator(".table-card")).toHaveCount(6);
  await card(page, 0, 2).click();
  await card(page, 1, 2).click();
  await command(page, "attack").click();
  await expect(page.locator(".table-notice")).toContainText("try this first");

  for (const [played, taps, button] of [
    [0, 2, "attack"],
    [2, 3, "attack"],
    [4, 1, "restore"],
  ]) {
    await live(page).locator(`[data-played="${played}"]`).waitFor();
    for (let left = taps; left > 0; left--) {
      await expect(page.locator(".pointed-at")).toHaveCount(left);
      await page.locator(".pointed-at").first().click();
    }
    await command(page, button).click();
  }
  await live(page).locator('[data-played="6"]').waitFor();
  for (const id of [0, 1, 2]) await card(page, 0, id).click();
  await card(page, 1, 2).click();
  await command(page, "attack").click();
  await page.getByRole("button", { name: "On to a real match" }).click();
  await page.locator(".table-draft").waitFor();
  await page.reload();
  await page.locator(".table-draft").waitFor();
  expect(await storedEntries(page)).toEqual([]);
});

test("the puzzle of the day is a tap from home, and solving it on two days makes a streak, even past midnight", async ({
  page,
}) => {
  for (const [day, streak] of [
    [21, "1 day"],
    [22, "2 days"],
  ]) {
    await page.clock.setFixedTime(new Date(2027, 2, day, 23, 58));
    await page.goto("#/");
    await page.getByRole("link", { name: "Puzzle of the day" }).click();
    const { daily, grades } = table.viewProgress({ solved: [], run: null }, `2027-03-${day}`);
    for (let left = grades[daily - 1]; left > 0; left--) {
      await expect(live(page).locator(".table-notice")).toContainText(`moves left: ${left}`);
      if (day === 22) await page.clock.setFixedTime(new Date(2027, 2, 23, 0, 1));
      await command(page, "hint").click();
      const isRestore = (await page.locator(".table-message.hint").textContent()).includes("Restore");
      await command(page, isRestore ? "restore" : "attack").click();
    }
    await expect(page.locator(".table-message")).toHaveText(`Solved! Streak: ${streak}`);
  }
  await page.goto("#/puzzle");
  await page.reload();
  await expect(page.getByRole("link", { name: /solved$/ })).toHaveCount(2);
});

test("a miss is told, and the puzzle can be tried again", async ({ page }) => {
  const { position, seat } = table.attemptPuzzle(1, []);
  await page.goto("#/puzzle/1");
  await card(page, seat, position.situation.restorable[0] ?? position.game.players[seat].cards[0].id).click();
  await page.locator(".far .table-card:not(.dead)").click();
  await command(page, position.situation.restorable.length > 0 ? "restore" : "attack").click();
  await command(page, "again").click();
  await expect(live(page)).toContainText("moves left: 1");
});

test("a newcomer who starts with a puzzle can read the rules there", async ({ page }) => {
  await page.goto("#/puzzle/1");
  await page.locator('[data-opens="rules"]').click();
  await expect(page.locator(".table-rules")).toContainText("Restore");
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(live(page)).toContainText("moves left: 1");
});

test("the guided fight leads back to where it was asked for", async ({ page }) => {
  await page.goto("#/puzzle/3");
  await page.locator('[data-opens="rules"]').click();
  await page.getByRole("link", { name: "Learn in a short fight" }).click();
  await command(page, "skip").press("Enter");
  await expect(page).toHaveURL(/#\/puzzle\/3$/);
});

test("the puzzle of the day ends with lines to share, which name no animal", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => void Object.assign(window, { sent: text });
  });
  await page.clock.setFixedTime(new Date(2027, 2, 21, 12));
  await page.goto("#/puzzle/daily");
  await solvePuzzle(page);
  await page.locator('[data-opens="lines"]').click();
  await command(page, "shareLines").click();
  expect(await page.evaluate(() => window.sent)).toMatch(
    /^Jungle Animals: Puzzle of the day, Mar 21, 2027\nWin in \w+\. I solved it on try 1\. I had help\.\nStreak: 1 day\nhttp.*#\/puzzle\/daily$/,
  );
});

test("a win on the journey opens the next rival, and outlasts its match", async ({ page }) => {
  await knowRules(page);
  await page.goto("#/jungle/journey/pasture");
  await expect(page.locator(".table-journey a")).toHaveText(["Play Pip the Rabbit"]);

  await openMatch(page, withHands(["wolf"], ["rabbit"]), { computer: { seat: 1, level: "easy", rival: "meadow" } });
  await card(page, 1, 0).click();
  await command(page, "attack").click();
  await page.getByRole("link", { name: "Next: Clover the Cow" }).click();
  await expect(page.locator(".table-draft")).toContainText("It takes a team.");

  await page.goto("#/jungle");
  await page.locator(".table-matches li button").click();
  await expect(page.locator(".table-matches li")).toHaveCount(0);
  await page.reload();
  await expect(page.locator("main")).toContainText("You have beaten 1 of 15 rivals.");
});
