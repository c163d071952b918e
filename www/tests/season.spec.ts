import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { axeFindings } from "./support/axe.ts";
import { restore, saveBackup } from "./support/backups.ts";
import { downloadedText, fixture } from "./support/files.ts";
import { PHONE } from "./support/finger.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { chooseFile, SHEET, seasonEntry } from "./views/season.ts";

const SIX_TEAMS = ["Owls", "Foxes", "Hares", "Moles", "Newts", "Wrens"]
  .map((team) => `${team}\t${team[0]}ia\t150\n${team}\t${team[0]}o\t160`)
  .join("\n");

const button = (page, name) => page.getByRole("button", { name, exact: true });
const link = (page, name) => page.getByRole("link", { name, exact: true }).first();
const score = (page, bowler, game) => page.getByLabel(new RegExp(`${bowler}.?, game ${game}`));
const points = (page) => page.locator(".season-match").first().locator("h3 span");
const standings = (page) => page.locator("[part=standings] tbody tr");

async function setUp(page, rosters, firstNight?: string) {
  await page.goto("#/season/new");
  await page.getByLabel("League name").fill("Thursday");
  await page.getByLabel("Rosters").fill(rosters);
  if (firstNight) await page.getByLabel("First night").fill(firstNight);
  await button(page, "Create the league").click();
  await page.locator(".season-card").first().waitFor();
}

async function openGrid(page, rosters = SIX_TEAMS) {
  await setUp(page, rosters);
  await link(page, "Scores").click();
  await page.locator(".season-week input").first().focus();
}

function paste(field, text) {
  return field.evaluate((target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("pasted rosters give a schedule, in which a date can be skipped and that undone", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: /^Run a league/ }).click();
  await link(page, "Set up a league").click();
  await expect(page).toHaveURL(/#\/season\/new$/);
  await setUp(page, SIX_TEAMS, "2026-09-03");
  const weeks = page.locator(".season-card");
  await expect(weeks).toHaveCount(10);
  await expect(weeks.first()).toContainText(/Sep 3, 2026.*1–2.*Owls.*Foxes.*5–6.*Newts.*Wrens/);
  await button(page, "Change Week 2").click();
  await button(page, "No bowling that day").click();
  await expect(weeks.nth(1)).toContainText("Sep 17, 2026");
  await button(page, "Undo").press("Enter");
  await expect(weeks.nth(1)).toContainText("Sep 10, 2026");
});

test("a week is entered by keyboard, with points as it is typed, and explains itself", async ({ page }) => {
  await openGrid(page);
  await page.keyboard.type("200\n100\n150\na\n160");
  await page.keyboard.press("Tab");
  await page.keyboard.type("160\n150\n150\n150\n160");
  await expect(points(page)).toHaveText(["Points: 1", "Points: 0"]);
  await page.keyboard.type("\n160\n160\n");
  await expect(points(page)).toHaveText(["Points: 1.5", "Points: 2.5"]);
  await expect(score(page, "Oo", 1)).toHaveValue("a150");
  await expect(score(page, "Hia", 1)).toBeFocused();

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("90% of (220 − 150) gives a handicap of 63");
  await page.getByRole("dialog").getByLabel("Bowler").fill("Zed");
  await page.keyboard.press("Enter");
  await expect(score(page, "Zed", 1)).toBeVisible();
  await expect(page.getByRole("button", { name: /^Zed/ })).toBeFocused();

  await page.reload();
  await link(page, "Standings").click();
  await expect(standings(page).first()).toContainText("Foxes2.51.5");
  await expect(page.locator("[part=match]").first()).toContainText(
    /Owls.? had 350 \+ 117 handicap = 467, against 427: won/,
  );
  await link(page, "Oo").click();
  await expect(page.locator("[part=weeks] tbody")).toHaveText("116054a150160160470");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a team's page shows each week's points without scrolling sideways", async ({ page }) => {
    await storeEntries(page, [seasonEntry()], "#/season/league/sheet/team/1");
    const { x, width } = await page.locator("[part=weeks] th", { hasText: "Lost" }).boundingBox();
    expect(x + width).toBeLessThan(360);
  });

  test("Absent and Next stay above the keyboard", async ({ page }) => {
    await openGrid(page);
    const { y, height } = await score(page, "Oia", 1).boundingBox();
    const keyboardTop = y + height + 60;
    await page.evaluate((value) => {
      Object.defineProperty(visualViewport, "height", { value }).dispatchEvent(new Event("resize"));
    }, keyboardTop);
    const foot = async () => (await button(page, "Absent").boundingBox()).y + 44;
    await expect.poll(foot).toBeLessThanOrEqual(keyboardTop);
  });

  test("a score that is tapped at the foot of the screen comes clear of Absent and Next", async ({ page }) => {
    await openGrid(page);
    const field = score(page, "Oia", 2);
    const { x, y, height } = await field.boundingBox();
    await page.evaluate(() => document.activeElement.blur());
    await page.setViewportSize({ ...page.viewportSize(), height: Math.ceil(y + height) + 2 });
    await page.touchscreen.tap(x + 10, y + height - 10);
    await expect(field).toBeFocused();
    const gap = async () => (await button(page, "Absent").boundingBox()).y - (await field.boundingBox()).y - height;
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  });

  test("an absence is a tap that keeps the number pad up, and can be undone", async ({ page }) => {
    await openGrid(page);
    await page.keyboard.type("159");
    await button(page, "Absent").tap();
    await expect(score(page, "Oia", 1)).toHaveValue("a140");
    await expect(score(page, "Oia", 2)).toBeFocused();
    await button(page, "Undo").press("Enter");
    await expect(score(page, "Oia", 1)).toHaveValue("159");
  });
});

