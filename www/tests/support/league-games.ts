const LEAVES = [
  { standing: [10], share: 0.24, made: 0.5 },
  { standing: [7], share: 0.12, made: 0.8 },
  { standing: [4], share: 0.08, made: 0.9 },
  { standing: [5], share: 0.06, made: 0.95 },
  { standing: [6, 10], share: 0.1, made: 0.7 },
  { standing: [2, 8], share: 0.06, made: 0.5 },
  { standing: [3, 6, 10], share: 0.08, made: 0.6 },
  { standing: [1, 2, 4], share: 0.06, made: 0.7 },
  { standing: [2, 4, 5, 8], share: 0.05, made: 0.5 },
  { standing: [3, 10], share: 0.06, made: 0.3 },
  { standing: [4, 6, 7], share: 0.04, made: 0.02 },
  { standing: [7, 10], share: 0.03, made: 0 },
];
const WASHOUT = { standing: [1, 2, 4, 10], made: 0.3 };
const DAY_MS = 86_400_000;

interface Bowled {
  pins: number;
  standing: number[] | null;
}

export interface LeagueGame {
  bowler: string;
  date: string;
  frames: Bowled[][];
}

/** Seeded games of a league bowler who misses the 10 pin, three a night. */
export function leagueGames(count: number, { names = ["Ana"], daysApart = 7 } = {}): LeagueGame[] {
  let state = 1;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const rack = (strikeRate: number): Bowled[] => {
    if (random() < strikeRate) return [{ pins: 10, standing: null }];
    let draw = random();
    const { standing, made } =
      LEAVES.find(({ share }) => {
        draw -= share;
        return draw < 0;
      }) ?? WASHOUT;
    const second = standing.length - (random() < made ? 0 : 1);
    return [
      { pins: 10 - standing.length, standing },
      { pins: second, standing: null },
    ];
  };
  return Array.from({ length: count }, (_, index) => {
    const bowl = () => rack(0.2 + (0.25 * index) / count);
    const tenth = bowl();
    const cleared = tenth.reduce((sum, { pins }) => sum + pins, 0) === 10;
    const frames = [...Array.from({ length: 9 }, bowl), cleared ? [...tenth, ...bowl(), ...bowl()].slice(0, 3) : tenth];
    const night = Math.floor(index / 3);
    const day = Date.UTC(2023, 8, 7) + Math.floor(night / names.length) * daysApart * DAY_MS;
    return { bowler: names[night % names.length] ?? "", date: new Date(day).toISOString().slice(0, 10), frames };
  });
}

/** A sheet with a column for each ball, and one for each first ball's leave. */
export function sheetOf(games: readonly LeagueGame[]): string {
  const places = Array.from({ length: 21 }, (_, place): [number, number] =>
    place < 20 ? [place >> 1, place % 2] : [9, 2],
  );
  const firsts = places.filter(([, ball]) => ball === 0);
  const heading = ([frame, ball]: [number, number]) => `Frame${frame + 1}Ball${ball + 1}`;
  const rows = games.map(({ bowler, date, frames }) => [
    bowler,
    date,
    ...places.map(([frame, ball]) => frames[frame]?.[ball]?.pins ?? ""),
    ...firsts.map(([frame]) => frames[frame]?.[0]?.standing?.join("-") ?? ""),
  ]);
  const header = ["Bowler", "Date", ...places.map(heading), ...firsts.map((place) => `${heading(place)}Pins`)];
  return [header, ...rows].map((cells) => cells.join(",")).join("\r\n");
}
