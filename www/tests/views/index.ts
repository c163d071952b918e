import { appText } from "../../src/common/ui/words.ts";
import { expect } from "../support/fixtures.ts";
import app from "./app.ts";
import bowler from "./bowler.ts";
import embed from "./embed.ts";
import history from "./history.ts";
import historyDetails from "./history-details.ts";
import historyImport from "./history-import.ts";
import lane from "./lane.ts";
import season from "./season.ts";
import settings from "./settings.ts";
import table from "./table.ts";
import tournament from "./tournament.ts";

/**
 * Every screen and dialog, by name, with a way to reach it in either language. Each way works in a
 * fresh browser, and also after the views that come before it in its group.
 */
export const GROUPS = [
  app,
  bowler,
  embed,
  lane,
  season,
  settings,
  table,
  tournament,
  history,
  historyDetails,
  historyImport,
].flat();
export const VIEWS = Object.assign({}, ...GROUPS);

const FAILURES = [appText.en, appText.fa].flatMap((t) => [t.notLoaded, t.crashed, t.entryMissing, t.entryDamaged]);

/** Closes whatever is open, without loading the page again. */
export async function leaveView(page) {
  if (page.url() === "about:blank") return;
  await page.evaluate(async () => {
    if (location.hash !== "#/elsewhere") {
      location.hash = "#/elsewhere";
      await new Promise((left) => addEventListener("hashchange", () => setTimeout(left), { once: true }));
    }
    document.querySelector("main").dataset.left = "";
  });
}

export async function openView(page, name) {
  await leaveView(page);
  await VIEWS[name](page);
  await page.waitForFunction(
    () => document.querySelector("main:not([data-left])") && !document.querySelector(".loading"),
  );
  const text = await page.evaluate(() => document.fonts.ready.then(() => document.querySelector("main").textContent));
  expect(
    FAILURES.filter((failure) => text.includes(failure)),
    name,
  ).toEqual([]);
}
