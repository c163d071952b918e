import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { type } from "./support/lane.ts";
import { namesOf, tournamentEntry } from "./support/tournaments.ts";
import { openWith } from "./views/stored.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tab = (page, name) => page.locator(".season-tabs").getByRole("link", { name }).click();
const score = (page, name, game) => page.getByRole("textbox", { name: new RegExp(`${name}., game ${game}`) });
const plain = (text) => text.replace(/[\u2066-\u2069]/g, "");

/** Each row's place, name, and last two figures. */
async function board(page) {
  const rows = await page.locator(".tournament-board tbody tr").evaluateAll((rows) =>
    rows.map(({ cells: [place, name, ...figures] }) =>
      [place, name?.querySelector("bdi"), ...figures.slice(-2)]
        .filter(Boolean)
        .map((cell) => cell.textContent)
        .join("|"),
    ),
  );
  return rows.map(plain);
}

async function begin(page, list) {
  await page.goto("#/");
  await page.getByRole("link", { name: "Run a tournament" }).click();
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByLabel("Bowlers", { exact: true }).fill(list);
}

async function typeGame(page, game, scores) {
  await page.locator(`input[data-column="${game}"]`).first().focus();
  await page.keyboard.type(`${scores.join("\n")}\n`);
}

async function linkOf(page, opener) {
  await opener.click();
  const address = await page.locator("input[name=link]").inputValue();
  await page.keyboard.press("Escape");
  return address;
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

test("24 bowl four games with handicap, tie across a cut to five, and climb a stepladder", async ({ page, phone }) => {
  const names = namesOf(24);
  await begin(page, names.map((name, place) => `${name}\t${place % 2 ? 200 : 190}`).join("\n"));
  await page.getByLabel("Name of the tournament").fill("Saturday Open");
  await page.getByLabel("Games each").fill("4");
  await page.getByLabel("Handicap", { exact: true }).check();
  await page.getByRole("radio", { name: "Stepladder" }).check();
  await page.reload();
  await button(page, "Start the tournament").click();
  await expect(page.locator(".tournament-lane h2")).toHaveCount(6);

  // The handicaps are 27 and 18, and with them each bowls five a game fewer than the one before, but the sixth.
  const pins = names.map((_, place) => 240 - 5 * (place === 5 ? 4 : place) - (place % 2 ? 18 : 27));
  await tab(page, "Scores");
  await typeGame(page, 0, pins);
  await typeGame(page, 1, pins.slice(0, 3));
  await tab(page, "Leaders");
  await expect(page.locator(".tournament-results")).toContainText("Some have bowled more games than others");
  expect((await board(page)).slice(2, 4)).toEqual([`3|${names[2]}|460|+20`, `4|${names[3]}|225|+5`]);
  await tab(page, "Scores");
  for (const game of [1, 2, 3]) await typeGame(page, game, pins);

  await tab(page, "Leaders");
  await expect(page.locator(".offer")).toContainText("A tie across the cut");
  await page.getByRole("button", { name: names[5] }).click();
  await expect
    .poll(async () => (await board(page)).slice(3, 8))
    .toEqual([
      `4|${names[3]}|900|+20`,
      `5|${names[5]}|880|0`,
      "Cut: top 5",
      `6|${names[4]}|880|0`,
      `7|${names[6]}|840|−40`,
    ]);

  await tab(page, "Final");
  await score(page, names[3], 1).fill("180");
  await score(page, names[5], 1).fill("180");
  await page.locator(".tournament-match footer").getByRole("button", { name: names[5] }).click();
  await button(page, "Score ball by ball").click();
  await page.locator(".dock").waitFor();
  await type(page, `${"9- X".repeat(9)} 9- XXX`);
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.locator(".tournament-round").nth(1).locator(".has-won")).toContainText(/300.*318/);

  await tab(page, "Scores");
  await score(page, names[6], 1).fill("300");
  await expect(page.getByRole("alert")).toContainText("The final has begun");
  await button(page, "Keep the final as it is").click();
  await tab(page, "Final");
  for (const [round, scores] of [
    [2, "150\n200\n"],
    [3, "200\n99\n"],
  ]) {
    await page.locator(".tournament-round").nth(round).locator("input").first().focus();
    await page.keyboard.type(scores);
  }
  await expect(page.locator(".tournament-titles")).toContainText(new RegExp(`Champion .${names[0]}`));

  await tab(page, "Leaders");
  const places = [0, 5, 1, 2, 3].map((entrant, place) => `${place + 1} ${names[entrant]}`);
  await expect(page.locator(".tournament-places li")).toHaveText(places);
  const csv = String(await downloaded(page, "Save as CSV")).split("\r\n");
  expect([csv[2], csv[6]]).toEqual([
    `2,${names[5]},,,200,18,202,202,202,202,808,880,6,`,
    `6,${names[6]},,,190,27,300,183,183,183,849,957,2,`,
  ]);
  expect((await downloaded(page, "Save a picture")).readUInt32BE(16)).toBe(1080);
  await phone.goto(await linkOf(page, button(page, "Share")));
  await expect(phone.locator(".tournament-places li")).toHaveText(places);
  expect(await board(phone)).toEqual(await board(page));

  await page.goto(`#/history/statistics/bowler=${names[5]}`);
  await expect(page.locator("main")).toContainText(/Games8/);
});

