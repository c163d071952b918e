//! What makes a night valid.

use super::{Line, MAX_BOWLERS, MAX_GAMES, MAX_TEAMS, Night, NightError, Play, is_baker};
use pins_and_paws::bowling::{FRAMES, PERFECT_GAME};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::MAX_HANDICAP;
use pins_and_paws::league::names::{MAX_NAME_LENGTH, tidy_name};

/// The highest typed total of a whole team, and its highest handicap: ten perfect games.
pub(super) const MAX_TEAM_SCORE: u16 = 3000;

impl Night {
    pub(super) fn checked(self) -> Result<Self, NightError> {
        if !(1..=MAX_BOWLERS).contains(&self.bowlers.len()) {
            return Err(NightError::BowlerCount { limit: MAX_BOWLERS });
        }
        if !(1..=MAX_GAMES).contains(&self.games.len()) || self.format.games > MAX_GAMES as u8 {
            return Err(NightError::GameCount { limit: MAX_GAMES });
        }
        sound(self.teams.len() <= MAX_TEAMS)?;
        sound(self.format.is_valid())?;
        name_length(&self.label)?;
        self.details.check()?;
        self.teams.iter().try_for_each(|team| name_length(&team.name))?;
        for (place, bowler) in self.bowlers.iter().enumerate() {
            bowler.formerly.iter().chain([&bowler.name]).try_for_each(|name| name_length(name))?;
            sound(self.place_of(bowler.id) == place)?;
            sound(bowler.planned.iter().all(|planned| planned.score <= PERFECT_GAME))?;
        }
        for lines in self.games.iter().chain(&self.next) {
            for (place, line) in lines.iter().enumerate() {
                sound(lines[..place].iter().all(|earlier| earlier.key() != line.key()))?;
                self.check_line(line, lines)?;
            }
        }
        sound(!self.next.as_deref().is_some_and(super::has_begun))?;
        Ok(self)
    }

    fn check_line(&self, line: &Line, game: &[Line]) -> Result<(), NightError> {
        let is_known = |id| self.place_of(id) < self.bowlers.len();
        sound(line.bowlers().all(is_known) && line.key() != (None, None))?;
        let is_teams = line.bowler.is_none();
        sound(line.credits.len() <= if is_teams { FRAMES.into() } else { 0 })?;
        if line.team.is_some_and(|team| usize::from(team) >= self.teams.len()) {
            return Err(NightError::NoSuchGame {});
        }
        name_length(&line.entry.ball)?;
        sound(line.entry.shared_from().is_none_or(|frame| (1..=FRAMES).contains(&frame)))?;
        if line.entry.average > Some(PERFECT_GAME) {
            return Err(NightError::ScoreTooHigh { limit: PERFECT_GAME });
        }
        let limit = if is_teams { MAX_TEAM_SCORE } else { MAX_HANDICAP };
        match &line.entry.play {
            _ if line.entry.handicap.unsigned_abs() > limit => {
                Err(NightError::HandicapTooHigh { limit })
            }
            Play::Total(total) | Play::Absent(total) => self.check_score(line, game, *total),
            Play::Balls(game) | Play::Dropped(game) if game.rules() != self.rules => {
                Err(NightError::RulesDoNotFit {})
            }
            Play::Dropped(game) => sound(!game.is_complete()),
            Play::Baker => sound(!is_teams),
            _ => Ok(()),
        }
    }

    pub(super) fn check_score(
        &self,
        line: &Line,
        game: &[Line],
        score: u16,
    ) -> Result<(), NightError> {
        let full =
            if line.bowler.is_some() || is_baker(game) { PERFECT_GAME } else { MAX_TEAM_SCORE };
        let limit = full / u16::from(FRAMES / self.rules.frames());
        if score > limit { Err(NightError::ScoreTooHigh { limit }) } else { Ok(()) }
    }
}

fn sound(is_valid: bool) -> Result<(), NightError> {
    if is_valid { Ok(()) } else { Err(NightError::DamagedNight {}) }
}

/// A name or a label as it is stored.
pub(super) fn name(typed: &str) -> Result<String, NightError> {
    let name = tidy_name(typed);
    name_length(&name).map(|()| name)
}

/// A night's day, from `YYYY-MM-DD`.
pub fn day(date: Option<&str>) -> Result<Option<Day>, NightError> {
    date.map(|text| Day::parse(text).ok_or(NightError::InvalidNightDate {})).transpose()
}

fn name_length(name: &str) -> Result<(), NightError> {
    length(name, MAX_NAME_LENGTH)
}

pub(super) fn length(text: &str, limit: usize) -> Result<(), NightError> {
    // `nth` and `count` are unrolled for speed, which would add to the lane's module.
    let length = text.chars().fold(0, |length, _| length + 1);
    if length > limit { Err(NightError::NameTooLong { limit }) } else { Ok(()) }
}
