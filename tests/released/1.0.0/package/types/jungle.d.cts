import type * as Rust from "./jungle-data.cjs";
import type { Action, Animal, Attacker, AttackPreview, ChoiceOptions, Match, MatchEvent, MatchRecord, Setup } from "./jungle-data.cjs";
import type { Refusal } from "./refusal.cjs";
export type { Action, Animal, AnimalTable, Attack, Attacker, AttackerPreview, AttackKind, AttackPreview, Card, ChoiceOptions, Ending, Exhaustion, Level, Match, MatchEvent, MatchRecord, MatchResult, MatchRules, Phase, Player, Seat, Setup, Species, TargetPreview, Teams, } from "./jungle-data.cjs";
/** What the functions of this module throw. */
export type JungleError = Refusal<Rust.JungleError | Rust.InputError>;
/** The animals and their figures. */
export declare function animals(): Animal[];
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
