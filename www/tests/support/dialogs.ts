import { openView, VIEWS } from "../views/index.ts";
import { SEASON_DIALOGS } from "../views/season.ts";
import { expect, storeEntries } from "./fixtures.ts";
import { matchEntry, playedUntil } from "./table.ts";

export function matchEntries(count) {
  const after = (actions) => playedUntil((game) => game.record.actions.length === actions);
  return Array.from({ length: count }, (_, index) => matchEntry(`match${index}`, after(4 + index)));
}

export async function openBin(page, count) {
  await storeEntries(page, matchEntries(count));
  await page.goto("#/jungle");
  const bins = page.locator(".table-matches button");
  for (let left = count; left > 0; left--) {
    await bins.first().press("Enter");
    await expect(bins).toHaveCount(left - 1);
  }
  await page.goto("#/bin");
  await page.locator(".keeping-item").first().waitFor();
}

const AS_VIEWS = [
  "lane, line-up",
  "lane, menu",
  "lane, details",
  "lane, total",
  "lane, substitute",
  "lane, key to the marks",
  "table rules",
  "table menu",
  "table log",
  "table giving up",
  "table result",
  "table of a shared match, carrying on",
  "history, a game",
  "history, a night",
  "history, renaming",
  "history, adding scores",
];

/** A way to open each dialog of the page, with nothing typed in it. */
export const DIALOGS = {
  ...Object.fromEntries(AS_VIEWS.map((name) => [name, VIEWS[name]])),
  ...SEASON_DIALOGS,
  "lane, paste": async (page) => {
    await openView(page, "lane, paste");
    await page.locator("textarea").fill("");
  },
  "sharing a link": async (page) => {
    await openView(page, "table menu");
    await page.locator('[data-opens="share-deal"]').click();
    await page.locator('input[name="link"]').waitFor();
  },
  "emptying the bin": async (page) => {
    await openBin(page, 1);
    await page.locator("main > .danger").click();
  },
};
