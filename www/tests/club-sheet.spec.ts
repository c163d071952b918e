import { test as plainTest } from "@playwright/test";
import { serve } from "../../scripts/lib/serve.ts";
import { axeFindings } from "./support/axe.ts";
import { expect, SITE, test } from "./support/fixtures.ts";
import { openHostPage, part, STRICT_POLICY } from "./support/host-page.ts";

const NIGHT = {
  label: "<i>Doubles",
  date: "2025-03-04",
  points: { game: 1, series: 1 },
  teams: [
    {
      name: "<b>Cats",
      bowlers: [
        { name: "<img src=x>", handicap: 27, games: ["X X X 72 (8)/ F9 X 7/ 9- XX8", 164] },
        { name: "Ben", handicap: 45, games: [151, { absent: 140 }] },
      ],
    },
    { name: "Owls", handicap: 90, games: [313, 332] },
  ],
};

async function openSheet(page, attributes, options = {}) {
  await page.addInitScript(() => {
    window.outcomes = [];
    const note = ({ target, type, detail }) =>
      target.localName === "bowling-sheet" && outcomes.push(detail?.code ?? type);
    for (const type of ["load", "error"]) document.addEventListener(type, note, true);
  });
  await openHostPage(page, `<bowling-sheet ${attributes}><b>Fallback</b></bowling-sheet>`, {
    script: "club.min.js",
    ...options,
  });
  return page.locator("bowling-sheet");
}
const given = (night) => `night='${JSON.stringify(night)}'`;
const set = (sheet, properties) => sheet.evaluate((target, values) => void Object.assign(target, values), properties);
const outcomes = (page) => page.evaluate(() => outcomes.splice(0));
const rows = (sheet) =>
  part(sheet, "row").evaluateAll((all) =>
    all.map((row) => [...row.querySelectorAll("bdi")].map((cell) => cell.textContent)),
  );

test("draws a match with its totals, points and cards, under a strict policy, with names as text", async ({ page }) => {
  const sheet = await openSheet(page, given(NIGHT), { policy: STRICT_POLICY, lang: "en-GB" });
  await expect(part(sheet, "heading").locator("p")).toHaveText([
    "<i>Doubles",
    "Tuesday · 4 March 2025",
    "\u2068Owls\u2069 won, 2.5 to 0.5 on points",
  ]);
  await expect(part(sheet, "result")).toContainText("won");
  expect(await rows(sheet)).toEqual([
    ["<img src=x>", "180", "164", "344"],
    ["Ben", "151", "140", "291"],
    ["Scratch", "331", "304", "635"],
    ["Handicap", "72", "72", "144"],
    ["Total", "403", "376", "779"],
    ["Points", "0.5", "0", "0"],
    ["As a team", "313", "332", "645"],
    ["Handicap", "90", "90", "180"],
    ["Total", "403", "422", "825"],
    ["Points", "0.5", "1", "1"],
  ]);
  await expect(part(sheet, "score")).toHaveText("180 + 27 = 207");
  await part(sheet, "frame").nth(4).click();
  await expect(part(sheet, "sum")).toContainText("10 for the spare");
  await expect(sheet.locator("img, i")).toHaveCount(0);
  await expect(page.getByText("Fallback")).toBeHidden();
  expect(await outcomes(page)).toEqual(["load"]);

  await set(sheet, { hide: "heading cards" });
  await expect(part(sheet, "sheet").locator("> *")).toHaveCount(1);
  expect(await outcomes(page)).toEqual([]);
});

test("has each part that a site may style or hide", async ({ page }) => {
  const cats = { name: "Cats", bowlers: [{ name: "Ana", games: ["9".repeat(12), 140] }] };
  const baker = {
    name: "Owls",
    bowlers: [{ name: "Bo" }, { name: "Cy" }],
    games: [200, { game: "X 7/", bowledBy: [0, 1] }],
  };
  const sheet = await openSheet(page, given({ ...NIGHT, rules: { noTap: 9 }, wonOn: "points", teams: [cats, baker] }));
  for (const name of ["totals", "team", "total", "winner", "bowler", "bowlers", "ball"]) {
    await expect(part(sheet, name), name).not.toHaveCount(0);
  }
  await set(sheet, { hide: "totals" });
  await expect(part(sheet, "totals")).toHaveCount(0);
});

test("is accessible and fits 280 px, in both languages and themes, whatever the host's styles", async ({ page }) => {
  const bowlers = [{ name: "Long".repeat(25), handicap: 100, games: Array(7).fill("XXXXXXXXXXXX") }, {}];
  const sheet = await openSheet(page, given({ teams: [{ bowlers }, ...NIGHT.teams] }));
  await page.addStyleTag({
    content:
      "bowling-sheet { width: 280px; font-size: 60px; color: red; --bowling-radius: 3px } ::part(strike) { opacity: 0.99 }",
  });
  await expect(part(sheet, "sheet")).toHaveCSS("border-top-left-radius", "3px");
  await expect(part(sheet, "strike").first()).toHaveCSS("opacity", "0.99");
  for (const [lang, theme, paper] of [
    ["fa", "dark", "rgb(26, 37, 33)"],
    ["en", "light", "rgb(255, 253, 248)"],
  ]) {
    await set(sheet, { lang, theme });
    for (const name of ["sheet", "card"]) await expect(part(sheet, name).first()).toHaveCSS("background-color", paper);
    expect(await part(sheet, "sheet").evaluate((box) => box.scrollWidth - box.clientWidth), lang).toBe(0);
    if (lang === "fa") expect(await part(sheet, "sheet").textContent()).not.toMatch(/\d/);
    expect(await axeFindings(page)).toEqual([]);
  }
});

