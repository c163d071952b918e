//! What a new match is played from.

use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::variation::varied;
use pins_and_paws::jungle::{
    JungleError, Level, Match, MatchRecord, Seat, Setup, even_setup, even_setup_for,
};
use serde::Deserialize;

use crate::journey::Rival;
use crate::options::usual_setup;

const DAILY_PREFIX: &str = "daily-";
/// A figure of the day is the usual one, multiplied or divided by up to this, in steps of 50.
const DAILY_SPREAD: f32 = 1.4;

#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(tag = "from", rename_all = "kebab-case")]
pub enum Deal {
    Setup {
        setup: Setup,
    },
    /// One of the setup's deals that gives both sides a fair chance.
    Even {
        setup: Setup,
    },
    /// The even deal that everyone shares on that day, on a table of its own. Seat 0 is first.
    Day {
        day: Day,
    },
    /// An even deal in the habitat of a rival of the journey. Seat 0 is first.
    Journey {
        rival: Rival,
    },
    /// A new deal of the same kind as an earlier match's, or of the usual kind after a day's.
    Rematch {
        setup: Setup,
    },
    /// An earlier match's deal, with the other player first. An even deal is even only with its
    /// own cards first, so there the players change seats.
    Return {
        setup: Setup,
    },
    /// A match that has begun.
    Record {
        record: MatchRecord,
    },
}

impl Deal {
    /// An even deal is made for players of this `level`.
    pub(crate) fn start(self, level: Level) -> Result<Match, JungleError> {
        let even = |setup| even_setup_for(setup, level);
        Match::new(&match self {
            Self::Setup { setup } => setup,
            Self::Even { setup } => even(&setup)?,
            Self::Day { day } => even_setup(&daily_setup(day))?,
            Self::Journey { rival } => even(&rival.setup())?,
            Self::Rematch { setup } if day_of(&setup).is_some() => even(&usual_setup())?,
            Self::Rematch { setup } => {
                let fresh =
                    Setup::default().with_rules(setup.rules).with_table(setup.table.clone());
                if is_even(&setup) { even(&fresh)? } else { fresh }
            }
            Self::Return { setup } if is_even(&setup) => setup,
            Self::Return { setup } => {
                let first = Match::new(&setup)?.turn();
                setup.with_first(first.other())
            }
            Self::Record { record } => return Match::replay(&record),
        })
    }

    pub(crate) fn changes_seats(&self) -> bool {
        matches!(self, Self::Return { setup } if is_even(setup))
    }
}

/// `even_setup` numbers the seed that it is given. None of the page's other seeds has a slash.
pub(crate) fn is_even(setup: &Setup) -> bool {
    setup.seed.as_ref().is_some_and(|seed| seed.contains('/'))
}

/// The day whose deal this is, even in a return match.
pub(crate) fn day_of(setup: &Setup) -> Option<Day> {
    Day::parse(setup.seed.as_ref()?.split('/').next()?.strip_prefix(DAILY_PREFIX)?)
}

fn daily_setup(day: Day) -> Setup {
    let usual = usual_setup();
    let table = varied(&usual.table, DAILY_SPREAD, 50, &mut Random::new(&format!("table {day}")));
    usual.with_table(table).with_seed(format!("{DAILY_PREFIX}{day}")).with_first(Seat::ZERO)
}

/// How well two friends are taken to play, when a deal is evened for them.
pub(crate) fn friends_level(are_strong: bool) -> Level {
    if are_strong { Level::Medium } else { Level::Easy }
}
