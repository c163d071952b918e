import { swapBackups } from "./support/backups.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";
import { night } from "./views/history.ts";
import { seasonEntry, seasonsApart } from "./views/season.ts";

const WEEK = "#/season/league/week/1";
const score = (page, bowler, game) => page.getByLabel(new RegExp(`${bowler}.?, game ${game}`));
const question = (page) => page.locator(".keeping-question h3");
const choices = (page) => page.locator(".keeping-choice b");
const keep = (page, value) => page.getByRole("button", { name: new RegExp(`^Keep: .*${value}`) }).press("Enter");
const expectSettled = (page) => expect(page.getByText("Nothing is left to settle.")).toBeVisible();

test("a score that two devices correct differently is all that is in question", async ({ page, phone }) => {
  for (const [device, corrected, other] of [
    [page, "151", "Cy"],
    [phone, "152", "Di"],
  ]) {
    await storeEntries(device, [seasonEntry()], WEEK);
    await score(device, "Ana", 2).fill(corrected);
    await score(device, other, 1).fill("300");
  }
  await swapBackups(page, phone);
  await page.getByRole("link", { name: "Choose" }).click();
  await expect(question(page)).toHaveText([/Week 1.*Owls.*Ana.*Game 2/]);
  const [counted, waiting] = await choices(page).allTextContents();
  expect([counted, waiting].sort()).toEqual(["151", "152"]);
  await phone.goto(WEEK);
  await expect(score(phone, "Ana", 2)).toHaveValue(counted);
  await expect(phone.getByText("changed in two places")).toBeVisible();

  await keep(page, waiting);
  await expectSettled(page);
  await swapBackups(page, phone);
  for (const device of [page, phone]) {
    await device.goto(WEEK);
    await expect(score(device, "Ana", 2)).toHaveValue(waiting);
    for (const bowler of ["Cy", "Di"]) await expect(score(device, bowler, 1)).toHaveValue("300");
    await expect(device.getByText("changed in two places")).toHaveCount(0);
  }
});

test("two values that would read alike are told apart", async ({ page }) => {
  const apart = ["10 L7 1", "10 LX 1"].map((balls, device) => ({
    ...night("night", "2025-01-07", "", [["Ana", balls]]),
    ...{ edits: { [`device${device}`]: 1 }, writer: `device${device}` },
  }));
  await storeEntries(page, apart, "#/conflicts");
  await expect(choices(page)).toHaveText([/X 9\//, /X 9\//]);
  await expect(choices(page).filter({ hasText: "L7" })).toHaveCount(1);
  await page.locator(".keeping-choice", { hasText: "LX" }).getByRole("button").click();
  await expectSettled(page);
  expect(await storedBalls(page)).toEqual(["10 LX 1"]);
});

test("a bowler who is on two teams after a merge is pointed at, and no score is dropped", async ({ page }) => {
  const apart = seasonsApart(...["Di", "Ed"].map((bowler) => [[`"${bowler}","games"`, '"Flo","games"']]));
  await storeEntries(page, apart, WEEK);
  await page.getByRole("link", { name: "Choose" }).click();
  await expect(question(page)).toHaveText([/Week 1.*Hares.*Flo/]);
  await expect(page.locator(".keeping-question p")).toHaveText([
    /two teams in this week/,
    /^Kept, and not counted: \d+, \d+,? and \d+$/,
  ]);

  await page.goto(WEEK);
  await page.getByRole("button", { name: /^Flo/ }).click();
  await page.getByRole("button", { name: "Remove the line" }).press("Enter");
  await expect(score(page, "Flo", 1)).toHaveValue("130");
  await expect(page.getByText("changed in two places")).toHaveCount(0);
});

test("a game that two tabs carry on differently is marked, counts once, and is settled", async ({ page, context }) => {
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await startBowling(page, "X");
  await expect.poll(() => storedBalls(page)).toEqual(["10"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectCard(other, "X");
  await page.keyboard.type("72");
  await expect.poll(() => storedBalls(page)).toEqual(["10 7 2"]);
  await other.keyboard.type("8");
  await expect(other.getByText("changed in two places")).toBeVisible();

  await other.goto("#/history");
  await expect(other.locator(".history-night")).toHaveText([/To settle/]);
  await other.getByRole("link", { name: "Choose" }).click();
  await expect(choices(other)).toHaveCount(2);
  await other.locator(".keeping-choice", { hasText: "X 8" }).getByRole("button").press("Enter");
  await expectSettled(other);
  expect(await storedEntries(other)).toMatchObject([{ conflicts: 0, data: { games: [[{ balls: "10 8" }]] } }]);
});
