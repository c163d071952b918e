/** Each bowler's games in a stored night of either version, with null where they had no part. */
export function gamesByBowler({ version, bowlers = [], games }) {
  if (version === 1) return bowlers.map((bowler) => bowler.games);
  const played = ({ bowler, team, ...game }) => (game.part === "out" ? null : game);
  return bowlers.map(({ id }) =>
    games.map((lines) => played(lines.find((line) => line.bowler === id) ?? { part: "out" })),
  );
}
