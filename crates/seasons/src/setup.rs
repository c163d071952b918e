//! A new season, from pasted rosters.

use pins_and_paws::calendar::Day;
use pins_and_paws::league::Season;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Fault, MAX_WEEKS, Member, SeasonRules, Team, Week};
use serde::{Deserialize, Serialize};
use sheets::{UnreadRoster, read_roster};

use crate::SavedSeason;
use crate::dates::week_after;
use crate::error::{EditProblem, Edited};
use crate::next::add_rosters;
use crate::schedule::pair_weeks;

/// With more teams than this, everyone meets once and not twice.
const MOST_TO_MEET_TWICE: usize = 18;

#[derive(Clone, Debug, Default, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SeasonPlan {
    pub name: String,
    pub rosters: String,
    /// Those who come from an earlier season. `rosters` adds to them.
    #[serde(default)]
    #[tsify(type = "SeasonTeam[]")]
    pub teams: Vec<Team>,
    #[serde(default)]
    pub substitutes: Vec<Member>,
    pub rules: SeasonRules,
    #[tsify(type = "string | null")]
    pub first_date: Option<Day>,
    /// If absent, whole rounds and any position rounds.
    #[tsify(type = "number | null")]
    pub weeks: Option<usize>,
    pub halves: bool,
    /// Whether the season, or each half, ends with one.
    pub position_rounds: bool,
}

impl SeasonPlan {
    pub fn season(&self) -> Edited<SavedSeason> {
        let unread = |UnreadRoster { line, text, .. }| EditProblem::UnreadRoster { line, text };
        self.season_of(read_roster(&self.rosters).map_err(unread)?)
    }

    pub(crate) fn season_of(&self, teams: Vec<Team>) -> Edited<SavedSeason> {
        let is_pool = |team: &Team| {
            ["subs", "substitutes", "ذخیرهها"].contains(&name_key(&team.name).as_str())
        };
        let (pools, teams): (Vec<_>, _) = teams.into_iter().partition(is_pool);
        let mut season = Season::default();
        (season.name, season.rules) = (tidy_name(&self.name), self.rules);
        (season.teams, season.substitutes) = (self.teams.clone(), self.substitutes.clone());
        add_rosters(&mut season, teams, pools.into_iter().flat_map(|pool| pool.bowlers).collect());
        if season.teams.len() < 2 {
            return Err(EditProblem::TooFewTeams {}.into());
        }
        season.rules.line_up = Some(season.line_up_size() as u8);

        let extra = usize::from(self.position_rounds) * (1 + usize::from(self.halves));
        let count = week_count(self.weeks.unwrap_or(usual_weeks(season.teams.len()) + extra))?;
        let second_half = self.halves.then_some(count.div_ceil(2));
        let mut date = self.first_date.map(|day| day.to_string());
        for index in 0..count {
            let mut week = Week::default();
            let is_last = index + 1 == count || Some(index + 1) == second_half;
            week.position_round = self.position_rounds && is_last && index > 0;
            week.starts_half = Some(index) == second_half;
            (date, week.date) = (week_after(date.as_deref()), date);
            season.weeks.push(week);
        }
        pair_weeks(&mut season, 0)?;
        SavedSeason::new(season)
    }
}

pub(crate) fn usual_weeks(teams: usize) -> usize {
    (teams.next_multiple_of(2) - 1) * if teams > MOST_TO_MEET_TWICE { 1 } else { 2 }
}

fn week_count(count: usize) -> Result<usize, Fault> {
    let out_of_range = Fault::OutOfRange { what: "weeks", least: 1, most: MAX_WEEKS };
    (1..=MAX_WEEKS).contains(&count).then_some(count).ok_or(out_of_range)
}
