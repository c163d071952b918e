//! A season that is under way, from the games of a sheet.

mod pairs;
mod rows;
mod sides;

use std::cmp::Reverse;

use pins_and_paws::league::Season;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Fault, MAX_BOWLERS, MAX_TEAMS, MAX_WEEKS, Member, Team, Week};
use serde::Serialize;

pub use self::pairs::PairedBy;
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

/// Names in the order that they are met, under their first spelling.
#[derive(Default)]
struct Names {
    names: Vec<String>,
    keys: Vec<String>,
}

impl Names {
    fn find(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.keys.iter().position(|known| *known == key)
    }

    fn place(&mut self, name: &str, what: &'static str, most: usize) -> Result<usize, Fault> {
        let place = self.find(name).unwrap_or(self.keys.len());
        if place == self.keys.len() {
            self.names.push(tidy_name(name));
            self.keys.push(name_key(name));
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
        if self.games.is_empty() {
            let saved = plan.season_of(self.roster.clone())?;
            return Ok(ImportedSeason {
                saved,
                weeks: 0,
                games: 0,
                filled: 0,
                paired_by: PairedBy::Schedule,
            });
        }
        let (mut teams, mut bowlers) = <(Names, Names)>::default();
        let mut nights = self.nights(&mut teams, &mut bowlers)?;
        if teams.names.len() < 2 {
            return Err(EditProblem::TooFewTeams {}.into());
        }
        let paired_by = pairs::paired_by(&nights);
        let lanes = nights.iter().flat_map(|night| &night.sides).filter_map(|side| side.lane);
        let first_lane = lanes
            .min()
            .map(|lane| lane - (lane + 1) % 2)
            .filter(|_| nights.iter().all(pairs::is_on_pairs));
        let sides = || nights.iter().flat_map(|night| &night.sides);
        let mut season = Season::default();
        (season.name, season.rules) = (tidy_name(&plan.name), plan.rules);
        season.rules.games = sides().map(Bowled::games).max().unwrap_or(1).min(255) as u8;
        let usual = commonest(sides().map(Bowled::size)).min(255) as u8;
        season.rules.line_up = plan.rules.line_up.or(Some(usual));
        season.rules.first_lane = first_lane.or(plan.rules.first_lane);
        season.teams = teams.names.iter().map(|name| Team::new(name, [])).collect();
        fill_rosters(&mut season, &self.members(&bowlers), &sides().collect::<Vec<_>>());

        season.weeks = vec![Week::default(); nights.len()];
        pair_weeks(&mut season, 0)?;
        let mut filled = 0;
        for (index, night) in nights.iter_mut().enumerate() {
            let named = (paired_by == PairedBy::Opponents)
                .then(|| pairs::by_opponents(night, &teams))
                .transpose()?;
            let side =
                |bowled: &Bowled| bowled.side(&season, &bowlers.names, &night.sides, &mut filled);
            let sides: Vec<_> = night.sides.iter().map(side).collect();
            let by_place = (0..).zip(&night.sides);
            let by_place: Vec<u8> = by_place
                .map(|(place, side)| {
                    side.lane.zip(first_lane).map_or(place, |(lane, first)| lane - first) / 2
                })
                .collect();
            // Lanes number the matches too, where they agree with the opponents.
            let agrees = |named: &Vec<u8>| {
                (0..named.len()).all(|one| {
                    (0..one).all(|other| {
                        (named[one] == named[other]) == (by_place[one] == by_place[other])
                    })
                })
            };
            let week = &mut season.weeks[index];
            week.date = Some(night.first.date.clone()).filter(|date| !date.is_empty());
            match paired_by {
                PairedBy::Schedule => pairs::fill(&mut week.matches, sides),
                _ => {
                    week.matches = pairs::matches(
                        sides,
                        named.filter(|named| !agrees(named)).unwrap_or(by_place),
                    )
                }
            }
        }

        let mut saved = SavedSeason::new(season)?;
        for _ in nights.len()..plan.weeks.unwrap_or(usual_weeks(teams.names.len())) {
            saved.add_week()?;
        }
        Ok(ImportedSeason {
            saved,
            weeks: nights.len(),
            games: self.games.len(),
            filled,
            paired_by,
        })
    }

    /// Each with the first entering average that the sheet gives them.
    fn members(&self, bowlers: &Names) -> Vec<Member> {
        let mut members: Vec<_> =
            bowlers.names.iter().map(|name| Member::new(name, None)).collect();
        for row in self.games.iter().filter(|row| row.average.is_some()) {
            if let Some(member) = bowlers.find(&row.bowler).map(|place| &mut members[place]) {
                member.entering = member.entering.or(row.average);
            }
        }
        members
    }

    /// By the sheet's weeks if every game has one, and otherwise by its dates.
    fn nights(&self, teams: &mut Names, bowlers: &mut Names) -> Edited<Vec<Night<'_>>> {
        let has_weeks = self.games.iter().all(|row| !row.week.is_empty());
        let (mut weeks, mut nights) = (Names::default(), Vec::<Night>::new());
        for row in &self.games {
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
        // Weeks with other names, such as `Feb 4`, stay in the sheet's order unless all have dates.
        let number = |night: &Night| {
            typed::number(night.first.week.trim_start_matches(['W', 'w', 'e', 'k', ' ']))
        };
        if nights.iter().all(|night| number(night).is_some()) {
            store::sort_by_key(&mut nights, number);
        } else if nights.iter().all(|night| !night.first.date.is_empty()) {
            store::sort_by_key(&mut nights, |night| &night.first.date);
        }
        Ok(nights)
    }
}

fn first_number(text: &str) -> Option<u16> {
    text.split(|letter: char| !letter.is_numeric()).find_map(typed::number)
}

/// A bowler is on the roster of the team that had most of their weeks, if one did. Regulars come first.
fn fill_rosters(season: &mut Season, members: &[Member], sides: &[&Bowled]) {
    let mut rostered = Vec::<(Reverse<usize>, usize, &Member)>::new();
    for (bowler, member) in members.iter().enumerate() {
        let teams = || sides.iter().filter(|side| side.has(bowler)).map(|side| side.team);
        let team = commonest(teams());
        match teams().filter(|&other| other == team).count() {
            weeks if 2 * weeks > teams().count() => {
                let place = rostered.partition_point(|&(other, ..)| other <= Reverse(weeks));
                rostered.insert(place, (Reverse(weeks), team, member));
            }
            _ => season.substitutes.push(member.clone()),
        }
    }
    for (_, team, member) in rostered {
        season.teams[team].bowlers.push(member.clone());
    }
}
