//! What a new match is played from.

use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::{
    JungleError, Level, Match, MatchRecord, Setup, even_setup, even_setup_for,
};
use serde::Deserialize;

use crate::options::USUAL_TABLE;

/// How well two people are taken to play, when a deal is evened for them.
pub(crate) const FRIENDS_LEVEL: Level = Level::Medium;
const DAILY_PREFIX: &str = "daily-";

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
    /// The even deal that everyone shares on that day, under the default rules.
    Day {
        day: Day,
    },
    /// A new deal of the same kind as an earlier match's.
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
    /// `level` is the computer's, if it plays.
    pub(crate) fn start(self, level: Option<Level>) -> Result<Match, JungleError> {
        let even = |setup| even_setup_for(setup, level.unwrap_or(FRIENDS_LEVEL));
        Match::new(&match self {
            Self::Setup { setup } => setup,
            Self::Even { setup } => even(&setup)?,
            Self::Day { day } => {
                even_setup(&Setup::default().with_table(USUAL_TABLE).with_seed(daily_seed(day)))?
            }
            Self::Rematch { setup } => {
                let fresh = Setup::default().with_rules(setup.rules).with_table(setup.table);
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

fn daily_seed(day: Day) -> String {
    format!("{DAILY_PREFIX}{day}")
}
