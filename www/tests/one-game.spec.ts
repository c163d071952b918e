// A game counts once, however many tabs, devices and links it has been through.
import { restore, saveBackup, swapBackups } from "./support/backups.ts";
import { fixture } from "./support/files.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { chooseSheet } from "./support/importing.ts";
import { expectCard, startBowling } from "./support/quick-game.ts";
import { leaveEntries } from "./support/released.ts";
import { EASY, knowRules, matchEntry, nextDecision, playedUntil } from "./support/table.ts";

const SHEET = "Date,Name,Game 1,Game 2,Game 3\n2025-01-07,Ana,150,160,170\n2025-01-14,Ana,180,190,200\n";
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function expectGames(page, count) {
  await page.goto("#/history");
  await expect(page.locator(".history-score")).toHaveCount(count);
  await expect(page.getByText("changed in two places")).toHaveCount(0);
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
  expect(await storedEntries(page)).toMatchObject([{ conflicts: 0 }]);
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
  await leaveEntries(page, [{ ...night, id: "league" }, copy]);
  await page.goto("#/history");
  await expect(page.locator(".history-night")).toHaveCount(1);
  await page.goto("#/lane/league.other");
  await expect(page.locator(".lane-bowler").first()).toContainText("Ana");
});
