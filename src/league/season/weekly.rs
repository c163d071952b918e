//! Works a season out, week by week.

use serde::Serialize;

use super::averages::Form;
use super::one_match::{count_line, decide};
use super::{
    Award, BowlerStanding, Highs, Line, Match, MatchOutcome, Season, SeasonError, SeasonRules,
    Side, Standings, Week, WeekResult, awards, check, highs, order, table, titles,
};

/// All that a league's weekly sheet shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct WeeklySheet {
    /// The league's name; empty if it has none.
    pub name: String,
    /// Its rules, with `byeLess`, `lineUp` and `firstLane` filled in.
    pub rules: SeasonRules,
    /// The week that it follows, from 1. 0 before the first.
    pub week: usize,
    /// The week that is bowled next, from 1.
    pub next_week: Option<usize>,
    /// Every week's number, in the order in which they are bowled.
    pub order: Vec<usize>,
    /// What is still missing from `week` and those bowled before it.
    pub awaited: Vec<AwaitedScores>,
    /// How the season stood then.
    pub standings: Standings,
    /// The teams' best.
    pub team_highs: Highs,
    /// The bowlers' best.
    pub bowler_highs: Highs,
    /// Who would have them if the season ended there.
    pub awards: Vec<Award>,
    /// The fewest games that an award takes.
    pub award_games: u32,
    /// Every week, by number. Those bowled after `week` have their pairings and no scores.
    pub weeks: Vec<WeekResult>,
}

/// A week that still lacks some teams' scores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct AwaitedScores {
    /// From 1.
    pub week: usize,
    /// Their places among the season's teams.
    pub teams: Vec<usize>,
}

/// How a season stands after all that has been entered.
///
/// # Errors
/// If the season is wrong. The error names the week, the team and the bowler.
pub fn standings(season: &Season) -> Result<Standings, SeasonError> {
    compute(season, &order::as_bowled(&season.weeks), season.weeks.len())
        .map(|(standings, _)| standings)
}

/// The sheet that follows a `week`, counted from 1, or else the last that was bowled. Weeks are
/// bowled in the order of their dates. A forfeit, an absence or one team's scores, entered ahead of
/// their week, do not bring it on.
///
/// # Errors
/// As [`standings`], or if there is no such week.
pub fn weekly_sheet(season: &Season, week: Option<usize>) -> Result<WeeklySheet, SeasonError> {
    check::within("week", week.unwrap_or(0), 0, season.weeks.len())?;
    let order = order::as_bowled(&season.weeks);
    let turn_of =
        |week| order.iter().position(|&index| index + 1 == week).map_or(0, |turn| turn + 1);
    let mut counted = week.map_or(order.len(), turn_of);
    let (mut standings, mut weeks) = compute(season, &order, counted)?;
    if week.is_none() {
        counted = order::weeks_bowled(&season.weeks, &order, &weeks);
        if counted < order.len() {
            (standings, weeks) = compute(season, &order, counted)?;
        }
    }
    let (team_highs, bowler_highs) = highs::of(&weeks, &order);
    let rules = SeasonRules {
        bye_less: Some(season.rules.bye_allowance()),
        line_up: Some(season.line_up_size() as u8),
        first_lane: season.rules.first_lane.or(Some(1)),
        ..season.rules
    };
    Ok(WeeklySheet {
        name: season.name.clone(),
        rules,
        week: order[..counted].last().map_or(0, |index| index + 1),
        next_week: order.get(counted).map(|index| index + 1),
        awaited: order[..counted]
            .iter()
            .filter_map(|&index| awaited(index, &weeks[index]))
            .collect(),
        order: order.iter().map(|index| index + 1).collect(),
        awards: awards::of(season, &standings, &highs::of_each(&weeks, standings.bowlers.len())),
        award_games: awards::least_games(season, &standings),
        standings,
        team_highs,
        bowler_highs,
        weeks,
    })
}

fn awaited(index: usize, week: &WeekResult) -> Option<AwaitedScores> {
    let open = week.matches.iter().filter(|outcome| !outcome.is_decided);
    let lacking = open.flat_map(|outcome| &outcome.sides).filter(|side| !side.series.is_complete);
    let teams: Vec<_> = lacking.map(|side| side.team).collect();
    (!teams.is_empty()).then_some(AwaitedScores { week: index + 1, teams })
}

/// Checks every week, and counts the first `counted` of `order`.
fn compute(
    season: &Season,
    order: &[usize],
    counted: usize,
) -> Result<(Standings, Vec<WeekResult>), SeasonError> {
    let register = check::league(season)?;
    let forms = season.members().map(|(_, member)| Form::of(member)).collect();
    let mut league = League { season, forms, line_up: season.line_up_size() };

    let heading = |week: &Week| WeekResult {
        date: week.date.clone(),
        position_round: week.position_round,
        starts_half: week.starts_half,
        has_begun: false,
        matches: Vec::new(),
    };
    let mut weeks: Vec<_> = season.weeks.iter().map(heading).collect();
    for (turn, &index) in order.iter().enumerate() {
        let (week, in_week) = (&season.weeks[index], |error: SeasonError| error.in_week(index));
        let bowlers = check::week(season, &register, week).map_err(in_week)?;
        let unbowled: Vec<_>;
        let matches = if week.position_round && week.matches.is_empty() && turn <= counted {
            unbowled =
                table::position_round(season, &weeks, index).into_iter().map(Match::from).collect();
            &unbowled
        } else if turn >= counted {
            unbowled = week.matches.iter().map(without_scores).collect();
            &unbowled
        } else {
            &week.matches
        };
        weeks[index].has_begun = matches.iter().any(Match::has_begun);
        weeks[index].matches = league.bowl(matches, bowlers).map_err(in_week)?;
    }
    let standing = |(member, form)| BowlerStanding::of(member, form, &season.rules);
    let bowlers = season.members().zip(&league.forms).map(standing).collect();
    let (teams, halves) = (table::places(season, &weeks, true), table::halves(season, &weeks));
    let mut standings = Standings { teams, bowlers, halves, champion: None };
    titles::award(&mut standings, season, &weeks);
    Ok((standings, weeks))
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
            let mut line = |line: &Line| {
                let bowler = bowlers.next().flatten();
                let average = bowler.and_then(|bowler| self.forms[bowler].bowl(&line.games, rules));
                count_line(bowler, average, line, rules)
            };
            let lines = written.sides().map(|side| side.lines.iter().map(&mut line).collect());
            let pair = written.pair.map_or(place, u16::from);
            let lane = u16::from(rules.first_lane.unwrap_or(1)) + 2 * pair;
            let outcome = decide(written, lane, lines.collect(), rules, self.line_up);
            let team = &self.season.teams[written.sides.0.team].name;
            outcomes.push(outcome.map_err(|fault| SeasonError::from(fault).of_team(team))?);
        }
        Ok(outcomes)
    }
}
