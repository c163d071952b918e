import { bestNight, PARTY, PARTY_UNDER_WAY, PAST_NIGHTS } from "../support/regular.ts";
import { openWith } from "./stored.ts";

async function open(page, address, shown) {
  await openWith(page, [...PAST_NIGHTS, bestNight(), PARTY, PARTY_UNDER_WAY], address);
  await page.locator(shown).first().waitFor();
}

export default [
  {
    "home, for a regular": (page) => open(page, "#/", ".home-form"),
    "recap, a best series": (page) => open(page, "#/recap/best", ".recap-feats"),
    "recap, a party": (page) => open(page, "#/recap/party", ".recap-result"),
    "lane, six children": (page) => open(page, "#/lane/children", ".lane-row"),
    "lane, a short game": (page) => open(page, "#/lane/party", ".lane-row"),
    "lane, names": async (page) => {
      await open(page, "#/lane", ".dock");
      await page.locator(".lane-line-up").click();
      for (const _ of [1, 2, 3]) await page.locator(".lane-recent button").first().click();
    },
    "history, a regular's statistics": (page) => open(page, "#/history/statistics/bowler=Ana", ".history-breakdowns"),
    "history, filters": async (page) => {
      await open(page, "#/history/games", ".history-tabs");
      await page.locator(".history-filter").click();
    },
  },
];
