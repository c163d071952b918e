import { openView } from "../views/index.ts";
import { expect, storeEntries } from "./fixtures.ts";
import { matchEntries } from "./table.ts";

export async function openBin(page, count) {
  await storeEntries(page, matchEntries(count), "#/jungle");
  const bins = page.locator(".table-matches button");
  for (let left = count; left > 0; left--) {
    await bins.first().press("Enter");
    await expect(bins).toHaveCount(left - 1);
  }
  await page.goto("#/bin");
  await page.locator(".keeping-item").first().waitFor();
}

const plain = (name, open = (page) => openView(page, name)) => ({ name, open, hasField: false });
const form = (...parts) => ({ ...plain(...parts), hasField: true });

/** A way to open each dialog of each screen, with nothing typed in it. */
export const DIALOGS = {
  lane: [
    form("lane, line-up"),
    plain("lane, menu"),
    form("lane, details"),
    form("lane, total"),
    form("lane, substitute"),
    plain("lane, key to the marks"),
    form("lane, paste", async (page) => {
      await openView(page, "lane, paste");
      await page.locator("textarea").fill("");
    }),
  ],
  table: [
    plain("table rules"),
    plain("table menu"),
    plain("table log"),
    plain("table giving up"),
    plain("table result"),
    plain("table puzzle of the day, sharing"),
    plain("table of a shared match, carrying on"),
    plain("sharing a link", async (page) => {
      await openView(page, "table menu");
      await page.locator('[data-opens="share-deal"]').click();
      await page.locator('input[name="link"]').waitFor();
    }),
  ],
  history: [
    plain("history, a game"),
    form("history, a night"),
    form("history, renaming"),
    form("history, adding scores"),
  ],
  season: [
    form("season, a line"),
    form("season, a forfeit or points"),
    plain("season, a week"),
    form("season, a roster"),
  ],
  tournament: [form("tournament, a bowler"), form("tournament, settings")],
  bin: [
    plain("emptying the bin", async (page) => {
      await openBin(page, 1);
      await page.locator("main > .danger").click();
    }),
  ],
};
