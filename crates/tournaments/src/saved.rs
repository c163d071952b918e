//! The stored tournament. `docs/reference/formats.md` describes the fields.

use formats::{Stored, UnknownVersion, fingerprint};
use pins_and_paws::bowling::PERFECT_GAME;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::{MAX_NAME_LENGTH, name_key, tidy_name};
use pins_and_paws::league::season::{Fault, Score, within};
use pins_and_paws::league::{self, HandicapTerms, Qualifying, SeasonError};
use serde::{Deserialize, Serialize};

use crate::error::{Checked, TournamentError, TournamentProblem};

pub(crate) const VERSION: u32 = 1;
pub const MAX_ENTRANTS: usize = 200;
const MAX_LANE: usize = 200;
pub(crate) const MAX_MATCH_GAMES: usize = 5;

pub(crate) type Id = u16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Tournament {
    pub(crate) version: u32,
    pub(crate) settings: TournamentSettings,
    pub(crate) entrants: Vec<Entrant>,
    /// Those who tied across the cut, and those of them who have won a place.
    pub(crate) roll_off: [Vec<Id>; 2],
    /// As they were when the final began.
    pub(crate) seeds: Vec<Id>,
    /// Later seeds, which the organiser chose not to use.
    pub(crate) declined: Vec<Id>,
    /// The winner and the loser of each tied match.
    pub(crate) match_roll_offs: Vec<[Id; 2]>,
    /// Those who bowl on a lane and are not to be asked about.
    pub(crate) guests: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct TournamentSettings {
    pub name: String,
    pub date: Option<String>,
    pub games: usize,
    pub handicap: Option<HandicapTerms>,
    pub first_lane: usize,
    /// With none, as many as suit the entrants.
    pub lanes: Option<usize>,
    /// Whether everyone moves a pair along after each game.
    pub moves: bool,
    /// With none, a final has its usual number.
    pub cut: Option<usize>,
    #[serde(rename = "final")]
    pub final_kind: Option<FinalKind>,
    /// In a bracket. A stepladder's match is one game.
    pub match_games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FinalKind {
    Stepladder,
    Bracket,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Entrant {
    pub id: Id,
    pub name: String,
    pub average: Option<u16>,
    pub team: String,
    pub division: String,
    pub lane: usize,
    pub withdrawn: bool,
    /// Other names that a lane's night may have for them.
    pub aliases: Vec<String>,
    /// The qualifying games, under no opponent, and those of each match.
    pub scores: Vec<(Option<Id>, Vec<Score>)>,
}

impl Default for TournamentSettings {
    fn default() -> Self {
        Self {
            name: String::new(),
            date: None,
            games: 3,
            handicap: None,
            first_lane: 1,
            lanes: None,
            moves: false,
            cut: None,
            final_kind: None,
            match_games: 1,
        }
    }
}

impl TournamentSettings {
    pub(crate) fn cut(&self) -> Option<usize> {
        let usual = |kind| if kind == FinalKind::Stepladder { 5 } else { 8 };
        self.cut.or(self.final_kind.map(usual))
    }

    /// Of the qualifying round, or of a match against someone.
    pub(crate) fn length(&self, against: Option<Id>) -> usize {
        match (against, self.final_kind) {
            (None, _) => self.games,
            (_, Some(FinalKind::Bracket)) => self.match_games,
            _ => 1,
        }
    }

    pub(crate) fn check(&self) -> Result<(), SeasonError> {
        within("games", self.games, 1, league::leaderboard::MAX_QUALIFYING_GAMES)?;
        within("firstLane", self.first_lane, 1, MAX_LANE)?;
        within("lanes", self.lanes.unwrap_or(1), 1, MAX_LANE)?;
        within("cut", self.cut.unwrap_or(2), 2, MAX_ENTRANTS)?;
        within("matchGames", self.match_games, 1, MAX_MATCH_GAMES)?;
        let is_day = self.date.as_deref().is_none_or(|date| Day::parse(date).is_some());
        is_day.then_some(()).ok_or(Fault::InvalidDate {}.into())
    }
}

impl Entrant {
    pub fn score(&self, against: Option<Id>, game: usize) -> Score {
        let series = self.scores.iter().find(|series| series.0 == against);
        series.and_then(|series| series.1.get(game)).copied().unwrap_or_default()
    }

    /// Whether they have any pins in the qualifying round, or else in the final.
    pub fn has_bowled(&self, in_final: bool) -> bool {
        let own = self.scores.iter().filter(|series| series.0.is_some() == in_final);
        own.flat_map(|series| &series.1).any(|score| score.pins().is_some())
    }

    /// One set of scores has one form, whatever order they came in.
    pub fn set_score(&mut self, against: Option<Id>, game: usize, score: Score) {
        let place = self.scores.partition_point(|series| series.0 < against);
        if self.scores.get(place).is_none_or(|series| series.0 != against) {
            self.scores.insert(place, (against, Vec::new()));
        }
        let games = &mut self.scores[place].1;
        games.resize(games.len().max(game + 1), Score::Awaited);
        games[game] = score;
        while games.pop_if(|score| *score == Score::Awaited).is_some() {}
        self.scores.retain(|series| !series.1.is_empty());
    }
}

pub fn open<S: Stored<Error: From<TournamentError>>>(stored: &S) -> Result<Tournament, S::Error> {
    match stored.version()? {
        VERSION => Ok(stored.read::<Tournament>()?.checked()?),
        version => {
            Err(TournamentError::Fault(UnknownVersion { version, supported: VERSION }.into())
                .into())
        }
    }
}

impl Tournament {
    pub fn name(&self) -> &str {
        &self.settings.name
    }

    pub fn entrant_count(&self) -> usize {
        self.entrants.len()
    }

    pub(crate) fn place_of(&self, id: Id) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.id == id)
    }

    /// The ids of each two who have a score against each other.
    pub(crate) fn matches(&self) -> Vec<[Id; 2]> {
        let mut pairs = Vec::new();
        for entrant in &self.entrants {
            for other in entrant.scores.iter().filter_map(|series| series.0) {
                if !pairs.contains(&[other, entrant.id]) {
                    pairs.push([entrant.id, other]);
                }
            }
        }
        pairs
    }

    /// It follows from the name, so two devices that add one entrant add the same one.
    pub(crate) fn new_id(&self, name: &str) -> Id {
        let first = fingerprint(name_key(name).bytes()) as Id;
        (0..=Id::MAX)
            .map(|step| first.wrapping_add(step))
            .find(|&id| self.place_of(id).is_none())
            .unwrap_or(first)
    }

    /// It also checks the names, the averages and the handicap's terms.
    pub(crate) fn handicaps(&self) -> Result<Vec<i16>, SeasonError> {
        let entrant = |Entrant { name, average, .. }: &Entrant| {
            league::Entrant::new(name, average.map(f64::from), Vec::new())
        };
        let mut round =
            Qualifying::new(self.settings.games, self.entrants.iter().map(entrant).collect());
        round.handicap = self.settings.handicap;
        round.handicaps()
    }

    pub(crate) fn checked(mut self) -> Checked<Self> {
        self.settings.check()?;
        within("entrants", self.entrants.len(), 0, MAX_ENTRANTS)?;
        let texts = self.entrants.iter_mut().flat_map(|entrant| {
            [&mut entrant.name, &mut entrant.team, &mut entrant.division]
                .into_iter()
                .chain(&mut entrant.aliases)
        });
        for text in texts.chain([&mut self.settings.name]) {
            *text = tidy_name(text);
            if text.chars().count() > MAX_NAME_LENGTH {
                let mut error = SeasonError::from(Fault::NameTooLong { limit: MAX_NAME_LENGTH });
                error.bowler = Some(text.clone());
                return Err(error.into());
            }
        }
        self.handicaps()?;
        let is_score = |score: &Score| {
            matches!(score, Score::Pins(..=PERFECT_GAME) | Score::Out | Score::Awaited)
        };
        let is_sound = |(place, entrant): (usize, &Entrant)| {
            self.place_of(entrant.id) == Some(place)
                && entrant.scores.is_sorted_by(|one, next| one.0 < next.0)
                && entrant.scores.iter().flat_map(|series| &series.1).all(is_score)
        };
        let is_seeded_once = |(seed, id)| !self.seeds[..seed].contains(id);
        let is_sound = self.entrants.iter().enumerate().all(is_sound)
            && self.seeds.len() <= MAX_ENTRANTS
            && self.seeds.iter().enumerate().all(is_seeded_once);
        if is_sound { Ok(self) } else { Err(TournamentProblem::DamagedTournament {}.into()) }
    }
}
