import { BAKER_NIGHT, leagueNight } from "../support/league-night.ts";
import { openWith } from "./stored.ts";

const bowler = (name, team, handicap, ...games) => ({
  name,
  team,
  games: games.map((game) => game && { ...(typeof game === "string" ? { balls: game } : game), handicap }),
});

const LEAGUE_NIGHT = {
  version: 1,
  date: "2025-01-15",
  label: "Thursday league",
  rules: { scoring: "traditional", noTap: null },
  teams: ["Owls", "شاهین"],
  bowlers: [
    bowler("Ana", 0, 27, "10 10 10 7 2 S8 2 F 9 10 7 3 9 0 10 10 8", "10 7 3 L7X 1 10 9 1"),
    bowler("سارا", 1, 45, "1 4 4 5 6 4 5 5 10 0 1 7 3 6 4 10 2 8 6", "8 1 9 1 F 7 10 7"),
    bowler("Maximilian Featherstonehaugh", 1, 9, { total: 171 }, "10 10 6 3 8 2"),
    bowler("Di", 0, 36, { absent: 150 }, { absent: 150 }),
  ],
};

async function openLeagueNight(page, game = 2) {
  await openWith(page, ENTRIES, `#/lane/league/${game}`);
  await page
    .locator(game === 2 ? ".team-score" : ".dock-result")
    .first()
    .waitFor();
}

async function openDialog(page, opener, item) {
  await openLeagueNight(page);
  await page.locator(opener).first().click();
  if (item !== undefined) await page.locator(".menu button").nth(item).click();
  await page.locator("dialog").waitFor();
}

async function openNight(page, id, screen, shown) {
  await openWith(page, ENTRIES, `#/${screen}/${id}`);
  await page.locator(shown).first().waitFor();
}

const ALONE = {
  ...LEAGUE_NIGHT,
  teams: [],
  bowlers: [bowler("Ana", null, 0, { total: 171 }, "10 10 10 7 2 S8 2 F 9 10 7 3 9 0 10 10 8", "10 L7X 1 L1247 4 9")],
};
const ENTRIES = Object.entries({
  league: LEAGUE_NIGHT,
  six: leagueNight(),
  baker: BAKER_NIGHT,
  alone: ALONE,
  between: { ...leagueNight({ isOver: true }), finished: false },
  over: leagueNight({ games: 3, isOver: true }),
}).map(([id, data]) => ({ id, kind: "night", data }));
const CARD_MENU = ".lane-bowler-head .icon-button";

export default [
  {
    "lane, new": (page) => page.goto("#/lane"),
    "learn, start": (page) => page.goto("#/learn"),
    "learn, a strike settled": (page) => page.goto("#/learn/11"),
    "lane, handicaps from averages": async (page) => {
      await page.goto("#/lane");
      await page.locator(".lane-line-up").click();
      await page.locator(".lane-add-bowler").click();
      await page.locator(".lane-options").click();
      await page.locator(".choice").nth(2).locator("input").nth(2).check();
      await page.locator(".lane-names [inputmode=numeric]").last().fill("400");
      await page.locator("[type=submit]").click();
      await page.locator(".problem").waitFor();
    },
  },
  {
    "lane, six against six": (page) => openNight(page, "six", "lane", ".lane-row"),
    "lane, Baker": (page) => openNight(page, "baker", "lane", ".team-score"),
    "lane, alone": (page) => openNight(page, "alone", "lane", ".lane-pace"),
    "lane, teams between games": async (page) => {
      await openNight(page, "between", "lane", ".lane-row");
      await page.locator(".lane-line-up").click();
      await page.locator(".lane-team").first().waitFor();
    },
    scoreboard: (page) => openNight(page, "six", "board", ".strip"),
    recap: (page) => openNight(page, "over", "recap", ".recap-result"),
    "recap, QR code": async (page) => {
      await openNight(page, "over", "recap", ".recap-result");
      await page.locator(".recap-actions button").first().click();
      await page.locator(".share-code").click();
    },
  },
  {
    "lane, league night": (page) => openLeagueNight(page),
    "lane, substitute": async (page) => {
      await openLeagueNight(page);
      await page.locator(CARD_MENU).last().click();
      await page.locator(".menu .lucide-arrow-right-left").click();
      await page.locator("dialog form").waitFor();
    },
    "lane, game over": (page) => openLeagueNight(page, 1),
    "lane, line-up": async (page) => {
      await openDialog(page, ".lane-line-up");
    },
    "lane, menu": (page) => openDialog(page, ".lane-more"),
    "lane, details": async (page) => {
      await openDialog(page, ".lane-more");
      await page.locator(".menu .lucide-map-pin").click();
      await page.locator("dialog form").waitFor();
    },
    "lane, card menu": (page) => openDialog(page, CARD_MENU),
    "lane, total": (page) => openDialog(page, CARD_MENU, 1),
    "lane, key to the marks": (page) => openDialog(page, ".lane-marks"),
    "lane, correcting on the pin deck": async (page) => {
      await openLeagueNight(page);
      await page.locator("[part~=frame]").nth(1).click();
      await page.locator(".lane-correct").click();
      await page.locator(".dock-switch").click();
      for (const pin of [0, 3]) await page.locator(".deck-pins button").nth(pin).click();
    },
  },
  {
    "lane, paste": async (page) => {
      await openDialog(page, CARD_MENU, 0);
      await page.locator("textarea").fill("X 7/ 9- X -8 (8)/");
    },
  },
];
