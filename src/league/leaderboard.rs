//! The qualifying round of a tournament.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::names::{MAX_NAME_LENGTH, name_key};
use super::season::{Fault, within};
use super::{HandicapError, HandicapTerms, SeasonError, handicap};
use crate::bowling::PERFECT_GAME;

/// The most games in a qualifying round.
pub const MAX_QUALIFYING_GAMES: usize = 48;
const MAX_ENTRANTS: usize = 5000;

/// A round in which everyone bowls the same number of games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Qualifying {
    /// How many games each entrant bowls.
    pub games: usize,
    /// None for a scratch event.
    #[serde(default)]
    pub handicap: Option<HandicapTerms>,
    /// How many go through.
    #[serde(default)]
    pub cut: Option<usize>,
    /// Those who tie stay in this order.
    pub entrants: Vec<Entrant>,
}

/// A bowler in a qualifying round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entrant {
    /// No two entrants have one name.
    pub name: String,
    /// With none, they bowl scratch.
    #[serde(default)]
    pub average: Option<f64>,
    /// None for a game that is not bowled yet.
    pub games: Vec<Option<u16>>,
}

/// A line of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Placing {
    /// The entrant's name.
    pub name: String,
    /// From 1. Those who tie share the best of their places.
    pub place: usize,
    /// The pins so far.
    pub pins: u32,
    /// The same, with the handicap of each game that is bowled.
    pub pins_with_handicap: u32,
    /// Pins with handicap above the last place that goes through. None with no cut.
    pub over_cut: Option<i32>,
}

impl Qualifying {
    /// A scratch round with no cut.
    pub fn new(games: usize, entrants: Vec<Entrant>) -> Self {
        Self { games, handicap: None, cut: None, entrants }
    }

    /// Checks the round, and gives each entrant's handicap.
    #[doc(hidden)]
    pub fn handicaps(&self) -> Result<Vec<i16>, SeasonError> {
        within("games", self.games, 1, MAX_QUALIFYING_GAMES)?;
        within("entrants", self.entrants.len(), 0, MAX_ENTRANTS)?;
        within("cut", self.cut.unwrap_or(1), 1, MAX_ENTRANTS)?;
        let terms = self.handicap.unwrap_or(HandicapTerms::new(0, 0));
        handicap(0.0, terms).map_err(out_of_range)?;
        let mut keys = HashSet::new();
        let mut of = |Entrant { name, average, games }: &Entrant| {
            let (key, is_too_high) = (name_key(name), |score| score > Some(PERFECT_GAME));
            if key.is_empty() {
                Err(Fault::MissingName {})
            } else if name.chars().count() > MAX_NAME_LENGTH {
                Err(Fault::NameTooLong { limit: MAX_NAME_LENGTH })
            } else if !keys.insert(key) {
                Err(Fault::RepeatedName {})
            } else if games.len() > self.games {
                Err(Fault::GameCount { found: games.len(), expected: self.games })
            } else if let Some(game) = games.iter().copied().position(is_too_high) {
                Err(Fault::InvalidScore { game: game + 1, score: games[game].unwrap_or(0) })
            } else {
                average.map_or(Ok(0), |average| handicap(average, terms).map_err(out_of_range))
            }
        };
        let named = |entrant: &Entrant| {
            of(entrant)
                .map_err(|fault| SeasonError { bowler: Some(entrant.name.clone()), ..fault.into() })
        };
        self.entrants.iter().map(named).collect()
    }
}

impl Entrant {
    /// An entrant with these scores.
    pub fn new(name: impl Into<String>, average: Option<f64>, games: Vec<Option<u16>>) -> Self {
        Self { name: name.into(), average, games }
    }
}

/// The entrants in order of their pins with handicap.
///
/// ```
/// use pins_and_paws::league::{Entrant, Qualifying, leaderboard};
///
/// let entrants = [("Ana", 190), ("Bo", 215)].map(|(name, pins)| Entrant::new(name, None, vec![Some(pins)]));
/// let mut event = Qualifying::new(1, entrants.into());
/// event.cut = Some(1);
/// let board = leaderboard(&event)?;
/// assert_eq!((&*board[1].name, board[1].place, board[1].over_cut), ("Ana", 2, Some(-25)));
/// # Ok::<(), pins_and_paws::league::SeasonError>(())
/// ```
///
/// # Errors
/// If a number is out of range, or a name is missing or repeated. The error names the entrant.
pub fn leaderboard(event: &Qualifying) -> Result<Vec<Placing>, SeasonError> {
    let series =
        |(entrant, handicap): (&Entrant, i16)| series(entrant.games.iter().copied(), handicap);
    let series: Vec<_> = event.entrants.iter().zip(event.handicaps()?).map(series).collect();
    let totals: Vec<_> = series.iter().map(|&(_, total)| (total, 1)).collect();
    let placing = |Rank { index, place, over_cut }| Placing {
        name: event.entrants[index].name.clone(),
        place,
        pins: series[index].0,
        pins_with_handicap: series[index].1,
        over_cut,
    };
    Ok(rank(&totals, event.cut).into_iter().map(placing).collect())
}

/// The pins of some games, without and with handicap.
#[doc(hidden)]
pub fn series(games: impl Iterator<Item = Option<u16>>, handicap: i16) -> (u32, u32) {
    games.flatten().map(u32::from).fold((0, 0), |(pins, total), game| {
        (pins + game, total + game.saturating_add_signed(handicap.into()))
    })
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Rank {
    pub index: usize,
    pub place: usize,
    pub over_cut: Option<i32>,
}

/// Orders pairs of pins and games, none of them 0 games, by their pins a game. Ties keep their order.
#[doc(hidden)]
pub fn rank(totals: &[(u32, u32)], cut: Option<usize>) -> Vec<Rank> {
    // The pins by which one is ahead of another, times the other's games.
    let lead = |one: usize, other: usize| {
        let [(pins, games), (their_pins, their_games)] = [totals[one], totals[other]];
        i64::from(pins) * i64::from(their_games) - i64::from(their_pins) * i64::from(games)
    };
    let mut order = Vec::new();
    for index in 0..totals.len() {
        order.insert(order.partition_point(|&above| lead(above, index) >= 0), index);
    }
    let last = cut.and_then(|cut| order[..cut.min(order.len())].last());
    let over = |index, last: usize| {
        let (lead, games) = (lead(index, last), i64::from(totals[last].1));
        // A part of a pin counts as one, so that only a tie reads 0.
        (lead.signum() * ((lead.abs() + games - 1) / games)) as i32
    };
    let rank = |&index: &usize| Rank {
        index,
        place: 1 + order.partition_point(|&above| lead(above, index) > 0),
        over_cut: last.map(|&last| over(index, last)),
    };
    order.iter().map(rank).collect()
}

fn out_of_range(error: HandicapError) -> Fault {
    let (what, limit) = match error {
        HandicapError::InvalidAverage { limit } => ("average", limit),
        HandicapError::InvalidBase { limit } => ("base", limit),
        HandicapError::InvalidPercent { limit } => ("percent", limit),
    };
    Fault::OutOfRange { what, least: 0, most: limit.into() }
}
