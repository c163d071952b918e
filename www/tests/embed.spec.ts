import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/serve.ts";
import { expect, ROOT, SITE, test } from "./support/fixtures.ts";
import { part } from "./support/host-page.ts";

const NAME = 'Ana "<b>&amp;';

async function copiedSnippet(page, way) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/embed");
  await page.getByLabel("Game", { exact: true }).fill("X 7/ (8)1");
  await page.getByRole("textbox", { name: "Bowler" }).fill(NAME);
  for (const name of ["Dark", "فارسی", way]) await page.getByRole("radio", { name }).check();
  await expect(part(page, "total")).toHaveText("۴۷");
  await page.getByRole("button", { name: "Copy the code" }).click();
  await page.getByText("Copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Pastes the markup into a page of another origin, which has a copy of the script beside it. */
async function onAnotherSite(page, markup, check) {
  const folder = test.info().outputPath();
  writeFileSync(join(folder, "index.html"), `<!doctype html><meta charset="utf-8">${markup}`);
  copyFileSync(join(SITE, "scorecard.min.js"), join(folder, "scorecard.min.js"));
  const other = await serve(folder);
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

test("balls entered on the preview reach the snippet, and the script downloads", async ({ page }) => {
  await page.goto("#/embed");
  await page.getByLabel("Game", { exact: true }).fill("X");
  await page.getByLabel("Visitors can enter balls").check();
  await page.getByRole("button", { name: "7", exact: true }).click();
  await expect(page.locator("code").first()).toContainText('game="X 7" bowler="Ana" theme="light" lang="en" editable>');

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the script").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe(readFileSync(`${ROOT}pkg/scorecard.min.js`, "utf8"));
});

test("in the single file, no snippet points at a site", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${SITE}/pins-and-paws.html`)}#/embed`);
  await expect(part(page, "total")).toHaveText("180");
  await expect(page.locator("code").first()).toContainText('<script src="scorecard.min.js"');
  await expect(page.getByRole("radio", { name: "Iframe" })).toHaveCount(0);
});
