// A game counts once, however many tabs, devices and links it has been through.
import { restore, saveBackup } from "./support/backups.ts";
import { fixture } from "./support/files.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { chooseSheet } from "./support/importing.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";
import { EASY, knowRules, matchEntry, nextDecision, playedUntil } from "./support/table.ts";

const SHEET = "Date,Name,Game 1,Game 2,Game 3\n2025-01-07,Ana,150,160,170\n2025-01-14,Ana,180,190,200\n";
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function expectGames(page, count) {
  await page.goto("#/history");
  await expect(page.locator(".history-score")).toHaveCount(count);
  await expect(page.getByText("changed in two places")).toHaveCount(0);
}

async function swapBackups(one, other) {
  const [ones, others] = [await saveBackup(one), await saveBackup(other)];
  await restore(one, others, "Restored:");
  await restore(other, ones, "Restored:");
}

test("a sheet imported in two tabs at once counts once", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  for (const tab of tabs) {
    await chooseSheet(tab, SHEET);
    await tab.locator(".history-decide .primary").waitFor();
  }
  await Promise.all(tabs.map((tab) => tab.locator(".history-decide .primary").click()));
  for (const tab of tabs) await tab.locator(".history-tabs").waitFor();
  await page.reload();
  await expectGames(page, 6);
});

test("a night that one device put away and the other finished is the finished night on both", async ({
  page,
  phone,
}) => {
  await startBowling(page, "XXX");
  await expectCard(page, "X X X");
  await restore(phone, await saveBackup(page), "1 added");
  await page.goto("#/");
  await button(page, "Take off this list").click();
  await phone.goto("#/");
  await phone.locator(".home-unfinished a").click();
  await expectCard(phone, "X X X");
  await phone.keyboard.type("X".repeat(9));
  await button(phone, "Finish").click();

  await swapBackups(page, phone);
  for (const device of [page, phone]) {
    await expectGames(device, 1);
    await expect(device.locator(".history-score")).toContainText("300");
  }
});

test("two tabs that are loaded on the computer's turn leave one match, with no conflict", async ({ page, context }) => {
  await knowRules(page);
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const game = playedUntil(({ turn, record }) => turn === 1 && record.actions.length > 4);
  await storeEntries(page, [matchEntry("saved", game, EASY)]);
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto("#/match/saved")));
  for (const tab of tabs) await nextDecision(tab, game.record.actions.length + 1);
  const writers = ({ edits, rivals }) => [Object.keys(edits).length > 1, rivals];
  expect((await storedEntries(page)).map(writers)).toEqual([[true, undefined]]);
});

test("a shared card or match that is kept twice is stored once", async ({ page }) => {
  const [card, , match] = fixture("links-v1.json");
  await knowRules(page);
  for (const _ of [1, 2]) {
    await page.goto(`#/open/${card.text}`);
    await page.getByRole("button", { name: /^Keep/ }).click();
    await page.waitForURL(/#\/lane\//);
    await page.goto(`#/open/${match.text}`);
    await page.getByRole("button", { name: /Carry on/ }).click();
    await page.locator("dialog .primary").click();
    await page.waitForURL(/#\/match\//);
  }
  expect((await storedEntries(page)).map(({ kind }) => kind).sort()).toEqual(["match", "night"]);
});

test("an identical copy that the first release made counts once, and its address still opens", async ({ page }) => {
  const night = { kind: "night", data: fixture("night-v1.json") };
  const copy = { ...night, id: "league.other", edits: { other: 1 }, writer: "other" };
  await storeEntries(page, [{ ...night, id: "league" }, copy], "#/history");
  await expect(page.locator(".history-night")).toHaveCount(1);
  await page.goto("#/lane/league.other");
  await expect(page.locator(".lane-bowler").first()).toContainText("Ana");
});

for (const [choice, kept, binned] of [
  ["Keep this version", ["10 7 2"], 1],
  ["They are different games: keep both", ["10 7 2", "10 8 0"], 0],
]) {
  test(`a real conflict is marked, counts once, and is settled by “${choice}”`, async ({ page, context }) => {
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
    await expect(other.getByText("Both versions are kept")).toBeVisible();
    await other.keyboard.type("0");
    await expectCard(other, "X 8-");

    await other.goto("#/history");
    await expect(other.locator(".history-score")).toHaveCount(1);
    await other.getByRole("link", { name: "Compare" }).click();
    await expect(other.locator("mark")).toHaveText([/X 8-/, /X 72/]);
    await button(other, choice).last().click();
    await expect(other.getByText("Every game has just one version")).toBeVisible();
    expect(await storedBalls(other)).toEqual(kept);
    expect(await storedEntries(other, "bin")).toHaveLength(binned);
    if (binned === 0) return;

    await other.goto("#/bin");
    await button(other, "Put back").click();
    await expect(other.locator(".keeping-item")).toHaveText([/28 so far.*Another version/]);
    expect(await storedBalls(other)).toEqual(["10 8 0"]);
  });
}
