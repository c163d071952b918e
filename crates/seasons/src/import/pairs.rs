//! Who met whom in a sheet's weeks.

use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Match, Side};
use serde::Serialize;

use super::sides::Bowled;
use super::{Names, Night};
use crate::error::{EditProblem, Edited};
use crate::typed;

/// How it was told who met whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum PairedBy {
    /// The sheet names each team's opponent.
    Opponents,
    /// Teams on one pair of lanes.
    Lanes,
    /// Teams that are listed one after the other.
    Order,
    /// The teams are listed alike each week, so the usual schedule is supposed.
    Schedule,
}

pub(super) fn paired_by(nights: &[Night]) -> PairedBy {
    if nights.iter().flat_map(|night| &night.sides).any(|side| side.opponent.is_some()) {
        PairedBy::Opponents
    } else if nights.iter().all(is_on_pairs) {
        PairedBy::Lanes
    } else if nights.iter().all(|night| night.sides.is_sorted_by_key(|side| side.team)) {
        PairedBy::Schedule
    } else {
        PairedBy::Order
    }
}

pub(super) fn is_on_pairs(night: &Night) -> bool {
    let pairs = || night.sides.iter().map(|side| side.lane.map(|lane| lane.div_ceil(2)));
    pairs().all(|pair| pair.is_some() && pairs().filter(|&other| other == pair).count() <= 2)
}

/// Each side's match, numbered from 0. An opponent that has no games joins the night with none.
pub(super) fn by_opponents(night: &mut Night, teams: &Names) -> Edited<Vec<u8>> {
    let is_bye = |name: &str| {
        typed::is_vacancy(name) || ["bye", "none", "استراحت"].contains(&name_key(name).as_str())
    };
    let mut pairs = vec![None; night.sides.len()];
    let mut count = 0;
    for place in 0..night.sides.len() {
        let Some((line, name)) =
            night.sides[place].opponent.clone().filter(|(_, name)| !is_bye(name))
        else {
            continue;
        };
        let wrong = || EditProblem::WrongOpponent { line, name: name.clone() };
        let team =
            teams.find(&name).filter(|&team| team != night.sides[place].team).ok_or_else(wrong)?;
        let other =
            night.sides.iter().position(|side| side.team == team).unwrap_or(night.sides.len());
        if other == night.sides.len() {
            night.sides.push(Bowled::new(team, night.sides[place].lane));
            pairs.push(None);
        }
        if pairs[place] != pairs[other] {
            return Err(wrong().into());
        } else if pairs[place].is_none() {
            (pairs[place], pairs[other], count) = (Some(count), Some(count), count + 1);
        }
    }
    let mut byes = count..;
    Ok(pairs.into_iter().map(|pair| pair.or_else(|| byes.next()).unwrap_or(0)).collect())
}

/// Puts the sides into the matches that the schedule has for them.
pub(super) fn fill(matches: &mut [Match], sides: Vec<Side>) {
    for side in sides {
        let mut scheduled = matches.iter_mut().flat_map(Match::sides_mut);
        if let Some(scheduled) = scheduled.find(|other| other.team == side.team) {
            *scheduled = side;
        }
    }
}

/// Sides with one number in `pairs` meet, on that pair of lanes.
pub(super) fn matches(sides: Vec<Side>, pairs: Vec<u8>) -> Vec<Match> {
    let mut matches = Vec::<Match>::new();
    for (side, pair) in sides.into_iter().zip(pairs.into_iter().map(Some)) {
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
