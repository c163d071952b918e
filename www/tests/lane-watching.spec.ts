import { watchFor } from "./support/brief.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { cardOf, chooseFromMenu, nameBowlers, openLane, save, showOdds, type } from "./support/lane.ts";

const frame = (page, number) => page.getByRole("button", { name: new RegExp(`^Frame ${number}:`) });

async function openAfterNineGames(page) {
  const bowlers = [
    { name: "", team: null, games: [150, 160, 170, 150, 160, 170, 150, 160, 170].map((total) => ({ total })) },
  ];
  const data = { version: 1, date: "2025-01-15", label: "", rules: {}, teams: [], bowlers };
  await storeEntries(page, [{ id: "past", kind: "night", data }]);
  await openLane(page);
}

test("a lone bowler sees their pace and what raises their average, and fine balls get a flourish", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openAfterNineGames(page);
  await type(page, "S8");
  await expect(page.locator(".lane-pace div")).toHaveText([
    /^On pace for\d+/,
    "Your average160",
    "Needed to raise it170",
  ]);
  const cheers = await watchFor(page, ".flourish");
  const expectCheer = (text) => expect.poll(async () => (await cheers()).at(-1)).toBe(text);
  for (const [marks, cheer] of [
    ["/", "Split converted!"],
    ["XXX", "Turkey!"],
    ["X", "4 in a row!"],
    ["XXXXXXX", "Clean game! Personal best!"],
  ]) {
    await type(page, marks);
    await expectCheer(cheer);
  }
  await page.getByRole("button", { name: "Next game" }).click();
  await expect(page.locator(".lane-pace")).toContainText("Your average173");
  await type(page, "X".repeat(12));
  await expectCheer("A perfect game! Personal best!");
  await expect(page.locator(".lane-series td")).toHaveText(["290", "300", "590"]);
});

test("the chances of winning are off until asked for, and then stay on", async ({ page }) => {
  await openLane(page);
  await nameBowlers(page, ["Ana", "Bo"]);
  await save(page);
  await type(page, "X -- X -- X --");
  await expect(page.locator(".lane-chance")).toHaveCount(0);
  await showOdds(page);
  await expect(cardOf(page, "Bo").locator(".lane-chance")).toHaveText("Plenty still to bowl");
  await page.reload();
  await expect(page.locator(".lane-chance")).toHaveCount(2);
  await chooseFromMenu(page, "Hide the chances of winning");
  await expect(page.locator(".lane-chance")).toHaveCount(0);
});

test("a leave is drawn on the card, and a correction shows each new ball", async ({ page }) => {
  await openLane(page);
  await page.locator(".dock-switch").click();
  for (const pin of [7, 10]) await page.getByRole("button", { name: `Pin ${pin}`, exact: true }).click();
  await page.locator(".deck-enter").click();
  await expect(page.locator("[part=leave]")).toHaveCount(1);
  await expect(frame(page, 1)).toHaveAccessibleName(/left 7 10/);

  await type(page, "1 X");
  await frame(page, 1).click();
  await page.getByRole("button", { name: "Correct frame 1" }).click();
  await type(page, "6");
  await expect(page.locator(".lane-bowler .strip")).toHaveText(/^\D*6\D*X/);
});

test("a game kept as a total is corrected by a tap", async ({ page }) => {
  await openAfterNineGames(page);
  await page.goto("#/lane/past/2");
  await page.locator(".lane-total").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.type("190\n");
  await expect(page.locator(".lane-series td")).toHaveText("150 190 170 150 160 170 150 160 170 1470".split(" "));
});

test("a blank lane that was left open overnight dates the night by its first ball", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2025, 0, 15, 22));
  await openLane(page);
  await nameBowlers(page, ["Ana"]);
  await save(page);
  await page.clock.setFixedTime(new Date(2025, 0, 16, 19));
  await type(page, "X");
  await expect.poll(async () => (await storedEntries(page)).map(({ data }) => data.date)).toEqual(["2025-01-16"]);
});