test("a score of 301 is refused in place, and nothing of it is kept", async ({ page }) => {
  await openGrid(page);
  await page.keyboard.type("180\n");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("301\n");
  await expect(page.getByRole("alert")).toContainText(/Week 1.*Owls.*Oia.*301/);
  await expect(score(page, "Oia", 1)).toHaveAttribute("aria-invalid", "true");
  await page.reload();
  await expect(score(page, "Oia", 1)).toHaveValue("180");
});

test("a refused text gives way to a score that is pasted over it, and goes with its bowler", async ({ page }) => {
  await openGrid(page);
  await page.keyboard.type("200\n301\n");
  await paste(score(page, "Oia", 1), "1\t2\t3");
  await expect(score(page, "Oia", 2)).toHaveValue("2");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await score(page, "Oo", 1).fill("x");
  await expect(page.getByRole("alert")).toHaveCount(1);
  await page.getByRole("button", { name: /^Oo/ }).click();
  await button(page, "Remove the line").press("Enter");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a week's new date and opponents are undone together", async ({ page }) => {
  await setUp(page, SIX_TEAMS, "2026-09-03");
  await button(page, "Change Week 1").click();
  await page.getByLabel("Date").fill("2026-09-04");
  await page.getByRole("combobox").first().selectOption({ index: 2 });
  await page.getByRole("combobox").last().selectOption({ index: 1 });
  await button(page, "Save").press("Enter");
  await expect(page.locator(".season-card").first()).toContainText(/Sep 4.*Owls.*Hares.*Foxes/);
  await button(page, "Undo").press("Enter");
  await expect(page.locator(".season-card").first()).toContainText(/Sep 3.*Owls.*Foxes.*Hares/);
});

test("rules that are not saved wait while another tab is open", async ({ page }) => {
  await setUp(page, SIX_TEAMS);
  await link(page, "Rules").click();
  await page.getByLabel("Handicap base").fill("200");
  await link(page, "Standings").click();
  await link(page, "Back to the rules").click();
  await expect(page.getByLabel("Handicap base")).toHaveValue("200");
  await button(page, "Discard").press("Enter");
  await expect(page.getByLabel("Handicap base")).toHaveValue("220");
});

test("a night that is mended and sent again is in the history once", async ({ page, phone, host }) => {
  await openGrid(page, "Owls: Ana 150\nFoxes: Cy 170");
  const backup = await saveBackup(page);
  await phone.goto(`${host.url}#/settings`);
  await chooseFile(phone, "backup.json", backup);
  await phone.getByText("Restored: 1 added").waitFor();
  await phone.goto(`${host.url}#/season`);
  await phone.locator(".season-listed").click();
  await link(phone, "Enter week 1").click();
  await button(phone, "Score at the lane").click();
  await phone.locator(".dock").waitFor();
  await expect(button(phone, "Bowl alone")).toHaveCount(0);
  const lane = phone.url();

  for (const ball of ["7", "8"]) {
    await phone.goto(lane);
    await phone.locator(".dock").waitFor();
    if (ball === "8") await phone.getByRole("button", { name: /^Undo/ }).press("Enter");
    await phone.keyboard.type(ball);
    await expect.poll(async () => JSON.stringify(await storedEntries(phone))).toContain(`"${ball}"`);
    await phone.goto(lane.replace("/lane/", "/recap/"));
    await button(phone, "Share").click();
    await page.goto(await phone.getByLabel("Link", { exact: true }).inputValue());
    await phone.keyboard.press("Escape");
    await button(page, "Accept into week 1").press("Enter");
    await page.locator(".season-week").waitFor();
  }
  const nights = (await storedEntries(page)).filter(({ kind }) => kind === "night");
  expect(nights.map(({ data, conflicts }) => [data.games[0][0].balls, conflicts])).toEqual([["8", 0]]);
});

