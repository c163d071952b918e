//! A series: the games that one bowler bowled together, in order.
//!
//! That is their games of one night, each in its place, so a deleted game leaves a gap. A merger of
//! two names joins what only their spelling had parted, and a sheet may complete a night from the lane.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Found, Stored, is_imported};
use crate::night::{MAX_BOWLERS, NightGame};
pub(super) use crate::outlook::USUAL_LENGTH;
use pins_and_paws::league::names::name_key;

pub(super) struct Series<'a> {
    /// Those that the filter lets through, in order.
    pub games: Vec<SeriesGame<'a>>,
    /// Whether nothing says that they were bowled together, or in which order.
    pub is_loose: bool,
}

#[derive(Clone, Copy)]
pub(super) struct SeriesGame<'a> {
    pub stored: &'a Stored,
    pub game: NightGame<'a>,
    /// Its place in the series, from 0.
    pub place: usize,
}

/// What one of a night's bowlers bowled in it.
struct Part<'a> {
    stored: &'a Stored,
    games: &'a [NightGame<'a>],
    /// A bit for each game that they have, whatever the filter.
    places: u128,
}

/// Oldest first.
pub(super) fn all_series<'a>(found: &'a [Found]) -> Vec<Series<'a>> {
    let (mut all, mut alike) = (Vec::<Vec<Part>>::new(), HashMap::<_, Vec<usize>>::new());
    for found in found {
        let stored @ Stored { id, night, label_key, places, .. } = found.stored;
        for (key, games) in found.by_bowler() {
            let part = Part { stored, games, places: places[games[0].owner] };
            let occasion = (night.date().ok_or(id), label_key, night.rules());
            let earlier = alike.entry((key, occasion)).or_default();
            let mut latest = earlier.iter().rev().take(MAX_BOWLERS);
            match latest.find(|&&series| !key.is_empty() && part.belongs_with(&all[series])) {
                Some(&series) => all[series].push(part),
                None => {
                    earlier.push(all.len());
                    all.push(vec![part]);
                }
            }
        }
    }
    all.into_iter().map(Series::of).collect()
}

impl Part<'_> {
    fn belongs_with(&self, others: &[Self]) -> bool {
        let is_short = others.iter().chain([self]).map(Self::span).sum::<usize>() <= USUAL_LENGTH;
        others.iter().all(|other| {
            let is_apart = self.places & other.places == 0;
            if self.stored.id == other.stored.id {
                return is_apart;
            }
            // Where a sheet does not number its games, those of each spelling begin at the first.
            let are_imported = self.stored.is_imported() && other.stored.is_imported();
            let is_completed = is_apart && self.stored.is_imported() != other.stored.is_imported();
            is_completed
                || (is_apart || (are_imported && is_short))
                    && self.first_name() != other.first_name()
        })
    }

    fn span(&self) -> usize {
        span(self.places)
    }

    fn first_name(&self) -> String {
        name_key(self.stored.night.first_name(self.games[0].owner))
    }
}

fn span(places: u128) -> usize {
    (u128::BITS - places.leading_zeros()) as usize
}

impl<'a> Series<'a> {
    fn of(mut parts: Vec<Part<'a>>) -> Self {
        store::sort_by_key(&mut parts, |part| (Reverse(part.span()), &part.stored.id));
        let (mut games, mut taken) = (Vec::new(), 0);
        for &Part { stored, games: theirs, places } in &parts {
            let shift = if taken & places == 0 { 0 } else { span(taken) };
            taken |= places << shift;
            let placed = |&game| SeriesGame { stored, game, place: game.place.game + shift };
            games.extend(theirs.iter().map(placed));
        }
        store::sort_by_key(&mut games, |game| game.place);
        let stored = parts[0].stored;
        let is_lone = stored.night.date().is_none() && taken == 1;
        Self { games, is_loose: is_lone || stored.holds_loose_games() }
    }

    /// The finished games' places and scores. Loose games have none.
    pub fn scores(&self) -> impl Iterator<Item = (usize, u16)> {
        let games = self.games.iter().filter(|_| !self.is_loose);
        games.filter_map(|member| Some((member.place, member.game.entry.final_score()?)))
    }

    /// The key of its bowler's name.
    pub fn bowler_key(&self) -> &'a str {
        &self.games[0].stored.bowler_keys[self.games[0].game.owner]
    }

    /// The scores of each stretch of finished games with no gap in it.
    pub fn runs(&self) -> Vec<Vec<u16>> {
        let scores: Vec<_> = self.scores().collect();
        let runs = scores.chunk_by(|one, next| one.0 + 1 == next.0);
        runs.map(|run| run.iter().map(|&(_, score)| score).collect()).collect()
    }
}

impl Stored {
    fn is_imported(&self) -> bool {
        is_imported(&self.id)
    }

    /// The first release put all of a bowler's undated rows in one night.
    pub(super) fn holds_loose_games(&self) -> bool {
        self.night.date().is_none() && self.is_imported() && !self.night.is_stated_series()
    }
}
