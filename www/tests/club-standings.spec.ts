import { readFileSync, writeFileSync } from "node:fs";
import { seasonText } from "../../js/season/words.ts";
import { axeFindings } from "./support/axe.ts";
import { fixture } from "./support/files.ts";
import { expect, ROOT, test } from "./support/fixtures.ts";
import { openHostPage, part, STRICT_POLICY, serveAnotherSite } from "./support/host-page.ts";

const line = (bowler, ...games) => ({ bowler, games });
const match = (cats, owls) => ({ sides: [cats, owls].map((lines, team) => ({ team, lines })) });

/** Ana's handicap is 50, and Émile's 20. The Cats win all of the first week, and the Owls all of the second, where the Cats forfeit a game. */
const SEASON = {
  version: 1,
  name: "<i>Singles",
  rules: {
    ...{ games: 2, handicap: { base: 200, percent: 100 }, enteringGames: 9 },
    ...{ points: { game: 2, series: 1 }, absentLess: 10, vacancy: 120 },
  },
  teams: [
    { name: "<b>Cats", bowlers: [{ name: "<img src=x>Ana", entering: 150 }] },
    { name: "Owls", bowlers: [{ name: "Émile", entering: 180 }] },
  ],
  weeks: [
    { matches: [match([line("<img src=x>Ana", 160, 170)], [line("éMILE", 180, 190)])] },
    { matches: [match([line("<img src=x>Ana", 100, "absent")], [line("Émile", 200, 210)])] },
  ],
};

async function openStandings(page, files, options = {}) {
  await page.route("**/*.json", (route) => {
    const file = files[route.request().url().split("/").at(-1)];
    return route.fulfill({ status: file ? 200 : 404, body: typeof file === "object" ? JSON.stringify(file) : file });
  });
  const markup = '<bowling-standings src="season.json"><b>Fallback</b></bowling-standings>';
  await openHostPage(page, markup, { script: "club.min.js", ...options });
  return page.locator("bowling-standings");
}
const set = (element, properties) =>
  element.evaluate((target, values) => void Object.assign(target, values), properties);
const places = (element) => part(element, "standings").locator("tbody :is(th, td)");

test("draws a season's file under a strict policy, with names as text, as of any week", async ({ page }) => {
  const policy = `${STRICT_POLICY}; connect-src 'self'`;
  const standings = await openStandings(page, { "season.json": SEASON }, { policy });
  await expect(standings.getByRole("heading", { name: "<i>Singles" })).toBeVisible();
  await expect(places(standings)).toHaveText([
    /1=/,
    "Owls",
    "5",
    "5",
    /./,
    "780",
    "860",
    /1=/,
    "<b>Cats",
    "5",
    "5",
    /./,
    "430",
    "580",
  ]);
  await expect(standings.locator("img, i")).toHaveCount(0);
  await expect(page.getByText("Fallback")).toBeHidden();

  await page.unrouteAll();
  await set(standings, { week: 1, hide: "highs rosters" });
  await expect(places(standings)).toHaveText([
    "1",
    "<b>Cats",
    "5",
    "0",
    "165",
    "330",
    "430",
    "2",
    "Owls",
    "0",
    "5",
    "185",
    "370",
    "410",
  ]);
  await expect(part(standings, "heading")).toHaveText(["Standings", "Results of week 1", "Lanes for week 2"]);
  await expect(standings.getByText("marks an absentee")).toHaveCount(0);
  await set(standings, { week: 3 });
  await expect(part(standings, "error")).toContainText("must be from 0 to 2");
});

test("has each part that a site may style or hide, and tells of an error and of a load", async ({ page }) => {
  const markup = `<bowling-standings season='${JSON.stringify(fixture("season-v1.json"))}' week=1></bowling-standings>`;
  await openHostPage(page, markup, { script: "club.min.js" });
  const standings = page.locator("bowling-standings");
  const sections = ["standings", "results", "next", "highs", "rosters"];
  for (const name of [...sections, "explanation", "link"]) await expect(part(standings, name), name).not.toHaveCount(0);
  await set(standings, { hide: sections.join(" ") });
  for (const name of sections) await expect(part(standings, name), name).toHaveCount(0);

  const outcomes = await standings.evaluate(async (element, season) => {
    const next = (type) => new Promise((heard) => element.addEventListener(type, heard));
    element.removeAttribute("season");
    element.src = "missing.json";
    const { detail } = await next("error");
    const loaded = next("load");
    element.season = season;
    return [detail.code, (await loaded).type, element.error];
  }, SEASON);
  expect(outcomes).toEqual(["file-unavailable", "load", null]);
});

