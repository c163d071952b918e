//! What makes a night valid.

use super::{Entry, MAX_BOWLERS, MAX_GAMES, MAX_NAME_LENGTH, Night, NightError, Play};
use crate::league::{MAX_HANDICAP, tidy_name};

const MAX_SCORE: u16 = 300;

impl Night {
    pub(super) fn checked(self) -> Result<Self, NightError> {
        if !(1..=MAX_BOWLERS).contains(&self.bowlers.len()) || self.teams.len() > MAX_BOWLERS {
            return Err(NightError::BowlerCount { limit: MAX_BOWLERS });
        }
        if !(1..=MAX_GAMES).contains(&self.game_count()) {
            return Err(NightError::GameCount { limit: MAX_GAMES });
        }
        date(self.date())?;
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
    if score > MAX_SCORE { Err(NightError::ScoreTooHigh { limit: MAX_SCORE }) } else { Ok(()) }
}

pub(super) fn date(date: Option<&str>) -> Result<(), NightError> {
    if date.is_none_or(is_day) { Ok(()) } else { Err(NightError::InvalidNightDate {}) }
}

fn length(name: &str) -> Result<(), NightError> {
    match name.chars().nth(MAX_NAME_LENGTH) {
        Some(_) => Err(NightError::NameTooLong { limit: MAX_NAME_LENGTH }),
        None => Ok(()),
    }
}

fn is_day(date: &str) -> bool {
    let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = date.as_bytes() else { return false };
    let parts = [&[y1, y2, y3, y4][..], &[m1, m2], &[d1, d2]].map(|digits| {
        digits.iter().try_fold(0, |sum, &digit| Some(sum * 10 + char::from(digit).to_digit(10)?))
    });
    let [Some(year @ 1..), Some(month @ 1..=12), Some(day)] = parts else { return false };
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    (1..=days).contains(&day)
}
