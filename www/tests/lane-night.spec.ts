import { expect, storeEntries, test } from "./support/fixtures.ts";
import {
  bowlerFields,
  cardOf,
  expectCards,
  expectUp,
  nameBowlers,
  openLane,
  save,
  scoreRows,
  showOdds,
  storedGames,
  type,
} from "./support/lane.ts";

test("four friends bowl three games, with handicaps, a late arrival, a late correction and a reload", async ({
  page,
}) => {
  await openLane(page);
  await nameBowlers(page, ["Ana", "Bo", "Cy"]);
  await page.getByRole("radio", { name: "From average" }).check();
  for (const [index, average] of ["180.8", "۱۵۰", "230"].entries()) {
    await bowlerFields(page, index + 1)
      .getByLabel("Average")
      .fill(average);
  }
  await expect(page.locator(".lane-worked-out")).toHaveText(["36", "63", "0"]);
  await save(page);

  await type(page, "X 72 9-".repeat(3));
  await page.getByRole("button", { name: "Bowlers" }).click();
  await page.getByRole("button", { name: "Add a bowler" }).click();
  await page.keyboard.type("Di");
  await bowlerFields(page, 4).getByLabel("Average").fill("120");
  await save(page);
  await expectUp(page, "Di Frame 1, ball 1");
  await type(page, "5/ 5/ 5/");
  await expectUp(page, "Ana Frame 4, ball 1");

  await type(page, `${"X 72 9- 5/".repeat(4)} X 7`);
  await cardOf(page, "Bo")
    .getByRole("button", { name: /^Frame 2:/ })
    .click();
  await page.getByRole("button", { name: "Correct frame 2" }).click();
  await type(page, "7/");
  await page.reload();
  await expectCards(page, [
    "X X X X X X X X",
    "72 7/ 72 72 72 72 72 7",
    "9- 9- 9- 9- 9- 9- 9-",
    "5/ 5/ 5/ 5/ 5/ 5/ 5/",
  ]);
  await expectUp(page, "Bo Frame 8, ball 2");
  await showOdds(page);
  await expect(cardOf(page, "Ana")).toContainText(/Max 300.*In the lead.*to win/);
  await expect(cardOf(page, "Di")).toContainText("57 more to lead");
  await expect(cardOf(page, "Cy")).toContainText("Cannot pass the leader");

  await type(page, "2 9- 5/ X 72 9- 5/ XXX 72 9- 5/5");
  await expect(page.locator(".dock-result")).toContainText(/Ana. won with 336/);
  for (const [round, tenth] of [
    ["9- X 72 5/", "9- XXX 72 5/5"],
    ["72 9- X 5/", "72 9- XXX 5/5"],
  ]) {
    await page.getByRole("button", { name: "Next game" }).click();
    await type(page, round.repeat(9) + tenth);
  }
  await page.getByRole("button", { name: "Finish" }).click();
  await expect(page.locator(".recap-result")).toHaveText(/Di. won with 720/);
  expect(await scoreRows(page)).toEqual([
    ...["1 Di handicap 90|150|150|150|450", "With handicap|240|240|240|*720"],
    ...["2 Bo handicap 63|98|300|90|488", "With handicap|161|*363|153|677"],
    ...["3 Ana handicap 36|300|90|90|480", "With handicap|*336|126|126|588"],
    ...["4 Cy|90|90|300|480", "With handicap|90|90|*300|480"],
  ]);

  await page.goto("#/");
  await page.locator('a[href="#/lane"]').click();
  await expect(page.locator(".lane-bowler h2")).toHaveText(["Ana", "Bo", "Cy", "Di"]);
  await expect(cardOf(page, "Bo").locator(".lane-score")).toHaveText("0 + 63 = 63");
});

test("teams count an absent score, and the pins of a bowler who leaves", async ({ page }) => {
  await openLane(page);
  await nameBowlers(page, ["Ana", "Bo", "Cy", "<b>Di</b>"]);
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await page.getByRole("radio", { name: "All on one lane" }).check();
  await page.getByRole("textbox", { name: "Team 1" }).fill("Owls");
  await bowlerFields(page, 2).getByLabel("This game").selectOption({ label: "Absent" });
  await page.getByLabel("Blind score").fill("140");
  await page.getByLabel("Strike").selectOption({ label: "9-pin no-tap" });
  await save(page);

  await type(page, "9 72 6");
  await expectCards(page, ["X", "72", "6"]);
  await cardOf(page, "<b>Di</b>")
    .getByRole("button", { name: /^More for/ })
    .click();
  await page.getByRole("button", { name: "Leave the game" }).click();
  await expectUp(page, "Ana Frame 2, ball 1");
  await page.getByRole("button", { name: "Cy", exact: true }).click();
  await type(page, "5");
  await expectUp(page, "Cy Frame 2, ball 2");
  await expect(page.locator(".team-score")).toHaveText([/^Owls150.*130 ahead/, /^Team 220.*130 behind/]);
  await expect
    .poll(() => storedGames(page))
    .toEqual([[{ balls: "9" }], [{ absent: 140 }], [{ balls: "7 2 5" }], [{ dropped: "6" }]]);
});

test("a line-up that cannot be says why, and stays open", async ({ page }) => {
  await openLane(page);
  await nameBowlers(page, ["Ana", "ANA "]);
  await page.keyboard.type("\n\n");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Two bowlers are called");
  await page.getByRole("radio", { name: "Manual" }).check();
  await bowlerFields(page, 1).getByLabel("Handicap").fill("ten");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“Handicap” takes a whole number");
});

test("a bowler's history gives their handicap and sways their chance", async ({ page }) => {
  const games = Array(10).fill({ balls: "10 ".repeat(12).trim() });
  const bowlers = [{ name: "ana", team: null, games: [...games, ...Array(10).fill({ total: 100 })] }];
  const data = { version: 1, date: "2025-01-15", label: "", rules: {}, teams: [], bowlers };
  await storeEntries(page, [{ id: "past", kind: "night", data }]);
  await openLane(page);
  await nameBowlers(page, ["Bo", "Ana"]);
  await page.getByRole("radio", { name: "From average" }).check();
  await expect(page.locator(".lane-worked-out")).toHaveText(["0", "18"]);
  await save(page);
  await showOdds(page);
  await type(page, "X");
  await expect(cardOf(page, "Ana")).toContainText("A strong start");
});

test("a contest has its chances where there are no workers, and the connection goes before its first ball", async ({
  page,
  context,
}) => {
  const [awaited, arrived] = [new Set(), []];
  const hasArrived = (file) => arrived.some((url) => file.test(url));
  page.on("request", (request) => awaited.add(request));
  page.on("requestfinished", (request) => awaited.delete(request) && arrived.push(request.url()));
  await page.addInitScript(() => delete window.Worker);
  await openLane(page);
  await nameBowlers(page, ["Ana", "Bo"]);
  await save(page);
  await showOdds(page);
  await expect.poll(() => [/app_bg/, /assets\/outlook-/].every(hasArrived) && awaited.size === 0).toBe(true);
  await context.setOffline(true);
  await type(page, "X 7");
  await expect(page.locator(".lane-chance")).toHaveCount(2);
});
