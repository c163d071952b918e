import { restore, saveBackup } from "./support/backups.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { importSheet } from "./support/importing.ts";
import { gamesByBowler } from "./support/nights.ts";
import { matchEntry, playedUntil } from "./support/table.ts";
import { NIGHTS } from "./views/history.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const scores = (page) => page.locator(".history-score");
const items = (page) => page.locator(".keeping-item");

async function deleteNight(page) {
  await storeEntries(page, NIGHTS.slice(1, 2));
  const backup = await saveBackup(page);
  await page.goto("#/history");
  await page.locator(".history-edit").click();
  await page.getByRole("button", { name: "Delete the night" }).click();
  await expect(page.getByText("No games yet")).toBeVisible();
  return backup;
}

test("a game and a match wait in the bin, and go back to where they were", async ({ page }) => {
  const match = matchEntry(
    "saved",
    playedUntil(({ record }) => record.actions.length > 4),
  );
  await storeEntries(page, [NIGHTS[1], match], "#/history");
  await scores(page).first().click();
  await button(page, "Delete").click();
  await expect(scores(page)).toHaveText([/219/]);
  await page.goto("#/jungle");
  await page.locator(".table-matches .icon-button").click();
  await expect(page.locator(".table-matches li")).toHaveCount(0);

  await page.reload();
  await page.getByRole("link", { name: "Bin" }).click();
  await expect(items(page)).toHaveText([/Jungle Animals/, /244/]);
  for (const left of [1, 0]) {
    await button(page, "Put back").first().click();
    await expect(items(page)).toHaveCount(left);
  }
  const [night, saved] = await storedEntries(page);
  const { date, label, rules, bowlers } = NIGHTS[1].data;
  expect(night.data).toMatchObject({ date, label, rules, bowlers: [{ name: bowlers[0].name }] });
  expect([gamesByBowler(night.data), saved.data]).toMatchObject([
    gamesByBowler(NIGHTS[1].data),
    { ...match.data, version: 2 },
  ]);
  await page.locator(".bar a").first().click();
  await expect(page.locator(".table-matches li")).toContainText("Jan 15, 2025");
});

test("an undone import is one item in the bin, and the sheet can be imported again", async ({ page }) => {
  const sheet = "Date,Name,Score\n2025-01-07,Ana,150\n2025-01-14,Ana,180\n";
  await importSheet(page, sheet);
  await button(page, "Undo").click();
  await expect(page.getByText("No games yet")).toBeVisible();
  await page.goto("#/bin");
  await expect(items(page)).toHaveText([/An undone import.*season.csv.*2 games/]);

  await importSheet(page, sheet);
  expect(await storedEntries(page)).toHaveLength(2);
  await page.goto("#/bin");
  await expect(page.getByText("The bin is empty")).toBeVisible();
});

test("an old backup does not bring back a deleted night, even after the bin was emptied", async ({ page }) => {
  const backup = await deleteNight(page);
  await restore(page, backup, "left in the bin: 1");
  await page.goto("#/bin");
  await button(page, "Empty the bin").click();
  await button(page, "Erase").click();
  await expect(page.getByText("The bin is empty")).toBeVisible();
  expect(await storedEntries(page, "erased")).toMatchObject([{ data: null }]);

  await restore(page, backup, "left in the bin: 1");
  expect(await storedEntries(page)).toEqual([]);
  await page.goto("#/bin");
  await button(page, "Put back").click();
  await expect
    .poll(async () => (await storedEntries(page)).map(({ data }) => gamesByBowler(data)))
    .toEqual([gamesByBowler(NIGHTS[1].data)]);
});

test("an undo that comes after the bin was emptied says that it cannot", async ({ page, context }) => {
  await deleteNight(page);
  await button(page, "Undo").focus();
  await page.keyboard.press("Shift");
  const other = await context.newPage();
  await other.goto("#/bin");
  await button(other, "Empty the bin").click();
  await button(other, "Erase").click();
  await expect(other.getByText("The bin is empty")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("That cannot be put back")).toBeVisible();
});
