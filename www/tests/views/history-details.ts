import { leagueGames } from "../support/league-games.ts";
import { openWith } from "./stored.ts";

const BALLS = ["Phaze II", "Zen", "Zen"];
const SETTINGS = [
  { centre: "Star Lanes", lanes: "7-8", oil: "House shot", note: "Dry by the third game. Moved two boards left." },
  { centre: "بولینگ عبدو", oil: "Shark" },
];

/** Ana's league nights, a fortnight apart. Bo joins her for every other one. */
export function seasonEntries(nights = 60) {
  const games = leagueGames(nights * 3, { daysApart: 14 });
  const packed = ({ pins, standing }) => (standing ? `L${standing.join("").replace("10", "X")}` : pins);
  return Array.from({ length: nights }, (_, night) => {
    const series = games.slice(night * 3, night * 3 + 3);
    const withBo = night % 2 === 1;
    const data = {
      version: 2,
      date: series[0].date,
      label: "League",
      ...SETTINGS[withBo ? 0 : 1],
      rules: {},
      finished: true,
      teams: [],
      bowlers: ["Ana", "Bo"].slice(0, withBo ? 2 : 1).map((name, id) => ({ id, name })),
      games: series.map(({ frames }, game) => [
        { bowler: 0, balls: frames.flat().map(packed).join(" "), ball: BALLS[game] },
        ...(withBo ? [{ bowler: 1, total: 150 + ((night * 7 + game * 13) % 50) }] : []),
      ]),
    };
    return { id: `night${night}`, kind: "night", data };
  });
}

async function open(page, address, ...clicks) {
  // Only the figures need more than one season, and a long list is slow to check.
  await openWith(page, seasonEntries(address.startsWith("statistics") ? 60 : 4), `#/history/${address}`);
  await page.locator(".history-tabs").waitFor();
  for (const click of clicks) await page.locator(click).first().click();
}

export default [
  {
    "history, with details": (page) => open(page, ""),
    "history, more filters": (page) => open(page, "games/centre=Star Lanes/note=dry"),
    "history, a night's details": (page) => open(page, "", ".history-edit"),
    "history, a game's ball": (page) => open(page, "", ".history-score"),
    "history, adding a whole night": (page) =>
      open(page, "", ".history-add", ".history-totals .button:last-child", ".history-totals .button"),
    "history, a serious bowler's figures": (page) => open(page, "statistics/bowler=Ana"),
  },
];
