//! A season that is under way, from the games of a sheet.

mod rows;
mod sides;

use std::cmp::Reverse;

use pins_and_paws::league::Season;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{
    Fault, MAX_BOWLERS, MAX_TEAMS, MAX_WEEKS, Match, Member, Side, Team, Week,
};
use serde::Serialize;

use self::rows::LeagueRow;
pub use self::rows::LeagueRows;
use self::sides::{Bowled, commonest};
use crate::error::{EditProblem, Edited};
use crate::schedule::pair_weeks;
use crate::setup::usual_weeks;
use crate::{SavedSeason, SeasonPlan, typed};

/// What was made of a sheet, and what had to be supposed.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportedSeason {
    pub saved: SavedSeason,
    pub weeks: usize,
    pub games: usize,
    /// Games for which a team was short, and which now stand as an absentee's or a vacancy's.
    pub filled: usize,
    pub paired_by: PairedBy,
}

/// How it was told who met whom, which sheets seldom say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PairedBy {
    /// Teams on one pair of lanes.
    Lanes,
    /// Teams that are listed one after the other.
    Order,
    /// The teams are listed alike each week, so the usual schedule is supposed.
    Schedule,
}

/// Names in the order that they are met, under their first spelling.
#[derive(Default)]
struct Names {
    names: Vec<String>,
    keys: Vec<String>,
}

impl Names {
    fn place(&mut self, name: &str, what: &'static str, most: usize) -> Result<usize, Fault> {
        let key = name_key(name);
        let place = self.keys.iter().position(|known| *known == key).unwrap_or(self.keys.len());
        if place == self.keys.len() {
            self.names.push(tidy_name(name));
            self.keys.push(key);
        }
        if place < most { Ok(place) } else { Err(Fault::OutOfRange { what, least: 0, most }) }
    }
}

/// A week of the sheet, with its teams in the sheet's order.
struct Night<'a> {
    first: &'a LeagueRow,
    sides: Vec<Bowled>,
}

impl LeagueRows {
    /// The plan gives the name, the rules but for the number of games, and the number of weeks.
    pub fn season(&self, plan: &SeasonPlan) -> Edited<ImportedSeason> {
        let (mut teams, mut bowlers) = <(Names, Names)>::default();
        let nights = self.nights(&mut teams, &mut bowlers)?;
        if teams.names.len() < 2 {
            return Err(EditProblem::TooFewTeams {}.into());
        }
        let sides = || nights.iter().flat_map(|night| &night.sides);
        let mut season = Season::default();
        (season.name, season.rules) = (tidy_name(&plan.name), plan.rules);
        season.rules.games = sides().map(Bowled::games).max().unwrap_or(1).min(255) as u8;
        let usual = commonest(sides().map(Bowled::size)).min(255) as u8;
        season.rules.line_up = plan.rules.line_up.or(Some(usual));
        season.teams = teams.names.iter().map(|name| Team::new(name, [])).collect();
        fill_rosters(&mut season, &bowlers.names, &sides().collect::<Vec<_>>());

        season.weeks = vec![Week::default(); nights.len()];
        pair_weeks(&mut season, 0)?;
        let (paired_by, mut filled) = (paired_by(&nights), 0);
        let first_lane =
            sides().filter_map(|side| side.lane).min().map(|lane| lane - (lane + 1) % 2);
        let first_lane = first_lane.filter(|_| paired_by == PairedBy::Lanes);
        season.rules.first_lane = first_lane.or(plan.rules.first_lane);
        for (index, night) in nights.iter().enumerate() {
            let sides = night
                .sides
                .iter()
                .map(|bowled| bowled.side(&season, &bowlers.names, &night.sides, &mut filled));
            let sides: Vec<_> = sides.collect();
            let week = &mut season.weeks[index];
            week.date = Some(night.first.date.clone()).filter(|date| !date.is_empty());
            match paired_by {
                PairedBy::Schedule => fill(&mut week.matches, sides),
                _ => week.matches = pair(night, sides, first_lane),
            }
        }

        let mut saved = SavedSeason::new(season)?;
        for _ in nights.len()..plan.weeks.unwrap_or(usual_weeks(teams.names.len())) {
            saved.add_week()?;
        }
        Ok(ImportedSeason { saved, weeks: nights.len(), games: self.0.len(), filled, paired_by })
    }

