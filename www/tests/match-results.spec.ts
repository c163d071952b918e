// The rules are tested in Rust. These hold the page to asking and saying the right things.
import { downloadedText } from "./support/files.ts";
import { fingerOn, PHONE } from "./support/finger.ts";
import { expect, storeEntries, test } from "./support/fixtures.ts";
import { bowlerFields, chooseFromMenu, expectUp, key, save, type } from "./support/lane.ts";
import { chooseFile, seasonEntry } from "./views/season.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true }).first();
const teamScores = (page) => page.locator(".team-score strong");

/** Ana and Ben against Cy and Di, with handicaps of 50, after so many frames of `9-` each. */
function openMatch(page, frames) {
  const names = ["Ana", "Ben", "Cy", "Di"];
  const balls = Array(frames).fill("9 0").join(" ");
  const data = {
    ...{ version: 2, date: "2026-03-05", label: "", rules: { scoring: "traditional", noTap: null }, finished: false },
    format: { sideBySide: true, wonOn: "points", games: 3, points: [1, 1] },
    teams: ["Owls", "Foxes"].map((name) => ({ name, typed: false })),
    bowlers: names.map((name, id) => ({ id, name })),
    games: [names.map((_, id) => ({ bowler: id, team: id >> 1, handicap: 50, balls }))],
  };
  return storeEntries(page, [{ id: "match", kind: "night", data }], "#/lane/match");
}

test("a name that is typed over a bowler's finishes their card, and takes its own handicap on", async ({ page }) => {
  await openMatch(page, 5);
  await button(page, "Bowlers").click();
  await page.getByRole("textbox", { name: "Bowler 2", exact: true }).fill("Sam");
  await bowlerFields(page, 2).getByLabel("Handicap").fill("20");
  await button(page, "No, this is a substitute").click();
  await save(page);
  await type(page, "9-");
  await expectUp(page, /Sam Frame 6/);
  await type(page, "9-".repeat(19));
  await expect(teamScores(page)).toHaveText(["280", "280"]);
  await button(page, "Next game").click();
  await expect(teamScores(page)).toHaveText(["70", "100"]);
});

test("the menu of a card that a substitute has taken over is the substitute's", async ({ page }) => {
  await openMatch(page, 5);
  for (const [leaving, coming] of [
    ["Ben", "Sam"],
    ["Sam", "Tom"],
  ]) {
    await page.getByRole("button", { name: /More for .Ben/ }).click();
    await expect(page.getByRole("dialog").getByRole("heading")).toContainText(leaving);
    await expect(button(page, "Leave the game")).toBeVisible();
    await expect(button(page, "Join the game")).toHaveCount(0);
    await button(page, "Bring in a substitute").click();
    await page.getByRole("dialog").getByLabel("Name").fill(coming);
    await save(page);
    await type(page, "9-");
    await expectUp(page, new RegExp(`${coming} Frame`));
    await type(page, "9-");
  }
});

test("a league's night asks for a substitute's average, and says who decides without one", async ({ page }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/week/3");
  await button(page, "Score at the lane").first().click();
  for (const average of ["", "190"]) {
    await page
      .getByRole("button", { name: /^More for/ })
      .first()
      .click();
    await button(page, "Bring in a substitute").click();
    await page.getByRole("dialog").getByLabel("Name").fill("Uma");
    await page.getByRole("dialog").getByLabel("Average").fill(average);
    await save(page);
    await expect(page.getByText("the league's sheet decides the points")).toHaveCount(average ? 0 : 1);
    await button(page, "Undo").click();
  }
});

test("an absentee's score follows their average, and an unfinished game says whom it waits for", async ({ page }) => {
  await openMatch(page, 0);
  await button(page, "Bowlers").click();
  await bowlerFields(page, 2).getByLabel("This game").selectOption("Absent");
  await bowlerFields(page, 2).getByLabel("Average").fill("150");
  await expect(page.getByLabel("Blind score")).toHaveAttribute("placeholder", "140");
  await save(page);
  await expect(teamScores(page)).toHaveText(["240", "100"]);
  await type(page, "9-".repeat(20));
  await chooseFromMenu(page, "Next game");
  await expect(
    page.getByRole("link", { name: /Game 1 has no result, because it waits for .Cy. and .Di/ }),
  ).toBeVisible();
});

