//! Every number that the opponent can be tuned by, apart from the trained weights.

use std::ops::RangeInclusive;

use super::beginner::Beginner;
use super::{Level, Skill};
use crate::jungle::{AnimalTable, FirstAttack, Setup};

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
pub const MOST_SUGGESTIONS: usize = 36;
pub const MOST_TEAMS_KEPT: usize = ROOT.killers;

/// The damage at which each band of blows that do not kill begins, in the table's unit.
pub const BLOW_BANDS: [f32; 5] = [0.1, 0.16, 0.28, 0.48, 0.75];
/// With fewer teams than this, all energy is priced alike.
pub const TEAMS_WORTH_PRICING: usize = 16;
/// How much energy is drained from an animal to learn its price, in the table's unit.
pub const PRICE_PROBE: f32 = 0.25;
/// How far the learnt prices count, from 0 to 1, against pricing all energy alike.
pub const PRICE_TRUST: f32 = 0.5;
/// How much dearer energy gets for each unit of a share, which favours spreading the cost.
pub const CROWDING_COST: f32 = 0.1;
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
/// No unproven position scores more than this.
pub const SUREST_SCORE: i32 = 30_000;

/// The solver is tried when each player has about this many choices at most.
pub const MOST_SOLVER_MOVES: usize = 32;
/// The solver gives up for good when it meets a position with more moves than this.
pub const WIDEST_SOLVER_POSITION: usize = 250;
/// It also gives up on a line of more moves than this, before the stack runs out.
pub const LONGEST_SOLVER_LINE: usize = 150;
/// The work of the solver's first try, and how many times more each later try gets.
pub const FIRST_SOLVER_WORK: u64 = 500;
pub const SOLVER_WORK_GROWTH: u64 = 4;
/// The size of the solver's table, at 16 bytes an entry.
pub const MOST_SOLVER_ENTRIES: u64 = 1 << 18;

pub const EASY: Beginner = Beginner { largest_team: 4, haste: 10, slips: 0 };
pub const MEDIUM: Skill = Skill::OneMove { blur: 1700, slips: 1 };
pub const HARD: Skill = Skill::Search { work: 400_000 };
/// Moves differ by less under `same-attack`, so they are misjudged by this percentage of the blur.
pub const SAME_ATTACK_BLUR: usize = 68;
/// How many imagined deals a player drafts for each seat before its own: with no search, and with.
pub const SHORT_PRACTICE: usize = 6;
pub const LONG_PRACTICE: usize = 24;
/// Each is drafted against this many of the other seat's, and counts this much of the next.
pub const PRACTICE_RIVALS: usize = 3;
pub const PRACTICE_MEMORY: f32 = 0.85;
/// The work for a hint, and for each search of a review.
pub const HINT_WORK: u64 = 180_000;
pub const REVIEW_WORK: u64 = 15_000;

/// `even_setup` takes the first deal that scores within this of even, or the best after this work.
pub const EVEN_ENOUGH: i32 = 150;
pub const EVEN_WORK: u64 = 100_000;
/// After this much practice, it drafts the likeliest of this many deals, against this many hands.
pub const EVEN_PRACTICE: usize = 12;
pub const EVEN_BATCH: usize = 40;
pub const EVEN_RIVALS: usize = 4;

/// For beginners it plays a deal up to this many times, while the lead of the seat that most deals
/// favour stays in this range. A deal that only looks even is likely to favour that seat too.
pub const EVEN_MATCHES: u32 = 150;
pub const EVEN_LEADS: RangeInclusive<i32> = -13..=4;
/// It takes the best deal so far after this many turns in all.
pub const EVEN_TURNS: u32 = 150_000;

/// What the network scores for the first player in deals that prove even when they are played.
pub fn even_score(setup: &Setup, level: Option<Level>) -> i32 {
    let [medium, hard] = match (setup.rules.first_attack, &setup.table) {
        (FirstAttack::Alone, AnimalTable::Balanced) => [-1_250, 100],
        (FirstAttack::Any, AnimalTable::Quick) => [-800, -120],
        (FirstAttack::Any, AnimalTable::Classic) => [-100, 0],
        (FirstAttack::Any, _) => [-100, -100],
        _ => [0, 0],
    };
    match level {
        Some(Level::Hard) => hard,
        Some(_) => medium,
        None => (medium + hard) / 2,
    }
}
