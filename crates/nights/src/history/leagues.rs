//! The games that were typed in the grid of a league or a tournament. A bowler may have scored or imported them too, and
//! they then count once.

use std::collections::HashMap;

use serde::Serialize;

use super::series::USUAL_LENGTH;
use super::{History, Stored};
use crate::night::{Night, NightGame};
use pins_and_paws::calendar::Day;

/// One team's scores in a week, from 0. A tournament's lanes and matches have no week.
#[derive(Clone, Debug)]
pub struct LeagueNight {
    pub week: Option<usize>,
    pub night: Night,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct LeagueWeek {
    /// The id of the season, or of the tournament.
    pub season: String,
    pub week: Option<usize>,
}

/// Each game's place and score.
type Scores = Vec<(usize, u16)>;
/// A series' day, or its scores for a league that has no dates.
type Occasion = Result<Option<Day>, Scores>;

/// The series that count already, by bowler, and by day or with none by their scores. Each has its night's id.
#[derive(Default)]
struct Counted(HashMap<(String, Occasion), Vec<(String, Scores)>>);

impl History {
    /// Adds or replaces the typed scores of the season with this id.
    pub fn put_league(&mut self, id: &str, nights: Vec<LeagueNight>) {
        self.leagues.insert(id.to_owned(), nights);
        self.league_games.take();
    }

    pub(super) fn league_games(&self) -> &[Stored] {
        self.league_games.get_or_init(|| {
            let (mut counted, mut kept) = (Counted::default(), Vec::new());
            self.nights
                .values()
                .filter(|_| !self.leagues.is_empty())
                .for_each(|stored| counted.add(stored));
            for (season, nights) in &self.leagues {
                let first = kept.len();
                for (number, LeagueNight { week, night }) in nights.iter().enumerate() {
                    let mut rest = night.clone();
                    for place in counted.repeated(&Stored::new(season, 0, night.clone())) {
                        rest.remove_game(place).ok();
                    }
                    let league = Some(LeagueWeek { season: season.clone(), week: *week });
                    kept.push(Stored {
                        league,
                        ..Stored::new(&format!("{season}/{number:05}"), 0, rest)
                    });
                }
                // A league may be stored twice, as when its file was opened again and both were kept.
                kept[first..].iter().for_each(|stored| counted.add(stored));
            }
            kept
        })
    }
}

impl Counted {
    fn add(&mut self, stored: &Stored) {
        for (key, games) in series(stored) {
            let scores = scores(&games);
            for occasion in [Ok(stored.night.date()), Err(scores.clone())] {
                self.0
                    .entry((key.clone(), occasion))
                    .or_default()
                    .push((stored.id.clone(), scores.clone()));
            }
        }
    }

    /// The games of each series that mostly agrees with a counted one.
    fn repeated(&self, stored: &Stored) -> Vec<crate::night::Place> {
        let mut repeated = Vec::new();
        for (key, games) in series(stored) {
            let own = scores(&games);
            let occasion = match stored.night.date() {
                None if own.len() < USUAL_LENGTH => continue,
                None => Err(own.clone()),
                date => Ok(date),
            };
            // A tournament has already left out what its own nights hold.
            let others = self.0.get(&(key, occasion)).into_iter().flatten();
            for (_, other) in others.filter(|(id, _)| !id.starts_with(&format!("{}_", stored.id))) {
                // Each counted game stands for one of these, and first for the one in its place.
                let (mut free, mut rest) = (other.clone(), own.clone());
                let mut pair_off = |is_pair: fn((usize, u16), (usize, u16)) -> bool| {
                    rest.retain(|&game| {
                        let found = free.iter().position(|&other| is_pair(game, other));
                        found.map(|found| free.remove(found)).is_none()
                    });
                    own.len() - rest.len()
                };
                pair_off(|game, other| game == other);
                if 2 * pair_off(|game, other| game.1 == other.1) > own.len().min(other.len()) {
                    pair_off(|game, other| game.0 == other.0);
                    let is_there =
                        |game: &&NightGame| rest.iter().all(|left| left.0 != game.place.game);
                    repeated.extend(games.iter().filter(is_there).map(|game| game.place));
                }
            }
        }
        repeated
    }
}

fn series(stored: &Stored) -> Vec<(String, Vec<NightGame<'_>>)> {
    let games: Vec<_> =
        stored.night.games().filter(|game| game.entry.final_score().is_some()).collect();
    let by_bowler = games.chunk_by(|one, other| one.owner == other.owner);
    by_bowler.map(|games| (stored.bowler_keys[games[0].owner].clone(), games.to_vec())).collect()
}

fn scores(games: &[NightGame]) -> Scores {
    games.iter().map(|game| (game.place.game, game.entry.scratch())).collect()
}