test("a party of 30 in six teams has a lane scored on a phone, and no final", async ({ page, phone }) => {
  const [names, teams] = [namesOf(30), ["Sales", "Legal", "Design", "Support", "Finance", "Kitchen"]];
  await begin(
    page,
    teams.map((team, place) => `${team}: ${names.slice(5 * place, 5 * place + 5).join(", ")}`).join("\n"),
  );
  await page.getByLabel("Games each").fill("1");
  await button(page, "Start the tournament").click();
  await expect(page.locator(".tournament-lane").last().locator("li")).toContainText(Array(5).fill("Kitchen"));

  await phone.goto(await linkOf(page, button(page, "Score on a phone").last()));
  await button(phone, "Start scoring").click();
  await phone.locator(".dock").waitFor();
  await type(phone, `${"9- 9- 9- 9- X".repeat(9)} 9- 9- 9- 9- XXX`);
  await button(phone, "Finish").click();
  const first = await linkOf(phone, button(phone, "Send the scores"));
  await phone.getByRole("link", { name: "Edit scores" }).click();
  await phone.locator(".lane-row").first().click();
  await phone
    .getByRole("button", { name: /^Frame 1:/ })
    .first()
    .click();
  await button(phone, "Correct frame 1").click();
  await type(phone, "1-");
  await button(phone, "Finish").click();
  const corrected = await linkOf(phone, button(phone, "Send the scores"));
  for (const link of [first, corrected, corrected, first]) {
    await page.goto(link);
    await button(page, "Count them").click();
    await page.locator(".tournament-board").waitFor();
  }

  await tab(page, "Scores");
  await typeGame(
    page,
    0,
    names.slice(0, 25).map((_, place) => 80 + place),
  );
  await tab(page, "Leaders");
  await expect(page.locator(".tournament-titles p")).toHaveText([
    new RegExp(`Winner .${names[29]}`),
    /Winning team .Kitchen/,
  ]);
  await page.getByLabel("Show").selectOption({ index: 1 });
  await expect.poll(async () => (await board(page)).slice(0, 2)).toEqual(["1|Kitchen|652", "2|Finance|510"]);
  await expect(page.locator(".season-tabs a")).toHaveCount(3);
});

const FOUR = () => tournamentEntry("four", { games: 2 }, "Ana\nBo\nCy\nDi", (place) => [100 + place]);

test("a score that is refused changes nothing, and one of two digits is kept", async ({ page }) => {
  await openWith(page, [FOUR()], "#/tournament/four/scores");
  await score(page, "Ana", 1).focus();
  await page.keyboard.type("1950\n301\n87");
  await expect(page.locator("[aria-invalid=true]")).toHaveCount(2);
  await page.evaluate(() => Object.assign(location, { hash: "#/tournament/four" }) && null);
  await page.locator(".tournament-board").waitFor();
  await page.reload();
  await expect.poll(() => board(page)).toEqual(["1|Di||103", "2|Bo||101", "3|Ana||100", "4|Cy||87"]);
});

