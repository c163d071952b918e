import type { SheetGame } from "../build/wasm/sheets.js";

type Values<Keys extends (keyof SheetGame)[]> = { [Place in keyof Keys]?: SheetGame[Keys[Place]] };

/** As `packed.rs` writes it. Nulls at its end are left out, and its rules are null if they are the last row's. */
type Row = [
  line: number,
  total: number,
  ...Values<
    [
      "bowler",
      "date",
      "balls",
      "series",
      "number",
      "handicap",
      "rules",
      "label",
      "team",
      "centre",
      "lanes",
      "oil",
      "ball",
      "note",
      "baker",
    ]
  >,
];

/** Empties `packs` as it goes, so that a large sheet is never held twice. */
export function unpackGames(packs: string[]): SheetGame[] {
  const games: SheetGame[] = [];
  let rules: SheetGame["rules"] = {};
  for (let pack = packs.shift(); pack !== undefined; pack = packs.shift()) {
    for (const row of JSON.parse(pack) as Row[]) {
      rules = row[8] ?? rules;
      games.push({
        bowler: row[2] ?? null,
        date: row[3] ?? null,
        line: row[0],
        total: row[1],
        balls: row[4] ?? null,
        label: row[9] ?? null,
        handicap: row[7] ?? null,
        rules: { ...rules },
        baker: row[16] ?? null,
        series: row[5] ?? null,
        number: row[6] ?? null,
        team: row[10] ?? null,
        centre: row[11] ?? null,
        lanes: row[12] ?? null,
        oil: row[13] ?? null,
        ball: row[14] ?? null,
        note: row[15] ?? null,
      });
    }
  }
  return games;
}
