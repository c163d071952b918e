//! A match with a friend on another device. Each move goes to them as a [`Letter`], in a link.
//!
//! The host drafts first, and invites with only a hash of that draft. The guest answers with theirs
//! in the open. The host then shows the sealed one, along with the first move.

mod letter;

use pins_and_paws::jungle::{Action, JungleError, Match, Phase, Seat, Setup, even_setup_for};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::letter::Letter;
use crate::deal::{friends_level, is_even};
use crate::saved::{SavedMatch, SavedMatchError};
use crate::table::Table;

const HOST: Seat = Seat::ZERO;
const GUEST: Seat = Seat::ONE;

/// What one device keeps of a match by link, beside its record. Nothing here changes once it is set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Away {
    /// The same on both devices.
    pub id: String,
    /// Whose device this is.
    pub seat: Seat,
    /// The hash of the host's draft, once it is made.
    pub seal: Option<String>,
    /// The secret that went into that hash. Only the host has it.
    pub salt: Option<String>,
    /// The guest's draft, on their own device. It cannot enter the record before the host's.
    pub draft: Option<Vec<u32>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AwayView {
    /// Whether the person here has yet to draft.
    pub must_draft: bool,
    /// What to send, while the next step is the friend's or they have not seen the end.
    pub letter: Option<Letter>,
    /// The id of the match that follows this one, whichever friend asks for it.
    pub rematch_id: String,
}

impl Away {
    fn rematch_id(&self) -> String {
        hex(&Sha256::digest(format!("rematch {}", self.id))[..16])
    }

    pub(crate) fn fits(&self, game: &Match) -> bool {
        let has_drafted = !game.record().actions.is_empty();
        let own_part = match self.seat {
            HOST => self.salt.is_some() && self.seal.is_some() == has_drafted,
            _ => self.seal.is_some() && (self.draft.is_some() || !has_drafted),
        };
        own_part && is_dealt_for_host(&game.record().setup)
    }
}

fn is_dealt_for_host(setup: &Setup) -> bool {
    setup.first == Some(HOST) && setup.hands.is_none()
}

impl Table {
    /// A new match in which the person here is the host.
    pub fn invite(
        setup: Setup,
        is_even: bool,
        are_strong: bool,
        name: String,
    ) -> Result<Self, SavedMatchError> {
        Self::host(secret()?, setup, is_even, are_strong, [name, String::new()])
    }

    /// A new deal between the same two friends, in which the person here is the host. It is a match of
    /// its own if their rematch `was_deleted`.
    pub fn invite_again(
        &self,
        are_strong: bool,
        was_deleted: bool,
    ) -> Result<Self, SavedMatchError> {
        let away = self.saved.away.as_ref().ok_or(SavedMatchError::LetterWithoutMatch {})?;
        let setup = &self.saved.record.setup;
        let fresh = Setup::default().with_rules(setup.rules).with_table(setup.table.clone());
        let names =
            [away.seat, away.seat.other()].map(|seat| self.saved.names[seat.index()].clone());
        let id = if was_deleted { secret()? } else { away.rematch_id() };
        Self::host(id, fresh, is_even(setup), are_strong, names)
    }

    fn host(
        id: String,
        setup: Setup,
        is_even: bool,
        are_strong: bool,
        names: [String; 2],
    ) -> Result<Self, SavedMatchError> {
        let setup = setup.with_first(HOST);
        let game = Match::new(&if is_even {
            even_setup_for(&setup, friends_level(are_strong))?
        } else {
            setup
        })?;
        let mut saved = SavedMatch::of(game.record().clone());
        saved.names = names;
        saved.away = Some(Away { id, seat: HOST, seal: None, salt: Some(secret()?), draft: None });
        Self::checked(saved, game)
    }

    /// The friend's forced passes are made here too, which spares a link each way.
    pub(crate) fn play_away(&mut self, action: Action) -> Result<(), SavedMatchError> {
        let must_draft = self.must_draft();
        let Some(away) = &mut self.saved.away else { return Ok(self.game.play(&action)?) };
        match (&action, away.seat) {
            (Action::Draft { cards }, GUEST) if must_draft => {
                check_guests_draft(&self.game.record().setup, cards)?;
                away.draft = Some(cards.clone());
            }
            _ if self.game.turn() != away.seat && !self.game.must_pass() => {
                Err(SavedMatchError::FriendsTurn {})?
            }
            _ => {
                self.game.play(&action)?;
                if let (Action::Draft { cards }, Some(salt)) = (&action, &away.salt) {
                    away.seal = Some(seal(salt, cards));
                }
            }
        }
        Ok(())
    }

    fn must_draft(&self) -> bool {
        self.saved.away.as_ref().is_some_and(|away| match away.seat {
            HOST => away.seal.is_none(),
            _ => away.draft.is_none(),
        })
    }

    pub(crate) fn away_view(&self) -> Option<AwayView> {
        let away = self.saved.away.as_ref()?;
        let has_news = match (self.saved.resigned, self.game.phase()) {
            (Some(loser), _) => loser == away.seat,
            (None, Phase::Draft) => !self.must_draft(),
            (None, _) => self.game.turn() != away.seat && !self.game.must_pass(),
        };
        Some(AwayView {
            must_draft: self.must_draft(),
            rematch_id: away.rematch_id(),
            letter: has_news.then(|| Letter::of(self, away)),
        })
    }
}

/// The deal does not depend on who is first, so the rules can check it as a first draft.
fn check_guests_draft(setup: &Setup, cards: &[u32]) -> Result<(), JungleError> {
    Match::new(&setup.clone().with_first(GUEST))?.play(&Action::Draft { cards: cards.to_vec() })
}

fn seal(salt: &str, cards: &[u32]) -> String {
    hex(&Sha256::digest(format!("{salt} {cards:?}")))
}

fn secret() -> Result<String, JungleError> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|_| JungleError::NoRandomness {})?;
    Ok(hex(&bytes))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |text, byte| format!("{text}{byte:02x}"))
}
