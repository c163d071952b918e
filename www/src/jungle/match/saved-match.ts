import { href } from "../../common/route.ts";
import { type Content, newEntry } from "../../common/storage/entry.ts";
import { addEntry } from "../../common/storage/store.ts";
import {
  type ComputerPlayer,
  type Deal,
  type Level,
  type MatchDetails,
  openMatch,
  type RulesInForce,
  type SavedMatch,
  type Seat,
  type Setup,
  startMatch,
  type TableOption,
  type TableView,
} from "./rules.ts";
import {
  areStrong,
  chosenExhaustion,
  chosenLevel,
  chosenNames,
  chosenTable,
  chosenTeams,
  dealsEvenly,
  options,
} from "./settings.ts";

/** The view that came with each record that this page made, which spares opening the record again. */
const views = new WeakMap<object, TableView>();

export function tryToOpen(data: unknown): TableView | { error: unknown } {
  try {
    return views.get(Object(data)) ?? openMatch(data);
  } catch (error) {
    return { error };
  }
}

export function contentOf(view: TableView): Content<SavedMatch> & { isUnplayed: boolean } {
  views.set(view.saved, view);
  return { data: view.saved, resume: view.resume, isUnplayed: !view.begun };
}

/** Deals a new match, and returns its address. It is stored once somebody plays in it. */
export function dealMatch(deal: Deal, details: MatchDetails): string {
  return holdMatch(startMatch(deal, details));
}

/** Both devices store a match by link under this id, so that a letter finds it. */
export function awayId(id: string): string {
  return `away-${id}`;
}

export function holdMatch(view: TableView): string {
  const { away } = view.saved;
  const entry = newEntry("match", contentOf(view), away ? awayId(away.id) : undefined);
  void addEntry(entry, true);
  return href("match", entry.id);
}

export function chosenDeal(first?: Seat): Deal {
  return { from: dealsEvenly.get() ? "even" : "setup", setup: { ...chosenSetup(), first } };
}

export function chosenLength(): TableOption {
  const { tables } = options();
  return tables.find(({ table }) => table === chosenTable.get()) ?? tables[0];
}

export function chosenSetup(): Setup & { rules: RulesInForce } {
  const { table, firstAttack } = chosenLength();
  return { table, rules: { teams: chosenTeams.get(), exhaustion: chosenExhaustion.get(), firstAttack } };
}

export function againstComputer(level: Level = chosenLevel.get(), seat: Seat = 1): { computer: ComputerPlayer } {
  return { computer: { seat, level } };
}

export function betweenFriends(): MatchDetails {
  return { names: [chosenNames[0].get().trim(), chosenNames[1].get().trim()], areStrong: areStrong.get() };
}
