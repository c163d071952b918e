import { isolate } from "../../../../js/catalogue.ts";
import type { BoardRow, ScoreCell, TournamentView } from "../../common/app-rules/rules.ts";
import { digits, formatDate, formatList, formatNumber, words } from "../../common/language/language.ts";
import { tournamentText } from "./words.ts";

export function namesOf({ entrants }: TournamentView, places: readonly number[]): string {
  return formatList(places.map((place) => isolate(entrants[place]?.name ?? "")));
}

export function scoreText({ score }: ScoreCell): string {
  return typeof score === "number" ? digits(score) : score === null ? "" : "-";
}

export function placeText({ place, isTied }: Pick<BoardRow, "place" | "isTied">): string {
  return place === null ? "" : isTied ? words(tournamentText).tiedPlace(place) : digits(place);
}

export function perGame({ games, average }: BoardRow): string {
  return games > 0 && average > 0 ? formatNumber(average, { minimumFractionDigits: 1, maximumFractionDigits: 1 }) : "";
}

export function factsOf({ settings, entrants }: TournamentView): string[] {
  const t = words(tournamentText);
  return [settings.date ? formatDate(settings.date) : "", t.entrants(entrants.length), t.games(settings.games)].filter(
    Boolean,
  );
}

/** Each title that has been won, and by whom. */
export function titlesOf(view: TournamentView): [string, string][] {
  const t = words(tournamentText);
  const { winners, draw, winningTeams } = view;
  const titles: [string, string][] = [
    [draw?.hasBegun ? t.champion : t.winners(winners.length), namesOf(view, winners)],
    [t.winningTeams(winningTeams.length), formatList(winningTeams.map(isolate))],
  ];
  return titles.filter(([, names]) => names);
}

/** The finalists in order, once there is a champion. */
export function finalPlaces({ draw, entrants, winners }: TournamentView): [string, string][] {
  const places = draw?.hasBegun && winners.length > 0 ? draw.places : [];
  const isTied = (place: number): boolean => places.filter(([other]) => other === place).length > 1;
  return places.map(([place, entrant]) => [placeText({ place, isTied: isTied(place) }), entrants[entrant]?.name ?? ""]);
}
