import { isolate } from "../../../../js/catalogue.ts";
import { words } from "../../common/language/language.ts";
import { journeyText } from "../journey/words.ts";
import type { SavedMatch, Seat, TableView } from "./rules.ts";
import { tableText } from "./table-words.ts";
import { jungleText } from "./words.ts";

export type Players = Pick<SavedMatch, "names" | "computer" | "away">;

export const SEATS = [0, 1] as const;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** The seat drawn at the bottom: the person's, against the computer or by link. */
export function nearSeat({ computer, away }: Players): Seat {
  return computer ? otherSeat(computer.seat) : (away?.seat ?? 0);
}

export function isYou(players: Players, seat: Seat): boolean {
  return Boolean(players.computer ?? players.away) && seat === nearSeat(players);
}

/** A name, safe to put in a sentence of either direction. */
export function nameOf(players: Players, seat: Seat): string {
  const t = words(jungleText);
  if (isYou(players, seat)) return t.you;
  if (players.computer)
    return players.computer.rival ? words(journeyText).rivals[players.computer.rival].name : t.computer;
  if (players.names[seat]) return isolate(players.names[seat]);
  return players.away ? t.friend : t.player(seat + 1);
}

export function turnLabel(players: Players, seat: Seat): string {
  const t = words(tableText);
  return isYou(players, seat) ? t.yourTurn : t.turnOf(nameOf(players, seat));
}

export function resultLabel({ saved, winner }: Pick<TableView, "saved" | "winner">): string {
  const t = words(tableText);
  if (winner === null) return t.draw;
  return isYou(saved, winner) ? t.youWin : t.wins(nameOf(saved, winner));
}

export function withName(names: Players["names"], seat: Seat, name: string): Players["names"] {
  return seat === 0 ? [name, names[1]] : [names[0], name];
}
