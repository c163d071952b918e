const CARDS = [
  "10 10 10 7 2 S8 2 F 9 10 7 3 9 0 10 10 8",
  "1 4 4 5 6 4 5 5 10 0 1 7 3 6 4 10 2 8 6",
  "10 L7X 1 7 3 9 0 10 10 8 2 6 3 L1247 4 10 9 1",
];
const NAMES = ["Ana", "Bo", "Cy", "Di", "Maximilian Featherstonehaugh", "Fay", "سارا", "Hal", "Ivy", "Jo", "Kit", "Lu"];

/** Six against six on a pair of lanes. Di is absent, Lu left the first game, and the last is in its fourth frame. */
export function leagueNight({ games = 2, isOver = false } = {}) {
  const line = (game, bowler) => {
    const common = { bowler, team: Math.floor(bowler / 6), handicap: 9 * (bowler % 5) };
    if (bowler === 3) return { ...common, absent: 150 };
    if (bowler === 11 && game === 0) return { ...common, dropped: "10 7 2" };
    if (isOver || game < games - 1) return { ...common, balls: CARDS[(bowler * bowler + game * bowler) % 3] };
    return { ...common, balls: `${["10 L7X 1 7 3", "9 1 8 1 10"][bowler % 2]}${bowler % 6 < 2 ? " 10" : ""}` };
  };
  return {
    version: 2,
    date: "2025-01-16",
    label: "Thursday league",
    rules: { scoring: "traditional", noTap: null },
    format: { sideBySide: true, wonOn: "points", games, points: [1, 1] },
    finished: isOver,
    teams: ["Owls", "شاهین"].map((name) => ({ name, typed: false })),
    bowlers: NAMES.map((name, id) => ({ id, name })),
    games: Array.from({ length: games }, (_, game) => NAMES.map((_, bowler) => line(game, bowler))),
  };
}

export const BAKER_NIGHT = {
  ...leagueNight(),
  format: { sideBySide: true, wonOn: "games", games: 5, points: [1, 1] },
  bowlers: NAMES.slice(0, 6).map((name, id) => ({ id, name })),
  games: [
    [
      ...[0, 1, 2, 3, 4, 5].map((bowler) => ({ bowler, team: Math.floor(bowler / 3), part: "baker" })),
      { team: 0, balls: "10 7 3 9 0 10", credits: [0, 1, 2, 0] },
      { team: 1, balls: "8 1 10", credits: [3, 4] },
    ],
  ],
};
