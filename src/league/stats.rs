//! A bowler's statistics.

use std::borrow::Borrow;
use std::cmp::Reverse;

use serde::Serialize;

use crate::bowling::{Game, Mark, PINS, PinSet, Throw};

/// What a set of complete games shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Stats {
    /// How many games were complete.
    pub games: u32,
    /// Their pins over their number, with the fraction dropped.
    pub average: Option<u16>,
    /// The best of them.
    pub high: Option<u16>,
    /// Strikes, out of first balls at a full rack.
    pub strikes: Rate,
    /// Spares, out of leaves that got a second ball.
    pub spares: Rate,
    /// The same, for leaves of one pin.
    pub single_pins: Rate,
    /// The same, for splits.
    pub splits: Rate,
    /// Frames with neither a strike nor a spare, out of all frames.
    pub open_frames: Rate,
    /// Games with no open frame.
    pub clean_games: u32,
    /// The mean count of first balls at a full rack.
    pub first_ball_average: Option<f64>,
    /// Each recorded leave that got a second ball, commonest first.
    pub leaves: Vec<LeaveRate>,
}

/// How often something was done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rate {
    /// The successes.
    pub made: u32,
    /// The chances.
    pub tries: u32,
}

/// How often one leave was converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct LeaveRate {
    /// The pins that stood.
    #[cfg_attr(feature = "_typescript", tsify(type = "number[]"))]
    pub standing: PinSet,
    /// Whether they are a split.
    pub split: bool,
    /// The spares made of it.
    pub made: u32,
    /// The second balls thrown at it.
    pub tries: u32,
}

/// The statistics of those of these games that are complete.
///
/// ```
/// use pins_and_paws::bowling::{Game, Rules};
/// use pins_and_paws::league::stats;
///
/// let stats = stats([Game::parse("X 7/ 9- X -8 8/ -6 X X X81", Rules::default())?]);
/// assert_eq!((stats.average, stats.strikes.made, stats.strikes.tries), (Some(167), 5, 11));
/// # Ok::<(), pins_and_paws::bowling::BowlingError>(())
/// ```
pub fn stats(games: impl IntoIterator<Item = impl Borrow<Game>>) -> Stats {
    let mut tally = Tally::default();
    for game in games {
        tally.add_game(game.borrow());
    }
    tally.stats()
}

/// Gathers [`Stats`] a game at a time, from balls or from totals alone.
///
/// ```
/// use pins_and_paws::league::Tally;
///
/// let mut tally = Tally::default();
/// tally.add_total(150);
/// tally.add_total(181);
/// assert_eq!(tally.stats().average, Some(165));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Its leaves are kept in the order of their pins.
    stats: Stats,
    pins: u64,
    first_ball_pins: u64,
}

impl Tally {
    /// Counts a game, if it is complete.
    pub fn add_game(&mut self, game: &Game) {
        if !game.is_complete() {
            return;
        }
        self.add_total(game.total());
        self.add_throws(game.throws());
        self.stats.clean_games += u32::from(!game.frames().any(is_open));
    }

    /// Counts whole frames toward the rates alone, as a bowler's frames of a Baker game count.
    pub fn add_throws(&mut self, throws: &[Throw]) {
        for throw in throws.iter().filter(|throw| throw.opens_rack) {
            self.stats.strikes.count(throw.mark == Mark::Strike);
            self.first_ball_pins += u64::from(throw.pins);
        }
        for frame in throws.chunk_by(|one, next| one.frame == next.frame) {
            self.stats.open_frames.count(is_open(frame));
        }
        for pair in throws.windows(2).filter(|pair| !pair[1].opens_rack) {
            self.add_leave(pair[0], pair[1].mark == Mark::Spare);
        }
    }

    /// Counts a finished game of which only the total is known.
    pub fn add_total(&mut self, total: u16) {
        self.stats.games += 1;
        self.stats.high = self.stats.high.max(Some(total));
        self.pins += u64::from(total);
    }

    fn add_leave(&mut self, first: Throw, converted: bool) {
        self.stats.spares.count(converted);
        if first.pins == PINS - 1 {
            self.stats.single_pins.count(converted);
        }
        if first.split {
            self.stats.splits.count(converted);
        }
        if let Some(standing) = first.ball.standing() {
            let leaves = &mut self.stats.leaves;
            let place = leaves
                .binary_search_by_key(&standing, |leave| leave.standing)
                .unwrap_or_else(|place| {
                    leaves.insert(
                        place,
                        LeaveRate { standing, split: first.split, made: 0, tries: 0 },
                    );
                    place
                });
            leaves[place].made += u32::from(converted);
            leaves[place].tries += 1;
        }
    }

    /// The statistics of all that was counted.
    pub fn stats(self) -> Stats {
        let mut stats = self.stats;
        stats.average = self.pins.checked_div(stats.games.into()).map(|average| average as u16);
        let racks = stats.strikes.tries;
        stats.first_ball_average =
            (racks > 0).then(|| self.first_ball_pins as f64 / f64::from(racks));
        stats.leaves.sort_unstable_by_key(|leave| (Reverse(leave.tries), leave.standing));
        stats
    }
}

fn is_open(frame: &[Throw]) -> bool {
    !frame.iter().any(|throw| matches!(throw.mark, Mark::Strike | Mark::Spare))
}

impl Rate {
    /// Counts one more chance, and whether it was taken.
    pub fn count(&mut self, made: bool) {
        self.made += u32::from(made);
        self.tries += 1;
    }
}
