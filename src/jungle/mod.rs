//! Jungle Animals: the deal, the draft and the battle.
//!
//! A [`Match`] starts from a [`Setup`] and moves on by [`Action`]s. Its [`MatchRecord`] is all that
//! needs storing: [`Match::replay`] derives the rest.
//!
//! ```
//! use pins_and_paws::jungle::{Action, AttackKind, Attacker, Match, Seat, Setup, Species};
//!
//! let hands = [vec![Species::Lion, Species::Bear], vec![Species::Fox]];
//! let start = Match::new(&Setup::default().with_hands(hands).with_first(Seat::ZERO))?;
//! let team = vec![Attacker::new(0, AttackKind::Kill), Attacker::new(1, AttackKind::Wound)];
//!
//! let preview = start.preview(&team, Some(0))?;
//! assert_eq!((preview.damage, preview.share), (630, 315));
//!
//! let end = start.apply(&Action::Attack { attackers: team, target: 0 })?;
//! assert_eq!(end.result().and_then(|result| result.winner), Some(Seat::ZERO));
//! assert_eq!(Match::replay(end.record())?, end);
//! # Ok::<(), pins_and_paws::jungle::JungleError>(())
//! ```

mod action;
mod animals;
mod attack;
mod coach;
mod deal;
mod error;
mod even;
mod event;
#[doc(hidden)]
pub mod opponent;
mod play;
mod player;
mod random;
mod record;
mod seat;
mod setup;
mod state;
mod table;

pub use action::{Action, Attacker};
pub use animals::{Animal, Attack, AttackKind, Species};
pub use attack::{AttackPreview, AttackerPreview, TargetPreview};
pub use coach::{Hint, HintReason};
pub use deal::{DEAL_SIZE, DRAFT_SIZE};
pub use error::JungleError;
pub use even::{even_setup, even_setup_for};
pub use event::MatchEvent;
pub use opponent::{Level, Opponent};
pub use player::{Card, Player, RESTORES};
pub use record::{MAX_ACTIONS, MatchRecord, RECORD_VERSION};
pub use seat::Seat;
pub use setup::{Exhaustion, FirstAttack, MAX_SEED_LENGTH, MatchRules, Setup, Teams};
pub use state::{Ending, Match, MatchResult, Phase};
pub use table::{AnimalTable, MAX_ATTACKS, MAX_FIGURE};
