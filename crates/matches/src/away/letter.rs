//! What one player sends the other, and what receiving it may change.

use pins_and_paws::jungle::{Action, Match, MatchRecord, Phase, Seat};
use serde::{Deserialize, Serialize};

use super::{Away, GUEST, HOST, check_guests_draft, is_dealt_for_host, seal};
use crate::saved::{MAX_PLAYER_NAME, SavedMatch, SavedMatchError};
use crate::table::Table;

/// The most characters in an id, a seal or a salt.
const LONGEST_HEX: usize = 64;

/// All of the match that its writer may show. So it matters only that the latest one arrives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Letter {
    pub id: String,
    pub from: Seat,
    pub name: String,
    pub seal: String,
    /// It has no actions until the host holds both drafts.
    pub record: MatchRecord,
    /// The guest's draft, in their answer to the invitation.
    pub draft: Option<Vec<u32>>,
    /// What opens the seal, in the host's letters after the invitation.
    pub salt: Option<String>,
    /// Whether the writer gives up.
    pub resigned: bool,
}

impl Letter {
    pub(super) fn of(table: &Table, away: &Away) -> Self {
        let is_drafting = table.game.phase() == Phase::Draft;
        let mut record = table.saved.record.clone();
        if is_drafting {
            record.actions.clear();
        }
        Self {
            id: away.id.clone(),
            from: away.seat,
            name: table.saved.names[away.seat.index()].clone(),
            seal: away.seal.clone().unwrap_or_default(),
            record,
            draft: away.draft.clone().filter(|_| is_drafting),
            salt: away.salt.clone().filter(|_| !is_drafting),
            resigned: table.saved.resigned.is_some(),
        }
    }

    /// The match that it tells of, if some match could have led to this letter.
    pub fn check(&self) -> Result<Match, SavedMatchError> {
        let game = Match::replay(&self.record)?;
        if let Some(cards) = &self.draft {
            check_guests_draft(&self.record.setup, cards)?;
        }
        let is_hex = |text: &String| {
            (1..=LONGEST_HEX).contains(&text.len())
                && text.bytes().all(|byte| byte.is_ascii_hexdigit())
        };
        let is_drafting = game.phase() == Phase::Draft;
        let is_valid = [&self.id, &self.seal].into_iter().chain(&self.salt).all(is_hex)
            && is_dealt_for_host(&self.record.setup)
            && is_drafting == self.record.actions.is_empty()
            && self.draft.is_some() == (is_drafting && self.from == GUEST)
            && self.salt.is_some() == (!is_drafting && self.from == HOST)
            && (!self.resigned || game.phase() == Phase::Battle)
            && self.name.chars().nth(MAX_PLAYER_NAME).is_none();
        if is_valid { Ok(game) } else { Err(SavedMatchError::LetterDiffers {}) }
    }

