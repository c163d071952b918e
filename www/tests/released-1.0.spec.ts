// What the first release offered to links and to its own users' browsers.
import { fixture } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectCards, expectUp } from "./support/lane.ts";
import { expectAllReadable, expectPlaces, leaveStorage, storageOf } from "./support/released.ts";
import { command } from "./support/table.ts";

/** Taken from a browser that used the release, and that was closed while its last ball was on its way. */
const STORAGE = storageOf("1.0.0");
const [NIGHT, GIVEN_UP, UNDER_WAY] = STORAGE.database.stores[0].values.map(({ id }) => id);
const [CARD, DEAL, MATCH] = fixture("links-v1.json").map(({ text }) => text);

test("a browser's storage opens whole, as the first release left it", async ({ page }) => {
  await leaveStorage(page, STORAGE);
  await page.goto("#/");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".home-unfinished a")).toHaveText([/Bowling.*Ana.*سارا/, /Jungle Animals/]);

  await page.locator(".home-unfinished a").first().click();
  await expectCards(page, ["X 9/", "72 8"]);
  await expect(page.locator(".lane-score")).toHaveText(["30 + 38 = 68", "17 + 78 = 95"]);
  await expect(page.locator(".team-score")).toHaveCount(2);
  await expect(page.locator(".deck-pins")).toBeVisible();
  await page.locator(".dock").getByRole("button", { name: "Undo" }).click();
  await expectCards(page, ["X 9/", "72"]);

  await page.goto("#/lane");
  await expectUp(page, "Ana Frame 1, ball 1");
  await page.locator(".lane-line-up").click();
  await expect(page.getByRole("textbox", { name: "Average" }).first()).toHaveValue("177");

  await page.goto("#/history/games/to=2025-12-31/period=custom");
  await expect(page.locator(".history-score")).toHaveText([120, 133, 146, 150, 181, 202].map((score) => RegExp(score)));
  await page.goto("#/history/games/bowler=");
  await expect(page.locator(".history-score")).toHaveText([/167/]);

  await page.goto("#/jungle");
  await expect(page.locator(".table-matches li")).toHaveText([/Ana.*سارا.*wins/, /You.*Computer.*Medium/]);
  await expect(page.getByRole("radio", { name: "Medium" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Count and end" })).toBeChecked();
  await expect(page.getByRole("textbox", { name: "Player 2" })).toHaveValue("سارا");
  await page.goto(`#/match/${UNDER_WAY}`);
  await expect(page.locator(".table-board")).toHaveAttribute("data-played", "5");
  await expect(command(page, "undo")).toHaveAttribute("aria-disabled", "false");

  await expectAllReadable(page, 6);
});

test("each address of the first release leads where it did", async ({ page }) => {
  await leaveStorage(page, STORAGE);
  await expectPlaces(page, [
    ["#/", ".home-games"],
    ["#/settings", "h1", "Settings"],
    ["#/embed", ".embed-snippet"],
    ["#/learn", ".learn-story"],
    ["#/learn/11", ".learn-story h2", "Frame 6, ball 2"],
    ["#/lane", ".dock h2", "Frame 1, ball 1"],
    [`#/lane/${NIGHT}`, ".dock h2", "Frame 2, ball 2"],
    [`#/lane/${NIGHT}/1`, "h1", "Game 1"],
    ["#/history", ".history-tabs", "7 games"],
    ["#/history/games/bowler=Ana/label=", ".history-tabs", "3 games"],
    ["#/history/games/period=custom/from=2025-01-01/to=2025-01-31", ".history-tabs", "6 games"],
    ["#/history/statistics/bowler=Ana/rules=traditional", ".history-headlines", "177"],
    ["#/history/import", ".history-drop"],
    ["#/jungle", ".table-lobby"],
    ["#/jungle/computer", ".table-draft"],
    ["#/jungle/friend", ".table-hand-over"],
    [`#/match/${UNDER_WAY}`, ".table-board"],
    [`#/match/${GIVEN_UP}/review`, ".table-replay"],
    [`#/open/${CARD}`, "bowling-scorecard", "سارا"],
    [`#/open/${DEAL}`, ".table-way"],
    [`#/open/${MATCH}`, ".table-replay"],
    ["pins-and-paws.html", ".home-games"],
    ["embed.html?game=9+9&no-tap=9&scoring=current-frame&bowler=Ana&handicap=5&lang=fa", "[part=total]", "۶۵"],
    ["embed.html?editable&theme=dark&hide=heading", "[theme=dark][hide=heading] [part=keys]"],
  ]);
});
