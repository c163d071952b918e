//! What the history's forms offer, and their limits.

use crate::night::{MAX_BOWLERS, MAX_GAMES};
use pins_and_paws::bowling::{NoTap, PERFECT_GAME, Rules, Scoring};
use pins_and_paws::league::MAX_HANDICAP;
use pins_and_paws::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH};
use serde::Serialize;
use sheets::MAX_SHEET_BYTES;

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HistoryOptions {
    pub rule_sets: Vec<Rules>,
    pub default_rules: Rules,
    pub longest_name: usize,
    pub longest_note: usize,
    pub highest_score: u16,
    pub highest_handicap: u16,
    pub most_bowlers: usize,
    pub most_games: usize,
    pub most_sheet_bytes: u32,
}

impl Default for HistoryOptions {
    fn default() -> Self {
        let no_taps = [None, Some(NoTap::Nine), Some(NoTap::Eight), Some(NoTap::Seven)];
        let under = |scoring| {
            no_taps.map(|no_tap| Rules::default().with_scoring(scoring).with_no_tap(no_tap))
        };
        Self {
            rule_sets: [Scoring::Traditional, Scoring::CurrentFrame].map(under).concat(),
            default_rules: Rules::default(),
            longest_name: MAX_NAME_LENGTH,
            longest_note: MAX_NOTE_LENGTH,
            highest_score: PERFECT_GAME,
            highest_handicap: MAX_HANDICAP,
            most_bowlers: MAX_BOWLERS,
            most_games: MAX_GAMES,
            most_sheet_bytes: MAX_SHEET_BYTES,
        }
    }
}
