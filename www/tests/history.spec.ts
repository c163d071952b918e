import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { gamesByBowler } from "./support/nights.ts";
import { storedBalls } from "./support/quick-game.ts";
import { NIGHTS, night } from "./views/history.ts";

const scores = (page) => page.locator(".history-score");
const figure = (page, name) => page.locator(".history-headlines div", { hasText: name }).locator("dd");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const choose = (page, field, label) => page.getByRole("combobox", { name: field }).selectOption({ label });
const isolated = (name) => `\u2068${name}\u2069`;
const records = async (page) => (await storedEntries(page)).map(({ id, data }) => [id, gamesByBowler(data)]);

async function open(page, address = "games", entries = NIGHTS) {
  await storeEntries(page, entries, `#/history/${address}`);
  await page.locator(".history-tabs").waitFor();
}

test("a game is in the history as it is bowled", async ({ page }) => {
  await page.goto("#/lane");
  await page.locator("bowling-scorecard").first().waitFor();
  await page.keyboard.type("xxx");
  await expect.poll(() => storedBalls(page)).toEqual(["10 10 10"]);
  await page.goto("#/history");
  await expect(scores(page)).toHaveText([/60 so far/]);
});

test("games are found by bowler, league and date, and the choice survives a reload", async ({ page }) => {
  await open(page);
  await expect(page.locator(".history-night")).toHaveCount(4);
  await choose(page, "Bowler", isolated("Ana"));
  await expect(scores(page)).toHaveCount(11);
  await button(page, "Filters").click();
  await choose(page, "Dates", "Choose dates");
  await page.getByLabel("From").fill("2025-01-01");
  await expect(scores(page)).toHaveCount(5);
  await choose(page, "League", "No league");
  await page.reload();
  await expect(scores(page)).toHaveText([/244/, /219/]);
});

test("statistics count finished games under one kind of scoring", async ({ page }) => {
  await open(page, "statistics");
  await page.getByRole("link", { name: "Ana" }).click();
  await expect(figure(page, "Average")).toHaveText("158");
  await expect(figure(page, /^Games/)).toHaveText("8");
  await expect(figure(page, "High series")).toHaveText("480");
  await expect(page.locator(".history-rates div").first()).toHaveText("Strikes5 of 1145%");
  await choose(page, "Scored as", "9-pin no-tap");
  await expect(figure(page, "Average")).toHaveText("231");
  await page.goBack();
  await expect(page.locator(".history-standings tbody tr")).toHaveCount(4);
});

test("a game is deleted and brought back by keyboard alone", async ({ page }) => {
  await open(page, "", NIGHTS.slice(1, 2));
  const before = await records(page);
  const tabTo = async (target) => {
    for (let presses = 0; presses < 30 && !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await tabTo(scores(page).first());
  await tabTo(button(page, "Delete"));
  await expect(scores(page)).toHaveText([/219/]);
  await tabTo(button(page, "Undo"));
  await expect(scores(page)).toHaveText([/244/, /219/]);
  expect(await records(page)).toMatchObject(before);
});

test("a night is relabelled, deleted and brought back", async ({ page }) => {
  await open(page, "", NIGHTS.slice(2, 3));
  await page.locator(".history-edit").click();
  await page.getByRole("dialog").getByLabel("League").fill("Cup");
  await button(page, "Save").click();
  await expect(page.locator(".history-tag")).toHaveText("Cup");
  await page.locator(".history-edit").click();
  await page.getByRole("button", { name: "Delete the night" }).click();
  await expect(page.getByText("No games yet")).toBeVisible();
  expect(await storedEntries(page)).toEqual([]);
  await button(page, "Undo").click();
  await expect(scores(page)).toHaveCount(6);
});

test("a game opens at the lane to be corrected", async ({ page }) => {
  await open(page);
  await scores(page).nth(1).click();
  await page.getByRole("link", { name: "Correct" }).click();
  await expect(page).toHaveURL(/#\/lane\/league\/2$/);
  await expect(page.locator("main")).toContainText("181");
});

test("two bowlers are merged, and parted again by undo", async ({ page }) => {
  await open(page, "games/bowler=Bob", [night("a", null, "", [["Bob", 100]]), night("b", null, "", [["Robert", 200]])]);
  await button(page, "Rename or merge").click();
  await page.getByLabel("New name").fill("robert");
  await button(page, "Merge").click();
  await expect(page.locator(".history-series strong")).toHaveText([/Robert/, /Robert/]);
  await button(page, "Undo").click();
  await expect(page.locator(".history-series strong")).toHaveText([/Bob/]);
});

test("a total that is no score is refused, and a good one is kept", async ({ page }) => {
  await page.goto("#/history");
  await button(page, "Add scores").click();
  await page.getByLabel("Bowler").fill("<b>Ana</b>");
  for (const bad of ["301", "1.5", ""]) {
    await page.getByLabel("Game 1").fill(bad);
    await button(page, "Save").click();
    await expect(page.getByRole("alert")).toContainText("0 to 300");
  }
  await page.getByLabel("Game 1").fill("۱۸۰");
  await button(page, "Save").click();
  await expect(page.locator(".history-series")).toContainText(["<b>Ana</b>"]);
  await expect(scores(page)).toHaveText([/180/]);
});

test("the history follows another tab", async ({ page, context }) => {
  await open(page, "", NIGHTS.slice(1, 2));
  const other = await context.newPage();
  await other.goto(page.url());
  await scores(other).first().click();
  await button(other, "Delete").click();
  await expect(scores(page)).toHaveText([/219/]);
});

test.describe("in Persian", () => {
  test.use({ locale: "fa-IR" });

  test("dates are shown and chosen in the Solar Hijri calendar", async ({ page }) => {
    await open(page, "", NIGHTS.slice(1, 2));
    await expect(page.locator(".history-night h2")).toHaveText("۲۲ دی ۱۴۰۳");
    await page.locator(".history-edit").click();
    await choose(page, "ماه", "مرداد");
    await choose(page, "روز", "۱۲");
    await button(page, "ذخیره").click();
    await expect.poll(async () => (await storedEntries(page))[0].data.date).toBe("2024-08-02");
  });
});
