/* tslint:disable */
/* eslint-disable */
/**
 * A ball whose pins are added to a strike or a spare.
 */
export interface AddedBall {
    /**
     * Its frame, from 1.
     */
    frame: number;
    /**
     * Its place in that frame, from 1.
     */
    ball: number;
    /**
     * The pins that it counts for.
     */
    pins: number;
}

/**
 * A bowler of the league.
 */
export interface Member {
    /**
     * Nobody else has it, whatever its case and spacing.
     */
    name: string;
    /**
     * The average that they began the season with.
     */
    entering?: number | null;
}

/**
 * A column of a [`SheetTable`].
 */
export interface SheetColumn {
    /**
     * Its heading, cut short if it is long. It may be empty.
     */
    heading: string;
    /**
     * What it was taken for.
     */
    role: ColumnRole;
    /**
     * Whether it is one of those that `unsure-layout` names.
     */
    unsure: boolean;
}

/**
 * A day of the Gregorian calendar, written `YYYY-MM-DD`.
 */
export type Day = string;

/**
 * A frame's score as a sum: `base`, plus the `added` balls, plus the total `before` it.
 */
export interface FrameSum {
    /**
     * How the frame went.
     */
    kind: FrameKind;
    /**
     * What the strike or spare itself is worth, or the pins of any other frame.
     */
    base: number;
    /**
     * The balls added so far: bonus balls, fill balls, or a current-frame spare's own first ball.
     */
    added: AddedBall[];
    /**
     * How many more balls the frame needs, at the least, before it is settled.
     */
    waitingFor: number;
    /**
     * The running total before this frame, once that is settled.
     */
    before: number | null;
    /**
     * The frame's own score, once it is settled.
     */
    score: number | null;
    /**
     * The running total with this frame, once it is settled.
     */
    running: number | null;
}

/**
 * A game, whole or partial, as notation or as a list of balls.
 */
export type Game = string | readonly Ball[];

/**
 * A high score.
 */
export interface High {
    /**
     * A place among the season's teams, or among the standings' `bowlers`.
     */
    holder: number;
    /**
     * The score.
     */
    pins: number;
    /**
     * From 1.
     */
    week: number;
}

/**
 * A kind of animal.
 */
export type Species = "lion" | "bear" | "tiger" | "vulture" | "fox" | "elephant" | "wolf" | "boar" | "hippo" | "cow" | "rabbit" | "turtle";

/**
 * A league's rules. The default is three games at 90% of 220, for a point each and one for the series.
 */
export interface SeasonRules {
    /**
     * The games in a match.
     */
    games: number;
    /**
     * None in a scratch league.
     */
    handicap: HandicapTerms | null;
    /**
     * An entering average stands until its bowler has this many games.
     */
    enteringGames: number;
    /**
     * What a match is worth.
     */
    points: PointRules;
    /**
     * An absentee scores their average less this.
     */
    absentLess: number;
    /**
     * The score, and the average, of a vacancy.
     */
    vacancy: number;
    /**
     * With no opponent, a team must bowl its averages less this for each bowler. 10 if absent.
     */
    byeLess?: number;
    /**
     * If given, a league average is that of a bowler's latest games, up to this many.
     */
    rollingGames?: number;
    /**
     * How many bowl for a team. If absent, the commonest size of a roster, up to five.
     */
    lineUp?: number;
    /**
     * The left lane of the first pair. 1 if absent.
     */
    firstLane?: number;
}

/**
 * A league's terms: a bowler gets `percent` of the gap between their average and `base`.
 */
export interface HandicapTerms {
    /**
     * The average that gets no handicap, 300 at most.
     */
    base: number;
    /**
     * The share of the gap that is given, 200 at most.
     */
    percent: number;
}

/**
 * A legal count for the next ball.
 */
export interface CountChoice {
    /**
     * The pins knocked down.
     */
    pins: number;
    /**
     * The mark that the card would show.
     */
    mark: string;
    /**
     * Whether this count can be marked as a split.
     */
    canSplit: boolean;
}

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
 * A match's points, set by hand. What neither side is given is unearned.
 */
