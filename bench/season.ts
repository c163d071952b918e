// Working out a large season, beside copying the same data with `JSON.stringify` and `JSON.parse`.
import { type Season, schedule, standings, weeklySheet } from "../js/league.ts";

const [TEAMS, WEEKS, BOWLERS, RUNS] = [40, 36, 5, 21];

let seed = 14;
function below(limit: number): number {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
}

const names = (team: number): string[] => Array.from({ length: BOWLERS }, (_, place) => `Bowler ${team}-${place}`);
const score = (): number | "absent" => (below(20) === 0 ? "absent" : 110 + below(140));
const side = (team: number) => ({
  team,
  lines: names(team).map((bowler) => ({ bowler, games: [score(), score(), score()] })),
});

const season: Season = {
  version: 1,
  rules: {
    games: 3,
    handicap: { base: 220, percent: 90 },
    enteringGames: 9,
    points: { game: 2, series: 1 },
    absentLess: 10,
    vacancy: 120,
  },
  teams: Array.from({ length: TEAMS }, (_, team) => ({
    name: `Team ${team}`,
    bowlers: names(team).map((name) => ({ name, entering: 120 + below(90) })),
  })),
  weeks: schedule(TEAMS, WEEKS).map((pairings) => ({
    matches: pairings.map(({ teams: [left, right], pair }) => ({
      sides: [side(left), right === null ? null : side(right)],
      pair,
    })),
  })),
};

const addsUp = standings(season).teams.every((team) => team.won + team.lost + team.unearned === 7 * WEEKS);
if (!addsUp) throw new Error("The season's points do not add up.");

/** Processor time, which other programs on the machine do not sway. */
function measure(job: () => unknown): Record<string, string> {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    job();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  }).sort((one, other) => one - other);
  return { median: `${times[RUNS >> 1]?.toFixed(1)} ms`, best: `${times[0]?.toFixed(1)} ms` };
}

console.log(
  `${TEAMS} teams of ${BOWLERS}, ${WEEKS} weeks, ${(JSON.stringify(season).length / 1000).toFixed(0)} kB of JSON`,
);
console.table({
  standings: measure(() => standings(season)),
  weeklySheet: measure(() => weeklySheet(season)),
  schedule: measure(() => schedule(TEAMS, WEEKS)),
  "JSON copy": measure(() => JSON.parse(JSON.stringify(season))),
});
