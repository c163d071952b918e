//! Version 1: each bowler has one team and a list of games, and nothing says that it is finished.

use serde::Deserialize;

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
    games: Vec<Option<EntryRecord>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryRecord {
    balls: Option<String>,
    dropped: Option<String>,
    total: Option<u16>,
    absent: Option<u16>,
    handicap: Option<u16>,
}

impl NightRecord {
    pub(super) fn replay(self) -> Result<Night, NightError> {
        let Self { date, label, rules, teams, bowlers, .. } = self;
        let date = checks::day(date.as_deref())?;
        let mut night = Night { date, label, rules, ..Night::default() };
        for name in teams {
            night.teams.push(Team { name, typed: false });
        }
        night.games.resize_with(bowlers.first().map_or(1, |it| it.games.len()), Vec::new);
        for (id, BowlerRecord { name, team, games }) in (0..).zip(bowlers) {
            if games.len() != night.games.len() {
                return Err(NightError::DamagedNight {});
            }
            night.bowlers.push(Bowler { id, name, formerly: Vec::new() });
            let mut handicap = 0;
            for (lines, held) in night.games.iter_mut().zip(&games) {
                let mut play = Play::Out;
                if let Some(held) = held {
                    let scores = [held.total, held.absent];
                    play = super::replay([&held.balls, &held.dropped], scores, rules)?
                        .ok_or(NightError::DamagedNight {})?;
                    handicap = held.handicap.unwrap_or(0);
                }
                lines.push(Line::new(Some(id), team, Entry::new(play, handicap)));
            }
        }
        Ok(night.finished_if_at_rest())
    }
}
