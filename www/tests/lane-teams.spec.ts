import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import {
  bowlerFields,
  cardOf,
  chooseFromMenu,
  expectUp,
  nameBowlers,
  openLane,
  save,
  scoreRows,
  type,
} from "./support/lane.ts";
import { leagueNight } from "./support/league-night.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const teamScores = (page) => page.locator(".team-score strong");
const gameOf = (frame) => frame.repeat(10);

async function setUpTeams(page, names) {
  await openLane(page);
  await nameBowlers(page, names);
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await page.getByRole("textbox", { name: "Team 1" }).fill("Owls");
  await page.getByRole("textbox", { name: "Team 2" }).fill("Hawks");
}

test("each team has its own turn, one tap apart, with twelve bowlers in compact rows", async ({ page }) => {
  await storeEntries(page, [{ id: "night", kind: "night", data: leagueNight() }], "#/lane/night");
  await expectUp(page, "Cy Frame 4, ball 1");
  await expect(page.locator(".lane-row")).toHaveCount(11);
  await type(page, "7");
  await button(page, "Other lane").click();
  await expectUp(page, "Ivy Frame 4, ball 1");
  await type(page, "X");
  await expectUp(page, "Jo Frame 4, ball 1");
  await page.locator(".team-score").first().click();
  await expectUp(page, "Cy Frame 4, ball 2");
  for (const shown of [page.locator(".lane-bowler.is-up"), ...(await teamScores(page).all())]) {
    await expect(shown).toBeInViewport({ ratio: 0.9 });
  }
});

test("one team is scored against typed totals, with a substitute, and the night is carried on between games", async ({
  page,
}) => {
  await setUpTeams(page, ["Ana"]);
  await save(page);
  await type(page, gameOf("9-"));
  await button(page, "Enter totals").click();
  await page.getByLabel(/Total for .Hawks/).fill("120");
  await save(page);
  await expect(page.locator(".dock-result")).toContainText(/Hawks. won with 120/);

  await page.goto("#/");
  await page.getByRole("link", { name: /Owls/ }).click();
  await cardOf(page, "Ana")
    .getByRole("button", { name: /^More for/ })
    .click();
  await button(page, "Bring in a substitute").click();
  await page.getByLabel("Name").fill("Bo");
  await page.getByLabel("Handicap").fill("30");
  await save(page);
  await expect(teamScores(page)).toHaveText(["90", "120"]);

  await button(page, "Next game").click();
  await expectUp(page, "Bo Frame 1, ball 1");
  await type(page, gameOf("72"));
  await button(page, "Enter totals").click();
  await page.getByLabel(/Total for .Hawks/).fill("120");
  await save(page);
  await button(page, "Finish").click();
  await expect(page.locator(".recap-result")).toHaveText(/Hawks. won, 2.5 to 0.5 on points/);
  expect((await scoreRows(page)).slice(0, 3)).toEqual(["Owls 0.5 points", "Ana|90|–|90", "Bo handicap 30|–|90|90"]);
  expect(await storedEntries(page)).toHaveLength(1);
});

test("a change at Game over is for the next game, unless that game is corrected on purpose", async ({ page }) => {
  await setUpTeams(page, ["Ana", "Bo"]);
  await save(page);
  await type(page, gameOf("9-") + gameOf("8-"));
  const giveBo = async (handicap, scope) => {
    await button(page, "Bowlers").click();
    await page.getByRole("radio", { name: "Manual" }).check();
    await bowlerFields(page, 2).getByLabel("Handicap").fill(handicap);
    await page.getByRole("radio", { name: scope }).check();
    await save(page);
  };
  await giveBo("40", "For game 2");
  await expect(page.locator(".toast")).toContainText("Saved for game 2");
  await expect(teamScores(page)).toHaveText(["90", "80"]);
  await giveBo("15", "Correct game 1");
  await expect(teamScores(page)).toHaveText(["90", "95"]);
  await button(page, "Next game").click();
  await expect(teamScores(page)).toHaveText(["0", "40"]);
});

