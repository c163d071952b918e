//! A person's record against the computer.

use std::cmp::Ordering;

use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::deal::day_of;
use crate::options::MatchOptions;
use crate::table::Table;

/// A finished match against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct CountedMatch {
    pub level: Level,
    /// For the person: 1 for a win, 0 for a draw and -1 for a loss.
    pub outcome: i32,
    pub helped: bool,
    /// The day whose deal it is, and the seat that the person played it from.
    pub daily: Option<(Day, Seat)>,
}

impl CountedMatch {
    /// A match from a link is left out: it may have been taken over a move before its end. So is
    /// the journey, whose rivals are of no level.
    pub(crate) fn of(table: &Table) -> Option<Self> {
        let saved = table.saved();
        let computer = saved
            .computer
            .filter(|computer| computer.rival.is_none() && table.is_finished() && !saved.shared)?;
        let outcome =
            table.winner().map_or(0, |winner| if winner == computer.seat { -1 } else { 1 });
        let daily = day_of(&saved.record.setup).map(|day| (day, computer.seat.other()));
        Some(Self { level: computer.level, outcome, helped: saved.helped, daily })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct MatchTally {
    pub levels: Vec<LevelTally>,
    /// The places in the list of the matches that count.
    pub counting: Vec<usize>,
    /// How many of the latest were won in a row.
    pub streak: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct LevelTally {
    pub level: Level,
    pub won: usize,
    pub unaided: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// Takes the matches oldest first. A day's deal counts once from each seat at each level: after
/// that, it is practice.
pub fn tally(matches: &[Option<CountedMatch>]) -> MatchTally {
    let (mut counting, mut counted) = (Vec::new(), Vec::<CountedMatch>::new());
    for (place, &played) in matches.iter().enumerate() {
        let is_repeat = |played: &CountedMatch| {
            played.daily.is_some()
                && counted
                    .iter()
                    .any(|earlier| (earlier.daily, earlier.level) == (played.daily, played.level))
        };
        if let Some(played) = played.filter(|played| !is_repeat(played)) {
            counting.push(place);
            counted.push(played);
        }
    }
    let at_level = |level| {
        let with = |outcome| {
            counted
                .iter()
                .filter(move |played| played.level == level && played.outcome.cmp(&0) == outcome)
        };
        let [won, drawn, lost] = [Ordering::Greater, Ordering::Equal, Ordering::Less]
            .map(|outcome| with(outcome).count());
        LevelTally {
            level,
            won,
            unaided: with(Ordering::Greater).filter(|win| !win.helped).count(),
            drawn,
            lost,
        }
    };
    let streak = counted.iter().rev().take_while(|played| played.outcome > 0).count();
    MatchTally { levels: MatchOptions::default().levels.map(at_level).into(), counting, streak }
}
