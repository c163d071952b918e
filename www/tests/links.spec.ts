import { pathToFileURL } from "node:url";
import { fixture } from "./support/files.ts";
import { expect, ROOT, storedEntries, test } from "./support/fixtures.ts";
import { expectCard, startBowling, storedBalls } from "./support/quick-game.ts";
import { draftAny, knowRules, openMatch, playedUntil, storedMatch } from "./support/table.ts";

const [card] = fixture("links-v1.json");

test("a card is shared, opened and carried on beside what is stored", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await startBowling(page, "X7/");
  await page.evaluate(() => history.replaceState(history.state, "", `?visitor=ana${location.hash}`));
  await page.locator(".lane-bowler-head .icon-button").click();
  await page.getByRole("button", { name: /Share/ }).first().click();
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("Copied.")).toBeVisible();

  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).not.toContain("visitor");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.type("5");
  await expect.poll(() => storedBalls(page)).toEqual(["10 7 3 5"]);
  await page.goto(address);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Shared scorecard");
  await expectCard(page, "X 7/");
  expect(await storedBalls(page)).toEqual(["10 7 3 5"]);

  await page.getByRole("button", { name: "Keep it and carry on" }).click();
  await page.waitForURL(/#\/lane\//);
  await expectCard(page, "X 7/");
  await page.keyboard.type("9");
  await expect.poll(() => storedBalls(page)).toEqual(["10 7 3 5", "10 7 3 9"]);
});

test("a link made by another copy of the app opens when it is pasted", async ({ page }) => {
  await page.goto("#/settings");
  const wrapped = `${card.text.slice(0, 40)}\n${card.text.slice(40)}`;
  await page.getByLabel("Link").fill(`Look: file:///home/ana/pins-and-paws.html#/open/${wrapped} what a game!`);
  await page.keyboard.press("Enter");
  await expectCard(page, "X (8)1 F9 (8)");
  await expect(page.locator("bowling-scorecard")).toContainText("سارا");
});

test("a link from the single file holds no path, and opens when it is pasted", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${ROOT}dist/pins-and-paws.html`)}#/open/${fixture("links-v3.json")[0].text}`);
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const message = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(message).toMatch(/^In Pins & Paws, paste [^/]+ #\/open\/[\w.-]+$/);
  await page.goto("#/settings");
  await page.getByLabel("Link").fill(message);
  await page.keyboard.press("Enter");
  await expect(page.locator(".recap-head")).toContainText("Thursday league");
});

test("a shared return match is played again with the sender's cards", async ({ page }) => {
  await openMatch(
    page,
    playedUntil(() => false),
    { computer: { seat: 0, level: "easy" } },
    "/review",
  );
  await page.getByRole("button", { name: /Share/ }).click();
  await page.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await page.getByRole("button", { name: /deal/ }).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /computer/i })
    .click();
  await page.waitForURL(/#\/match\//);
  await expect.poll(() => storedMatch(page)).toMatchObject({ computer: { seat: 0 }, shared: true });
});

test("Share recovers from a module that failed to load", async ({ page }) => {
  await page.route(/app_bg.*\.wasm/, (route) => route.abort());
  // A stored match would need the module to be opened.
  await knowRules(page);
  await page.goto("#/jungle/computer");
  await draftAny(page);
  await page.getByRole("button", { name: "Match menu" }).click();
  await page.getByRole("button", { name: "Share this deal" }).click();
  await expect(page.getByRole("alert")).toContainText("Check your connection");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/open\//);
});

test("a cut-off, altered, oversized or newer link gets a clear message", async ({ page }) => {
  for (const [text, message] of [
    [card.text.slice(0, -20), "The end of the link is missing"],
    [card.text.replace(/^1\../, "1.-"), "changed on its way"],
    [`1.${"a".repeat(500_000)}`, "The limit is 32000 characters"],
    ["%E0%A4%A.<b>", "changed on its way"],
    [card.text.replace("1.", "5."), "A newer release"],
  ]) {
    await page.goto(`#/open/${text}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await storedEntries(page)).toEqual([]);
});