    /// The match after this letter, given the one stored under its id. An invitation starts one.
    pub fn received_by(self, stored: Option<Table>) -> Result<Table, SavedMatchError> {
        let told = self.check()?;
        let Some(Table { mut saved, game }) = stored else { return self.accepted(told) };
        if let Some(own) =
            saved.away.as_ref().filter(|away| away.seat == HOST && self.is_other_invitation(away))
        {
            // Both devices must choose the same one of the two, and a seal is as good as a coin.
            if game.phase() != Phase::Draft || own.seal.as_ref().is_some_and(|own| *own < self.seal)
            {
                let has_begun = game.phase() != Phase::Draft;
                return Err(if has_begun {
                    SavedMatchError::LetterSeen { old: true }
                } else {
                    SavedMatchError::BothInvited {}
                });
            }
            let mut table = self.accepted(told)?;
            let [own_name, friends_name] = saved.names;
            if table.saved.names[HOST.index()].is_empty() {
                table.saved.names[HOST.index()] = friends_name;
            }
            table.saved.names[GUEST.index()] = own_name;
            return Ok(table);
        }
        if saved.away.as_ref().is_some_and(|away| self.is_other_invitation(away)) {
            return Err(SavedMatchError::LetterSeen { old: true });
        }
        let is_same_match =
            |away: &&Away| away.id == self.id && away.seal.as_ref() == Some(&self.seal);
        let away = saved
            .away
            .as_ref()
            .filter(is_same_match)
            .filter(|_| saved.record.setup == self.record.setup);
        let away = away.ok_or(SavedMatchError::LetterDiffers {})?;
        if away.seat == self.from {
            return Err(SavedMatchError::OwnLetter {});
        }

        let held = &saved.record.actions;
        let told = match (&self.draft, &held[..]) {
            (Some(cards), [hosts, ..]) => Match::new(&self.record.setup)?
                .apply(hosts)?
                .apply(&Action::Draft { cards: cards.clone() })?,
            _ => told,
        };
        self.check_drafts(away, held)?;
        self.check_continuation(&saved, &told.record().actions)?;
        // Whoever writes has finished their turn, or given up in it.
        let is_still_theirs = told.phase() == Phase::Battle && told.turn() == self.from;
        if game.phase() == Phase::Over || is_still_theirs != self.resigned {
            return Err(SavedMatchError::LetterDiffers {});
        }
        saved.record = told.record().clone();
        saved.unsent = false;
        saved.resigned = self.resigned.then_some(self.from);
        if !self.name.is_empty() {
            saved.names[self.from.index()] = self.name;
        }
        Table::checked(saved, told)
    }

    /// Both friends can invite to a rematch, under one id.
    fn is_other_invitation(&self, away: &Away) -> bool {
        (self.from, &self.id) == (HOST, &away.id)
            && self.record.actions.is_empty()
            && away.seal.as_ref() != Some(&self.seal)
    }

    fn accepted(self, game: Match) -> Result<Table, SavedMatchError> {
        if self.from != HOST || game.phase() != Phase::Draft {
            return Err(SavedMatchError::LetterWithoutMatch {});
        }
        let mut saved = SavedMatch::of(game.record().clone());
        saved.names[HOST.index()] = self.name;
        saved.away =
            Some(Away { id: self.id, seat: GUEST, seal: Some(self.seal), salt: None, draft: None });
        Table::checked(saved, game)
    }

    /// Holds the letter's word for both drafts against what was settled before.
    fn check_drafts(&self, away: &Away, held: &[Action]) -> Result<(), SavedMatchError> {
        if let (Some(cards), [_, Action::Draft { cards: seated }, ..]) = (&self.draft, held)
            && cards != seated
        {
            return Err(SavedMatchError::SeatTaken {});
        }
        match (&self.salt, &self.record.actions[..]) {
            (Some(salt), [Action::Draft { cards }, ..]) if seal(salt, cards) != self.seal => {
                Err(SavedMatchError::DraftChanged {})
            }
            (Some(_), [_, Action::Draft { cards }, ..]) if away.draft.as_ref() != Some(cards) => {
                Err(SavedMatchError::SeatTaken {})
            }
            _ => Ok(()),
        }
    }

    /// The letter must add to the match, and choose nothing for its reader.
    fn check_continuation(
        &self,
        saved: &SavedMatch,
        told: &[Action],
    ) -> Result<(), SavedMatchError> {
        let held = &saved.record.actions;
        // The host is first, and turns alternate from the first draft to the end.
        let chosen_by = |seat: Seat, actions: &[Action], since: usize| {
            (since..actions.len())
                .any(|index| index % 2 == seat.index() && actions[index] != Action::Pass)
        };
        let is_new_surrender = self.resigned && saved.resigned.is_none();
        if held.starts_with(told) && !is_new_surrender {
            let has_surrendered_since = saved.resigned == Some(self.from) && !self.resigned;
            return Err(SavedMatchError::LetterSeen {
                old: chosen_by(self.from, held, told.len()) || has_surrendered_since,
            });
        }
        let after_drafts = held.len().max(2);
        if saved.resigned.is_some()
            || !told.starts_with(held)
            || chosen_by(self.from.other(), told, after_drafts)
        {
            return Err(SavedMatchError::LetterDiffers {});
        }
        Ok(())
    }
}