test("a team's and a bowler's pages open in place, by keyboard, and leave the address alone", async ({ page }) => {
  const standings = await openStandings(page, { "season.json": SEASON });
  const address = page.url();
  for (const [link, title] of [
    ["Owls", "Owls"],
    ["Émile", "Émile"],
  ]) {
    await standings.getByRole("button", { name: link }).first().press("Enter");
    await expect(standings.getByRole("heading", { level: 2, name: title })).toBeFocused();
    expect(await axeFindings(page), title).toEqual([]);
  }
  await standings.getByRole("button", { name: "Back to the standings" }).last().press("Enter");
  await expect(part(standings, "standings").getByRole("button", { name: "Owls" })).toBeFocused();
  expect(page.url()).toBe(address);
});

test("the way back is in sight and leads to where the reader was, and a double tap counts once", async ({ page }) => {
  const standings = await openStandings(page, { "season.json": SEASON });
  const roster = part(standings, "roster").filter({ hasText: "Émile" });
  const explanation = part(standings, "explanation").first();
  await explanation.locator("summary").click();
  await roster.getByRole("button", { name: "Émile" }).click();
  const back = standings.getByRole("button", { name: "Back to the standings" }).first();
  await expect(back).toBeInViewport();
  await standings
    .getByRole("button", { name: "Owls" })
    .evaluate((button) => button.dispatchEvent(new MouseEvent("click", { detail: 2 })));
  await expect(standings.getByRole("heading", { level: 2 })).toHaveText("Émile");
  await back.click();
  await expect(roster.getByRole("button", { name: "Émile" })).toBeInViewport();
  await expect(explanation).toHaveAttribute("open");
});

test("a missing, broken or wrong file shows its cause in place, in either language", async ({ page }) => {
  const changed = (...lines) => ({ ...SEASON, weeks: [SEASON.weeks[0], { matches: [match([], lines)] }] });
  const standings = await openStandings(page, {
    "cut.json": JSON.stringify(SEASON).slice(0, 99),
    "page.json": "\n<!doctype html><h1>Not found</h1>",
    "newer.json": { version: 2 },
    "night.json": { bowlers: [] },
    "stranger.json": changed(line("Zed", 1, 2)),
    "high.json": changed(line("Émile", 1, 301)),
  });
  const cause = async () => (await part(standings, "error").textContent()).replace(/[\u2068\u2069]/g, "");
  for (const [src, code, text] of [
    ["season.json", "file-unavailable", "season.json could not be loaded: the server answered 404."],
    ["cut.json", "not-json", "cut.json is not valid JSON."],
    ["page.json", "not-json", "page.json is not valid JSON. It is a web page."],
    ["newer.json", "newer-version", "A newer release wrote this season."],
    ["night.json", "invalid-input", "season.version is not valid."],
    ["stranger.json", "unknown-bowler", "Week 2, Owls, Zed: This bowler is on no roster"],
    ["high.json", "invalid-score", "Week 2, Owls, Émile: Game 2 cannot be 301."],
  ]) {
    await set(standings, { src });
    await expect.poll(cause).toContain(text);
    expect(await standings.evaluate(({ error }) => error.code)).toBe(code);
    await expect(page.getByText("Fallback")).toBeVisible();
  }
  await set(standings, { lang: "fa" });
  await expect.poll(cause).toContain("هفتهٔ ۲، Owls، Émile");
  await set(standings, { season: SEASON });
  await expect(places(standings).nth(5)).toHaveText("۷۸۰");
});

