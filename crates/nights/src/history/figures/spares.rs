//! Spares by their number of pins, and the one to practise.

use std::cmp::Reverse;

use serde::Serialize;

use pins_and_paws::bowling::{FrameKind, Game, Mark, PINS, Throw};
use pins_and_paws::league::{LeaveRate, Rate};

/// Leaves of this many pins or more are one kind.
const MOST_PINS: u8 = 4;
/// This many misses at recorded leaves speak for all the misses of their kind.
const FAIR_SAMPLE: u32 = 10;

/// Spares tried at this many pins. Splits are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SpareKind {
    /// How many pins stood.
    pub pins: u8,
    /// Whether larger leaves count here too.
    pub or_more: bool,
    /// How often they were cleared.
    pub rate: Rate,
}

/// The spare that is missed most often. A split is hardly worth practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Practice {
    Leave(LeaveRate),
    /// Too few of its misses say which pins stood.
    Kind(SpareKind),
}

pub(super) fn spare_kinds<'a>(throws: impl Iterator<Item = &'a [Throw]>) -> Vec<SpareKind> {
    let kind = |pins| SpareKind { pins, or_more: pins == MOST_PINS, rate: Rate::default() };
    let mut kinds: Vec<_> = (1..=MOST_PINS).map(kind).collect();
    let pairs = throws.flat_map(|throws| throws.windows(2));
    for pair in pairs.filter(|pair| !pair[1].opens_rack && !pair[0].split) {
        let standing = (PINS - pair[0].pins).min(MOST_PINS);
        kinds[usize::from(standing) - 1].rate.count(pair[1].mark == Mark::Spare);
    }
    kinds
}

pub(super) fn cost_of_open(games: &[&Game]) -> Option<u8> {
    let (mut spares, mut opens) = ((0, 0), (0, 0));
    for sum in games.iter().flat_map(|game| game.sums()) {
        let (pins, frames) = match sum.kind {
            FrameKind::Spare => &mut spares,
            FrameKind::Open => &mut opens,
            _ => continue,
        };
        (*pins, *frames) = (*pins + u32::from(sum.score?), *frames + 1);
    }
    let mean =
        |(pins, frames): (u32, u32)| (frames > 0).then(|| f64::from(pins) / f64::from(frames));
    Some((mean(spares)? - mean(opens)?).round() as u8)
}

pub(super) fn practice(kinds: &[SpareKind], leaves: &[LeaveRate]) -> Option<Practice> {
    let candidates = kinds.iter().filter_map(|&kind| worst_of(kind, leaves));
    candidates.min_by_key(|&(misses, _)| Reverse(misses)).map(|(_, practice)| practice)
}

/// With how often it was missed: a leave takes its share of the misses whose pins are not known.
fn worst_of(kind: SpareKind, leaves: &[LeaveRate]) -> Option<(u64, Practice)> {
    let misses = |leave: &LeaveRate| leave.tries - leave.made;
    let is_of_kind = |leave: &&LeaveRate| {
        !leave.split
            && leave.standing.iter().take(MOST_PINS.into()).count() == usize::from(kind.pins)
    };
    let leaves = leaves.iter().filter(is_of_kind);
    let (all, recorded) = (kind.rate.tries - kind.rate.made, leaves.clone().map(misses).sum());
    match leaves.min_by_key(|leave| Reverse(misses(leave))) {
        _ if all == 0 => None,
        Some(leave) if FAIR_SAMPLE <= recorded || all < recorded * 2 => {
            let share = u64::from(misses(leave)) * u64::from(all) / u64::from(recorded);
            Some((share, Practice::Leave(*leave)))
        }
        _ => Some((all.into(), Practice::Kind(kind))),
    }
}