export interface HandPoints {
    /**
     * By side.
     */
    won: [Points, Points];
    /**
     * Why.
     */
    note?: string;
}

/**
 * A number of points, exact to the quarter that a tie for half a point gives.
 */
export type Points = number;

/**
 * A part of a season that has standings of its own.
 */
export interface Half {
    /**
     * From 1.
     */
    firstWeek: number;
    /**
     * From 1.
     */
    lastWeek: number;
    /**
     * In order of place.
     */
    teams: TeamStanding[];
}

/**
 * A refusal. Where a variant has `seat` and `card`, the card is one of that seat's.
 */
export type JungleError = { code: "seed-too-long"; details: { max: number } } | { code: "no-randomness"; details: {} } | { code: "hand-size"; details: { seat: Seat; size: number; max: number } } | { code: "wrong-phase"; details: { seat: Seat; phase: Phase; expected: Phase } } | { code: "match-over"; details: {} } | { code: "draft-size"; details: { seat: Seat; size: number; expected: number } } | { code: "unknown-card"; details: { seat: Seat; card: number } } | { code: "dead-card"; details: { seat: Seat; card: number } } | { code: "repeated-card"; details: { seat: Seat; card: number } } | { code: "no-attackers"; details: { seat: Seat } } | { code: "no-such-attack"; details: { seat: Seat; card: number; species: Species; attack: AttackKind } } | { code: "mixed-attacks"; details: { seat: Seat; card: number; species: Species; attack: AttackKind; expected: AttackKind } } | { code: "not-enough-energy"; details: { seat: Seat; card: number; species: Species; share: number; lacks: number } } | { code: "no-restores-left"; details: { seat: Seat; card: number } } | { code: "energy-full"; details: { seat: Seat; card: number; species: Species } } | { code: "cannot-pass"; details: { seat: Seat } } | { code: "newer-version"; details: { version: number; supported: number } } | { code: "unknown-version"; details: { version: number } } | { code: "missing-seed"; details: {} } | { code: "too-many-actions"; details: { count: number; max: number } } | { code: "illegal-record"; details: { index: number; seat: Seat; card: number | null; cause: JungleError } } | { code: "bad-time"; details: { max: number } } | { code: "bad-date"; details: { year: number; month: number; day: number } };

/**
 * A refusal: its cause, and where in the game it arose.
 */
export type BowlingError = { frame: number | null; ball: number | null; offset: number | null } & (Cause);

/**
 * A row of a [`SheetTable`], as it is written.
 */
export interface SampleRow {
    /**
     * The line on which it starts, from 1.
     */
    line: number;
    /**
     * Its cells, cut short if they are long.
     */
    cells: string[];
}

/**
 * A season as it is kept and published. It is raw input: whatever reads it checks it first.
 */
export interface Season {
    /**
     * 1.
     */
    version: number;
    /**
     * The league's name.
     */
    name?: string;
    /**
     * What the league has agreed.
     */
    rules: SeasonRules;
    /**
     * The teams, with their rosters as they are now.
     */
    teams: SeasonTeam[];
    /**
     * Those who bowl, or once did, and are on no roster.
     */
    substitutes?: Member[];
    /**
     * Every week, bowled or to come.
     */
    weeks: SeasonWeek[];
}

/**
 * A team and its roster.
 */
export interface SeasonTeam {
    /**
     * No other team has it.
     */
    name: string;
    /**
     * In their usual order.
     */
    bowlers: Member[];
}

/**
 * A team's game or series.
 */
export interface Contest {
    /**
     * The pins so far, with those of absentees and vacancies.
     */
    scratch: number;
    /**
     * The handicaps that go with them.
     */
    handicap: number;
    /**
     * The two together.
     */
    total: number;
    /**
     * Whether no score is awaited.
     */
    isComplete: boolean;
    /**
     * With no opponent, the scratch total that earns the points.
     */
    target: number | null;
    /**
     * None until it is decided.
     */
    verdict: Verdict | null;
    /**
     * What it gave the team.
     */
    points: Points;
}

/**
 * A team's points and pins.
 */
