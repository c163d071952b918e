//! The stored night. These types are version 1, and never change.

use formats::{Stored, UnknownVersion};
use serde::{Deserialize, Serialize};

use super::{Bowler, Entry, Night, NightError, Play, checks, packed};
use pins_and_paws::bowling::Rules;

const VERSION: u32 = 1;

/// A night as it is stored. It is raw input until [`open`] accepts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct NightRecord {
    version: u32,
    date: Option<String>,
    label: String,
    rules: Rules,
    teams: Vec<String>,
    bowlers: Vec<BowlerRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
struct BowlerRecord {
    name: String,
    team: Option<u8>,
    games: Vec<Option<EntryRecord>>,
}

/// Holds exactly one of `balls`, `dropped`, `total` and `absent`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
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

/// The night that a record holds, with every ball bowled again.
pub fn open<S: Stored<Error: From<NightError>>>(stored: &S) -> Result<Night, S::Error> {
    let record = match stored.version()? {
        1 => stored.read()?,
        version => Err(NightError::from(UnknownVersion { version, supported: VERSION }))?,
    };
    Ok(Night::replay(record)?)
}

impl Night {
    fn replay(record: NightRecord) -> Result<Self, NightError> {
        let mut bowlers = Vec::with_capacity(record.bowlers.len());
        for bowler in record.bowlers {
            let mut games = Vec::with_capacity(bowler.games.len());
            for entry in &bowler.games {
                games.push(entry.as_ref().map(|entry| entry.replay(record.rules)).transpose()?);
            }
            bowlers.push(Bowler { name: bowler.name, team: bowler.team, games });
        }
        Self {
            date: checks::day(record.date.as_deref())?,
            label: record.label,
            rules: record.rules,
            teams: record.teams,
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
            version: VERSION,
            date: self.date.map(|day| day.to_string()),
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
