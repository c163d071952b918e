//! All that a player can do to a match.

use pins_and_paws::jungle::{Action, JungleError, Phase};
use serde::Deserialize;

use crate::coach::decided;
use crate::position::match_after;
use crate::saved::SavedMatchError;
use crate::table::Table;

#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum MatchCommand {
    /// Plays an action for the mover.
    Play {
        action: Action,
    },
    /// Plays the actions that `play_out` offered, for both sides.
    PlayOut {
        actions: Vec<Action>,
    },
    /// Ends a decided match: its loser gives up.
    End,
    /// Takes back a surrender, or a person's last move with all that followed it.
    TakeBack,
    GiveUp,
    /// Notes that a hint or a suggested draft was given.
    NoteHelp,
    /// Notes that the friend has been sent the latest letter.
    NoteSent,
    Rename {
        names: [String; 2],
    },
}

impl Table {
    /// The table after a command.
    pub fn after(mut self, command: MatchCommand) -> Result<Self, SavedMatchError> {
        let letter = |table: &Self| table.away_view().and_then(|away| away.letter);
        let earlier = letter(&self);
        match command {
            MatchCommand::Play { .. } | MatchCommand::PlayOut { .. } if self.is_finished() => {
                Err(JungleError::MatchOver {})?
            }
            MatchCommand::Play { action } if self.saved.away.is_some() => self.play_away(action)?,
            MatchCommand::Play { action } => self.game.play(&action)?,
            MatchCommand::PlayOut { .. } if self.saved.away.is_some() => {
                Err(SavedMatchError::FriendsTurn {})?
            }
            MatchCommand::PlayOut { actions } => {
                actions.iter().try_for_each(|action| self.game.play(action))?;
            }
            MatchCommand::End => {
                let decided = decided(&self).filter(|decided| decided.can_end);
                self.saved.resigned =
                    Some(decided.ok_or(SavedMatchError::NotDecided {})?.winner.other());
            }
            MatchCommand::TakeBack if !self.can_take_back() => {
                Err(SavedMatchError::NothingToTakeBack {})?
            }
            MatchCommand::TakeBack => {
                if self.saved.resigned.take().is_none() {
                    let index = self.move_to_take_back();
                    let kept = index.ok_or(SavedMatchError::NothingToTakeBack {})?;
                    self.game = match_after(&self.game, kept)?;
                }
                self.saved.helped = true;
            }
            MatchCommand::GiveUp => {
                self.check_can_give_up()?;
                self.saved.resigned = Some(self.holder());
            }
            MatchCommand::NoteHelp => self.saved.helped = true,
            MatchCommand::NoteSent => self.saved.unsent = false,
            MatchCommand::Rename { names } => self.saved.names = names,
        }
        self.saved.record = self.game.record().clone();
        self.saved.unsent |= letter(&self).is_some_and(|letter| Some(letter) != earlier);
        Self::checked(self.saved, self.game)
    }

    /// A move by link may have been sent.
    pub(crate) fn can_take_back(&self) -> bool {
        self.saved.away.is_none()
            && (self.saved.resigned.is_some() || self.move_to_take_back().is_some())
    }

    /// A draft is never taken back: both hands have been seen since, or it is still a secret.
    fn move_to_take_back(&self) -> Option<usize> {
        let actions = &self.saved.record.actions;
        self.last_decision().filter(|&index| !matches!(actions[index], Action::Draft { .. }))
    }

    pub(crate) fn check_can_give_up(&self) -> Result<(), SavedMatchError> {
        match (self.game.phase(), Phase::Battle) {
            _ if self.is_finished() => Err(JungleError::MatchOver {})?,
            // A surrender could cross with the friend's move on its way.
            _ if self.saved.away.is_some() && self.game.turn() != self.holder() => {
                Err(SavedMatchError::FriendsTurn {})
            }
            (phase, expected) if phase == expected => Ok(()),
            (phase, expected) => {
                Err(JungleError::WrongPhase { seat: self.holder(), phase, expected })?
            }
        }
    }
}