export interface TeamStanding {
    /**
     * Its name.
     */
    name: string;
    /**
     * Its place among the season's teams.
     */
    team: number;
    /**
     * The points that it won.
     */
    won: Points;
    /**
     * Those that its opponents won, or that it forfeited.
     */
    lost: Points;
    /**
     * Those that nobody won.
     */
    unearned: Points;
    /**
     * The games that it has finished.
     */
    games: number;
    /**
     * Their pins, with those of absentees and vacancies.
     */
    pins: number;
    /**
     * The same, with handicap.
     */
    pinsWithHandicap: number;
    /**
     * Its pins over its games, with the fraction dropped.
     */
    average: number | null;
}

/**
 * A whole game from a [`Sheet`].
 */
export interface SheetGame {
    /**
     * The bowler, under the first of their spellings in the file.
     */
    bowler: string | null;
    /**
     * The day, as `YYYY-MM-DD` in the Gregorian calendar.
     */
    date: string | null;
    /**
     * The line on which its row starts, from 1.
     */
    line: number;
    /**
     * What its balls score, or the recorded total if it has none.
     */
    total: number;
    /**
     * Its balls, unless the row has only a total.
     */
    balls: Ball[] | null;
    /**
     * A league's name or the like.
     */
    label: string | null;
    /**
     * The handicap that it was bowled with.
     */
    handicap: number | null;
    /**
     * The rules that it was read under.
     */
    rules: Rules;
    /**
     * Who bowled each of the ten frames of a Baker game. It then has no `bowler`.
     */
    baker: string[] | null;
    /**
     * What a bowler's games share if the file says that they were bowled together.
     */
    series: number | null;
    /**
     * Its place in its series, from 1, if the file says.
     */
    number: number | null;
    /**
     * The bowler's team.
     */
    team: string | null;
    /**
     * The bowling centre.
     */
    centre: string | null;
    /**
     * The lanes, as written.
     */
    lanes: string | null;
    /**
     * The oil pattern.
     */
    oil: string | null;
    /**
     * The ball that was used.
     */
    ball: string | null;
    /**
     * A note.
     */
    note: string | null;
}

/**
 * All that a card draws.
 */
export interface ScorecardView {
    card: Scorecard;
    handicap: number | null;
    /**
     * Whether the tenth frame has room for a third ball.
     */
    fillBalls: boolean;
    choices: BallChoices | null;
    canToggleSplit: boolean;
}

/**
 * All that a league's weekly sheet shows.
 */
export interface WeeklySheet {
    /**
     * The league's name; empty if it has none.
     */
    name: string;
    /**
     * Its rules, with every default filled in but `rollingGames`.
     */
    rules: SeasonRules;
    /**
     * The week that it follows, from 1. 0 before the first.
     */
    week: number;
    /**
     * How the season stood then.
     */
    standings: Standings;
    /**
     * The teams' best.
     */
    teamHighs: Highs;
    /**
     * The bowlers' best.
     */
    bowlerHighs: Highs;
    /**
     * Every week. Those after `week` have their pairings and no scores.
     */
    weeks: WeekResult[];
}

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
 * Everything that a printed card shows about a game.
 */
export interface Scorecard {
    /**
     * The frames that have begun.
     */
    frames: Frame[];
    /**
     * The final score if every remaining ball missed.
     */
    total: number;
    /**
     * The best final score still possible.
     */
    max: number;
    /**
     * Whether the game has had its last ball.
     */
    complete: boolean;
    /**
     * The ball to come, if there is one.
     */
    next: NextBall | null;
    /**
     * The balls as they were recorded. Scoring them again gives this same card.
     */
    balls: Ball[];
    /**
     * The canonical notation, such as `X 7/ (8)1 F9`.
     */
    notation: string;
}

/**
 * How a frame went. It is a strike or a spare as soon as that is made.
 */
export type FrameKind = "strike" | "spare" | "open" | "unfinished";

/**
 * How a game is scored. The default is traditional scoring, where a strike takes all ten pins.
 */
export interface Rules {
    /**
     * What strikes and spares are worth.
     */
    scoring?: Scoring | null;
    /**
     * The count that passes for a strike, if it is below ten.
     */
    noTap?: 7 | 8 | 9 | null;
}

/**
 * How a game or a series ended.
 */
