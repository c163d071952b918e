//! What the history's forms offer, and their limits.

use pins_and_paws::bowling::{NoTap, PERFECT_GAME, Rules, Scoring};
use pins_and_paws::league::MAX_SHEET_BYTES;
use pins_and_paws::league::names::MAX_NAME_LENGTH;
use serde::Serialize;

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HistoryOptions {
    pub rule_sets: Vec<Rules>,
    pub default_rules: Rules,
    pub longest_name: usize,
    pub highest_score: u16,
    pub most_sheet_bytes: u32,
}

impl Default for HistoryOptions {
    fn default() -> Self {
        let no_taps = [None, Some(NoTap::Nine), Some(NoTap::Eight), Some(NoTap::Seven)];
        let under =
            |scoring| no_taps.map(|it| Rules::default().with_scoring(scoring).with_no_tap(it));
        Self {
            rule_sets: [Scoring::Traditional, Scoring::CurrentFrame].map(under).concat(),
            default_rules: Rules::default(),
            longest_name: MAX_NAME_LENGTH,
            highest_score: PERFECT_GAME,
            most_sheet_bytes: MAX_SHEET_BYTES,
        }
    }
}
