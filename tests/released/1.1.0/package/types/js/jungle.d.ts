import type * as Rust from "../build/wasm/jungle.js";
import type { Action, Animal, AnimalTable, Attacker, AttackPreview, ChoiceOptions, Hint, Level, Match, MatchEvent, MatchRecord, Setup } from "../build/wasm/jungle.js";
import type { Refusal } from "./refusal.ts";
export type { Action, Animal, AnimalTable, Attack, Attacker, AttackerPreview, AttackKind, AttackPreview, Card, ChoiceOptions, Ending, Exhaustion, Hint, HintReason, Level, Match, MatchEvent, MatchRecord, MatchResult, MatchRules, Phase, Player, Seat, Setup, Species, TargetPreview, Teams, } from "../build/wasm/jungle.js";
/** What the functions of this module throw. */
export type JungleError = Refusal<Rust.JungleError | Rust.InputError>;
/** The animals and their figures. With no table, those of `"classic"`. */
export declare function animals(table?: AnimalTable | null): Animal[];
/** The same setup, with a seed and a first player that give both sides a fair chance: closer, if you say how well they play. */
export declare function evenSetup(setup?: Setup | null, level?: Level | null): Setup;
/** Deals a match, or lays out the hands that `setup` gives. */
export declare function newMatch(setup?: Setup | null): Match;
/** The match after the mover plays `action`. The argument is left as it was. */
export declare function apply(match: Match, action: Action): Match;
/** Plays a record from its start, checking every action. */
export declare function replay(record: MatchRecord): Match;
/** What an attack by the mover would cost and do. The team may be empty, and the target absent. */
export declare function previewAttack(match: Match, attackers: readonly Attacker[], target?: number | null): AttackPreview;
/** Whether a pass is the mover's only legal action. */
export declare function mustPass(match: Match): boolean;
/** Everything that has happened in a match, oldest first. */
export declare function events(match: Match): MatchEvent[];
/** What the last action did, followed by any nightfall or ending that it brought on. */
export declare function lastEvents(match: Match): MatchEvent[];
/** The computer's action for the mover. It blocks while it thinks, so a page should call it in a worker. */
export declare function chooseAction(match: Match, options?: ChoiceOptions | null): Action;
/** The mover's team that kills the enemy card `target` for the least energy in all, or null if none can. */
export declare function cheapestKill(match: Match, target: number): Attacker[] | null;
/** A good action for the mover in the battle, and why. It blocks like `chooseAction`. */
export declare function hint(match: Match): Hint;
/** Each seat's estimated chance of winning, from 0 to 1, once the drafts are made. */
export declare function winningChances(match: Match): [number, number];
