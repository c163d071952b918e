// What release 1.1.0 added for links, for host pages and for its own users' browsers.
import { fixture } from "./support/files.ts";
import { expect, test } from "./support/fixtures.ts";
import { eventsHeard, openHostPage, part } from "./support/host-page.ts";
import { expectAllReadable, expectPlaces, leaveStorage, storageOf } from "./support/released.ts";

test.use({ reducedMotion: "reduce" });

/** `unopenedLink` is the friend's answer to the last move of the stored match. */
const STORAGE = storageOf("1.1.0");
const [BIN, ENTRIES] = STORAGE.database.stores.map(({ values }) => values);
const [NIGHT, SEASON, MATCH] = ENTRIES.map(({ id }) => id);

async function leaveStorageAsReleased(page) {
  // The bin keeps things for 30 days.
  await page.clock.setFixedTime(BIN[0].deleted + 60_000);
  await leaveStorage(page, STORAGE);
}

test("a browser's storage opens whole, as 1.1.0 left it", async ({ page }) => {
  await leaveStorageAsReleased(page);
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
  await leaveStorageAsReleased(page);
  await expectPlaces(page, [
    [`#/board/${NIGHT}`, "main", "279"],
    [`#/recap/${NIGHT}`, "main", /Owls.*363/],
    [`#/embed/night/${NIGHT}`, "bowling-sheet", "Foxes"],
    ["#/embed/season", "bowling-standings [part=standings]"],
    ["#/embed/night", "bowling-sheet [part=totals]"],
    ["#/bin", ".keeping-item"],
    ["#/conflicts", "h1", /version/i],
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

test("the scorecard keeps what 1.1.0 added to it", async ({ page }) => {
  const markup = '<form id="scores"></form><bowling-scorecard total="187" form="scores" editable></bowling-scorecard>';
  const card = await openHostPage(page, markup);
  await page.evaluate(() => customElements.get("bowling-scorecard").addWords("en", { total: "Score" }));
  await expect(part(card, "heading")).toContainText(/Score.*187/);
  const field = (element) => [
    element.total,
    element.form.id,
    element.labels.length,
    element.willValidate,
    element.checkValidity(),
  ];
  expect(await card.evaluate(field)).toEqual([187, "scores", 0, true, true]);

  await card.evaluate((element) => {
    element.addEventListener("input", () => heard.push("input"));
    element.game = [{ standing: [7, 10] }];
  });
  await expect(part(card, "leave")).toBeVisible();
  await part(card, "frame").first().focus();
  await page.keyboard.type("1");
  expect(await eventsHeard(page)).toEqual(["input", "change"]);
  const refused = (element) => {
    element.setCustomValidity("No");
    return [element.value, element.validity.customError, element.validationMessage, element.reportValidity()];
  };
  expect(await card.evaluate(refused)).toEqual(["(8)1", true, "No", false]);
});

const BAKER = { game: "X 7/", bowledBy: [0, 1] };
const CLUB = {
  "bowling-sheet": {
    name: "night",
    value: {
      ...{ label: "Doubles", date: "2025-03-04", rules: { noTap: 9 }, wonOn: "points", points: { game: 1, series: 1 } },
      teams: [
        { name: "Cats", bowlers: [{ name: "Ana", handicap: 27, games: ["X".repeat(12), { absent: 140 }] }] },
        { name: "Owls", bowlers: [{ name: "Bo" }, { name: "Cy" }], handicap: 9, games: [200, BAKER] },
      ],
    },
    parts: "sheet heading title facts result totals team row total winner game bowler score bowlers card frame ball",
    hidden: "heading totals cards",
  },
  "bowling-standings": {
    name: "season",
    others: "week=1",
    value: fixture("season-v1.json"),
    parts: "sheet title heading standings results next highs rosters match roster table explanation link",
    hidden: "standings results next highs rosters",
  },
};

for (const [tag, { name, others = "", value, parts, hidden }] of Object.entries(CLUB)) {
  test(`<${tag}> keeps the attributes, events and parts of 1.1.0`, async ({ page }) => {
    await page.route("**/missing.json", (route) => route.fulfill({ status: 404 }));
    const markup = `<${tag} ${name}='${JSON.stringify(value)}' ${others} theme="dark"></${tag}>`;
    await openHostPage(page, markup, { script: "club.min.js" });
    const element = page.locator(tag);
    for (const name of parts.split(" ")) await expect(part(element, name), name).not.toHaveCount(0);

    await element.evaluate((target, hide) => Object.assign(target, { hide }), hidden);
    for (const name of hidden.split(" ")) await expect(part(element, name.replace("cards", "card"))).toHaveCount(0);

    const outcomes = await element.evaluate(
      async (target, [name, value]) => {
        const next = (type) => new Promise((heard) => target.addEventListener(type, heard));
        target.removeAttribute(name);
        target.src = "missing.json";
        const { detail } = await next("error");
        const loaded = next("load");
        target[name] = value;
        return [detail.code, (await loaded).type, target.error];
      },
      [name, value],
    );
    expect(outcomes).toEqual(["file-unavailable", "load", null]);
  });
}
