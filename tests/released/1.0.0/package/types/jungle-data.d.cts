/**
 * A kind of animal.
 */
export type Species = "lion" | "bear" | "tiger" | "vulture" | "fox" | "elephant" | "wolf" | "boar" | "hippo" | "cow" | "rabbit" | "turtle";

/**
 * A match at one moment. It hides nothing, and all of it follows from its record.
 */
export interface Match {
    /**
     * All that needs storing.
     */
    record: MatchRecord;
    /**
     * How far the match has come.
     */
    phase: Phase;
    /**
     * Who acts next.
     */
    turn: Seat;
    /**
     * Both players, by seat.
     */
    players: [Player, Player];
    /**
     * How the match ended, once it has.
     */
    result: MatchResult | null;
}

/**
 * A refusal. Where a variant has `seat` and `card`, the card is one of that seat's.
 */
export type JungleError = { code: "seed-too-long"; details: { max: number } } | { code: "no-randomness"; details: {} } | { code: "hand-size"; details: { seat: Seat; size: number; max: number } } | { code: "wrong-phase"; details: { seat: Seat; phase: Phase; expected: Phase } } | { code: "match-over"; details: {} } | { code: "draft-size"; details: { seat: Seat; size: number; expected: number } } | { code: "unknown-card"; details: { seat: Seat; card: number } } | { code: "dead-card"; details: { seat: Seat; card: number } } | { code: "repeated-card"; details: { seat: Seat; card: number } } | { code: "no-attackers"; details: { seat: Seat } } | { code: "no-such-attack"; details: { seat: Seat; card: number; species: Species; attack: AttackKind } } | { code: "mixed-attacks"; details: { seat: Seat; card: number; species: Species; attack: AttackKind; expected: AttackKind } } | { code: "not-enough-energy"; details: { seat: Seat; card: number; species: Species; share: number; lacks: number } } | { code: "no-restores-left"; details: { seat: Seat; card: number } } | { code: "energy-full"; details: { seat: Seat; card: number; species: Species } } | { code: "cannot-pass"; details: { seat: Seat } } | { code: "newer-version"; details: { version: number; supported: number } } | { code: "unknown-version"; details: { version: number } } | { code: "missing-seed"; details: {} } | { code: "too-many-actions"; details: { count: number; max: number } } | { code: "illegal-record"; details: { index: number; seat: Seat; card: number | null; cause: JungleError } } | { code: "bad-time"; details: { max: number } } | { code: "bad-date"; details: { year: number; month: number; day: number } };

/**
 * All that is needed to play a match again.
 */
export interface MatchRecord {
    /**
     * The version of this format.
     */
    version: number;
    /**
     * The setup, with its seed, first player, rules and table filled in.
     */
    setup: Setup;
    /**
     * Every action so far, drafts and passes included.
     */
    actions: Action[];
}

/**
 * An animal in play.
 */
export interface Card {
    /**
     * Its place in its own player's deal or given hand, from 0. It never changes.
     */
    id: number;
    /**
     * Which animal it is.
     */
    species: Species;
    /**
     * The energy that it has left.
     */
    energy: number;
    /**
     * The life that it has left.
     */
    life: number;
}

/**
 * An argument of the wrong shape or size. `path` names the part at fault, such as `game[3]`.
 */
export type InputError = { code: "invalid-input"; details: { path: string; expected: string } } | { code: "input-too-large"; details: { path: string; limit: number } };

/**
 * How a match ended.
 */
export interface MatchResult {
    /**
     * Absent after a draw.
     */
    winner: Seat | null;
    /**
     * What ended it.
     */
    by: Ending;
}

/**
 * How a match starts. The default is a random deal under the default rules.
 */
export interface Setup {
    /**
     * Any text. The same seed deals the same cards in every release. Absent: drawn at random.
     */
    seed?: string | null;
    /**
     * Who drafts and moves first. Absent: taken from the seed. It never changes the deal.
     */
    first?: Seat | null;
    /**
     * Hands of 1 to 10 cards, which skip the deal and the draft.
     */
    hands?: [Species[], Species[]] | null;
    /**
     * The optional rules.
     */
    rules?: MatchRules;
    /**
     * The animals' figures.
     */
    table?: AnimalTable;
}

/**
 * How far a match has come.
 */
export type Phase = "draft" | "battle" | "over";

/**
 * How the computer should choose.
 */
