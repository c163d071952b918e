//! Every number that the opponent can be tuned by, apart from the trained weights.

use super::Level;
use super::search::Aim;
use crate::jungle::AnimalTable;

/// How widely the generator looks in one position.
pub struct Breadth {
    /// With no more attacks than this, all are evaluated.
    pub all_attacks_up_to: usize,
    /// How many teams are tried for a kill.
    pub killers: usize,
    /// On how many of the best targets they are tried.
    pub kill_targets: usize,
    /// How many teams are tried in each band of blows.
    pub blows: usize,
    /// On how many of the best targets they are tried.
    pub blow_targets: usize,
}

/// For the position on the table.
pub const ROOT: Breadth =
    Breadth { all_attacks_up_to: 150, killers: 16, kill_targets: 5, blows: 3, blow_targets: 3 };
/// For positions inside the search.
pub const INNER: Breadth =
    Breadth { all_attacks_up_to: 12, killers: 4, kill_targets: 2, blows: 1, blow_targets: 1 };
/// For the matches that the network learns from.
pub const TRAINING: Breadth =
    Breadth { all_attacks_up_to: 12, killers: 12, kill_targets: 1, blows: 2, blow_targets: 1 };
pub const MOST_TEAMS_KEPT: usize = ROOT.killers;

/// The damage at which each band of blows that do not kill begins.
pub const BLOW_BANDS: [u16; 5] = [100, 160, 280, 480, 750];
/// With fewer teams than this, all energy is priced alike.
pub const TEAMS_WORTH_PRICING: usize = 16;
/// How much energy is drained from an animal to learn its price.
pub const PRICE_PROBE: u16 = 250;
/// How far the learnt prices count, from 0 to 1, against pricing all energy alike.
pub const PRICE_TRUST: f32 = 0.5;
/// How much dearer energy gets for each unit of a share, which favours spreading the cost.
pub const CROWDING_COST: f32 = 0.0001;
/// The cost of each unit of energy left in an animal that can no longer attack alone.
pub const STRANDING_COST: f32 = 0.4;
/// Listing this many teams takes as long as judging one position.
pub const TEAMS_PER_WORK: u64 = 16;

/// How many moves of a position inside the search are kept.
pub const MOST_CHILDREN: usize = 10;
/// The tree stops growing here, at about 30 MB.
pub const MOST_NODES: usize = 1_000_000;
/// How strongly the search is drawn to moves that it has looked at little, as a score.
pub const CURIOSITY: f32 = 300.0;
/// How far a position's score leans from its best move's towards the mean, from 0 to 1.
pub const AVERAGING: f32 = 0.5;
/// What a move that was never searched must gain to be chosen, as a score.
pub const DOUBT: f32 = 500.0;
/// Around this score the best defence is likely to lose anyway, so `hard` plays for a slip. Its
/// hope begins at half of this, and is full at one and a half times.
pub const BEHIND: i32 = -1200;
/// How often the other player is then expected to pick any fair move instead of the best.
pub const SLIP_RATE: f32 = 0.6;
/// No unproven position scores more than this.
pub const SUREST_SCORE: i32 = 30_000;

/// The solver is tried when each player has about this many choices at most.
pub const MOST_SOLVER_MOVES: usize = 32;
/// The solver gives up for good when it meets a position with more moves than this.
pub const WIDEST_SOLVER_POSITION: usize = 250;
/// The work of the solver's first try, and how many times more each later try gets.
pub const FIRST_SOLVER_WORK: u64 = 500;
pub const SOLVER_WORK_GROWTH: u64 = 4;
/// The size of the solver's table, at 16 bytes an entry.
pub const MOST_SOLVER_ENTRIES: u64 = 1 << 18;

/// How well a level plays.
pub struct Skill {
    /// The work for one move; with none, it looks only at its own move.
    pub work: u64,
    /// The most by which it misjudges a move, as a score: where any team may attack, and under
    /// `same-attack`, where moves differ by less.
    pub blur: [usize; 2],
    /// How many imagined hands a draft is measured against.
    pub rivals: usize,
    /// How many cards of its draft are then swapped at random.
    pub slips: usize,
}

pub const EASY: Skill = Skill { work: 0, blur: [4000, 3000], rivals: 0, slips: 6 };
pub const MEDIUM: Skill = Skill { work: 0, blur: [1700, 1150], rivals: 0, slips: 1 };
pub const HARD: Skill = Skill { work: 700_000, blur: [0, 0], rivals: 24, slips: 0 };
/// The work for a hint, and for each search of a review.
pub const HINT_WORK: u64 = 300_000;
pub const REVIEW_WORK: u64 = 25_000;

/// `even_setup` takes the first deal that scores within this of even, or the best after this work.
pub const EVEN_ENOUGH: i32 = 150;
pub const EVEN_WORK: u64 = 150_000;
/// Of this many deals it drafts the likeliest, against this many imagined rivals.
pub const EVEN_BATCH: usize = 40;
pub const EVEN_RIVALS: usize = 1;

/// What the network scores for the first player in deals that prove even when they are played.
/// The weaker the players, the more the first move is worth.
pub fn even_score(table: AnimalTable, level: Option<Level>) -> i32 {
    match (table, level) {
        (AnimalTable::Classic, Some(Level::Hard)) => -100,
        (AnimalTable::Classic, None) => -130,
        (AnimalTable::Classic, Some(_)) => -350,
        (AnimalTable::Quick, Some(Level::Hard)) => -180,
        (AnimalTable::Quick, None) => -500,
        (AnimalTable::Quick, Some(_)) => -720,
    }
}

/// On `quick`, playing for a slip loses more matches than it saves.
pub fn aim(table: AnimalTable) -> Aim {
    match table {
        AnimalTable::Classic => Aim::Win,
        AnimalTable::Quick => Aim::Truth,
    }
}
