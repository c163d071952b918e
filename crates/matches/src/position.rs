//! All that the table draws of one moment in a match.

use std::cmp::Reverse;

use pins_and_paws::jungle::opponent::side::insertion_sort;
use pins_and_paws::jungle::{
    Action, Animal, Card, JungleError, Match, MatchEvent, MatchRecord, Seat, Species,
};
use serde::Serialize;

use crate::options::RulesInForce;
use crate::situation::Situation;

/// One moment in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Position {
    pub game: Match,
    pub situation: Situation,
    pub rules: RulesInForce,
    /// The figures of its table.
    pub animals: Vec<Animal>,
    /// How many of the record's actions are drafts. The battle's moves follow them.
    pub drafts: usize,
    /// All that has happened in the battle, oldest first.
    pub log: Vec<MatchEvent>,
    /// What its last action did; empty before the first.
    pub latest: Vec<MatchEvent>,
    /// By seat, the cards that began the battle, with each species together.
    pub places: [Vec<Card>; 2],
}

impl Position {
    pub fn of(game: Match) -> Result<Self, JungleError> {
        let actions = game.record().actions.iter();
        let drafts = actions.take_while(|action| matches!(action, Action::Draft { .. })).count();
        let start = match_after(&game, drafts)?;
        let in_order = |seat| {
            let mut cards = start.player(seat).cards.clone();
            insertion_sort(&mut cards, |card| Reverse((card.energy, card.life, card.species)));
            cards
        };
        let of_battle = |events: &[MatchEvent]| {
            events.iter().filter(|event| event.index() >= drafts).cloned().collect()
        };
        Ok(Self {
            situation: Situation::of(&game),
            rules: game.rules().into(),
            animals: Species::ALL.map(|species| game.table().animal(species).clone()).into(),
            drafts,
            log: of_battle(game.events()),
            latest: of_battle(game.last_events()),
            places: Seat::BOTH.map(in_order),
            game,
        })
    }
}

/// The match as it stood after its first `count` actions.
pub fn match_after(game: &Match, count: usize) -> Result<Match, JungleError> {
    let MatchRecord { setup, actions, .. } = game.record();
    Match::replay(&MatchRecord::new(setup.clone(), actions.iter().take(count).cloned().collect()))
}