export interface ChoiceOptions {
    /**
     * Absent: `hard`.
     */
    level?: Level | null;
    /**
     * How long it may think. Absent: the level's fixed amount of work.
     */
    timeMs?: number | null;
    /**
     * Decides its random choices. Absent: the empty text.
     */
    seed?: string | null;
}

/**
 * How well the computer plays.
 */
export type Level = "easy" | "medium" | "hard";

/**
 * Names a set of figures. A table never changes once released, since records replay against it.
 */
export type AnimalTable = "classic";

/**
 * One attacker's part in an attack.
 */
export interface AttackerPreview {
    /**
     * Its id.
     */
    card: number;
    /**
     * Which animal it is.
     */
    species: Species;
    /**
     * The attack that it uses.
     */
    attack: AttackKind;
    /**
     * What it adds to the damage.
     */
    power: number;
    /**
     * Its energy after paying; 0 if it cannot pay.
     */
    energyLeft: number;
    /**
     * How much more energy it would need; 0 if it can pay.
     */
    lacks: number;
}

/**
 * One member of an attacking team.
 */
export interface Attacker {
    /**
     * The id of one of the mover's cards.
     */
    card: number;
    /**
     * Which of its attacks it uses.
     */
    attack: AttackKind;
}

/**
 * One of an animal's attacks.
 */
export interface Attack {
    /**
     * Its name.
     */
    kind: AttackKind;
    /**
     * The life that it takes, which is also the energy that it costs.
     */
    power: number;
}

/**
 * One of the two players, 0 or 1. Either may move first.
 */
export type Seat = 0 | 1;

/**
 * One side of the table.
 */
export interface Player {
    /**
     * In id order: the cards dealt until the player has drafted, then the living ones.
     */
    cards: Card[];
    /**
     * How many more times the player may restore.
     */
    restoresLeft: number;
}

/**
 * One turn. `target` is an id of the enemy's; every other id is the mover's.
 */
export type Action = { type: "draft"; cards: number[] } | { type: "attack"; attackers: Attacker[]; target: number } | { type: "restore"; card: number } | { type: "pass" };

/**
 * Something that happened. `index` is the place in the record of the action that caused it.
 */
export type MatchEvent = { type: "draft"; index: number; seat: Seat } | { type: "attack"; index: number; seat: Seat; attackers: AttackerPreview[]; target: TargetPreview; damage: number; share: number } | { type: "restore"; index: number; seat: Seat; card: number; species: Species; gained: number; restoresLeft: number } | { type: "pass"; index: number; seat: Seat } | { type: "nightfall"; index: number; night: number } | { type: "end"; index: number; winner: Seat | null; by: Ending };

/**
 * The figures of a species.
 */
export interface Animal {
    /**
     * Which animal this is.
     */
    species: Species;
    /**
     * Its energy when fresh.
     */
    energy: number;
    /**
     * Its life when unhurt.
     */
    life: number;
    /**
     * What it can do; never empty.
     */
    attacks: Attack[];
}

/**
 * The name of an attack. `kill` is only a name: it does its listed damage like any other.
 */
export type AttackKind = "wound" | "kill" | "injure" | "attack" | "bite";

/**
 * The optional rules of a match.
 */
export interface MatchRules {
    /**
     * Who may attack together.
     */
    teams?: Teams;
    /**
     * What happens when neither player can attack or restore.
     */
    exhaustion?: Exhaustion;
}

/**
 * What an attack does to its target.
 */
export interface TargetPreview {
    /**
     * Its id.
     */
    card: number;
    /**
     * Which animal it is.
     */
    species: Species;
    /**
     * Its life after the attack.
     */
    lifeLeft: number;
    /**
     * Whether it dies.
     */
    kills: boolean;
}

/**
 * What an attack would cost and do.
 */
export interface AttackPreview {
    /**
     * The sum of the attacks' powers.
     */
    damage: number;
    /**
     * The energy that each attacker pays: the damage divided by their number, rounded down.
     */
    share: number;
    /**
     * The team, in the order given.
     */
    attackers: AttackerPreview[];
    /**
     * Absent while no target is chosen.
     */
    target: TargetPreview | null;
    /**
     * Whether every attacker can pay the share.
     */
    affordable: boolean;
    /**
     * Whether the attack can be played: it has attackers and a target, and is affordable.
     */
    legal: boolean;
}

/**
 * What ended a match.
 */
export type Ending = "elimination" | "count";

/**
 * What happens when neither player can attack or restore.
 */
export type Exhaustion = "nightfall" | "count";

/**
 * Who may attack together.
 */
export type Teams = "any" | "same-attack";

