import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { axeFindings } from "./support/axe.ts";
import { expect, ROOT, SITE, storeEntries, test } from "./support/fixtures.ts";
import { part, serveAnotherSite } from "./support/host-page.ts";
import { BAKER_NIGHT, leagueNight } from "./support/league-night.ts";

const NAME = 'Ana "<b>&amp;';

async function copiedSnippet(page, way) {
  await page.goto("#/embed");
  await page.getByLabel("Game", { exact: true }).fill("X 7/ (8)1");
  await page.getByRole("textbox", { name: "Bowler" }).fill(NAME);
  for (const name of ["Dark", "فارسی", way]) await page.getByRole("radio", { name }).check();
  await expect(part(page, "total")).toHaveText("۴۷");
  return copy(page);
}

async function copy(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy the code" }).click();
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Pastes the markup into a page of another origin, which has a copy of the script beside it. */
async function onAnotherSite(page, markup, check) {
  const other = await serveAnotherSite({ "index.html": `<!doctype html><meta charset="utf-8">${markup}` });
  await page.goto(other.url);
  await check();
  await other.close();
}

async function expectTheCard(root) {
  await expect(part(root, "total")).toHaveText("۴۷");
  await expect(part(root, "bowler")).toHaveText(NAME);
  await expect(part(root, "card")).toHaveCSS("color-scheme", "dark");
}

for (const way of ["Script tag", "Own copy"]) {
  test(`the copied snippet draws the same card on another site: ${way}`, async ({ page }) => {
    await onAnotherSite(page, await copiedSnippet(page, way), () => expectTheCard(page));
  });
}

test("the iframe works in a sandbox that blocks storage, and has room for a sum", async ({ page }) => {
  const snippet = (await copiedSnippet(page, "Iframe")).replace("<iframe", '<iframe sandbox="allow-scripts"');
  await onAnotherSite(page, snippet, async () => {
    const frame = page.frameLocator("iframe");
    await expectTheCard(frame);
    await part(frame, "frame").nth(1).click();
    await expect(part(frame, "sum")).toBeVisible();
    for (const width of [296, 1000]) {
      await page.setViewportSize({ width, height: 600 });
      expect(await frame.locator("html").evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
    }
  });
});

for (const theme of ["Light", "Dark", "Visitor's setting"]) {
  test(`the iframe is see-through around its card, on a light page and a dark one: ${theme}`, async ({ page }) => {
    await page.goto("#/embed");
    for (const name of [theme, "Iframe"]) await page.getByRole("radio", { name }).check();
    const snippet = await copy(page);
    // The first release's snippet names no colour scheme.
    const released = snippet.replace(/(; color-scheme: |&amp;color-scheme=)[\w +]*/g, "");
    const pages = [
      ["normal", snippet],
      ["dark", snippet],
      [theme === "Light" ? "normal" : "dark", released],
      ...(theme === "Visitor's setting" ? [["light dark", released.replace("&amp;theme=auto", "")]] : []),
    ];
    await page.emulateMedia({ colorScheme: "dark" });
    for (const [scheme, markup] of pages) {
      await onAnotherSite(page, `<html style="color-scheme: ${scheme}; background: teal">${markup}`, async () => {
        const card = part(page.frameLocator("iframe"), "card");
        await expect(card).toHaveCSS("background-color", theme === "Light" ? "rgb(255, 253, 248)" : "rgb(26, 37, 33)");
        const patchAt = (y) => page.screenshot({ clip: { x: 100, y, width: 4, height: 4 } });
        expect((await patchAt(185)).equals(await patchAt(400)), scheme).toBe(true);
      });
    }
  });
}

test("an editable snippet starts empty, without the balls that were tried, and its form sends it", async ({ page }) => {
  await page.goto("#/embed");
  await page.getByLabel("Visitors can enter balls").check();
  await page.getByLabel("Field name").clear();
  await page.getByRole("button", { name: "7", exact: true }).click();
  await expect(part(page, "total")).toHaveText("7");
  const snippet = await copy(page);
  await page.getByLabel("Balls to begin with").fill("XXXXXXXXXXXX");
  await expect(page.getByText("visitors could add no ball")).toBeVisible();
  await onAnotherSite(page, `<form>${snippet}<button>Send</button></form>`, async () => {
    for (const name of ["strike", "Send"]) await page.getByRole("button", { name }).click();
    await expect(page).toHaveURL(/\?game=X$/);
  });
});

test("there is nothing to copy while a setting is in error, even once the preview is cleared", async ({ page }) => {
  const copying = page.getByRole("button", { name: "Copy the code" });
  await page.goto("#/embed");
  await page.getByLabel("Or its total").fill("301");
  await expect(page.getByText("There is no code yet")).toBeVisible();
  await page.getByLabel("Or its total").fill("187");
  await expect(page.locator("code")).toContainText('<bowling-scorecard total="187" bowler');
  await page.getByLabel("Visitors can enter balls").check();
  await page.getByLabel("Balls to begin with").fill("78");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(part(page, "error")).toBeHidden();
  await expect(copying).toHaveCount(0);

  await page.getByRole("radio", { name: "A whole night" }).check();
  await expect(copying).toBeVisible();
  await page.getByLabel("The night").fill('{ "bowlers": [{ "games": [301] }] }');
  await expect(part(page, "error")).toContainText("0 to 300");
  await expect(copying).toHaveCount(0);
});

test("any club colour can be read in both themes, and reaches the element and the iframe", async ({ page }) => {
  await page.goto("#/embed");
  await page.getByLabel("Game", { exact: true }).fill("X X 7/");
  await page.getByLabel("Handicap").fill("5");
  await part(page, "frame").first().click();
  for (const colour of ["#ffff00", "#000000", "#ffffff", "#1b5aa6"]) {
    await page.getByLabel("Club colour").fill(colour);
    for (const name of ["Dark", "Light"]) {
      await page.getByRole("radio", { name }).check();
      expect(await axeFindings(page, ["color-contrast", "link-in-text-block"]), `${colour} ${name}`).toEqual([]);
    }
  }
  await expect(part(page, "total")).toHaveCSS("color", "rgb(27, 90, 166)");
  const element = await copy(page);
  await page.getByRole("radio", { name: "Iframe" }).check();
  await onAnotherSite(page, element + (await copy(page)), async () => {
    for (const root of [page, page.frameLocator("iframe")]) {
      await expect(part(root, "total")).toHaveCSS("color", "rgb(27, 90, 166)");
    }
  });
});

for (const [name, night] of [
  ["a league's match", leagueNight({ games: 3, isOver: true })],
  ["a Baker match under way", BAKER_NIGHT],
]) {
  test(`the lane embeds ${name}, as its recap shows it and without its note`, async ({ page }) => {
    const data = { ...night, label: `It's ${NAME}</bowling-sheet>`, note: "Private" };
    await storeEntries(page, [{ id: "one", kind: "night", data }]);
    const figures = (table) => table.first().locator("bdi, small").allTextContents();
    await page.goto("#/recap/one");
    await expect(page.getByRole("link", { name: "Embed this night" })).toHaveAttribute("href", "#/embed/night/one");
    const [recap, cards] = [
      await figures(page.locator("table")),
      await page.locator(".recap-card strong").allTextContents(),
    ];
    expect(recap.length).toBeGreaterThan(10);
    expect(cards).not.toEqual([]);

    await page.goto("#/lane/one");
    await page.locator(".lane-more").click();
    await page.getByRole("button", { name: "Embed this night" }).click();
    await page.getByRole("radio", { name: "Own copy" }).check();
    const snippet = await copy(page);
    expect(snippet).not.toContain("Private");
    await onAnotherSite(page, snippet, async () => {
      await expect(part(page, "title")).toHaveText(data.label);
      expect(await figures(part(page, "totals"))).toEqual(recap);
      await expect(part(page, "score")).toHaveText(cards);
      await expect(part(page, "card")).toHaveCount(cards.length);
    });
  });
}

test("what was set up is still there after a look at another element, and after a reload", async ({ page }) => {
  const choose = (name) => page.getByRole("radio", { name }).check();
  const code = page.locator("code");
  await page.goto("#/embed/night");
  await page.locator("textarea").fill('{"label":"Ours"');
  await choose("A season");
  await page.getByLabel("Address of the season file").fill("ours.json");
  await page.getByLabel("Rosters").uncheck();
  await choose("A game");
  await page.getByLabel("Game", { exact: true }).fill("9-");
  for (const name of ["Dark", "Iframe"]) await choose(name);
  await expect(code).toContainText("<iframe");

  await page.reload();
  await expect(code).toContainText("embed.html?game=9-&amp;bowler=Ana&amp;theme=dark");
  await choose("A season");
  await expect(code).toContainText("embed-club.html?show=season&amp;hide=rosters&amp;theme=dark");
  await choose("Script tag");
  await expect(code).toContainText('<bowling-standings src="ours.json" hide="rosters" theme="dark"');
  await choose("A whole night");
  await expect(page.locator("textarea")).toHaveValue('{"label":"Ours"');
  await page.getByRole("button", { name: "Discard my changes" }).click();
  await expect(code).toContainText("Tuesday doubles");
});

test("each script downloads", async ({ page }) => {
  for (const [address, script] of [
    ["#/embed", "scorecard.min.js"],
    ["#/embed/night", "club.min.js"],
  ]) {
    await page.goto(address);
    await expect(page.locator("code")).toContainText(script);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download the script").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(`${ROOT}pkg/${script}`, "utf8"));
  }
});

test("in the single file, no snippet points at a site", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${SITE}/pins-and-paws.html`)}#/embed`);
  await expect(part(page, "total")).toHaveText("180");
  await expect(page.locator("code").first()).toContainText('<script src="scorecard.min.js"');
  await expect(page.getByRole("radio", { name: "Iframe" })).toHaveCount(0);
});