    /// By the sheet's weeks if every game has one, and otherwise by its dates.
    fn nights(&self, teams: &mut Names, bowlers: &mut Names) -> Edited<Vec<Night<'_>>> {
        let has_weeks = self.0.iter().all(|row| !row.week.is_empty());
        let (mut weeks, mut nights) = (Names::default(), Vec::<Night>::new());
        for row in &self.0 {
            let week = if has_weeks { &row.week } else { &row.date };
            if [week, &row.team, &row.bowler].iter().any(|cell| cell.is_empty()) {
                return Err(EditProblem::RowLacks { line: row.line }.into());
            }
            let week = weeks.place(week, "weeks", MAX_WEEKS)?;
            if week == nights.len() {
                nights.push(Night { first: row, sides: Vec::new() });
            }
            let (team, sides) =
                (teams.place(&row.team, "teams", MAX_TEAMS)?, &mut nights[week].sides);
            let side = sides.iter().position(|side| side.team == team).unwrap_or(sides.len());
            if side == sides.len() {
                let lane = first_number(&row.lanes).and_then(|lane| u8::try_from(lane).ok());
                sides.push(Bowled::new(team, lane.filter(|&lane| lane > 0)));
            }
            sides[side].add(bowlers.place(&row.bowler, "bowlers", MAX_BOWLERS)?, row)?;
        }
        store::sort_by_key(&mut nights, |night| {
            (first_number(&night.first.week).filter(|_| has_weeks), &night.first.date)
        });
        Ok(nights)
    }
}

fn first_number(text: &str) -> Option<u16> {
    text.split(|letter: char| !letter.is_numeric()).find_map(typed::number)
}

/// A bowler is on the roster of the team that had most of their weeks, if one did. Regulars come first.
fn fill_rosters(season: &mut Season, names: &[String], sides: &[&Bowled]) {
    let mut rostered = Vec::<(Reverse<usize>, usize, &String)>::new();
    for (bowler, name) in names.iter().enumerate() {
        let teams = || sides.iter().filter(|side| side.has(bowler)).map(|side| side.team);
        let team = commonest(teams());
        match teams().filter(|&other| other == team).count() {
            weeks if 2 * weeks > teams().count() => {
                let place = rostered.partition_point(|&(other, ..)| other <= Reverse(weeks));
                rostered.insert(place, (Reverse(weeks), team, name));
            }
            _ => season.substitutes.push(Member::new(name, None)),
        }
    }
    for (_, team, name) in rostered {
        season.teams[team].bowlers.push(Member::new(name, None));
    }
}

fn paired_by(nights: &[Night]) -> PairedBy {
    let is_on_pairs = |night: &Night| {
        let pairs = || night.sides.iter().map(|side| side.lane.map(|lane| lane.div_ceil(2)));
        pairs().all(|pair| pair.is_some() && pairs().filter(|&other| other == pair).count() <= 2)
    };
    if nights.iter().all(is_on_pairs) {
        PairedBy::Lanes
    } else if nights.iter().all(|night| night.sides.is_sorted_by_key(|side| side.team)) {
        PairedBy::Schedule
    } else {
        PairedBy::Order
    }
}

fn fill(matches: &mut [Match], sides: Vec<Side>) {
    for side in sides {
        let mut scheduled = matches.iter_mut().flat_map(Match::sides_mut);
        if let Some(scheduled) = scheduled.find(|other| other.team == side.team) {
            *scheduled = side;
        }
    }
}

fn pair(night: &Night, sides: Vec<Side>, first_lane: Option<u8>) -> Vec<Match> {
    let mut matches = Vec::<Match>::new();
    for ((place, bowled), side) in (0..).zip(&night.sides).zip(sides) {
        let pair =
            Some(bowled.lane.zip(first_lane).map_or(place, |(lane, first)| lane - first) / 2);
        match matches.iter_mut().find(|other| other.pair == pair) {
            Some(written) => written.sides.1 = Some(side),
            None => {
                let mut written = Match::new(side, None);
                written.pair = pair;
                matches.insert(matches.partition_point(|other| other.pair < pair), written);
            }
        }
    }
    matches
}