test("is accessible and keeps to 280 px in both languages and themes, and takes a site's words", async ({ page }) => {
  const standings = await openStandings(page, { "season.json": fixture("season-v1.json") });
  await page.addStyleTag({ content: "main { width: 280px; font-size: 60px; color: red }" });
  for (const [lang, theme, paper] of [
    ["fa", "dark", "rgb(26, 37, 33)"],
    ["de", "light", "rgb(255, 253, 248)"],
  ]) {
    await set(standings, { lang, theme });
    await expect(part(standings, "sheet")).toHaveCSS("background-color", paper);
    expect(
      await part(standings, "sheet").evaluate((sheet) => [sheet.offsetWidth, sheet.scrollWidth - sheet.clientWidth]),
    ).toEqual([280, 0]);
    expect(await axeFindings(page)).toEqual([]);
  }
  await page.evaluate(() => customElements.get("bowling-standings").addWords("de", { columns: { won: "Siege" } }));
  await expect(standings.getByRole("columnheader", { name: "Siege" }).first()).toBeVisible();
});

test("the owners' page writes a tag that needs only an upload each week", async ({ page }) => {
  await page.goto("#/embed/season");
  await expect(places(page).nth(1)).toBeVisible();
  await page.getByLabel("Address of the season file").fill("league.json");
  await page.getByLabel("Rosters").uncheck();
  await page.getByRole("radio", { name: "Own copy" }).check();
  const site = await serveAnotherSite({
    "index.html": `<!doctype html>${await page.locator("code").textContent()}`,
    "league.json": JSON.stringify({ ...SEASON, weeks: SEASON.weeks.slice(0, 1) }),
  });
  await page.goto(site.url);
  await expect(places(page).nth(1)).toHaveText("<b>Cats");
  await expect(part(page, "rosters")).toHaveCount(0);
  writeFileSync(test.info().outputPath("league.json"), JSON.stringify(SEASON));
  await page.reload();
  await expect(places(page).nth(1)).toHaveText("Owls");
  await site.close();
});

test("keeps its own ink and size on a page with no doctype", async ({ page }) => {
  const site = await serveAnotherSite({
    "index.html": '<body text="yellow"><script src="club.min.js"></script><bowling-standings src="season.json">',
    "season.json": JSON.stringify(SEASON),
  });
  await page.goto(site.url);
  await expect(places(page).first()).toHaveCSS("color", "rgb(30, 39, 35)");
  await expect(places(page).first()).toHaveCSS("font-size", "14px");
  await site.close();
});

test("a table that is cut short is shaded at that edge, until it is scrolled to its end", async ({ page }) => {
  const teams = SEASON.teams.map((team) => ({ ...team, name: team.name.padEnd(90, "w") }));
  await page.setViewportSize({ width: 520, height: 740 });
  const standings = await openStandings(page, { "season.json": { ...SEASON, teams } });
  const box = part(standings, "standings").locator(".scrolls");
  await expect(box).toBeVisible();
  // Only the shade is left to be seen.
  await page.addStyleTag({ content: "::part(table) { visibility: hidden }" });
  const { x, y, width } = await box.boundingBox();
  const patchAt = (x) => page.screenshot({ clip: { x, y: y + 10, width: 4, height: 4 } });
  const isShaded = async () => !(await patchAt(x + width - 8)).equals(await patchAt(x + width / 2));
  await expect.poll(isShaded).toBe(true);
  await box.evaluate((scroller) => scroller.scrollTo(scroller.scrollWidth, 0));
  await expect.poll(isShaded).toBe(false);
});

test("the manual's German example gives every word that a reader meets", async ({ page }) => {
  const example = /```html([\s\S]*)```/.exec(
    readFileSync(`${ROOT}docs/reference/translating.md`, "utf8").split("## A season")[1],
  )[1];
  const site = await serveAnotherSite({
    "index.html": `<!doctype html>${example}`,
    "season.json": JSON.stringify(SEASON),
  });
  await page.goto(site.url);
  await expect(part(page, "heading").first()).toHaveText("Tabelle");
  const namesOf = (words) =>
    Object.entries(words).flatMap(([name, word]) =>
      typeof word === "object" ? namesOf(word).map((inner) => `${name}.${inner}`) : name,
    );
  const german = new Function(`${/const german[\s\S]*(?=customElements)/.exec(example)[0]}; return german`)();
  expect(namesOf(german)).toEqual(["dir", "loading", ...namesOf(seasonText.en)]);
  await site.close();
});
