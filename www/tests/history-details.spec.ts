import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { chooseFromMenu, openLane, type } from "./support/lane.ts";
import { NIGHTS, night } from "./views/history.ts";
import { seasonEntries } from "./views/history-details.ts";

const scores = (page) => page.locator(".history-score");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const menu = (page, name) => page.getByRole("combobox", { name });
const chosenBowler = (page) => menu(page, "Bowler").locator(":checked");
const isolated = (name) => `\u2068${name}\u2069`;

async function open(page, entries, address = "") {
  await storeEntries(page, entries, `#/history/${address}`);
  await page.locator(".history-tabs").waitFor();
}

test("details and a ball are set, shown and filtered by, and no filter is offered before", async ({ page }) => {
  await open(page, NIGHTS, "games");
  await page.locator(".history-filter").click();
  await expect(page.locator(".history-filters .field > span")).toHaveText(["Bowler", "League", "Dates"]);
  await page.locator(".history-edit").nth(1).click();
  await page.getByText("Centre, lanes, oil and note").click();
  await page.getByLabel("Centre").fill("<i>Star</i>/7");
  await page.getByLabel("Note").fill("Dry lanes");
  await button(page, "Save").click();
  await expect(page.locator(".history-night").nth(1)).toContainText(/<i>Star<\/i>\/7.*Dry lanes/);

  await scores(page).first().click();
  await page.getByText("Ball used").click();
  await page.getByLabel("Ball", { exact: true }).fill("Zen");
  await page.getByLabel("For all their games").check();
  await button(page, "Save").click();

  await expect(page.locator(".history-span .field > span")).toHaveText(["Centre", "Ball", "Search the notes"]);
  await menu(page, "Ball").selectOption({ index: 1 });
  await expect(scores(page)).toHaveCount(3);
  await menu(page, "Ball").selectOption({ index: 0 });
  await page.getByLabel("Search the notes").pressSequentially("lanes dry");
  await expect(scores(page)).toHaveCount(2);
  await menu(page, "Centre").selectOption({ index: 1 });
  await page.reload();
  await expect(scores(page)).toHaveText([/244/, /219/]);
  await expect(page.getByLabel("Search the notes")).toHaveValue("lanes dry");
  await expect(menu(page, "Centre").locator(":checked")).toContainText("<i>Star</i>/7");
});

test("the details are set at the lane before the first ball", async ({ page }) => {
  await openLane(page);
  await chooseFromMenu(page, "Centre, oil, ball and note");
  await page.getByLabel("Oil pattern").fill("Shark");
  await page.getByLabel("Ball", { exact: true }).fill("Zen");
  await button(page, "Save").click();
  await type(page, "X");
  await expect
    .poll(async () => (await storedEntries(page)).map(({ data }) => data))
    .toMatchObject([{ oil: "Shark", games: [[{ balls: "10", ball: "Zen" }]] }]);
});

test("the history opens on the usual bowler, then on whoever is chosen, under any later name", async ({ page }) => {
  const reopen = async () => {
    await page.goto("#/history");
    await page.reload();
  };
  await open(page, seasonEntries(4));
  await expect(chosenBowler(page)).toContainText("Ana");
  await button(page, "All").click();
  await expect(scores(page)).toHaveCount(18);
  await button(page, "Me").click();
  await expect(scores(page)).toHaveCount(12);

  await menu(page, "Bowler").selectOption({ label: isolated("Bo") });
  await button(page, "This is me").click();
  await button(page, "Rename or merge").click();
  await page.getByLabel("New name").fill("Bob");
  await button(page, "Rename").click();
  await expect(page).toHaveURL(/bowler=Bob/);
  await expect(menu(page, "Bowler")).not.toContainText(isolated("Bo"));
  await reopen();
  await expect(chosenBowler(page)).toContainText("Bob");
  await button(page, "This is me").click();
  await reopen();
  await expect(chosenBowler(page)).toHaveText("Everyone");
});

test("a whole night of totals is added at once", async ({ page }) => {
  await open(page, [night("old", null, "", [["Cy", 99]])], "games/bowler=Cy");
  await button(page, "Add scores").click();
  await button(page, "Add a game").click();
  await expect(page.getByLabel("Game 4")).toBeFocused();
  await button(page, "Add a bowler").click();
  for (const [row, texts] of [
    ["Ana", "x", "150", "160", "170", "180"],
    ["ana", "", "200", "", "210", ""],
  ].entries()) {
    const fields = page.locator(".history-totals fieldset").nth(row).locator("input");
    for (const [field, text] of texts.entries()) await fields.nth(field).fill(text);
  }
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("each handicap");
  await page.getByLabel("Handicap").first().fill("27");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Two bowlers are called");
  await page.locator(".history-totals fieldset").last().getByLabel("Bowler").fill("Bo");
  await button(page, "Save").click();

  await expect(page.locator(".history-series > p")).toHaveText([/Ana.*660/, /Bo.*410/, /Cy/]);
  const { data } = (await storedEntries(page)).find(({ id }) => id !== "old");
  expect(data.games[1]).toMatchObject([{ total: 160, handicap: 27 }, { part: "out" }]);
});

for (const [way, comeBack] of Object.entries({
  "the arrow": (page) => page.getByRole("link", { name: "Back" }).click(),
  "the browser's Back": (page) => page.goBack(),
  "the lane's menu": (page) => chooseFromMenu(page, "History"),
})) {
  test(`coming back from a correction by ${way} keeps the place in the list`, async ({ page }) => {
    await open(page, seasonEntries(), "games/oil=House shot");
    await button(page, "Show earlier games").click();
    const card = page.locator(".history-night").nth(26);
    await card.locator(".history-score").first().click();
    const before = await card.boundingBox();
    await page.getByRole("link", { name: "Correct" }).click();
    await page.locator(".dock").waitFor();
    await comeBack(page);
    await expect(page).toHaveURL(/oil=House/);
    await expect(card.locator(".history-score").first()).toBeFocused();
    await expect.poll(async () => Math.abs((await card.boundingBox()).y - before.y)).toBeLessThan(2);
  });
}

test("any two seasons are set side by side", async ({ page }) => {
  await open(page, seasonEntries(), "statistics/bowler=Ana");
  const seasons = page.locator("section", { hasText: "Season by season" });
  await expect(seasons.locator("thead th")).toHaveText(["Season", "2024–25", "2025–26"]);
  await menu(page, "Compare").selectOption({ index: 0 });
  await expect(seasons.locator("thead th")).toHaveText(["Season", "2023–24", "2025–26"]);
  await expect(seasons.getByRole("row", { name: /^Games/ }).locator("td")).toHaveText(["72", "30"]);
});
