import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { chooseFile, seasonEntry } from "./views/season.ts";
import { openWith } from "./views/stored.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true }).first();

const NAMES = ["Zoë Ray", "Bo"];
/** Owls win the first week, and Foxes the second. */
function league(bowled: number) {
  const week = (_, at) => ({
    date: `2025-01-0${at + 1}`,
    matches: [
      {
        sides: NAMES.map((bowler, team) => ({
          team,
          lines: at < bowled ? [{ bowler, games: team === at ? [201, 215] : [120, 133] }] : [],
        })),
      },
    ],
  });
  const points = { game: 1, series: 1 };
  return {
    ...{ version: 1, name: "Tuesday", weeks: Array.from({ length: 2 }, week) },
    rules: { games: 2, handicap: { base: 220, percent: 90 }, enteringGames: 9, points, absentLess: 10, vacancy: 120 },
    teams: ["Owls", "Foxes"].map((name, team) => ({ name, bowlers: [{ name: NAMES[team], entering: 150 + team }] })),
  };
}

async function shared(page) {
  await link(page, "Standings").click();
  await button(page, "Share the standings").click();
  const address = await page.locator("input[name=link]").inputValue();
  await page.keyboard.press("Escape");
  return address;
}

test("a member follows by links alone, is never taken back, and gets each game once", async ({ page, phone }) => {
  await openWith(page, [seasonEntry(league(1))], "#/season/league");
  const first = await shared(page);
  await phone.goto(first);
  await expect(phone.locator("[part=standings] tbody tr").first()).toContainText("Owls");
  await phone.getByLabel("Find your name").fill("zoe");
  await phone.keyboard.press("Enter");
  const own = phone.locator(".season-paper").first();
  await expect(own).toContainText(/place 1 of 2.*208.*Next: Week 2.*Foxes.*201 and 215/);
  await button(phone, "Add my games to my history").click();
  await expect(phone.locator(".toast")).toContainText("Games added to your history: 2.");

  await link(page, "Enter week 2").click();
  await page.locator(".season-week input").first().focus();
  await page.keyboard.type("120\n133\n201\n215\n");
  await phone.goto(await shared(page));
  await expect(own).toContainText("120 and 133");
  await phone.goto(first);
  await expect(phone.locator(".offer")).toContainText("Later standings");
  await expect(own).toContainText("120 and 133");

  await phone.goto(first.replace(/#.*/, ""));
  await phone.getByRole("link", { name: /Tuesday/ }).click();
  for (const said of ["Games added to your history: 2.", "in your history already"]) {
    await button(phone, "Add my games to my history").press("Enter");
    await expect(phone.locator(".toast")).toContainText(said);
  }
  await link(page, "Schedule").click();
  await button(page, "Change Week 1").click();
  await page.getByRole("dialog").locator("input[type=date]").fill("2024-12-30");
  await button(page, "Save").click();
  await phone.goto(await shared(page));
  await button(phone, "Add my games to my history").press("Enter");
  await expect(phone.locator(".toast")).not.toContainText("already");
  await button(phone, "See them").click();
  await expect(phone.locator(".history-tabs")).toContainText("4 games");
});

test("a season file opens to be read, and a captain has one night for their match", async ({ page }) => {
  await page.goto("#/season");
  await chooseFile(page, "season.json", JSON.stringify(league(1)));
  await page.getByLabel("Find your name").fill("bo");
  await page.getByRole("button", { name: /^Bo/ }).click();
  await expect(link(page, "Scores")).toHaveCount(0);
  await button(page, "Score week 2 at the lane").press("Enter");
  await expect(page.locator(".lane")).toContainText("Zoë Ray");
  const lane = page.url();
  await page.keyboard.type("X");
  await page.goBack();
  await button(page, "Score week 2 at the lane").press("Enter");
  await expect(page).toHaveURL(lane);
});

test("half-edited rules survive a reload, and each says what it comes to", async ({ page }) => {
  await openWith(page, [seasonEntry(league(1))], "#/season/league/rules");
  await page.getByText("More rules").click();
  await page.getByLabel("Maximum handicap").fill("40");
  await page.reload();
  await page.getByText("More rules").click();
  await expect(page.getByLabel("Maximum handicap")).toHaveValue("40");
  await expect(page.locator(".season-rule").first()).toContainText(/average of 150.*Zoë Ray.*handicap of 40/);
  await button(page, "Save").click();
  await link(page, "Standings").click();
  await expect(page.locator("[part=standings] tbody tr").first()).toContainText("416496");

  for (const isOn of [true, false]) {
    await link(page, "Rules").click();
    await page.getByText("More rules").click();
    await page.getByLabel("One award for each bowler").setChecked(isOn);
    await button(page, "Save").press("Enter");
    await link(page, "Awards").click();
    await expect(page.locator("[part=awards] tbody tr")).toHaveCount(isOn ? 2 : 6);
  }
});

test("a tie is rolled off, and the next season begins with final averages", async ({ page }) => {
  await openWith(page, [seasonEntry(league(2))], "#/season/league");
  await link(page, "Champions and awards").click();
  await page.getByLabel("Champions: who won the roll-off?").selectOption({ index: 2 });
  await expect(page.locator("[part=winners]")).toContainText(/Foxes.*after a roll-off/);
  await link(page, "Start next season").click();
  await page.getByLabel(/Foxes/).uncheck();
  await page.getByLabel("New teams and bowlers").fill("Hares: Cy 140, Bo");
  await page.reload();
  await button(page, "Create the league").click();
  await link(page, "Teams").click();
  await expect(page.locator(".season-card")).toHaveText([
    /Owls.*Zoë Ray.*167/,
    /Hares.*Cy.*140.*Bo.*167/,
    /Substitutes/,
  ]);
});

test("the standings go out as a picture, and in a sandboxed iframe", async ({ page }) => {
  await openWith(page, [seasonEntry(league(1))], "#/season/league/publish");
  await button(page, "Share the standings").click();
  const [picture] = await Promise.all([page.waitForEvent("download"), button(page, "Save a picture").press("Enter")]);
  expect(readFileSync(await picture.path(), "latin1").slice(1, 4)).toBe("PNG");

  for (const [address, shown] of [
    ["#/embed/season/league", "Zoë Ray"],
    ["#/embed/night", "Ana"],
  ]) {
    await page.goto(address);
    await page.getByRole("radio", { name: "Iframe" }).check();
    const code = page.locator(".embed-snippet code");
    await expect(code).toContainText(`show=${address.split("/")[2]}`);
    const host = await page.context().newPage();
    await host.setContent((await code.textContent()).replace("<iframe", '<iframe sandbox="allow-scripts"'));
    await expect(host.frameLocator("iframe").locator("[part=sheet]")).toContainText(shown);
  }
});
