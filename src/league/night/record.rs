use serde::{Deserialize, Serialize};

use super::{Bowler, Entry, Night, NightError, Play, packed};
use crate::bowling::Rules;

/// The version of the records that this release writes.
pub const NIGHT_VERSION: u32 = 1;

/// A night as it is stored and shared. It is raw input until [`Night::replay`] accepts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct NightRecord {
    version: u32,
    date: Option<String>,
    label: String,
    rules: Rules,
    teams: Vec<String>,
    bowlers: Vec<BowlerRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
struct BowlerRecord {
    name: String,
    team: Option<u8>,
    games: Vec<Option<EntryRecord>>,
}

/// Holds exactly one of `balls`, `dropped`, `total` and `absent`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
struct EntryRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    balls: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dropped: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    absent: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<u16>,
}

impl NightRecord {
    /// Checks a record's `version`. Do so before reading the rest, whose shape may be a later one.
    ///
    /// # Errors
    /// If this release does not read that version.
    pub fn check_version(version: u32) -> Result<(), NightError> {
        match version {
            NIGHT_VERSION => Ok(()),
            0 => Err(NightError::DamagedNight {}),
            _ => Err(NightError::NewerVersion { version, supported: NIGHT_VERSION }),
        }
    }
}

impl Night {
    /// The night that a record holds, with every ball bowled again.
    ///
    /// # Errors
    /// If the record is from a newer release, or any part of it is impossible.
    pub fn replay(record: &NightRecord) -> Result<Self, NightError> {
        NightRecord::check_version(record.version)?;
        let mut bowlers = Vec::with_capacity(record.bowlers.len());
        for bowler in &record.bowlers {
            let mut games = Vec::with_capacity(bowler.games.len());
            for entry in &bowler.games {
                games.push(entry.as_ref().map(|entry| entry.replay(record.rules)).transpose()?);
            }
            bowlers.push(Bowler { name: bowler.name.clone(), team: bowler.team, games });
        }
        Self {
            date: record.date.clone(),
            label: record.label.clone(),
            rules: record.rules,
            teams: record.teams.clone(),
            bowlers,
        }
        .checked()
    }

    /// The night's stored form.
    pub fn record(&self) -> NightRecord {
        let bowlers = self.bowlers.iter().map(|bowler| BowlerRecord {
            name: bowler.name.clone(),
            team: bowler.team,
            games: bowler.games.iter().map(|entry| entry.as_ref().map(EntryRecord::of)).collect(),
        });
        NightRecord {
            version: NIGHT_VERSION,
            date: self.date.clone(),
            label: self.label.clone(),
            rules: self.rules,
            teams: self.teams.clone(),
            bowlers: bowlers.collect(),
        }
    }
}

impl EntryRecord {
    fn of(entry: &Entry) -> Self {
        let handicap = (entry.handicap > 0).then_some(entry.handicap);
        let mut record = Self { handicap, ..Self::default() };
        match &entry.play {
            Play::Balls(game) => record.balls = Some(packed::pack(game)),
            Play::Dropped(game) => record.dropped = Some(packed::pack(game)),
            Play::Total(total) => record.total = Some(*total),
            Play::Absent(score) => record.absent = Some(*score),
        }
        record
    }

    fn replay(&self, rules: Rules) -> Result<Entry, NightError> {
        let play = match (&self.balls, &self.dropped, self.total, self.absent) {
            (Some(balls), None, None, None) => Play::Balls(packed::unpack(balls, rules)?),
            (None, Some(balls), None, None) => Play::Dropped(packed::unpack(balls, rules)?),
            (None, None, Some(total), None) => Play::Total(total),
            (None, None, None, Some(score)) => Play::Absent(score),
            _ => return Err(NightError::DamagedNight {}),
        };
        Ok(Entry::new(play, self.handicap.unwrap_or(0)))
    }
}