test("a look at From average leaves typed handicaps as they were", async ({ page }) => {
  await openLane(page);
  await nameBowlers(page, ["Ana", "Bo"]);
  await page.getByRole("radio", { name: "Manual" }).check();
  await bowlerFields(page, 1).getByLabel("Handicap").fill("27");
  await page.getByRole("radio", { name: "From average" }).check();
  await bowlerFields(page, 1).getByLabel("Average").fill("100");
  await page.getByRole("radio", { name: "Manual" }).check();
  await expect(bowlerFields(page, 1).getByLabel("Handicap")).toHaveValue("27");
});

test("a Baker card names the bowler of each frame", async ({ page }) => {
  await setUpTeams(page, ["Ana", "Bo", "Cy", "Di"]);
  await page.getByRole("radio", { name: "Baker" }).check();
  await page.getByLabel("Match won on").selectOption({ label: "Games won" });
  await save(page);
  await expectUp(page, "Ana Frame 1, ball 1");
  await type(page, "X 7");
  await expectUp(page, "Bo Frame 2, ball 2");
  await button(page, "Other lane").click();
  await expectUp(page, "Cy Frame 1, ball 1");
});

test("the scoreboard follows from a second window, with everyone in view", async ({ page, context }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await storeEntries(page, [{ id: "night", kind: "night", data: leagueNight() }], "#/lane/night");
  const opening = context.waitForEvent("page");
  await chooseFromMenu(page, "Scoreboard in a second window");
  const board = await opening;
  await expect(board.locator(".scoreboard-line.is-up h2")).toHaveText(["Cy", "Ivy"]);
  await type(page, "X");
  await expect(board.locator(".scoreboard-line.is-up h2")).toHaveText([/^Max/, "Ivy"]);
  await expect(teamScores(board)).toHaveText(await teamScores(page).allTextContents());

  for (const [width, height] of [
    [1024, 768],
    [1440, 900],
    [1920, 1080],
  ]) {
    await board.setViewportSize({ width, height });
    const lines = await board.locator(".scoreboard-line").all();
    expect(lines).toHaveLength(12);
    for (const line of lines) await expect(line).toBeInViewport({ ratio: 0.99 });
  }
});

test("a name that is typed over after a game can be made a substitute", async ({ page }) => {
  await setUpTeams(page, ["Ana", "Bo"]);
  await save(page);
  await type(page, gameOf("9-") + gameOf("8-"));
  await button(page, "Bowlers").click();
  await page.getByRole("textbox", { name: "Bowler 2" }).fill("Sam");
  await expect(page.getByRole("dialog")).toContainText(/This renames .Bo./);
  await button(page, "No, this is a substitute").click();
  await save(page);
  await expect(cardOf(page, "Bo").locator(".lane-score")).toHaveText("80");
  await button(page, "Next game").click();
  await page.locator(".team-score").last().click();
  await expectUp(page, "Sam Frame 1, ball 1");
});

test("the keys stay on their lane through a saved line-up, a correction on the other, and a reload", async ({
  page,
}) => {
  await setUpTeams(page, ["Ana", "Bo"]);
  await save(page);
  await type(page, "72");
  await button(page, "Other lane").click();
  await button(page, "Bowlers").click();
  await save(page);
  await expectUp(page, "Bo Frame 1, ball 1");
  await cardOf(page, "Ana")
    .getByRole("button", { name: /^Frame 1:/ })
    .click();
  await button(page, "Correct frame 1").click();
  await type(page, "X");
  await expectUp(page, "Bo Frame 1, ball 1");
  await page.reload();
  await expectUp(page, "Bo Frame 1, ball 1");
});

test("a game alone after a league night is two taps away, and the league's line-up outlasts it", async ({ page }) => {
  await setUpTeams(page, ["Ana", "Bo"]);
  await save(page);
  await type(page, "7");
  for (const [swap, up] of [
    ["Bowl alone", "Bowler"],
    ["Last group's line-up", "Ana"],
  ]) {
    await page.goto("#/");
    await page.locator('a[href="#/lane"]').click();
    await button(page, swap).click();
    await expectUp(page, `${up} Frame 1, ball 1`);
    await expect(teamScores(page)).toHaveCount(up === "Ana" ? 2 : 0);
    await type(page, "7");
  }
});
