// What release 1.1.0 added for links and for its own users' browsers.
import { fixture } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectAllReadable, expectPlaces, leaveStorage, storageOf } from "./support/released.ts";

/** `unopenedLink` is the friend's answer to the last move of the stored match. */
const STORAGE = storageOf("1.1.0");
const [, ENTRIES] = STORAGE.database.stores.map(({ values }) => values);
const [NIGHT, SEASON, MATCH] = ENTRIES.map(({ id }) => id);

test("a browser's storage opens whole, as 1.1.0 left it", async ({ page }) => {
  await leaveStorage(page, STORAGE);
  await page.goto(`#/season/${SEASON}/week/1`);
  await expect(page.locator(".season-match h3 span")).toHaveText([1, 0, 3, 1].map((points) => `Points: ${points}`));

  await page.goto("#/history/games/centre=Star Lanes/ball=Zen");
  await expect(page.locator(".history-score")).toHaveText([/201/, /188/, /215/]);
  await page.goto("#/bin");
  await expect(page.locator(".keeping-item")).toHaveText([/Old league.*4 teams/]);
  await page.goto("#/puzzle");
  await expect(page.getByRole("link", { name: /solved$/ })).toHaveCount(1);

  await page.goto(`#/match/${MATCH}`);
  await expect(page.locator(".table-board")).toHaveAttribute("data-played", "3");
  await page.goto(`#${STORAGE.unopenedLink}`);
  await expect(page.locator(".table-board")).toHaveAttribute("data-played", "4");
  await expectAllReadable(page, 4);
});

test("each address of 1.1.0 leads where it did", async ({ page }) => {
  await leaveStorage(page, STORAGE);
  await expectPlaces(page, [
    [`#/board/${NIGHT}`, "main", "279"],
    [`#/recap/${NIGHT}`, "main", /Owls.*363/],
    [`#/embed/night/${NIGHT}`, "bowling-sheet", "Foxes"],
    ["#/embed/season", "bowling-standings [part=standings]"],
    ["#/embed/night", "bowling-sheet [part=totals]"],
    ["#/bin", ".keeping-item"],
    ["#/conflicts", "h1", "Changed in two places"],
    ["#/season", ".season-listed", "Thursday"],
    ["#/season/new", "main", "Rosters"],
    ["#/season/import", "h1", /sheet/],
    [`#/season/${SEASON}`, "[part=standings]", "Hares"],
    [`#/season/${SEASON}/sheet/team/2`, "[part=title]", "Foxes"],
    [`#/season/${SEASON}/sheet/bowler/1`, "[part=title]", "Ana"],
    [`#/season/${SEASON}/week/2`, ".season-match", /Hares.*Owls/],
    [`#/season/${SEASON}/schedule`, ".season-card", "Dec 17, 2026"],
    [`#/season/${SEASON}/teams`, ".season-card", "150"],
    [`#/season/${SEASON}/rules`, "main", "Handicap base"],
    [`#/season/${SEASON}/publish`, "main", "Save season.json"],
    ["#/puzzle", ".table-puzzles"],
    ["#/puzzle/80", ".table-notice", "moves left"],
    ["#/jungle/lesson", ".pointed-at"],
    ["#/jungle/invite", ".table-draft"],
    [`#/open/${fixture("links-v3.json")[0].text}`, "main", "Thursday league"],
    ["embed.html?total=187&accent=navy&color-scheme=light", "[part=total]", "187"],
  ]);
});
