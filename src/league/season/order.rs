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
    let is_to_come = |week: usize| {
        !has_come(week) && (weeks[week].position_round || !weeks[week].matches.is_empty())
    };
    let (mut counted, mut is_ahead, mut has_met) = (0, false, false);
    for (turn, &week) in (1..).zip(order) {
        let meetings = || weeks[week].matches.iter().filter(|fixture| fixture.sides.1.is_some());
        let met = meetings().filter(|fixture| is_in(fixture)).count();
        // A bye holds nothing up.
        let has_its_matches = meetings().any(Match::is_bowled) && meetings().all(is_in);
        if has_come(week) && (!is_ahead || has_its_matches) {
            (counted, is_ahead) = (turn, false);
        }
        if met > 0 && has_come(week) {
            is_ahead &= 2 * met <= meetings().count();
            has_met = true;
        } else {
            // Where one team alone is ever scored, its scores are all that a week gets.
            is_ahead |= is_to_come(week) || (has_met && meetings().count() > 0);
        }
    }
    counted
}

fn is_in(fixture: &Match) -> bool {
    fixture.points.is_some() || fixture.sides().all(|side| side.forfeit || side.has_scores())
}
