//! Which nights and games are wanted.

use serde::Deserialize;

use super::Stored;
use crate::night::{Night, NightGame};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

/// Which games are wanted. What is not given does not narrow them, and any spelling will do.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct HistoryFilter {
    /// Empty for games with no name.
    pub bowler: Option<String>,
    /// Empty for nights with none.
    pub label: Option<String>,
    /// The first day.
    pub from: Option<Day>,
    /// The last day.
    pub to: Option<Day>,
    pub centre: Option<String>,
    pub lanes: Option<String>,
    pub oil: Option<String>,
    pub ball: Option<String>,
    /// Words that the note holds, in any order.
    pub note: Option<String>,
}

/// A filter, with each text as its [`name_key`].
pub(super) struct Matcher {
    bowler: Option<String>,
    label: Option<String>,
    days: [Option<Day>; 2],
    setting: [Option<String>; 3],
    ball: Option<String>,
    note: Vec<String>,
}

impl Matcher {
    pub fn new(filter: &HistoryFilter) -> Self {
        let key = |text: &Option<String>| text.as_deref().map(name_key);
        let words = filter.note.iter().flat_map(|note| note.split_whitespace());
        Self {
            bowler: key(&filter.bowler),
            label: key(&filter.label),
            days: [filter.from, filter.to],
            setting: [&filter.centre, &filter.lanes, &filter.oil].map(key),
            ball: key(&filter.ball),
            note: words.map(name_key).collect(),
        }
    }

    pub fn passes_night(&self, Stored { night, label_key, .. }: &Stored) -> bool {
        let ([from, to], date) = (self.days, night.date());
        self.label.as_ref().is_none_or(|label| label == label_key)
            && from.is_none_or(|from| date >= Some(from))
            && to.is_none_or(|to| date.is_some_and(|date| date <= to))
            && self.setting.iter().zip(setting(night)).all(|(wanted, text)| fits(wanted, text))
            && self.note.iter().all(|word| name_key(&night.details().note).contains(word))
    }

    pub fn passes_bowler(&self, stored: &Stored, owner: usize) -> bool {
        self.bowler.as_ref().is_none_or(|key| *key == stored.bowler_keys[owner])
    }

    pub fn passes_ball(&self, game: &NightGame) -> bool {
        fits(&self.ball, &game.entry.ball)
    }
}

/// Its centre, lanes and oil pattern.
pub(super) fn setting(night: &Night) -> [&str; 3] {
    let details = night.details();
    [&details.centre, &details.lanes, &details.oil]
}

fn fits(wanted: &Option<String>, text: &str) -> bool {
    wanted.as_ref().is_none_or(|key| *key == name_key(text))
}
