//! Version 1: each bowler has one team and a list of games, and nothing says that it is finished.

use serde::Deserialize;

use super::v3::LineRecord;
use crate::night::{Bowler, Entry, Line, Night, NightError, Play, Team, checks};
use pins_and_paws::bowling::Rules;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NightRecord {
    #[serde(rename = "version")]
    _version: u32,
    date: Option<String>,
    label: String,
    rules: Rules,
    teams: Vec<String>,
    bowlers: Vec<BowlerRecord>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BowlerRecord {
    name: String,
    team: Option<u8>,
    /// Read as lines of version 3, since a reader of their own would add to the lane's module.
    games: Vec<Option<LineRecord>>,
}

impl NightRecord {
    pub(super) fn replay(self) -> Result<Night, NightError> {
        let Self { date, label, rules, teams, bowlers, .. } = self;
        let date = checks::day(date.as_deref())?;
        let mut night = Night { date, label, rules, ..Night::default() };
        for name in teams {
            night.teams.push(Team { name, typed: false });
        }
        night.games.resize_with(bowlers.first().map_or(1, |bowler| bowler.games.len()), Vec::new);
        for (id, BowlerRecord { name, team, games }) in (0..).zip(bowlers) {
            if games.len() != night.games.len() {
                return Err(NightError::DamagedNight {});
            }
            night.bowlers.push(Bowler { id, name, ..Bowler::default() });
            let mut handicap = 0;
            for (lines, held) in night.games.iter_mut().zip(&games) {
                let entry = match held {
                    Some(held) if held.fits_version_1() => held.replay(rules)?,
                    Some(_) => return Err(NightError::DamagedNight {}),
                    None => Entry::new(Play::Out, handicap),
                };
                handicap = entry.handicap;
                lines.push(Line::new(Some(id), team, entry));
            }
        }
        Ok(night.finished_if_between_games())
    }
}