test("rows are pasted from a spreadsheet, and points are set by hand", async ({ page }) => {
  await openGrid(page);
  await paste(score(page, "Oia", 1), "Fia\t1\t2\t3\nFo\t4\t5\t6\nOia\t7\t8\t9\nOo\t10\t11\t12\n");
  await expect(points(page)).toHaveText(["Points: 4", "Points: 0"]);
  await button(page, "Forfeit or points").first().click();
  await page.getByLabel("Set the points by hand").check();
  await page.getByRole("dialog").getByRole("textbox").first().fill("2.5");
  await page.getByLabel("Why").fill("Protest");
  await page.keyboard.press("Enter");
  await expect(points(page)).toHaveText(["Points: 2.5", "Points: 0"]);
});

test("a captain scores a match at the lane, and the secretary accepts its link", async ({ page, phone, host }) => {
  await openGrid(page, "Owls: Ana 150\nFoxes: Cy 170");
  await link(page, "Publish").click();
  const file = await downloadedText(page, () => button(page, "Save season.json").click());

  await phone.goto(`${host.url}#/season`);
  await chooseFile(phone, "season.json", file);
  await phone.getByLabel("Find your name").fill("Ana");
  await phone.keyboard.press("Enter");
  await button(phone, "Score week 1 at the lane").click();
  await phone.locator(".dock").waitFor();
  await phone.keyboard.type("X".repeat(24));
  await expect.poll(async () => JSON.stringify(await storedEntries(phone))).toMatch(/("(10 ){11}10".*){2}/);
  const night = (await storedEntries(phone)).find(({ kind }) => kind === "night");
  expect(night.data.games[0].map(({ handicap }) => handicap)).toEqual([63, 45]);
  await link(phone, "Back").click();
  await expect(phone.getByText("share the night with your secretary")).toBeVisible();
  await phone.goto(`${host.url}#/recap/${night.id}`);
  await button(phone, "Share").click();
  const address = await phone.getByLabel("Link", { exact: true }).inputValue();

  for (const _time of [1, 2]) {
    await link(page, "Scores").click();
    await page.getByLabel("A captain’s link").fill(`Here it is: ${address}`);
    await page.keyboard.press("Enter");
    await button(page, "Accept into week 1").press("Enter");
    await expect(points(page)).toHaveText(["Points: 1", "Points: 0"]);
  }
  const entries = await storedEntries(page);
  expect(entries.map(({ kind }) => kind).sort()).toEqual(["night", "season"]);
  expect(JSON.stringify(entries.find(({ kind }) => kind === "season").data)).not.toContain("300");
  await link(page, "Publish").click();
  expect(await downloadedText(page, () => button(page, "Save season.json").click())).toContain("[300,null,null]");
  await page.goto("#/history");
  await expect(page.locator("main")).toContainText("300");
});

test("a league that is under way starts from its sheet", async ({ page }) => {
  await page.goto("#/season/import");
  await chooseFile(page, "league.csv", SHEET);
  await expect(page.getByText("Games found: 23. Weeks: 2.").first()).toBeVisible();
  await button(page, "Create the league").click();
  await link(page, "Standings").click();
  // Foxes take the first week by 431 to 427. In the second they win two games, and the series is tied at 1,293.
  await expect(standings(page)).toHaveText([/^1Foxes6.51.5/, /^2Owls1.56.5/]);
});

test("a league's sheet is asked about as the history's is, and a pasted roster starts one too", async ({ page }) => {
  await page.goto("#/season/import");
  await chooseFile(page, "league.csv", "Week,Team,Bowler,Wynik\n1,Owls,Ana,150\n1,Foxes,Cy,170");
  await expect(button(page, "Create the league")).toHaveCount(0);
  await button(page, "Yes, the columns are right").click();
  await expect(page.getByText("Games found: 2. Weeks: 1.").first()).toBeVisible();
  await button(page, "Cancel").press("Enter");
  await page
    .getByLabel("Or paste rows")
    .fill("Team,First,Last,Avg,Email\nOwls,Ana,Lee,150,a@example.com\nFoxes,Cy,Ray,,");
  await button(page, "Read these rows").press("Enter");
  await expect(page.locator(".season-preview p")).toHaveText([/^Owls\W*Ana Lee\W*150\)$/, /^Foxes\W*Cy Ray\W*$/]);
  await button(page, "Create the league").press("Enter");
  await expect(link(page, "Standings")).toBeVisible();
});

