import binary from "../build/wasm/jungle.inline.js";
import type * as Rust from "../build/wasm/jungle.js";
import type {
  Action,
  Animal,
  AnimalTable,
  Attacker,
  AttackPreview,
  ChoiceOptions,
  Hint,
  Level,
  Match,
  MatchEvent,
  MatchRecord,
  Setup,
} from "../build/wasm/jungle.js";
import * as wasm from "../build/wasm/jungle.js";
import { lazyModule } from "./lazy-module.ts";
import type { Refusal } from "./refusal.ts";

export type {
  Action,
  Animal,
  AnimalTable,
  Attack,
  Attacker,
  AttackerPreview,
  AttackKind,
  AttackPreview,
  Card,
  ChoiceOptions,
  Ending,
  Exhaustion,
  FirstAttack,
  Hint,
  HintReason,
  Level,
  Match,
  MatchEvent,
  MatchRecord,
  MatchResult,
  MatchRules,
  Phase,
  Player,
  Seat,
  Setup,
  Species,
  TargetPreview,
  Teams,
} from "../build/wasm/jungle.js";

/** What the functions of this module throw. */
export type JungleError = Refusal<Rust.JungleError | Rust.InputError>;

const start = lazyModule(wasm.initSync, binary);

/** The animals and their figures. With no table, those of `"classic"`. Change them for a table of your own. */
export function animals(table?: AnimalTable | null): Animal[] {
  start();
  return wasm.animals(table);
}

/** The same setup, with a seed and a first player that give both sides a fair chance: closer, if you say how well they play. */
export function evenSetup(setup?: Setup | null, level?: Level | null): Setup {
  start();
  return wasm.evenSetup(setup, level);
}

/** Deals a match, or lays out the hands that `setup` gives. */
export function newMatch(setup?: Setup | null): Match {
  start();
  return wasm.newMatch(setup);
}

/** The match after the mover plays `action`. The argument is left as it was. */
export function apply(match: Match, action: Action): Match {
  start();
  return wasm.apply(match, action);
}

/** Plays a record from its start, checking every action. */
export function replay(record: MatchRecord): Match {
  start();
  return wasm.replay(record);
}

/** What an attack by the mover would cost and do. The team may be empty, and the target absent. */
export function previewAttack(match: Match, attackers: readonly Attacker[], target?: number | null): AttackPreview {
  start();
  return wasm.previewAttack(match, attackers, target);
}

/** Whether a pass is the mover's only legal action. */
export function mustPass(match: Match): boolean {
  start();
  return wasm.mustPass(match);
}

/** Everything that has happened in a match, oldest first. */
export function events(match: Match): MatchEvent[] {
  start();
  return wasm.events(match);
}

/** What the last action did, followed by any nightfall or ending that it brought on. */
export function lastEvents(match: Match): MatchEvent[] {
  start();
  return wasm.lastEvents(match);
}

/** The computer's action for the mover. It blocks while it thinks, so a page should call it in a worker. */
export function chooseAction(match: Match, options?: ChoiceOptions | null): Action {
  start();
  return wasm.chooseAction(match, options);
}

/** The mover's team that kills the enemy card `target` for the least energy in all, or null if none can. */
export function cheapestKill(match: Match, target: number): Attacker[] | null {
  start();
  return wasm.cheapestKill(match, target);
}

/** A good action for the mover in the battle, and why. It blocks like `chooseAction`. */
export function hint(match: Match): Hint {
  start();
  return wasm.hint(match);
}

/** Up to 36 legal actions worth considering, the likeliest first, and never none. */
export function suggestedActions(match: Match): Action[] {
  start();
  return wasm.suggestedActions(match);
}

/** Each seat's estimated chance of winning, from 0 to 1, once the drafts are made. */
export function winningChances(match: Match): [number, number] {
  start();
  return wasm.winningChances(match);
}
