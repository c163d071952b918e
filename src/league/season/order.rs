//! The order in which a season's weeks are bowled, and how far it has come.

use super::{Match, Week, WeekResult};

/// The weeks' places, by their dates. One with no date comes before every week with a higher number.
pub(super) fn as_bowled(weeks: &[Week]) -> Vec<usize> {
    // A week that has no later date to go by sorts after every date.
    const LAST: &str = "~";
    let mut order = Vec::<(&str, usize)>::with_capacity(weeks.len());
    for (index, week) in weeks.iter().enumerate().rev() {
        let date = week.date.as_deref().unwrap_or(order.first().map_or(LAST, |&(date, _)| date));
        order.insert(order.partition_point(|&(other, _)| other < date), (date, index));
    }
    order.into_iter().map(|(_, index)| index).collect()
}

/// How many weeks of `order` the latest sheet counts. `results` are those of all that has been entered.
pub(super) fn weeks_bowled(weeks: &[Week], order: &[usize], results: &[WeekResult]) -> usize {
    let is_settled = |week: usize| {
        weeks[week].has_begun() && results[week].matches.iter().all(|outcome| outcome.is_decided)
    };
    let has_come = |week: usize| weeks[week].is_bowled() || is_settled(week);
    let is_to_come = |&week: &usize| {
        !has_come(week) && (weeks[week].position_round || !weeks[week].matches.is_empty())
    };
    let is_on_sheet = |&turn: &usize| {
        let (week, is_ahead) = (order[turn], order[..turn].last().is_some_and(is_to_come));
        has_come(week) && (!is_ahead || has_its_matches(&weeks[week]))
    };
    (0..order.len()).rfind(is_on_sheet).map_or(0, |last| last + 1)
}

/// Whether the league has bowled it, and not one team ahead of its day. A bye holds nothing up.
fn has_its_matches(week: &Week) -> bool {
    let meetings = || week.matches.iter().filter(|fixture| fixture.sides.1.is_some());
    let is_in = |fixture: &Match| {
        fixture.points.is_some() || fixture.sides().all(|side| side.forfeit || side.has_scores())
    };
    meetings().any(Match::is_bowled) && meetings().all(is_in)
}
