//! The ids of imported nights. They come from the games, so that two devices make the same ones.

use std::collections::HashMap;

use formats::fingerprint;

use super::ImportChoices;
use super::incoming::Incoming;
use super::memory::rule_bytes;
use crate::night::{Entry, MAX_GAMES};
use pins_and_paws::bowling::{Game, Rules};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

const PREFIX: &str = "sheet-";
/// Fewer totals than this, with no date, come up again in other sheets.
const TELLING_TOTALS: usize = 4;

pub(super) fn is_imported(id: &str) -> bool {
    id.starts_with(PREFIX)
}

/// The id of each series. One that says too little of itself is known by the games before it.
pub(super) fn of_series(incoming: &Incoming) -> Vec<String> {
    let mut repeats = Repeats::default();
    let mut ids = Vec::with_capacity(incoming.series.len());
    for series in &incoming.series {
        let own = series.rows.iter().map(|&row| &incoming.rows[row]);
        let is_telling = series.date.is_some()
            || series.rows.len() >= TELLING_TOTALS
            || own.clone().any(|row| row.score.has_balls());
        let first = series.rows[0].saturating_sub(TELLING_TOTALS);
        let around = (first..incoming.rows.len()).take(if is_telling { 0 } else { TELLING_TOTALS });
        let context =
            around.filter(|row| !series.rows.contains(row)).map(|row| &incoming.rows[row]);
        ids.push(repeats.id(of_games(own.chain(context).map(|row| row.print))));
    }
    ids
}

/// The nights that the first release made of this sheet, each with its rows.
pub(super) fn first_release_nights(
    incoming: &Incoming,
    choices: &ImportChoices,
) -> HashMap<String, Vec<usize>> {
    let (mut nights, mut open) = (Vec::<Vec<usize>>::new(), HashMap::new());
    for (index, row) in incoming.rows.iter().enumerate() {
        let bowler = row.game.bowler.as_deref().unwrap_or(&choices.bowler);
        let label = row.game.label.as_deref().unwrap_or(&choices.label);
        let key = (bowler, &row.game.date, label, row.game.rules);
        let place = open.entry(key).or_insert(nights.len());
        if nights.get(*place).is_none_or(|rows| rows.len() == MAX_GAMES) {
            *place = nights.len();
            nights.push(Vec::new());
        }
        nights[*place].push(index);
    }
    let mut repeats = Repeats::default();
    let with_id = |rows: Vec<usize>| {
        (repeats.id(of_games(rows.iter().map(|&row| incoming.rows[row].print))), rows)
    };
    nights.into_iter().map(with_id).collect()
}

/// Whether a night of these games would have had this id.
pub(super) fn is_made_of(id: &str, games: impl Iterator<Item = u64>) -> bool {
    id.starts_with(&format!("{PREFIX}{:x}-", of_games(games)))
}

pub(super) fn of_games(games: impl Iterator<Item = u64>) -> u64 {
    fingerprint(games.flat_map(u64::to_le_bytes))
}

/// Labels, handicaps and leaves are left out: a game is the same game without them.
pub(super) fn of_game(name: &str, date: Option<Day>, rules: Rules, entry: &Entry) -> u64 {
    let pins = entry.game().into_iter().flat_map(Game::throws).map(|throw| throw.pins);
    let (key, date) = (name_key(name), date.map(|day| day.to_string()).unwrap_or_default());
    let who_and_when = key.bytes().chain([0]).chain(date.bytes());
    fingerprint(
        who_and_when.chain(rule_bytes(rules)).chain(entry.scratch().to_le_bytes()).chain(pins),
    )
}

#[derive(Default)]
struct Repeats(HashMap<u64, usize>);

impl Repeats {
    fn id(&mut self, print: u64) -> String {
        let repeat = self.0.entry(print).and_modify(|count| *count += 1).or_default();
        format!("{PREFIX}{print:x}-{repeat}")
    }
}
