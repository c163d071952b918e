import { changeTournament, newTournament, usualTournament, viewTournament } from "../../../build/wasm/app.js";
import "./records.ts";

const FIRST = "Ana Bo Cyrus Dara Elin Farid Gus Hana Ivo Jun Kian Lea Mina Nils Omid".split(" ");
const LAST = ["Lee", "Rostami", "Okafor-Lindqvist", "Kim"];

export function namesOf(count) {
  return Array.from({ length: count }, (_, place) => `${FIRST[place % FIRST.length]} ${LAST[place % LAST.length]}`);
}

/** A stored tournament. `games(place)` gives each entrant's scores, and `matches` those of the final, in order. */
export function tournamentEntry(id, settings, list, games, matches = []) {
  let data = newTournament(JSON.stringify({ ...usualTournament(), date: "2025-03-01", ...settings }), list);
  const view = () => viewTournament(JSON.stringify(data), "[]");
  const score = (entrant, against, game, pins) => {
    data = changeTournament(
      JSON.stringify(data),
      "[]",
      JSON.stringify({ score: { entrant, against, game, text: String(pins) } }),
    );
  };
  for (const [place, { id }] of view().entrants.entries()) {
    for (const [game, pins] of games(place).entries()) score(id, null, game, pins);
  }
  for (const pins of matches) {
    const { draw, entrants } = view();
    const next = draw.rounds.flat().find(({ winner }) => winner === null);
    const ids = next.sides.map(({ entrant }) => entrants[entrant].id);
    for (const side of [0, 1]) score(ids[side], ids[1 - side], 0, pins[side]);
  }
  return { id, kind: "tournament", data };
}