test("a lane's link names the typed scores that it replaces, and may begin at any game", async ({ page, phone }) => {
  await openWith(page, [FOUR()], "#/tournament/four/lanes");
  await phone.goto(await linkOf(page, button(page, "Score on a phone")));
  await expect(phone.getByLabel("First game to score here").locator(":checked")).toHaveText("Game 2");
  await phone.getByLabel("First game to score here").selectOption({ label: "Game 1" });
  await button(phone, "Start scoring").click();
  await phone.locator(".dock").waitFor();
  await type(phone, "9-".repeat(40));
  await button(phone, "Finish").click();
  await page.goto(await linkOf(phone, button(phone, "Send the scores")));
  await expect(page.locator(".offer b")).toContainText(/Ana., game 1 \(100\).*Di., game 1 \(103\)/);
});

test("a lane's game takes the place of a typed one in a history that is already open", async ({ page }) => {
  await openWith(page, [FOUR()], "#/history/games");
  await expect(page.getByText("From the tournament’s scores")).toBeVisible();
  await page.goto("#/tournament/four/lanes");
  await page.goto(await linkOf(page, button(page, "Score on a phone")));
  await page.getByLabel("First game to score here").selectOption({ label: "Game 1" });
  await button(page, "Start scoring").click();
  await page.locator(".dock").waitFor();
  await type(page, "7-".repeat(40));
  await button(page, "Finish").click();
  await page.getByRole("link", { name: "Back to the tournament" }).waitFor();
  await page.goto("#/history/games");
  await expect(page.locator("main")).toContainText("70");
  await expect(page.locator("main")).not.toContainText("103");
});

test("two phones that scored one lane differently are a question in the tournament", async ({
  page,
  phone,
  browser,
}) => {
  await openWith(page, [FOUR()], "#/tournament/four/lanes");
  const lineUp = await linkOf(page, button(page, "Score on a phone"));
  const other = await browser.newPage();
  for (const [device, frame] of [
    [phone, "9-"],
    [other, "7-"],
  ]) {
    await device.goto(lineUp);
    await button(device, "Start scoring").click();
    await device.locator(".dock").waitFor();
    await type(device, frame.repeat(40));
    await button(device, "Finish").click();
    await page.goto(await linkOf(device, button(device, "Send the scores")));
    await button(page, "Count them").click();
    await page.locator(".tournament-board").waitFor();
  }
  await other.close();
  await page.locator(".tournament-questions").getByRole("link", { name: "Choose" }).click();
  await expect(page.getByRole("button", { name: /^Keep: 70/ })).toHaveCount(4);
});

test("someone arrives late, and another withdraws and is brought back by undo", async ({ page }) => {
  await openWith(page, [FOUR()], "#/tournament/four/lanes");
  await button(page, "Add a bowler").click();
  await page.getByLabel("Name", { exact: true }).fill("ana");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("This name is listed twice.");
  await page.getByLabel("Name", { exact: true }).fill("Ed");
  await button(page, "Save").click();
  await button(page, "Di").click();
  await button(page, "Withdraw").click();
  await expect(page.locator(".tournament-lane li")).toHaveText(["Ana", "Bo", "Cy", "DiWithdrawn", "Ed"]);
  await button(page, "Undo").click();
  await expect(page.locator(".tournament-lane li")).toHaveText(["Ana", "Bo", "Cy", "Di", "Ed"]);
});

test("the slips print in place of the lists, each with its code", async ({ page }) => {
  await openWith(page, [FOUR()], "#/tournament/four/lanes");
  await page.evaluate(() => Object.assign(window, { print: () => document.body.setAttribute("data-printed", "") }));
  await button(page, "Score slips").click();
  await page.locator("[data-printed]").waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".tournament-slip .qr-code")).toBeVisible();
  await expect(page.locator(".tournament-slip tbody th")).toHaveText(["Ana", "Bo", "Cy", "Di"]);
  await expect(page.locator(".tournament-lane")).toBeHidden();
});

test("a television turns the pages of a long field, in large letters that fit", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.clock.install();
  const field = tournamentEntry("long", { cut: 5 }, namesOf(24).join("\n"), (place) =>
    [200 - place, 150].slice(0, place ? 2 : 1),
  );
  await openWith(page, [field], "#/tournament/long/tv");
  for (const first of ["1", "11", "21", "1"]) {
    const place = page.locator(".tournament-board tbody td").first();
    await expect(place).toHaveText(first);
    expect(await place.evaluate((cell) => Number.parseFloat(getComputedStyle(cell).fontSize))).toBeGreaterThan(44);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(1080);
    await page.clock.runFor(10_500);
  }
});
