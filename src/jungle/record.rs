//! The stored form of a match.

use serde::{Deserialize, Serialize};

use super::{Action, AnimalTable, DRAFT_SIZE, JungleError, Match, RESTORES, Setup};

/// The version of the records that this release writes, and the newest that it reads.
pub const RECORD_VERSION: u32 = 1;
/// The most actions that a record may hold, unless a match on its table can have more.
pub const MAX_ACTIONS: usize = 2_000;

/// All that is needed to play a match again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchRecord {
    /// The version of this format.
    pub version: u32,
    /// The setup, with its seed, first player, rules and table filled in.
    pub setup: Setup,
    /// Every action so far, drafts and passes included.
    pub actions: Vec<Action>,
}

impl MatchRecord {
    /// A record of the current version. [`Match::replay`] tells whether it is a legal one.
    pub fn new(setup: Setup, actions: Vec<Action>) -> Self {
        Self { version: RECORD_VERSION, setup, actions }
    }

    /// Refuses a version that this release cannot read. A newer record may have another shape, so
    /// a reader should ask this before it reads the other fields.
    pub fn check_version(version: u32) -> Result<(), JungleError> {
        match version {
            0 => Err(JungleError::UnknownVersion { version }),
            1..=RECORD_VERSION => Ok(()),
            _ => Err(JungleError::NewerVersion { version, supported: RECORD_VERSION }),
        }
    }
}

impl Match {
    /// Plays a record from its start, checking every action.
    pub fn replay(record: &MatchRecord) -> Result<Self, JungleError> {
        MatchRecord::check_version(record.version)?;
        let mut game = Self::start_of(&record.setup)?;
        let (count, max) = (record.actions.len(), MAX_ACTIONS.max(longest_match(game.table())));
        if count > max {
            return Err(JungleError::TooManyActions { count, max });
        }
        for (index, action) in record.actions.iter().enumerate() {
            let mover = game.turn();
            game.play(action).map_err(|cause| {
                let (seat, card) = cause.seat_and_card(mover);
                JungleError::IllegalRecord { index, seat, card, cause: Box::new(cause) }
            })?;
        }
        Ok(game)
    }

    /// A replay never draws a seed: the same record must give the same match every time.
    fn start_of(setup: &Setup) -> Result<Self, JungleError> {
        match setup {
            Setup { seed: Some(_), .. } => Self::new(setup),
            Setup { hands: Some(_), first: Some(_), .. } => Self::new(&setup.clone().with_seed("")),
            _ => Err(JungleError::MissingSeed {}),
        }
    }
}

/// The toughest animals die of the weakest attacks, and a pass follows every action.
fn longest_match(table: &AnimalTable) -> usize {
    let life = table.animals().iter().map(|animal| animal.life).max().unwrap_or(0);
    let power = table.attacks().map(|attack| attack.power).min().unwrap_or(1);
    let each_player = 1 + RESTORES as usize + DRAFT_SIZE * life.div_ceil(power) as usize;
    2 * 2 * each_player
}