test("a team's roster changes in mid-season, and whoever left keeps their games", async ({ page }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/teams");
  await page.getByRole("button", { name: /^Change .Foxes/ }).click();
  await page.getByRole("button", { name: /^Remove .Di/ }).click();
  await button(page, "Add a bowler").press("Enter");
  await page.getByRole("combobox", { name: "Bowler 2" }).fill("Flo");
  await button(page, "Save").press("Enter");
  await expect(page.locator(".season-card").nth(1)).toContainText(/Cy.*160.*Flo.*130/);
  await link(page, "Standings").click();
  await expect(page.locator("[part=roster]").last().locator("tbody")).toHaveText("Di110903303");
});

test("a bowler's address on the sheet is still theirs after the roster has changed", async ({ page }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/sheet");
  await link(page, "Cy").click();
  await expect(page.locator("[part=title]")).toHaveText(/^CyFoxes/);
  const address = page.url();
  await link(page, "Teams").click();
  await page.getByRole("button", { name: /^Change .Owls/ }).click();
  await page.getByRole("button", { name: /^Remove .Ana/ }).click();
  await button(page, "Save").press("Enter");
  await page.getByRole("button", { name: /^Change .Foxes/ }).press("Enter");
  await page.getByLabel("Bowler 1").fill("Cyrus");
  await button(page, "Save").press("Enter");
  await page.goto(address);
  await expect(page.locator("[part=title]")).toHaveText(/^CyrusFoxes/);
});

test("a roster that is left open spares what another tab changes meanwhile", async ({ page, context }) => {
  await storeEntries(page, [seasonEntry()], "#/season/league/teams");
  const [other, foxes] = [await context.newPage(), page.locator(".season-card").nth(1)];
  await other.goto(page.url());
  for (const tab of [page, other]) await tab.getByRole("button", { name: /^Change .Foxes/ }).click();
  await other.getByLabel("Team name").fill("Vixens");
  await other.getByLabel("Entering avg").first().fill("165");
  await button(other, "Save").press("Enter");
  await expect(foxes).toContainText("Vixens");

  await page.getByLabel("Entering avg").last().fill("111");
  await button(page, "Save").press("Enter");
  for (const tab of [page, other])
    await expect(tab.locator(".season-card").nth(1)).toContainText(/Vixens.*Cy.*165.*Di.*111/);
  expect(await storedEntries(page)).toMatchObject([{ conflicts: 0 }]);
});

test("scores that are typed in the grid are in the history, and lead back to their week", async ({ page }) => {
  await openGrid(page);
  const grid = page.url();
  await page.keyboard.type("201\n202\n203\n");
  await page.goto("#/history");
  await expect(page.locator(".history-night")).toHaveText([/Thursday.*league.*Oia/]);
  await expect(page.locator(".history-score")).toHaveText([/201/, /202/, /203/]);
  await page.locator(".history-score").first().click();
  await expect(page).toHaveURL(grid);
  await score(page, "Oia", 1).fill("99");
  await page.goto("#/history");
  await expect(page.locator(".history-score")).toHaveText([/99/, /202/, /203/]);
});

test("a season is merged from a backup, binned and put back", async ({ page, phone, host }) => {
  await openGrid(page);
  const address = page.url();
  await phone.goto(`${host.url}#/settings`);
  await chooseFile(phone, "backup.json", await saveBackup(page));
  await phone.getByText("Restored: 1 added").waitFor();
  for (const [device, bowler] of [
    [page, "Oia"],
    [phone, "Fia"],
  ]) {
    await device.goto(address);
    await paste(score(device, bowler, 1), "111");
    await expect(score(device, bowler, 1)).toHaveValue("111");
  }
  await phone.goto(`${host.url}#/settings`);
  await restore(page, await downloadedText(phone, () => button(phone, "Save a backup").click()));
  await page.getByText("1 brought up to date").waitFor();
  await page.goto(address);
  for (const bowler of ["Oia", "Fia"]) await expect(score(page, bowler, 1)).toHaveValue("111");

  await link(page, "Rules").click();
  await button(page, "Delete the season").click();
  await link(page, "Bin").click();
  await expect(page.locator(".keeping-item")).toContainText(/Thursday.*6 teams, 10 weeks/);
  await button(page, "Put back").press("Enter");
  await page.getByText("The bin is empty.").waitFor();
  await page.goto(address);
  await expect(score(page, "Fia", 1)).toHaveValue("111");
});

