import { href } from "../app/route.ts";
import { type Content, newEntry } from "../storage/entry.ts";
import { keepEntry } from "../storage/store.ts";
import {
  type ComputerPlayer,
  type Level,
  type MatchRecord,
  newMatch,
  type OpenedMatch,
  openSavedMatch,
  type SavedMatch,
  type Seat,
  type Setup,
  situation,
} from "./rules.ts";
import { chosenExhaustion, chosenLevel, chosenNames, chosenTeams } from "./settings.ts";

export type Details = Partial<Pick<SavedMatch, "names" | "computer" | "daily" | "shared">>;

export function tryToOpen(data: unknown): OpenedMatch | { error: unknown } {
  try {
    return openSavedMatch(data);
  } catch (error) {
    return { error };
  }
}

/** Whether a person has played in it. A deal that was only looked at is not worth listing. */
export function isBegun({ saved, game }: OpenedMatch): boolean {
  return situation(game).canUndo.some((hasActed, seat) => hasActed && seat !== saved.computer?.seat);
}

export function contentOf(saved: SavedMatch): Content<SavedMatch> {
  const opened = openSavedMatch(saved);
  return { data: saved, resume: isBegun(opened) && !opened.finished ? saved.names : null };
}

export function savedMatchOf(record: MatchRecord, details: Details): SavedMatch {
  const blank = { computer: null, resigned: null, daily: null, shared: false, helped: false };
  return { version: 1, record, names: ["", ""], ...blank, ...details };
}

/** Stores a record as a new match, and returns its address. */
export function keepMatch(record: MatchRecord, details: Details): string {
  const entry = newEntry("match", contentOf(savedMatchOf(record, details)));
  void keepEntry(entry);
  return href("match", entry.id);
}

export function dealMatch(setup: Setup, details: Details): string {
  return keepMatch(newMatch(setup).record, details);
}

export function chosenSetup(): Setup {
  return { rules: { teams: chosenTeams.get(), exhaustion: chosenExhaustion.get() } };
}

export function againstComputer(level: Level = chosenLevel.get(), seat: Seat = 1): { computer: ComputerPlayer } {
  return { computer: { seat, level } };
}

export function betweenFriends(): Details {
  return { names: [chosenNames[0].get().trim(), chosenNames[1].get().trim()] };
}
