//! The ids of imported nights. Every release has made them in this way, so they must stay as they are.

use std::collections::HashMap;

use formats::fingerprint;

use super::incoming::Series;
use crate::night::Entry;
use pins_and_paws::bowling::{Game, Rules, Scoring};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

pub(super) const PREFIX: &str = "sheet-";
/// Fewer totals than this, with no date, come up again in other sheets.
pub(super) const TELLING_TOTALS: usize = 4;

/// A series that says too little of itself is known by the games before it. `games` has each row's hash.
pub(super) fn assign(all: &mut [Series], games: &[u64]) {
    let mut repeats = HashMap::<u64, usize>::new();
    for Series { id, former_ids, rows, night, .. } in all {
        let says_enough = night.date.is_some()
            || night.cards.iter().flatten().any(|card| card.entry.game().is_some());
        let hash_within = |length: usize| {
            let own: Vec<_> = rows.iter().copied().filter(|&row| row < length).collect();
            let is_telling = says_enough || own.len() >= TELLING_TOTALS;
            let first = own.first()?.saturating_sub(TELLING_TOTALS);
            let around = (first..length).take(if is_telling { 0 } else { TELLING_TOTALS });
            let context = around.filter(|row| !own.contains(row));
            Some(of_games(own.iter().copied().chain(context).map(|row| games[row])))
        };
        let hash = hash_within(games.len()).unwrap_or_default();
        let repeat = repeats.entry(hash).and_modify(|count| *count += 1).or_default();
        *id = format!("{PREFIX}{hash:x}-{repeat}");
        if !says_enough {
            let lengths =
                (1..TELLING_TOTALS.min(games.len())).chain(rows.iter().map(|row| row + 1));
            let others = lengths.rev().filter_map(hash_within).filter(|&other| other != hash);
            former_ids.extend(others.map(|hash| format!("{PREFIX}{hash:x}-0")));
        }
    }
}

pub(super) fn of_games(games: impl Iterator<Item = u64>) -> u64 {
    fingerprint(games.flat_map(u64::to_le_bytes))
}

/// Labels, handicaps and leaves are left out: a game is the same game without them.
pub(super) fn of_game(name: &str, date: Option<Day>, rules: Rules, entry: &Entry) -> u64 {
    let pins = entry.game().into_iter().flat_map(Game::throws).map(|throw| throw.pins);
    let (key, date) = (name_key(name), date.map(|day| day.to_string()).unwrap_or_default());
    let rules = [rules.strike_count(), u8::from(rules.scoring == Scoring::CurrentFrame)];
    let who_and_when = key.bytes().chain([0]).chain(date.bytes());
    fingerprint(who_and_when.chain(rules).chain(entry.scratch().to_le_bytes()).chain(pins))
}
