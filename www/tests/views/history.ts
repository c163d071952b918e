import { storeEntries } from "../support/fixtures.ts";
import { importSheet } from "../support/importing.ts";
import { leagueGames, sheetOf } from "../support/league-games.ts";
import { openWith } from "./stored.ts";

const GAME = "10 7 3 9 0 10 0 8 8 2 0 6 10 10 10 8 1";

export function night(id, date, label, bowlers, rules = {}) {
  const line = ([name, ...games]) => ({
    name,
    team: null,
    games: games.map((game) =>
      typeof game === "object" ? game : { [typeof game === "string" ? "balls" : "total"]: game },
    ),
  });
  return { id, kind: "night", data: { version: 1, date, label, rules, teams: [], bowlers: bowlers.map(line) } };
}

export const NIGHTS = [
  night("league", "2025-01-16", "Thursday league", [
    ["Ana", { balls: GAME, handicap: 27 }, 181, "10 10 L7X 1"],
    ["سارا", 142, 155, 163],
    ["Maximilian Featherstonehaugh", { absent: 150 }, 201, 98],
  ]),
  night("party", "2025-01-11", "", [["Ana", 244, 219]], { noTap: 9 }),
  night("practice", "2024-12-30", "Practice", [["Ana", 150, 160, 170, 120, 133, 187]]),
  night("undated", null, "", [["", 77]]),
];

async function open(page, address = "", click = null) {
  await openWith(page, NIGHTS, `#/history/${address}`);
  await page.locator(".history-tabs").waitFor();
  if (click) await page.locator(click).first().click();
}

export default [
  {
    "history, empty": async (page) => {
      await page.goto("#/history");
      await page.locator(".history-empty").waitFor();
    },
    "history, two seasons": async (page) => {
      await importSheet(page, sheetOf(leagueGames(144)));
      await page.locator(".toast .icon-button").click();
    },
  },
  {
    "history with unreadable nights": async (page) => {
      const unreadable = [{ version: 1 }, { version: 99 }].map((data, id) => ({ id: `bad${id}`, kind: "night", data }));
      await storeEntries(page, [...unreadable, NIGHTS[1]], "#/history");
      await page.locator(".history-tabs").waitFor();
    },
  },
  {
    "history of games": (page) => open(page, "games"),
    "history with nothing found": (page) => open(page, "games/period=custom/from=2020-01-01/to=2020-12-31"),
    "history, a game": (page) => open(page, "", ".history-score"),
    "history, a night": (page) => open(page, "", ".history-edit"),
    "history, renaming": (page) => open(page, "games/bowler=Ana", ".history-rename"),
    "history, adding scores": (page) => open(page, "", ".history-add"),
    "history, standings": (page) => open(page, "statistics"),
  },
];
