//! Version 3: each game has its own lines. Version 2 lacks only fields that are optional here.
//! `docs/reference/formats.md` describes the fields.

use serde::{Deserialize, Serialize};

use super::VERSION;
use crate::night::{
    Bowler, Entry, Format, Line, Night, NightDetails, NightError, Planned, Play, Substitute, Team,
    checks, packed,
};
use pins_and_paws::bowling::Rules;

/// A night as it is stored. It is raw input until [`open`](super::open) accepts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct NightRecord {
    pub(super) version: u32,
    pub(super) date: Option<String>,
    pub(super) label: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) centre: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) lanes: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) oil: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) note: String,
    pub(super) rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) format: Option<Format>,
    pub(super) finished: bool,
    pub(super) teams: Vec<TeamRecord>,
    pub(super) bowlers: Vec<BowlerRecord>,
    pub(super) games: Vec<Vec<LineRecord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) next: Option<Vec<LineRecord>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) sheet: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub(super) struct TeamRecord {
    pub(super) name: String,
    pub(super) typed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub(super) struct BowlerRecord {
    pub(super) id: u32,
    pub(super) name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) formerly: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) planned: Vec<Planned>,
}

/// Holds exactly one of `balls`, `dropped`, `total`, `absent` and `part`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub(super) struct LineRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) bowler: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) team: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) handicap: Option<i16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) balls: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dropped: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) total: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) absent: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) part: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) credits: Vec<u32>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) ball: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) average: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) substitute: Option<Substitute>,
}

impl NightRecord {
    pub(super) fn replay(self) -> Result<Night, NightError> {
        let Self { rules, centre, lanes, oil, note, .. } = self;
        let mut night = Night {
            date: checks::day(self.date.as_deref())?,
            label: self.label,
            details: NightDetails { centre, lanes, oil, note },
            rules,
            format: self.format.unwrap_or_default(),
            is_finished: self.finished,
            sheet: self.sheet,
            next: self.next.map(|lines| replay_lines(&lines, rules)).transpose()?,
            ..Night::default()
        };
        for TeamRecord { name, typed } in self.teams {
            night.teams.push(Team { name, typed });
        }
        for BowlerRecord { id, name, formerly, planned } in self.bowlers {
            night.bowlers.push(Bowler { id, name, formerly, planned });
        }
        for lines in &self.games {
            night.games.push(replay_lines(lines, rules)?);
        }
        Ok(night)
    }
}

impl LineRecord {
    pub(super) fn replay(&self, rules: Rules) -> Result<Entry, NightError> {
        let Self { balls, dropped, total, absent, part, .. } = self;
        let play = match (balls, dropped, *total, *absent, part.as_deref()) {
            (Some(balls), None, None, None, None) => Play::Balls(packed::unpack(balls, rules)?),
            (None, Some(balls), None, None, None) => Play::Dropped(packed::unpack(balls, rules)?),
            (None, None, Some(total), None, None) => Play::Total(total),
            (None, None, None, Some(score), None) => Play::Absent(score),
            (None, None, None, None, Some("awaited")) => Play::Awaited,
            (None, None, None, None, Some("baker")) => Play::Baker,
            (None, None, None, None, Some("out")) => Play::Out,
            _ => return Err(NightError::DamagedNight {}),
        };
        let (handicap, ball) = (self.handicap.unwrap_or(0), self.ball.clone());
        Ok(Entry { play, handicap, ball, average: self.average, substitute: self.substitute })
    }

    pub(super) fn fits_version_1(&self) -> bool {
        matches!(
            self,
            Self { bowler: None, team: None, part: None, average: None, substitute: None, .. }
        ) && self.credits.is_empty()
            && self.ball.is_empty()
    }
}

fn replay_lines(records: &[LineRecord], rules: Rules) -> Result<Vec<Line>, NightError> {
    let mut lines = Vec::with_capacity(records.len());
    for record @ LineRecord { bowler, team, credits, .. } in records {
        let entry = record.replay(rules)?;
        lines.push(Line { bowler: *bowler, team: *team, entry, credits: credits.clone() });
    }
    Ok(lines)
}

impl Night {
    /// The night's stored form.
    pub fn record(&self) -> NightRecord {
        let team = |Team { name, typed }: &Team| TeamRecord { name: name.clone(), typed: *typed };
        let bowler =
            |Bowler { id, name, formerly, planned }| BowlerRecord { id, name, formerly, planned };
        let lines = |lines: &Vec<Line>| lines.iter().map(line_record).collect();
        let NightDetails { centre, lanes, oil, note } = self.details.clone();
        NightRecord {
            version: VERSION,
            date: self.date.map(|day| day.to_string()),
            label: self.label.clone(),
            centre,
            lanes,
            oil,
            note,
            rules: self.rules,
            format: Some(self.format).filter(|&format| format != Format::default()),
            finished: self.is_finished,
            teams: self.teams.iter().map(team).collect(),
            bowlers: self.bowlers.iter().cloned().map(bowler).collect(),
            games: self.games.iter().map(lines).collect(),
            next: self.next.as_ref().map(lines),
            sheet: self.sheet.clone(),
        }
    }
}

fn line_record(Line { bowler, team, entry, credits }: &Line) -> LineRecord {
    let mut record = LineRecord {
        bowler: *bowler,
        team: *team,
        handicap: (entry.handicap != 0).then_some(entry.handicap),
        credits: credits.clone(),
        ball: entry.ball.clone(),
        average: entry.average,
        substitute: entry.substitute,
        ..LineRecord::default()
    };
    match &entry.play {
        Play::Balls(game) => record.balls = Some(packed::pack(game)),
        Play::Dropped(game) => record.dropped = Some(packed::pack(game)),
        Play::Total(total) => record.total = Some(*total),
        Play::Absent(score) => record.absent = Some(*score),
        Play::Awaited => record.part = Some("awaited".into()),
        Play::Baker => record.part = Some("baker".into()),
        Play::Out => record.part = Some("out".into()),
    }
    record
}
