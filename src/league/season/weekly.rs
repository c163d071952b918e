//! Works a season out, week by week.

use serde::Serialize;

use super::averages::Form;
use super::scoring::{count_line, decide};
use super::{
    BowlerStanding, Highs, Line, Match, MatchOutcome, Season, SeasonError, SeasonRules, Side,
    SideResult, Standings, Week, WeekResult, check, highs, table,
};

/// All that a league's weekly sheet shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WeeklySheet {
    /// The league's name; empty if it has none.
    pub name: String,
    /// Its rules, with every default filled in but `rollingGames`.
    pub rules: SeasonRules,
    /// The week that it follows, from 1. 0 before the first.
    pub week: usize,
    /// How the season stood then.
    pub standings: Standings,
    /// The teams' best.
    pub team_highs: Highs,
    /// The bowlers' best.
    pub bowler_highs: Highs,
    /// Every week. Those after `week` have their pairings and no scores.
    pub weeks: Vec<WeekResult>,
}

/// How a season stands after all that has been entered.
///
/// # Errors
/// If the season is wrong. The error names the week, the team and the bowler.
pub fn standings(season: &Season) -> Result<Standings, SeasonError> {
    compute(season, season.weeks.len()).map(|(standings, _)| standings)
}

/// The sheet that follows a `week`, counted from 1, or else the last in which anything was entered.
/// That passes over scores bowled ahead: a part of a week, when the week before has not begun.
///
/// # Errors
/// As [`standings`], or if there is no such week.
pub fn weekly_sheet(season: &Season, week: Option<usize>) -> Result<WeeklySheet, SeasonError> {
    let week = week.unwrap_or_else(|| latest(&season.weeks));
    check::within("week", week, 0, season.weeks.len())?;
    let (standings, weeks) = compute(season, week)?;
    let (team_highs, bowler_highs) = highs::of(&weeks);
    let rules = SeasonRules {
        bye_less: Some(season.rules.bye_allowance()),
        line_up: Some(season.line_up_size() as u8),
        first_lane: season.rules.first_lane.or(Some(1)),
        ..season.rules
    };
    Ok(WeeklySheet {
        name: season.name.clone(),
        rules,
        week,
        standings,
        team_highs,
        bowler_highs,
        weeks,
    })
}

fn latest(weeks: &[Week]) -> usize {
    let is_to_come =
        |week: &Week| !week.has_begun() && (week.position_round || !week.matches.is_empty());
    let has_come = |&index: &usize| {
        let is_whole = weeks[index].matches.iter().all(Match::has_begun);
        weeks[index].has_begun() && (is_whole || !weeks[..index].last().is_some_and(is_to_come))
    };
    (0..weeks.len()).rfind(has_come).map_or(0, |last| last + 1)
}

/// Checks every week, and counts the first `counted`.
fn compute(season: &Season, counted: usize) -> Result<(Standings, Vec<WeekResult>), SeasonError> {
    let register = check::league(season)?;
    let unbowled = |entering| Form { entering, scores: Vec::new(), high_series: None };
    let forms = season.members().map(|(_, member)| unbowled(member.entering)).collect();
    let mut league = League { season, forms, line_up: season.line_up_size() };

    let mut weeks = Vec::with_capacity(season.weeks.len());
    for (index, week) in season.weeks.iter().enumerate() {
        let in_week = |error: SeasonError| error.in_week(index);
        let bowlers = check::week(season, &register, week).map_err(in_week)?;
        let unbowled: Vec<_>;
        let matches = if week.position_round && week.matches.is_empty() && index <= counted {
            unbowled = table::position_round(season, &weeks).into_iter().map(Match::from).collect();
            &unbowled
        } else if index >= counted {
            unbowled = week.matches.iter().map(without_scores).collect();
            &unbowled
        } else {
            &week.matches
        };
        weeks.push(WeekResult {
            date: week.date.clone(),
            position_round: week.position_round,
            starts_half: week.starts_half,
            has_begun: matches.iter().any(Match::has_begun),
            matches: league.bowl(matches, bowlers).map_err(in_week)?,
        });
    }
    let standing = |(member, form)| BowlerStanding::of(member, form, &season.rules);
    let bowlers = season.members().zip(&league.forms).map(standing).collect();
    let (teams, halves) = (table::places(season, &weeks), table::halves(season, &weeks));
    Ok((Standings { teams, bowlers, halves }, weeks))
}

fn without_scores(Match { sides: (left, right), pair, .. }: &Match) -> Match {
    let unbowled = |side: &Side| Side::new(side.team, []);
    Match { pair: *pair, ..Match::new(unbowled(left), right.as_ref().map(unbowled)) }
}

struct League<'a> {
    season: &'a Season,
    forms: Vec<Form>,
    line_up: usize,
}

impl League<'_> {
    /// A bowler has one line in a week, so their average can move on as soon as it is counted.
    fn bowl(
        &mut self,
        matches: &[Match],
        bowlers: Vec<Option<usize>>,
    ) -> Result<Vec<MatchOutcome>, SeasonError> {
        let (rules, mut bowlers) = (&self.season.rules, bowlers.into_iter());
        let mut outcomes = Vec::with_capacity(matches.len());
        for (place, written) in (0..).zip(matches) {
            let mut line = |Line { games, .. }: &Line| {
                let bowler = bowlers.next().flatten();
                let average = bowler.and_then(|bowler| self.forms[bowler].bowl(games, rules));
                count_line(bowler, average, games, rules)
            };
            let side = |&Side { team, ref lines, forfeit }| {
                let lines = lines.iter().map(&mut line).collect();
                SideResult { team, forfeit, lines, ..SideResult::default() }
            };
            let pair = written.pair.map_or(place, u16::from);
            let lane = u16::from(rules.first_lane.unwrap_or(1)) + 2 * pair;
            let outcome =
                decide(written, lane, written.sides().map(side).collect(), rules, self.line_up);
            let team = &self.season.teams[written.sides.0.team].name;
            outcomes.push(outcome.map_err(|fault| SeasonError::from(fault).of_team(team))?);
        }
        Ok(outcomes)
    }
}