export type Verdict = "won" | "tied" | "lost" | "unearned";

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
 * How a season stands.
 */
export interface Standings {
    /**
     * Over the whole season, in order of place.
     */
    teams: TeamStanding[];
    /**
     * Everyone on a roster, then the substitutes.
     */
    bowlers: BowlerStanding[];
    /**
     * None unless the season is split.
     */
    halves: Half[];
}

/**
 * How far a match has come.
 */
export type Phase = "draft" | "battle" | "over";

/**
 * How often one leave was converted.
 */
export interface LeaveRate {
    /**
     * The pins that stood.
     */
    standing: number[];
    /**
     * Whether they are a split.
     */
    split: boolean;
    /**
     * The spares made of it.
     */
    made: number;
    /**
     * The second balls thrown at it.
     */
    tries: number;
}

/**
 * How often something was done.
 */
export interface Rate {
    /**
     * The successes.
     */
    made: number;
    /**
     * The chances.
     */
    tries: number;
}

/**
 * How well the computer plays.
 */
export type Level = "easy" | "medium" | "hard";

/**
 * Names a set of figures. A table never changes once released, since records replay against it.
 */
export type AnimalTable = "classic" | "quick";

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
 * One ball of a [`Frame`].
 */
export interface FrameBall {
    /**
     * The pins that it counts for.
     */
    pins: number;
    /**
     * `X`, `/`, `-`, `F` or a digit.
     */
    mark: string;
    /**
     * Whether it left a split.
     */
    split: boolean;
    /**
     * The pins that it left standing, if they were recorded.
     */
    standing: number[] | null;
}

/**
 * One bowler's scores in a match. The default is a vacancy.
 */
export interface Line {
    /**
     * None for a vacancy, which has no games.
     */
    bowler: string | null;
    /**
     * One for each game of the match.
     */
    games: Score[];
}

/**
 * One bowler's, or a vacancy's, part in a match.
 */
export interface LineResult {
    /**
     * Their place among the standings' `bowlers`. A vacancy has none.
     */
    bowler: number | null;
    /**
     * None for a newcomer with nothing entered.
     */
    average: LeagueAverage | null;
    /**
     * Each game.
     */
    games: Counted[];
    /**
     * The pins of those games.
     */
    series: number;
    /**
     * What they won against those opposite. A place's series goes to whoever finished there.
     */
    points: Points;
}

/**
 * One frame of a [`Scorecard`].
 */
export interface Frame {
    /**
     * How the frame went.
     */
    kind: FrameKind;
    /**
     * Its own balls, with the fill balls in the tenth.
     */
    balls: FrameBall[];
    /**
     * The pins of later frames' balls that it has counted so far.
     */
    bonus: number[];
    /**
     * Its own score, once it is settled.
     */
    score: number | null;
    /**
     * The total up to and with this frame, once it is settled.
     */
    running: number | null;
}

/**
 * One match of a schedule.
 */
export interface Pairing {
    /**
     * The teams, from 0. One with no opponent has a bye.
     */
    teams: [number, number | null];
    /**
     * Their pair of lanes, from 0. A team with a bye has one too, to earn its points on.
     */
    pair: number;
}

/**
 * One match, bowled or to come.
 */