test("looking at a finished game and reloading keeps the next one's Undo", async ({ page }) => {
  await openMatch(page, 10);
  await button(page, "Next game").click();
  await type(page, "X");
  await link(page, "Game 1").click();
  await expect(page.locator(".dock-result")).toBeVisible();
  await page.reload();
  await link(page, "Game 2").click();
  await expectUp(page, /Ben Frame 1/);
  await button(page, "Undo").click();
  await expectUp(page, /Ana Frame 1/);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a double tap on a key enters nothing for the next bowler", async ({ page }) => {
    await openMatch(page, 0);
    const finger = await fingerOn(page);
    await finger.doubleTap(key(page, "X"), () => expectUp(page, /Ben Frame 1/));
    await finger.tap(key(page, "7"));
    await expectUp(page, "Ben Frame 1, ball 2");
  });
});

test("the grid says that a team forfeits as its absences are typed", async ({ page }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/week/1");
  await page.getByLabel(/Ana.?, game 2/).fill("a");
  await expect(page.getByText(/Owls. have too few bowlers in game 2, and forfeit it/).first()).toBeVisible();
});

test("a rule says how many results it changes, and a team withdraws in one step", async ({ page }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/rules");
  await page.getByLabel("Points for a game", { exact: true }).fill("3");
  await expect(page.getByText("This changes the points of 3 matches that have been bowled.")).toBeVisible();
  await button(page, "Discard").click();
  await link(page, "Teams").click();
  await page.getByRole("button", { name: /^Change .Foxes/ }).click();
  await button(page, "Withdraw the team").click();
  await link(page, "Standings").click();
  await expect(page.locator("[part=standings]").first()).toContainText("Foxes (withdrawn)");
  await expect(page.locator("[part=next]")).not.toContainText("Foxes");
});

test("the reason for points set by hand is in the grid, and in nothing that is published", async ({ page }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/week/2");
  await expect(page.getByText("The lanes broke down").first()).toBeVisible();
  await link(page, "Publish").click();
  for (const name of ["Save season.json", "Save as a web page"]) {
    const text = await downloadedText(page, () => button(page, name).click());
    expect([text.includes("Foxes"), text.includes("broke down")]).toEqual([true, false]);
  }
});

test("a captain's link is accepted only once its unknown names are answered", async ({ page, phone, host }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/publish");
  const file = await downloadedText(page, () => button(page, "Save season.json").click());
  await phone.goto(`${host.url}#/season`);
  await chooseFile(phone, "season.json", file);
  await phone.getByText("More", { exact: true }).click();
  await button(phone, "Edit a copy, as the secretary").click();
  await link(phone, "Scores").click();
  await phone.getByRole("combobox", { name: "Week" }).selectOption({ index: 2 });
  await button(phone, "Score at the lane").first().click();
  await button(phone, "Bowlers").click();
  await phone.getByRole("textbox", { name: "Bowler 1", exact: true }).fill("Floo");
  await phone.getByRole("textbox", { name: "Bowler 2", exact: true }).fill("Flow");
  await save(phone);
  await type(phone, "X");
  await chooseFromMenu(phone, "Recap, share and print");
  await button(phone, "Share").click();

  await page.goto(await phone.getByLabel("Link", { exact: true }).inputValue());
  await button(page, "Accept into week 3").click();
  await expect(page.getByRole("alert")).toHaveText("First say who each unknown name is.");
  await page.getByLabel(/The league has no .Floo/).selectOption({ index: 2 });
  await page.getByLabel(/The league has no .Flow/).selectOption({ index: 2 });
  await expect(page.getByRole("alert")).toContainText("is chosen for two names");
  await page.getByLabel(/The league has no .Flow/).selectOption("A new substitute");
  await button(page, "Accept into week 3").press("Enter");
  await expect(page.locator(".season-match tbody th").first()).toContainText(/^Flo Avg/);
});
