import app from "./app.ts";
import embed from "./embed.ts";
import history from "./history.ts";
import historyDetails from "./history-details.ts";
import historyImport from "./history-import.ts";
import lane from "./lane.ts";
import season from "./season.ts";
import settings from "./settings.ts";
import table from "./table.ts";

/**
 * Every screen and dialog, by name, with a way to reach it in a fresh browser in either language.
 * Each is held to the checks in `every-view.spec.ts` and `offline.spec.ts`.
 */
export const VIEWS = {
  ...app,
  ...embed,
  ...lane,
  ...season,
  ...settings,
  ...table,
  ...history,
  ...historyDetails,
  ...historyImport,
};

export async function openView(page, name) {
  await VIEWS[name](page);
  await page.locator("main").waitFor();
  await page.waitForFunction(() => document.querySelector(".loading") === null);
  await page.evaluate(() => document.fonts.ready);
}
