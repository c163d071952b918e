/** Each bowler's games in a stored night of either version, with null where they had no part. */
export function gamesByBowler({ version, bowlers = [], games }) {
  if (version === 1) return bowlers.map((it) => it.games);
  const played = ({ bowler, team, ...game }) => (game.part === "out" ? null : game);
  return bowlers.map(({ id }) => games.map((lines) => played(lines.find((it) => it.bowler === id) ?? { part: "out" })));
}
