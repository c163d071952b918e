//! Who meets whom, and on which lanes.

use serde::Serialize;

use super::check::within;
use super::{MAX_TEAMS, MAX_WEEKS, Match, SeasonError, Side};

/// Staying on last week's pair costs as much as this many earlier visits to a pair.
const STAYING: u32 = 3;

/// One match of a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Pairing {
    /// The teams, from 0. One with no opponent has a bye.
    #[cfg_attr(feature = "_typescript", tsify(type = "[number, number | null]"))]
    pub teams: (usize, Option<usize>),
    /// Their pair of lanes, from 0. A team with a bye has one too, to earn its points on.
    pub pair: usize,
}

impl From<Pairing> for Match {
    fn from(Pairing { teams: (left, right), pair }: Pairing) -> Self {
        let unbowled = |team| Side::new(team, []);
        Self { pair: pair.try_into().ok(), ..Self::new(unbowled(left), right.map(unbowled)) }
    }
}

/// The matches of each week, by pair of lanes. Everyone meets once before anyone meets again, and
/// teams move around the pairs. With an odd number of teams, one has a bye each week.
///
/// ```
/// let weeks = pins_and_paws::league::schedule(6, 10)?;
/// assert_eq!((weeks.len(), weeks[0].len(), weeks[0][0].teams), (10, 3, (0, Some(1))));
/// # Ok::<(), pins_and_paws::league::SeasonError>(())
/// ```
///
/// # Errors
/// If there are fewer than two teams, or too many teams or weeks.
pub fn schedule(teams: usize, weeks: usize) -> Result<Vec<Vec<Pairing>>, SeasonError> {
    within("teams", teams, 2, MAX_TEAMS)?;
    within("weeks", weeks, 0, MAX_WEEKS)?;
    let mut lanes = Lanes::new(teams.div_ceil(2));
    let week = |week| {
        let seated = lanes.seat(round(teams.next_multiple_of(2), week));
        let pairing = |(pair, [left, right]): (usize, [usize; 2])| match left.max(right) < teams {
            true => Pairing { teams: (left, Some(right)), pair },
            false => Pairing { teams: (left.min(right), None), pair },
        };
        seated.into_iter().enumerate().map(pairing).collect()
    };
    Ok((0..weeks).map(week).collect())
}

/// The circle method, for an even number of teams, numbered so that 0 first meets 1, and 2 meets 3.
fn round(teams: usize, week: usize) -> Vec<[usize; 2]> {
    let turning = teams - 1;
    let team_at = |seat: usize| {
        let seat = if seat == 0 { 0 } else { 1 + (seat - 1 + week) % turning };
        if seat < teams / 2 { 2 * seat } else { 2 * (turning - seat) + 1 }
    };
    // A round has an odd number of weeks, so teams that meet again have changed sides.
    let sides =
        |seat| if week.is_multiple_of(2) { [seat, turning - seat] } else { [turning - seat, seat] };
    (0..teams / 2).map(|seat| sides(seat).map(team_at)).collect()
}

/// Where each team has bowled.
struct Lanes {
    visits: Vec<Vec<u32>>,
    last: Vec<Option<usize>>,
}

impl Lanes {
    fn new(pairs: usize) -> Self {
        Self { visits: vec![vec![0; pairs]; 2 * pairs], last: vec![None; 2 * pairs] }
    }

    /// Exchanges the pairs of two matches for as long as that leads teams to lanes less known to them.
    fn seat(&mut self, mut matches: Vec<[usize; 2]>) -> Vec<[usize; 2]> {
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for (one, other) in
                (0..matches.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
            {
                let cost = |a, b| self.cost(matches[one], a) + self.cost(matches[other], b);
                if cost(other, one) < cost(one, other) {
                    matches.swap(one, other);
                    has_improved = true;
                }
            }
        }
        for (pair, teams) in matches.iter().enumerate() {
            for &team in teams {
                self.visits[team][pair] += 1;
                self.last[team] = Some(pair);
            }
        }
        matches
    }

    fn cost(&self, teams: [usize; 2], pair: usize) -> u32 {
        let of = |team: usize| {
            let visits = &self.visits[team];
            let surplus = visits[pair] - visits.iter().min().unwrap_or(&0);
            surplus * surplus + STAYING * u32::from(self.last[team] == Some(pair))
        };
        teams.into_iter().map(of).sum()
    }
}
