//! A new season, from pasted rosters.

use pins_and_paws::calendar::Day;
use pins_and_paws::league::Season;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Fault, MAX_WEEKS, Member, SeasonRules, Team, Week};
use serde::{Deserialize, Serialize};

use crate::dates::week_after;
use crate::error::{EditProblem, Edited};
use crate::schedule::pair_weeks;
use crate::{SavedSeason, typed};

const SEPARATORS: [char; 6] = ['\t', ',', ';', ':', '،', '؛'];
/// A lower number after a name is part of it, as in "Player 2".
const LOWEST_AVERAGE: u16 = 30;
/// With more teams than this, everyone meets once and not twice.
const MOST_TO_MEET_TWICE: usize = 18;

#[derive(Clone, Debug, Default, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct SeasonPlan {
    pub name: String,
    pub rosters: String,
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
        let mut season = Season::default();
        (season.name, season.rules) = (tidy_name(&self.name), self.rules);
        (season.teams, season.substitutes) = read_rosters(&self.rosters);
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

/// The teams and the substitutes. Either each row begins with its team, or each team is a block of
/// lines under its name.
fn read_rosters(text: &str) -> (Vec<Team>, Vec<Member>) {
    let is_heading =
        |line: &str| is_one_of(line.split(SEPARATORS).next(), &["team", "teamname", "تیم"]);
    let lines = text.lines().skip_while(|line| line.trim().is_empty() || is_heading(line));
    let lines: Vec<_> = lines.collect();
    let names_in =
        |line: &&str| line.split(SEPARATORS).filter(|name| !name.trim().is_empty()).count();
    let is_in_rows = lines.first().map_or(0, names_in) > 1;

    let (mut teams, mut current) = (Vec::<Team>::new(), None);
    for line in lines {
        let (team, bowlers) = match line.split_once(SEPARATORS) {
            _ if names_in(&line) == 0 => {
                current = current.filter(|_| is_in_rows);
                continue;
            }
            Some(parts) if is_in_rows => parts,
            Some((team, "")) if line.ends_with(':') => (team, ""),
            _ if is_in_rows || current.is_none() => (line.trim_end_matches(SEPARATORS), ""),
            _ => ("", line),
        };
        let team = tidy_name(team);
        if !team.is_empty() || current.is_none() {
            current = teams.iter().position(|known| name_key(&known.name) == name_key(&team));
            if current.is_none() {
                current = Some(teams.len());
                teams.push(Team::new(team, []));
            }
        }
        // A spreadsheet's cell may hold "Smith, Ann".
        let separators = if line.contains('\t') { &SEPARATORS[..1] } else { &SEPARATORS };
        add_bowlers(&mut teams[current.unwrap_or(0)].bowlers, bowlers.split(separators));
    }
    let is_pool = |team: &Team| is_one_of(Some(&team.name), &["subs", "substitutes", "ذخیرهها"]);
    let (pools, teams): (Vec<_>, _) = teams.into_iter().partition(is_pool);
    (teams, pools.into_iter().flat_map(|pool| pool.bowlers).collect())
}

fn add_bowlers<'a>(roster: &mut Vec<Member>, cells: impl Iterator<Item = &'a str>) {
    let average = |text: &str| typed::number(text.trim_matches(['(', ')']).split('.').next()?);
    for cell in cells.map(tidy_name).filter(|cell| !cell.is_empty() && !typed::is_vacancy(cell)) {
        let ending = cell.rsplit_once(' ').and_then(|(name, last)| Some((name, average(last)?)));
        match (average(&cell), ending, roster.last_mut()) {
            (Some(entering), _, Some(last)) if last.entering.is_none() => {
                last.entering = Some(entering).filter(|&average| average > 0);
            }
            // A number that is nobody's average is refused, as a bowler with no name.
            (Some(entering), ..) => roster.push(Member::new("", Some(entering))),
            (_, Some((name, entering @ LOWEST_AVERAGE..)), _) => {
                roster.push(Member::new(name, Some(entering)));
            }
            _ => roster.push(Member::new(cell, None)),
        }
    }
}

fn is_one_of(text: Option<&str>, keys: &[&str]) -> bool {
    text.is_some_and(|text| keys.contains(&name_key(text).as_str()))
}