test("a long night draws a game's cards when it is opened, and keeps it open", async ({ page }) => {
  const sheet = await openSheet(page, given({ bowlers: Array(4).fill({ games: Array(10).fill("X 7/") }) }));
  await expect(part(sheet, "game")).toHaveCount(10);
  await expect(part(sheet, "card")).toHaveCount(0);
  await sheet.locator("summary").nth(2).click();
  await page.locator("h1").evaluate((heading) => heading.setAttribute("lang", "fr"));
  await set(sheet, { theme: "dark" });
  await expect(part(sheet, "card")).toHaveCount(4);
});

test("a night that is wrong shows its cause and its fallback, and a good one clears it", async ({ page }) => {
  const sheet = await openSheet(page, "night='{'");
  await expect(part(sheet, "error")).toContainText("is not valid JSON");
  await expect(page.getByText("Fallback")).toBeVisible();
  for (const [night, cause] of [
    [{ bowlers: [{ name: "Ana", games: [1, "X 78"] }] }, /Ana.?, game 2\. Frame 2, ball 2: 8 pins cannot fall/],
    [{ bowlers: [{ games: [301] }] }, "night.bowlers[0].games[0] is not valid. Expected a whole number from 0 to 300."],
    [{ bowlers: [{ games: [18.5] }] }, "night.bowlers[0].games[0] is not valid."],
    [{ bowlers: [{ gmes: [] }] }, "gmes"],
  ]) {
    await set(sheet, { night });
    await expect(part(sheet, "error")).toContainText(cause);
  }
  await set(sheet, { night: NIGHT });
  await expect(part(sheet, "error")).toBeHidden();
  expect(await sheet.evaluate(({ error }) => error)).toBeNull();
  expect(await outcomes(page)).toEqual(["not-json", "illegal-game", ...Array(3).fill("invalid-input"), "load"]);
});

test("a file is drawn, a missing or broken one shows its cause, and a slow one is overtaken", async ({ page }) => {
  const [held, files] = [[], { "night.json": `\ufeff${JSON.stringify(NIGHT)}`, "page.json": "<!doctype html>" }];
  await page.route("**/*.json", (route) => {
    const name = route.request().url().split("/").at(-1);
    if (name === "slow.json") return void held.push(route);
    if (name === "offline.json") return route.abort();
    return route.fulfill({ status: name in files ? 200 : 404, body: files[name] ?? "" });
  });
  const sheet = await openSheet(page, 'src="slow.json"');
  await expect(part(sheet, "loading")).toHaveText("Loading…");
  await expect.poll(() => held.length).toBe(1);
  for (const [src, cause] of [
    ["gone.json", "the server answered 404"],
    ["page.json", "is not valid JSON"],
    ["offline.json", "Check the connection"],
  ]) {
    await set(sheet, { src });
    await expect(part(sheet, "error")).toContainText(`${src}\u2069`);
    await expect(part(sheet, "error")).toContainText(cause);
  }
  await set(sheet, { src: "night.json" });
  await held[0].fulfill({ body: "{}" });
  await expect(part(sheet, "title")).toHaveText("<i>Doubles");
  expect(await outcomes(page)).toEqual(["file-unavailable", "not-json", "file-unavailable", "load"]);
});

test("takes a night and words before it was defined, beside the scorecard's own script", async ({ page }) => {
  const sheet = await openSheet(page, "", { script: "scorecard.min.js", lang: "de_DE" });
  await set(sheet, { night: NIGHT });
  await page.evaluate(() => {
    customElements.whenDefined("bowling-sheet").then((sheet) => sheet.addWords("de", { series: "Serie" }));
  });
  for (const url of ["club.min.js", "club.min.js?again"]) await page.addScriptTag({ url });
  await expect(sheet.getByRole("columnheader", { name: "Serie", exact: true })).toBeVisible();
  await expect(part(sheet, "facts")).toHaveText("Dienstag · 4. März 2025");
  await expect(part(sheet, "running").last()).toHaveText("180");
});

// The usual fixture would fail this test for the very breach that it is about.
plainTest("where WebAssembly is blocked, a sheet says so and leaves its fallback", async ({ browser }) => {
  const host = await serve(SITE);
  const page = await browser.newPage({ baseURL: host.url });
  const sheet = await openSheet(page, given(NIGHT), { policy: "script-src 'self'" });
  await expect(part(sheet, "error")).toContainText("need WebAssembly");
  await expect(page.getByText("Fallback")).toBeVisible();
  expect(await outcomes(page)).toEqual(["wasm-unavailable"]);
  await page.close();
  await host.close();
});
