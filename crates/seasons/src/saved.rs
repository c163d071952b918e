//! The stored season. `docs/reference/formats.md` describes the fields.

use formats::{Stored, UnknownVersion};
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Match, Member, Side};
use pins_and_paws::league::{Season, SeasonError, standings};
use serde::{Deserialize, Serialize};

use crate::error::{EditError, EditProblem, Edited, found};
use crate::ids::SeasonIds;

pub(crate) const VERSION: u32 = 2;

/// A season file, and the nights whose scores complete it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct SavedSeason {
    pub(crate) version: u32,
    pub(crate) season: Season,
    /// In order.
    pub(crate) nights: Vec<NightLink>,
    /// A name that a night may still have for a bowler, and the one that they have now.
    pub(crate) renamed: Vec<[String; 2]>,
    /// Version 1 has none.
    #[serde(default)]
    #[tsify(type = "SeasonIds")]
    pub(crate) ids: SeasonIds,
}

/// A team's scores in a week are those of one `side` of a stored night.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub(crate) struct NightLink {
    pub week: usize,
    pub team: usize,
    pub night: String,
    /// None for bowlers who are in no team there.
    pub side: Option<u8>,
}

pub fn open<S: Stored<Error: From<EditError>>>(stored: &S) -> Result<SavedSeason, S::Error> {
    match stored.version()? {
        1 | 2 => Ok(stored.read::<SavedSeason>()?.checked()?),
        version => {
            let unknown = SeasonError::from(UnknownVersion { version, supported: VERSION });
            Err(EditError::from(unknown).into())
        }
    }
}

impl SavedSeason {
    pub fn new(season: Season) -> Edited<Self> {
        let (nights, renamed, ids) = Default::default();
        Self { version: VERSION, season, nights, renamed, ids }.checked()
    }

    /// Without the scores of its nights.
    pub fn season(&self) -> &Season {
        &self.season
    }

    pub(crate) fn checked(mut self) -> Edited<Self> {
        formats::season_file::clean_names(&mut self.season);
        standings(&self.season)?;
        self.version = VERSION;
        self.complete_ids();
        let is_free = |link: &NightLink| {
            side(&self.season, link.week, link.team).is_ok_and(|side| !side.has_scores())
        };
        let is_in_order = self.nights.is_sorted_by(|a, b| (a.week, a.team) < (b.week, b.team));
        if is_in_order && self.nights.iter().all(is_free) {
            Ok(self)
        } else {
            Err(EditProblem::DamagedSeason {}.into())
        }
    }

    pub(crate) fn link(&self, week: usize, team: usize) -> Option<&NightLink> {
        self.nights.iter().find(|link| (link.week, link.team) == (week, team))
    }

    pub(crate) fn set_link(&mut self, link: NightLink) {
        self.nights.retain(|other| (other.week, other.team) != (link.week, link.team));
        self.nights.insert(self.nights.partition_point(|other| *other < link), link);
    }

    /// Whether a week has pins or points, or a night at the lane. Forfeits and absences are no bowling.
    pub(crate) fn is_bowled(&self, week: usize) -> bool {
        let held = &self.season.weeks[week];
        let has_points = held.matches.iter().any(|fixture| fixture.points.is_some());
        held.is_bowled() || has_points || self.nights.iter().any(|link| link.week == week)
    }

    /// Whether anything has been entered in a week, or is being scored for it at the lane.
    pub(crate) fn has_begun(&self, week: usize) -> bool {
        self.season.weeks[week].has_begun() || self.nights.iter().any(|link| link.week == week)
    }
}

pub(crate) fn has_team(written: &Match, team: usize) -> bool {
    written.sides().any(|side| side.team == team)
}

pub(crate) fn match_mut(season: &mut Season, week: usize, team: usize) -> Edited<&mut Match> {
    found(
        found(season.weeks.get_mut(week))?
            .matches
            .iter_mut()
            .find(|fixture| has_team(fixture, team)),
    )
}

pub(crate) fn side(season: &Season, week: usize, team: usize) -> Edited<&Side> {
    let mut sides = found(season.weeks.get(week))?.matches.iter().flat_map(Match::sides);
    found(sides.find(|side| side.team == team))
}

pub(crate) fn side_mut(season: &mut Season, week: usize, team: usize) -> Edited<&mut Side> {
    found(match_mut(season, week, team)?.sides_mut().find(|side| side.team == team))
}

pub(crate) fn sides_mut(season: &mut Season) -> impl Iterator<Item = &mut Side> {
    season.weeks.iter_mut().flat_map(|week| &mut week.matches).flat_map(Match::sides_mut)
}

/// A bowler of the league, under any spelling, and their team.
pub(crate) fn member<'a>(season: &'a Season, name: &str) -> Option<(Option<usize>, &'a Member)> {
    let key = name_key(name);
    season
        .members()
        .find(|(_, member)| member.name == name)
        .or_else(|| season.members().find(|(_, member)| name_key(&member.name) == key))
}

pub(crate) fn team_named(season: &Season, name: &str) -> Option<usize> {
    season.teams.iter().position(|team| is_same(&team.name, name))
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    one == other || name_key(one) == name_key(other)
}
