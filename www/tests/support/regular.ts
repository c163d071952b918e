const SERIES = [
  "10 10 10 L7X 1 10 9 1 10 LX 0 10 10 9 1",
  "9 1 10 10 LX 0 8 2 10 10 L1247 2 9 1 10 10 8",
  "10 10 9 1 10 10 10 10 8 2 9 1 10 9 1",
];

function night(id, date, { label = "", centre = "", rules = {}, finished = true }, names, games) {
  const lines = (game) =>
    game.map((play, bowler) => ({ bowler, [typeof play === "string" ? "balls" : "total"]: play }));
  const bowlers = names.map((name, id) => ({ id, name }));
  return {
    id,
    kind: "night",
    data: { version: 3, date, label, centre, rules, finished, teams: [], bowlers, games: games.map(lines) },
  };
}

/** Ana's twelve weeks before tonight. Her high game is 205 and her high series 582, and she does worse at the Star. */
export const PAST_NIGHTS = Array.from({ length: 12 }, (_, week) => {
  const isLeague = week % 3 > 0;
  const base = 160 + 3 * week - (isLeague ? 0 : 14);
  const where = isLeague ? { label: "Thursday league", centre: "Sunset Lanes" } : { centre: "Star Bowl" };
  const date = new Date(Date.UTC(2025, 0, 2 + 7 * week)).toISOString().slice(0, 10);
  return night(`week${week}`, date, where, ["Ana"], [[base + 12], [base - 4], [base - 5]]);
});

/** Her best night, less so many of its last balls. */
export function bestNight(ballsLeft = 0) {
  const games = SERIES.map((balls, game) => [
    game === 2 && ballsLeft > 0 ? balls.split(" ").slice(0, -ballsLeft).join(" ") : balls,
  ]);
  return night("best", "2025-03-27", { label: "Thursday league", finished: ballsLeft === 0 }, ["Ana"], games);
}

const CHILDREN = ["Mia", "Noah", "سارا", "Leo", "Ava", "Maximilian"];
const SHORT_GAMES = [
  "3 4 0 6 9 1 2 0 5 3",
  "10 7 2 4 4 0 0 6 4 7",
  "1 0 8 1 0 9 10 3 3",
  "0 0 5 2 7 0 1 8 2 2",
  "6 4 6 4 3 0 5 1 9 0",
  "2 2 0 3 8 2 4 4 1 6",
];

export const PARTY = night("party", "2025-02-08", { rules: { short: true } }, CHILDREN, [SHORT_GAMES]);

export const PARTY_UNDER_WAY = night("children", "2025-02-09", { finished: false }, CHILDREN, [
  SHORT_GAMES.map((balls, child) =>
    balls
      .split(" ")
      .slice(0, child === 1 ? 7 : child < 2 ? 8 : 6)
      .join(" "),
  ),
]);
