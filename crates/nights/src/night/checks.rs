//! What makes a night valid.

use super::{Entry, MAX_BOWLERS, MAX_GAMES, Night, NightError, Play};
use pins_and_paws::bowling::PERFECT_GAME;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::MAX_HANDICAP;
use pins_and_paws::league::names::{MAX_NAME_LENGTH, tidy_name};

impl Night {
    pub(super) fn checked(self) -> Result<Self, NightError> {
        if !(1..=MAX_BOWLERS).contains(&self.bowlers.len()) || self.teams.len() > MAX_BOWLERS {
            return Err(NightError::BowlerCount { limit: MAX_BOWLERS });
        }
        if !(1..=MAX_GAMES).contains(&self.game_count()) {
            return Err(NightError::GameCount { limit: MAX_GAMES });
        }
        length(&self.label)?;
        self.teams.iter().try_for_each(|team| length(team))?;
        for bowler in &self.bowlers {
            length(&bowler.name)?;
            if bowler.team.is_some_and(|team| usize::from(team) >= self.teams.len()) {
                return Err(NightError::NoSuchGame {});
            }
            if bowler.games.len() != self.game_count() {
                return Err(NightError::DamagedNight {});
            }
            bowler.games.iter().flatten().try_for_each(|entry| self.check_entry(entry))?;
        }
        Ok(self)
    }

    fn check_entry(&self, entry: &Entry) -> Result<(), NightError> {
        match &entry.play {
            _ if entry.handicap > MAX_HANDICAP => {
                Err(NightError::HandicapTooHigh { limit: MAX_HANDICAP })
            }
            Play::Total(total) | Play::Absent(total) => score(*total),
            Play::Dropped(game) if game.is_complete() => Err(NightError::DamagedNight {}),
            Play::Balls(game) | Play::Dropped(game) if game.rules() != self.rules => {
                Err(NightError::RulesDoNotFit {})
            }
            Play::Balls(_) | Play::Dropped(_) => Ok(()),
        }
    }
}

/// A name or a label as it is stored.
pub(super) fn name(typed: &str) -> Result<String, NightError> {
    let name = tidy_name(typed);
    length(&name).map(|()| name)
}

pub(super) fn score(score: u16) -> Result<(), NightError> {
    if score > PERFECT_GAME {
        Err(NightError::ScoreTooHigh { limit: PERFECT_GAME })
    } else {
        Ok(())
    }
}

/// A night's day, from `YYYY-MM-DD`.
pub fn day(date: Option<&str>) -> Result<Option<Day>, NightError> {
    date.map(|text| Day::parse(text).ok_or(NightError::InvalidNightDate {})).transpose()
}

fn length(name: &str) -> Result<(), NightError> {
    match name.chars().nth(MAX_NAME_LENGTH) {
        Some(_) => Err(NightError::NameTooLong { limit: MAX_NAME_LENGTH }),
        None => Ok(()),
    }
}