test("the saved web page reads without scripts, and names stay text", async ({ page, browser }, info) => {
  const name = "</title><script>alert(1)</script><b>";
  await storeEntries(
    page,
    [seasonEntry({ ...JSON.parse(JSON.stringify(fixture("season-v1.json")).replaceAll("Ana", `${name}Ana`)), name })],
    "#/season/league",
  );
  await standings(page).first().waitFor();
  const shown = await standings(page).allTextContents();
  await link(page, "Publish").click();
  const html = await downloadedText(page, () => button(page, "Save as a web page").click());
  expect(html).not.toMatch(/<script|<b>Ana/);
  const file = info.outputPath("standings.html");
  writeFileSync(file, html);
  await page.goto(pathToFileURL(file).href);
  expect(await axeFindings(page)).toEqual([]);

  const context = await browser.newContext({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
  const reader = await context.newPage();
  await reader.goto(pathToFileURL(file).href);
  await expect(reader).toHaveTitle(name);
  await expect(standings(reader)).toHaveText(shown);
  await reader.getByText("Find a bowler").click();
  await expect(link(reader, `${name}Ana`)).toBeInViewport();
  await link(reader, `${name}Ana`).click();
  await expect(reader.getByRole("heading", { level: 2 })).toHaveText([`${name}Ana`]);
  await link(reader, "Back to the standings").click();
  await expect(standings(reader).first()).toBeVisible();
  await context.close();
});

test("a season prints without its tabs and buttons", async ({ page }) => {
  await storeEntries(page, [seasonEntry()]);
  await page.emulateMedia({ media: "print" });
  for (const [tab, content] of [
    ["sheet", ".season-sheet"],
    ["week/1", ".season-week"],
    ["schedule", ".season-card"],
  ]) {
    await page.goto(`#/season/league/${tab}`);
    await page.locator(content).first().waitFor();
    await expect(page.locator(":is(.season-tabs, .button, .icon-button):visible")).toHaveCount(0);
  }
});

test("a wrong season file is refused with its week, team and bowler", async ({ page }) => {
  await page.goto("#/season");
  await chooseFile(page, "season.json", JSON.stringify(fixture("season-v1.json")).replace("[160,", "[301,"));
  await expect(page.getByRole("alert")).toContainText(/Week 1.*Owls.*Ana.*301/);
  expect(await storedEntries(page)).toEqual([]);
});

test("next week's file brings a league up to date, or is kept beside it", async ({ page }) => {
  const file = JSON.stringify(fixture("season-v1.json"));
  const stored = async () =>
    (await storedEntries(page)).map(({ data }) => JSON.stringify(data).includes("[299,")).sort();
  await storeEntries(page, [seasonEntry()], "#/season");
  await page.locator(".season-listed").waitFor();
  await chooseFile(page, "season.json", file.replace("[160,", "[299,"));
  await expect(page.getByRole("alert")).toContainText("lacks or changes: 1.");
  await button(page, "Use the file").click();
  await expect.poll(stored).toEqual([true]);
  await chooseFile(page, "season.json", file.replace("[160,", "[null,"));
  await button(page, "Use the file").press("Enter");
  await expect.poll(() => storedEntries(page, "binned")).toHaveLength(2);
  await page.goto("#/bin");
  await expect(page.locator(".keeping-item")).toHaveText([/version of a league/, /version of a league/]);
  await button(page, "Put back").last().press("Enter");
  await expect.poll(async () => (await storedEntries(page))[0].data.season).toEqual(seasonEntry().data.season);
  await page.goto("#/season");
  await page.locator(".season-listed").waitFor();
  await chooseFile(page, "season.json", file.replace("[160,", "[299,"));
  await button(page, "Keep both").press("Enter");
  await expect.poll(stored).toEqual([false, true]);
});

test("every match of a large league can wait at the lane for its first ball", async ({ page }) => {
  await openGrid(page, Array.from({ length: 12 }, (_, team) => `T${team}: B${team}x 150`).join("\n"));
  for (let left = 6; left > 0; left--) {
    await expect(button(page, "Score at the lane")).toHaveCount(left);
    await button(page, "Score at the lane").first().press("Enter");
    await page.locator(".dock").waitFor();
    await page.goBack();
  }
  await page.reload();
  await expect(page.locator(".season-match .offer a")).toHaveCount(6);
  await button(page, "Stop counting it").first().click();
  await expect.poll(() => storedEntries(page, "binned")).toHaveLength(1);
  await page.goto("#/history");
  await expect(page.getByText("No games yet")).toBeVisible();
});
