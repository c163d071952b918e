//! The lanes and matches that are scored ball by ball. Each is a night whose id follows from the
//! tournament's, so it is one record on every device, however often it is sent.

use std::collections::HashMap;

use nights::night::{Format, LineUp, LineUpBowler, Night, NightDetails};
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::Score;
use serde::{Deserialize, Serialize};

use crate::Tournament;
use crate::error::{Checked, found};
use crate::saved::Id;

/// What a night is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Scored {
    Lane(usize),
    /// The ids of its two bowlers.
    Match(u16, u16),
}

impl Scored {
    pub fn night_id(self, tournament: &str) -> String {
        match self {
            Self::Lane(lane) => format!("{tournament}_lane{lane}"),
            Self::Match(one, other) => {
                format!("{tournament}_match{}-{}", one.min(other), one.max(other))
            }
        }
    }
}

/// The id of the tournament that the night with this id belongs to, and what it is for.
pub fn tournament_of(night: &str) -> Option<(&str, Scored)> {
    let (tournament, part) = night.split_once('_')?;
    let scored = match part.strip_prefix("match") {
        Some(pair) => pair
            .split_once('-')
            .and_then(|(one, other)| Some(Scored::Match(one.parse().ok()?, other.parse().ok()?)))?,
        None => Scored::Lane(part.strip_prefix("lane")?.parse().ok()?),
    };
    let is_id = (1..=64).contains(&tournament.len())
        && tournament.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    (is_id && scored.night_id(tournament) == night).then_some((tournament, scored))
}

/// What one bowler has finished in one night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneGames {
    pub(crate) night: String,
    pub(crate) name: String,
    /// Each game's place and score.
    games: Vec<(usize, u16)>,
}

impl LaneGames {
    /// Those of everyone who has begun a game.
    pub fn of(id: &str, night: &Night) -> Vec<Self> {
        let games: Vec<_> = night.games().collect();
        let series = games.chunk_by(|one, other| one.owner == other.owner).map(|own| Self {
            night: id.to_owned(),
            name: own[0].name.to_owned(),
            games: own
                .iter()
                .filter_map(|game| Some((game.place.game, game.entry.final_score()?)))
                .collect(),
        });
        series.collect()
    }
}

/// A tournament with the scores of its nights in place of any that were typed.
pub(crate) struct Counted<'a> {
    pub all: Tournament,
    pub typed: &'a Tournament,
    pub handicaps: Vec<i16>,
    /// The night of each entrant's game against someone, or in the qualifying round.
    pub sources: HashMap<(usize, Option<Id>, usize), &'a str>,
    /// The night of each match that has begun at the lane.
    pub matches: Vec<(Scored, &'a str)>,
    /// Those with scores who are not entered.
    pub strangers: Vec<&'a LaneGames>,
}

impl Tournament {
    pub(crate) fn counted<'a>(&'a self, lanes: &'a [LaneGames]) -> Counted<'a> {
        let handicaps = self.handicaps().expect("a tournament is checked when it is made");
        let (sources, matches, strangers) = Default::default();
        let mut counted =
            Counted { all: self.clone(), typed: self, handicaps, sources, matches, strangers };
        let entrants = || self.entrants.iter().enumerate();
        let aliases = entrants()
            .flat_map(|(place, entrant)| entrant.aliases.iter().map(move |alias| (alias, place)));
        let names = aliases.chain(entrants().map(|(place, entrant)| (&entrant.name, place)));
        let places: HashMap<_, _> = names.map(|(name, place)| (name_key(name), place)).collect();

        for series in lanes {
            let Some((_, scored)) = tournament_of(&series.night) else { continue };
            let place = places.get(&name_key(&series.name)).copied();
            let round = place.and_then(|place| match (scored, self.entrants[place].id) {
                (Scored::Lane(_), _) => Some(None),
                (Scored::Match(one, other), id) if id == one => Some(Some(other)),
                (Scored::Match(one, other), id) => (id == other).then_some(Some(one)),
            });
            if matches!(scored, Scored::Match(..)) {
                counted.matches.push((scored, &series.night));
            }
            let Some((place, against)) = place.zip(round) else {
                counted.strangers.extend(
                    (place.is_none()
                        && !series.games.is_empty()
                        && !self.guests.contains(&series.name))
                    .then_some(series),
                );
                continue;
            };
            for &(game, pins) in
                series.games.iter().filter(|(game, _)| *game < self.settings.length(against))
            {
                // Of two lanes that have one game of a bowler, their own counts.
                let cell = (place, against, game);
                if !counted.sources.contains_key(&cell)
                    || scored == Scored::Lane(self.entrants[place].lane)
                {
                    counted.sources.insert(cell, &series.night);
                    counted.all.entrants[place].set_score(against, game, Score::Pins(pins));
                }
            }
        }
        counted
    }

    /// An unbowled night with the bowlers and their handicaps. It begins after the games that most of them have.
    pub fn night_for(&self, scored: Scored, lanes: &[LaneGames]) -> Checked<Night> {
        let Counted { all, handicaps, .. } = self.counted(lanes);
        let bowlers: Vec<(usize, Option<Id>)> = match scored {
            Scored::Lane(lane) => self.on_lane(lane).map(|place| (place, None)).collect(),
            Scored::Match(one, other) => {
                vec![
                    (found(self.place_of(one))?, Some(other)),
                    (found(self.place_of(other))?, Some(one)),
                ]
            }
        };
        let games = self.settings.length(found(bowlers.first())?.1);
        let has_scores = |game| {
            let done = bowlers.iter().filter(|&&(place, against)| {
                all.entrants[place].score(against, game) != Score::Awaited
            });
            2 * done.count() > bowlers.len()
        };
        let first = (0..games - 1).rposition(has_scores).map_or(0, |last| last + 1);
        let listed = |&(place, _): &(usize, _)| LineUpBowler {
            name: self.entrants[place].name.clone(),
            handicap: handicaps[place],
            ..LineUpBowler::default()
        };
        let line_up = LineUp {
            date: self.settings.date.clone(),
            label: self.settings.name.clone(),
            format: Format { games: games as u8, ..Format::default() },
            bowlers: bowlers.iter().map(listed).collect(),
            ..LineUp::default()
        };
        let mut night =
            found(Night::new(&line_up).and_then(|night| night.starting_at(first)).ok())?;
        if let Scored::Lane(lane) = scored {
            found(
                night
                    .set_details(&NightDetails {
                        lanes: lane.to_string(),
                        ..NightDetails::default()
                    })
                    .ok(),
            )?;
        }
        Ok(night)
    }
}
