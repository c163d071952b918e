//! How the teams stand: their totals, and who has won each game, the series and the match.

use std::cmp::Ordering;

use super::{Line, Night, Place, Totals, WonOn, has_begun, is_over, is_team_play};

/// One team's part in one game, or in the series.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TeamResult {
    pub totals: Totals,
    pub takes_part: bool,
    /// Alone, or in a tie.
    pub has_won: bool,
    pub points: f32,
}

/// Each list is by team.
pub(super) struct Standings {
    pub games: Vec<Vec<TeamResult>>,
    pub series: Vec<TeamResult>,
    /// The points of the whole night, and who has won the match.
    pub overall: Vec<TeamResult>,
    /// Whether no game is under way, and none is left to bowl.
    pub is_decided: bool,
}

impl Night {
    pub(super) fn standings(&self) -> Standings {
        let won_on = self.format.won_on;
        let [for_game, for_series] = match won_on {
            WonOn::Pins => [0, 0],
            WonOn::Points => self.format.points,
            WonOn::Games => [1, 0],
        };
        let mut series = vec![TeamResult::default(); self.teams.len()];
        let (mut games, mut overall, mut bowled, mut is_at_rest) =
            (vec![], series.clone(), 0, true);
        for lines in &self.games {
            let mut results = self.team_results(lines);
            if is_over(lines) && is_team_play(lines) {
                award(&mut results, for_game, &|result| result.totals.total as f32);
            }
            if has_begun(lines) {
                (bowled, is_at_rest) = (bowled + 1, is_at_rest && is_over(lines));
                for (team, result) in results.iter().enumerate() {
                    series[team].totals = [series[team].totals, result.totals].into_iter().sum();
                    series[team].takes_part |= result.takes_part;
                    overall[team].points += result.points;
                }
            }
            games.push(results);
        }

        let planned = self.format.games;
        let best = overall.iter().map(|result| result.points).fold(0.0, f32::max);
        let is_level = overall.iter().filter(|result| result.points == best).count() > 1;
        let is_complete = match won_on {
            _ if planned == 0 || self.teams.len() < 2 => false,
            // A match that is level after its last game goes on.
            WonOn::Games => !is_level && (best * 2.0 > planned.into() || bowled >= planned),
            _ => bowled >= planned,
        };
        let is_decided = is_at_rest && bowled > 0 && (self.is_finished || is_complete);
        if is_decided && series.iter().filter(|result| result.takes_part).count() > 1 {
            if won_on != WonOn::Games {
                award(&mut series, for_series, &|result| result.totals.total as f32);
            }
            for (overall, series) in overall.iter_mut().zip(&series) {
                *overall = TeamResult { points: overall.points + series.points, ..*series };
            }
            let by_pins = won_on == WonOn::Pins;
            award(&mut overall, 0, &|result| {
                if by_pins { result.totals.total as f32 } else { result.points }
            });
        }
        Standings { games, series, overall, is_decided }
    }

    fn team_results(&self, lines: &[Line]) -> Vec<TeamResult> {
        let mut results = vec![TeamResult::default(); self.teams.len()];
        for line in lines.iter().filter(|line| line.entry.counts()) {
            if let Some(result) = line.team.map(|team| &mut results[usize::from(team)]) {
                result.totals = [result.totals, line.entry.totals()].into_iter().sum();
                result.takes_part = true;
            }
        }
        results
    }
}

/// Marks the best, who share the points.
fn award(results: &mut [TeamResult], points: u8, rank_key: &dyn Fn(&TeamResult) -> f32) {
    let best = results.iter().map(rank_key).fold(0.0, f32::max);
    let is_best = |result: &TeamResult| result.takes_part && rank_key(result) == best;
    let share = f32::from(points) / results.iter().filter(|result| is_best(result)).count() as f32;
    for result in results {
        result.has_won = is_best(result);
        result.points += if result.has_won { share } else { 0.0 };
    }
}

/// The lines with the best total, handicap included, among two or more that can win.
pub(super) fn leaders(lines: &[Line]) -> impl Fn(&Line) -> bool + use<> {
    let totals =
        lines.iter().filter(|line| line.entry.contends()).map(|line| line.entry.totals().total);
    let is_contest = lines.iter().filter(|line| line.entry.counts()).count() > 1;
    let best = totals.max().filter(|_| is_contest && !is_team_play(lines));
    move |line| line.entry.contends() && Some(line.entry.totals().total) == best
}

/// How a game went for one who finished it, handicaps included.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contest {
    pub is_of_teams: bool,
    pub against_best_rival: Ordering,
}

impl Night {
    /// `None` until the game is over, or if it had no rival. Nobody is their namesake's rival.
    pub(crate) fn contest(&self, place: Place) -> Option<Contest> {
        let (lines, line) = (self.lines(place.game).ok()?, self.line(place).ok()?);
        line.entry.final_score().filter(|_| is_over(lines))?;
        let is_of_teams = is_team_play(lines);
        let (own, best_rival) = if is_of_teams {
            let mut teams = self.team_results(lines);
            let own = teams.remove(line.team?.into());
            (
                own.totals,
                teams.iter().filter(|team| team.takes_part).map(|team| team.totals.total).max()?,
            )
        } else {
            let name = |line| self.bowler_of(line).map(|bowler| &self.bowlers[bowler].name);
            let rivals =
                lines.iter().filter(|other| other.entry.contends() && name(other) != name(line));
            (line.entry.totals(), rivals.map(|rival| rival.entry.totals().total).max()?)
        };
        Some(Contest { is_of_teams, against_best_rival: own.total.cmp(&best_rival) })
    }
}