export interface MatchOutcome {
    /**
     * The number of its left lane. The right one is the next.
     */
    lane: number;
    /**
     * Two, or one with a bye.
     */
    sides: SideResult[];
    /**
     * All the points that it has.
     */
    stake: Points;
    /**
     * Whether each of them has been won, lost or left unearned.
     */
    isDecided: boolean;
    /**
     * If its points were set by hand, why.
     */
    note: string | null;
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
 * One team's part in a match.
 */
export interface Side {
    /**
     * Its place among the teams, from 0.
     */
    team: number;
    /**
     * In bowling order, with a substitute next to whom they replace. None if it has not bowled.
     */
    lines: Line[];
    /**
     * Whether it gives up every point.
     */
    forfeit?: boolean;
}

/**
 * One team's part in a match.
 */
export interface SideResult {
    /**
     * Its place among the season's teams.
     */
    team: number;
    /**
     * Whether it gave up every point.
     */
    forfeit: boolean;
    /**
     * In bowling order.
     */
    lines: LineResult[];
    /**
     * Each game.
     */
    games: Contest[];
    /**
     * All of them together.
     */
    series: Contest;
    /**
     * The points that it has won, its bowlers' own included.
     */
    won: Points;
    /**
     * Those that its opponent won, or that it forfeited.
     */
    lost: Points;
    /**
     * Those that nobody won.
     */
    unearned: Points;
}

/**
 * One turn. `target` is an id of the enemy's; every other id is the mover's.
 */
export type Action = { type: "draft"; cards: number[] } | { type: "attack"; attackers: Attacker[]; target: number } | { type: "restore"; card: number } | { type: "pass" };

/**
 * One week of a [`WeeklySheet`](super::WeeklySheet).
 */
export interface WeekResult {
    /**
     * As `YYYY-MM-DD`.
     */
    date: string | null;
    /**
     * Whether the standings pair its teams.
     */
    positionRound: boolean;
    /**
     * Whether new standings begin with it.
     */
    startsHalf: boolean;
    /**
     * Whether anything in it counts.
     */
    hasBegun: boolean;
    /**
     * None for a position round that is more than a week away.
     */
    matches: MatchOutcome[];
}

/**
 * One week's matches.
 */
export interface SeasonWeek {
    /**
     * As `YYYY-MM-DD`.
     */
    date?: string | null;
    /**
     * While such a week has no matches, the standings pair the teams.
     */
    positionRound?: boolean;
    /**
     * Whether new standings begin with it.
     */
    startsHalf?: boolean;
    /**
     * A team is in one at most.
     */
    matches: SeasonMatch[];
}

/**
 * Something that happened. `index` is the place in the record of the action that caused it.
 */
export type MatchEvent = { type: "draft"; index: number; seat: Seat } | { type: "attack"; index: number; seat: Seat; attackers: AttackerPreview[]; target: TargetPreview; damage: number; share: number } | { type: "restore"; index: number; seat: Seat; card: number; species: Species; gained: number; restoresLeft: number } | { type: "pass"; index: number; seat: Seat } | { type: "nightfall"; index: number; night: number } | { type: "end"; index: number; winner: Seat | null; by: Ending };

/**
 * Something wrong with a row.
 */
export type SheetProblem = { line: number; frame: number | null; ball: number | null; column: number | null; message: string; skipped: boolean } & (ProblemCause);

/**
 * The average that a week's handicap comes from, with what explains it.
 */
export interface LeagueAverage {
    /**
     * With the fraction dropped.
     */
    value: number;
    /**
     * Where it comes from.
     */
    basis: AverageBasis;
    /**
     * The pins of those games.
     */
    pins: number;
    /**
     * The games that it is the average of; beside an entering average, those bowled so far.
     */
    games: number;
    /**
     * The handicap that it gives.
     */
    handicap: number;
}

/**
 * The best scores of teams, or of bowlers.
 */
export interface Highs {
    /**
     * Scratch games.
     */
    game: HighList;
    /**
     * Scratch series.
     */
    series: HighList;
    /**
     * Games with handicap.
     */
    handicapGame: HighList;
    /**
     * Series with handicap.
     */
    handicapSeries: HighList;
}

/**
 * The best three, each by another holder. Of equal scores the earlier comes first.
 */
export type HighList = High[];

/**
 * The cause of a [`SheetProblem`].
 */
export type ProblemCause = Cause | RowCause;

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
 * The pins knocked down, a foul, a split whose pins are not known, or the pins left standing.
 */
export type Ball = number | "F" | { pins: number; split: boolean } | { standing: number[] };

/**
 * The points of a match, each in wholes or halves.
 */
export interface PointRules {
    /**
     * For the team that wins a game.
     */
    game: Points;
    /**
     * For the team that wins the series.
     */
    series: Points;
    /**
     * For each bowler who wins a game against the one opposite.
     */
    bowlerGame?: Points;
    /**
     * The same, for the series.
     */
    bowlerSeries?: Points;
}

/**
 * The rows under one header, wherever it is repeated, or the rows that have none.
 */
export interface SheetTable {
    /**
     * The line of its header, or else of its first row.
     */
    line: number;
    /**
     * From left to right. Empty if each row was read by its own shape.
     */
    columns: SheetColumn[];
    /**
     * Its first few rows, and the first few that have a problem.
     */
    sample: SampleRow[];
}

/**
 * Two teams that meet, or one that has a bye.
 */
export interface SeasonMatch {
    /**
     * The teams on the left lane and the right.
     */
    sides: [Side, Side | null];
    /**
     * Its pair of lanes, from 0. If absent, its place in the week.
     */
    pair?: number;
    /**
     * Points that stand in place of those that the scores give.
     */
    points?: HandPoints;
}

/**
 * What a bowler has bowled, for any team.
 */
export interface BowlerStanding {
    /**
     * As the roster has it.
     */
    name: string;
    /**
     * Their team's place among the season's teams. A substitute has none.
     */
    team: number | null;
    /**
     * The games that they bowled.
     */
    games: number;
    /**
     * The pins of those games.
     */
    pins: number;
    /**
     * Their pins over their games, with the fraction dropped.
     */
    average: number | null;
    /**
     * For the coming week. None while they have no league average.
     */
    handicap: number | null;
    /**
     * What that comes from.
     */
    leagueAverage: LeagueAverage | null;
    /**
     * Their best game.
     */
    highGame: number | null;
    /**
     * Their best match in which they bowled every game.
     */
    highSeries: number | null;
}

/**
 * What a caller says that a column holds.
 */
export interface ColumnChoice {
    /**
     * The place of its table among the sheet's, from 0.
     */
    table?: number;
    /**
     * Its place in that table, from 0.
     */
    column: number;
    /**
     * What it holds.
     */
    role: ColumnRole;
}

/**
 * What a column holds.
 */
export type ColumnRole = "unused" | "bowler" | "surname" | "date" | "game" | "bowlers-game" | "sum" | "number" | "series" | "frame" | "throw" | "leave" | "frame-bowler" | "handicap" | "label" | "team" | "centre" | "lanes" | "oil" | "ball" | "note" | "scoring" | "no-tap";

/**
 * What a file cannot always say for itself.
 */
export interface SheetOptions {
    /**
     * Which of day and month comes first. Without it, the file's dates must settle that.
     */
    dateOrder?: DateOrder | null;
    /**
     * Such as `windows-1256`, for bytes with no byte-order mark. Without it, it is worked out.
     */
    encoding?: string | null;
    /**
     * The rules of each row that names none.
     */
    rules?: Rules | null;
    /**
     * What some columns hold. The others are worked out, and no table named here is in doubt.
     */
    columns?: ColumnChoice[];
    /**
     * The name of a workbook's tab. Without it, the first that has games is read.
     */
    tab?: string | null;
    /**
     * As `YYYY-MM-DD`. A later date in the file is reported.
     */
    today?: string | null;
    /**
     * The minutes by which clocks are ahead of UTC, for a PinPal backup's days. Without it,
     * JavaScript uses the device's zone, and Rust uses UTC.
     */
    utcOffset?: number | null;
}

/**
 * What a file holds.
 */
export interface Sheet {
    /**
     * The whole games, in the file's order.
     */
    games: SheetGame[];
    /**
     * Every row that was left out or is in doubt, in the file's order.
     */
    problems: SheetProblem[];
    /**
     * The lines above the table that hold no game.
     */
    titleLines: number[];
    /**
     * The headings that were not understood.
     */
    unusedColumns: string[];
    /**
     * The encoding that the file was read in.
     */
    encoding: string;
    /**
     * The order that dates such as `01/02/2024` were read in, if there were any.
     */
    dateOrder: DateOrder | null;
    /**
     * Each order that those dates can be read in.
     */
    dateOrders: DateOrder[];
    /**
     * What each column was taken for.
     */
    tables: SheetTable[];
    /**
     * The names of a workbook's tabs.
     */
    tabs: string[];
    /**
     * The one that was read.
     */
    tab: string | null;
}

/**
 * What a file is, when it is no sheet.
 */
export type FileKind = "workbook" | "picture" | "document" | "json" | "binary" | "database";

/**
 * What a score stands for.
 */
export type CountedAs = "bowled" | "absent" | "vacancy" | "out" | "awaited";

/**
 * What a set of complete games shows.
 */
export interface Stats {
    /**
     * How many games were complete.
     */
    games: number;
    /**
     * Their pins over their number, with the fraction dropped.
     */
    average: number | null;
    /**
     * The best of them.
     */
    high: number | null;
    /**
     * Strikes, out of first balls at a full rack.
     */
    strikes: Rate;
    /**
     * Spares, out of leaves that got a second ball.
     */
    spares: Rate;
    /**
     * The same, for leaves of one pin.
     */
    singlePins: Rate;
    /**
     * The same, for splits.
     */
    splits: Rate;
    /**
     * Games with no open frame.
     */
    cleanGames: number;
    /**
     * The mean count of first balls at a full rack.
     */
    firstBallAverage: number | null;
    /**
     * Each recorded leave that got a second ball, commonest first.
     */
    leaves: LeaveRate[];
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
 * What can be wrong with a row, besides an illegal ball. Each variant is a stable code.
 */
export type RowCause = { code: "no-game"; details: {} } | { code: "summary-row"; details: {} } | { code: "unfinished-game"; details: {} } | { code: "extra-ball"; details: {} } | { code: "ambiguous-padding"; details: { plain: number; padded: number } } | { code: "extra-cells"; details: { cells: number; columns: number } } | { code: "several-totals"; details: {} } | { code: "total-mismatch"; details: { recorded: number; scored: number } } | { code: "bad-total"; details: { text: string } } | { code: "bad-date"; details: { text: string } } | { code: "ambiguous-dates"; details: { text: string } } | { code: "bad-handicap"; details: { text: string } } | { code: "bad-rules"; details: { text: string } } | { code: "bad-leave"; details: { text: string } } | { code: "long-name"; details: { limit: number } } | { code: "stray-quote"; details: {} } | { code: "doubtful-encoding"; details: { encoding: string } } | { code: "unsure-layout"; details: { columns: string[] } } | { code: "absent-score"; details: { text: string } } | { code: "placeholder-zero"; details: {} } | { code: "team-row"; details: {} } | { code: "sum-mismatch"; details: { recorded: number; sum: number } } | { code: "future-date"; details: { text: string } } | { code: "other-tabs"; details: { tabs: string[] } };

/**
 * What can be wrong with a season.
 */
export type SeasonFault = { code: "newer-version"; details: { version: number; supported: number } } | { code: "unknown-version"; details: { version: number } } | { code: "out-of-range"; details: { what: string; least: number; most: number } } | { code: "uneven-points"; details: {} } | { code: "missing-name"; details: {} } | { code: "name-too-long"; details: { limit: number } } | { code: "repeated-name"; details: {} } | { code: "invalid-date"; details: {} } | { code: "unknown-team"; details: { index: number } } | { code: "team-twice"; details: {} } | { code: "unknown-bowler"; details: {} } | { code: "bowler-twice"; details: { other: string } } | { code: "game-count"; details: { found: number; expected: number } } | { code: "invalid-score"; details: { game: number; score: number } } | { code: "too-many-points"; details: {} };

/**
 * What ended a match.
 */
export type Ending = "elimination" | "count";

/**
 * What happens when neither player can attack or restore.
 */
export type Exhaustion = "nightfall" | "count";

/**
 * What one game of a line gave its team, without handicap.
 */
export interface Counted {
    /**
     * What the pins stand for.
     */
    kind: CountedAs;
    /**
     * 0 if it is `out` or `awaited`.
     */
    pins: number;
}

/**
 * What stands for a bowler in a game.
 */
export type Score = number | "absent" | "out" | null;

/**
 * What strikes and spares are worth.
 */
export type Scoring = "traditional" | "current-frame";

/**
 * What the coach would play.
 */
export interface Hint {
    /**
     * The action.
     */
    action: Action;
    /**
     * What it would do, as the log would tell it.
     */
    event: MatchEvent;
    /**
     * The plainest thing to be said for it.
     */
    reason: HintReason;
    /**
     * The mover's estimated chance of winning after it, from 0 to 1.
     */
    chance: number;
}

/**
 * What the next ball may be. A foul is always possible too.
 */
export interface BallChoices {
    /**
     * Every legal count, from 0 up.
     */
    counts: CountChoice[];
    /**
     * Whether the ball is the first at a full rack.
     */
    opensRack: boolean;
    /**
     * The pins that it may leave standing: those not known to be down.
     */
    maybeStanding: number[];
}

/**
 * What the tokens of a text, the parts between its separators, are taken for.
 */
export type Reading = "balls" | "frames";

/**
 * Where a league average comes from.
 */
export type AverageBasis = "entering" | "bowled" | "rolling" | "this-week" | "vacancy";

/**
 * Where the next ball falls on the card.
 */
export interface NextBall {
    /**
     * Its frame, from 1.
     */
    frame: number;
    /**
     * Its place in that frame, from 1.
     */
    ball: number;
    /**
     * How many pins it faces.
     */
    pinsUp: number;
}

/**
 * Which comes first in a date such as `01/02/2024`.
 */
export type DateOrder = "dmy" | "mdy" | "ymd" | "solar-hijri";

/**
 * Who may attack together.
 */
export type Teams = "any" | "same-attack";

/**
 * Why a ball, a text or a correction was refused. Each variant is a stable error code.
 */
export type Cause = { code: "too-many-pins"; details: { pins: number; pinsUp: number } } | { code: "too-many-standing"; details: { standing: number; pinsUp: number } } | { code: "pin-already-down"; details: { pin: number } } | { code: "game-over"; details: {} } | { code: "impossible-split"; details: { pins: number } } | { code: "split-on-second-ball"; details: {} } | { code: "spare-on-first-ball"; details: {} } | { code: "strike-on-second-ball"; details: { pinsUp: number } } | { code: "no-tap-strike"; details: { pins: number } } | { code: "unknown-mark"; details: { character: string } } | { code: "frame-cut-short"; details: {} } | { code: "ambiguous-ten"; details: {} } | { code: "ambiguous-frame"; details: {} } | { code: "ambiguous-dash"; details: {} } | { code: "empty-cell"; details: {} } | { code: "not-one-ball"; details: {} } | { code: "unclosed-bracket"; details: {} } | { code: "text-too-long"; details: { limit: number } } | { code: "no-such-frame"; details: { last: number } } | { code: "not-one-frame"; details: {} };

/**
 * Why a handicap could not be worked out.
 */
export type HandicapError = { code: "invalid-average"; details: { limit: number } } | { code: "invalid-base"; details: { limit: number } } | { code: "invalid-percent"; details: { limit: number } };

/**
 * Why a whole file was refused. Each variant is a stable error code.
 */
export type SheetError = { code: "sheet-too-large"; details: { limit: number } } | { code: "too-many-rows"; details: { limit: number } } | { code: "not-a-sheet"; details: { kind: FileKind } } | { code: "unknown-encoding"; details: { encoding: string } } | { code: "unknown-tab"; details: { tab: string; tabs: string[] } } | { code: "workbook-too-large"; details: { limit: number } } | { code: "too-many-cells"; details: { limit: number } } | { code: "password-protected"; details: {} } | { code: "damaged-file"; details: {} } | { code: "no-such-column"; details: { table: number; column: number } };

/**
 * Why an action is good. `species` is the target's, except where said.
 */
export type HintReason = { code: "must-pass" } | { code: "wins" } | { code: "forces-win" } | { code: "kills-threat"; species: Species; energy: number } | { code: "kills"; species: Species; share: number } | { code: "restores"; species: Species; gained: number } | { code: "sets-up-kill"; species: Species; lifeLeft: number } | { code: "spends-before-loss"; species: Species; share: number } | { code: "saves-energy"; species: Species; damage: number } | { code: "wears-down"; species: Species; lifeLeft: number };


export function frameSums(game: Game, rules: Rules): FrameSum[];

/**
 * The card after `key`, if one is given: a ball, a mark, or `"split"` to ring the last ball.
 * A game with no balls comes to `total`, if that is given.
 */
export function viewCard(game: Game, rules: Rules, handicap: number | null, total: number | null, key: Ball | string | null): ScorecardView;
