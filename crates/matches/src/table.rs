//! A match in the players' hands, and all that the page shows of it.

use pins_and_paws::jungle::opponent::choose_with;
use pins_and_paws::jungle::{Action, JungleError, Level, Match, Seat};
use serde::{Deserialize, Serialize};

use crate::away::AwayView;
use crate::coach::may_play_out;
use crate::deal::{Deal, day_of, friends_level, is_even};
use crate::position::Position;
use crate::saved::{ComputerPlayer, MAX_PLAYER_NAME, SavedMatch, SavedMatchError};
use crate::tally::CountedMatch;

/// A saved match that has been checked and replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) saved: SavedMatch,
    pub(crate) game: Match,
}

/// Who plays a new match.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct MatchDetails {
    pub names: [String; 2],
    pub computer: Option<ComputerPlayer>,
    /// Whether it came in a link.
    pub shared: bool,
    /// Who gave up, in a match that came in a link.
    pub resigned: Option<Seat>,
    /// Whether two friends say that they are strong players.
    pub are_strong: bool,
}

/// What to store, and what to draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    pub saved: SavedMatch,
    /// The players' names, while the match is there to be carried on.
    pub resume: Option<[String; 2]>,
    pub position: Position,
    /// Whether a person has played in it. A deal that was only looked at is not stored.
    pub begun: bool,
    /// Whether it has ended, by the rules or by giving up.
    pub finished: bool,
    /// Absent while it goes on, and after a draw.
    pub winner: Option<Seat>,
    /// Whose hands the device is in: the person's against the computer or by link, or else the mover's.
    pub holder: Seat,
    pub can_take_back: bool,
    pub can_give_up: bool,
    /// Whether it is worth asking `play_out` for an offer.
    pub may_play_out: bool,
    /// Whether it was dealt to be even.
    pub is_even: bool,
    /// What it adds to the person's record, if anything.
    pub counted: Option<CountedMatch>,
    /// Absent unless it is played by link.
    pub away: Option<AwayView>,
}

impl Table {
    pub fn start(deal: Deal, mut details: MatchDetails) -> Result<Self, SavedMatchError> {
        if let Deal::Journey { rival } = deal {
            details.computer = Some(rival.player());
        }
        let daily = if let Deal::Day { day } = deal { Some(day) } else { None };
        let changes_seats = deal.changes_seats();
        let game = deal.start(
            details.computer.map_or(friends_level(details.are_strong), |computer| computer.level),
        )?;
        let mut saved = SavedMatch::of(game.record().clone());
        MatchDetails {
            names: saved.names,
            computer: saved.computer,
            shared: saved.shared,
            resigned: saved.resigned,
            are_strong: _,
        } = details;
        saved.daily = daily;
        if changes_seats {
            saved.names.reverse();
            saved.computer.iter_mut().for_each(|computer| computer.seat = computer.seat.other());
        }
        Self::checked(saved, game)
    }

    pub(crate) fn checked(saved: SavedMatch, game: Match) -> Result<Self, SavedMatchError> {
        if saved.away.as_ref().is_some_and(|away| saved.computer.is_some() || !away.fits(&game)) {
            return Err(SavedMatchError::LetterDiffers {});
        }
        for (seat, name) in Seat::BOTH.into_iter().zip(&saved.names) {
            if name.chars().nth(MAX_PLAYER_NAME).is_some() {
                return Err(SavedMatchError::NameTooLong { seat, limit: MAX_PLAYER_NAME });
            }
        }
        if saved.daily.is_some_and(|day| day_of(&saved.record.setup) != Some(day)) {
            return Err(SavedMatchError::WrongDay {});
        }
        match saved.resigned.filter(|_| game.result().is_some()) {
            Some(seat) => Err(SavedMatchError::ResignedAfterEnd { seat }),
            None => Ok(Self { saved, game }),
        }
    }

    pub fn view(self) -> Result<TableView, JungleError> {
        let finished = self.is_finished();
        Ok(TableView {
            resume: self.resume(),
            begun: self.has_begun(),
            finished,
            winner: self.winner(),
            holder: self.holder(),
            can_take_back: self.can_take_back(),
            may_play_out: may_play_out(&self),
            is_even: is_even(&self.saved.record.setup),
            counted: CountedMatch::of(&self),
            away: self.away_view(),
            can_give_up: self.check_can_give_up().is_ok(),
            position: Position::of(self.game)?,
            saved: self.saved,
        })
    }

    /// The computer's choice. It is seeded by the match, so that a reload or a take-back gets the
    /// same reply to the same move.
    pub fn computer_action(&self) -> Result<Action, JungleError> {
        let skill = self.saved.computer.map_or(Level::Hard.skill(), ComputerPlayer::skill);
        let seed = self.saved.record.setup.seed.as_deref().unwrap_or_default();
        choose_with(skill, seed, &self.game, &mut || false)
    }

    pub fn saved(&self) -> &SavedMatch {
        &self.saved
    }

    pub fn has_begun(&self) -> bool {
        self.last_decision().is_some()
            || self.saved.away.as_ref().is_some_and(|away| away.draft.is_some())
    }

    /// The players' names, while the match is there to be carried on or its ending to be sent.
    pub fn resume(&self) -> Option<[String; 2]> {
        (self.has_begun() && (!self.is_finished() || self.saved.unsent))
            .then(|| self.saved.names.clone())
    }

    /// Absent while it goes on, and after a draw.
    pub fn winner(&self) -> Option<Seat> {
        self.saved.resigned.map(Seat::other).or(self.game.result().and_then(|result| result.winner))
    }

    pub fn is_finished(&self) -> bool {
        self.game.result().is_some() || self.saved.resigned.is_some()
    }

    pub(crate) fn holder(&self) -> Seat {
        let person = self.saved.computer.map(|computer| computer.seat.other());
        person.or(self.saved.away.as_ref().map(|away| away.seat)).unwrap_or(self.game.turn())
    }

    /// The place in the record of the last action that a person chose. A pass is forced.
    pub(crate) fn last_decision(&self) -> Option<usize> {
        let actions = &self.saved.record.actions;
        // Turns alternate from the first draft to the end.
        let is_movers = |index: usize| index % 2 == actions.len() % 2;
        let is_computers = |index| {
            self.saved
                .computer
                .is_some_and(|computer| (computer.seat == self.game.turn()) == is_movers(index))
        };
        (0..actions.len()).rfind(|&index| actions[index] != Action::Pass && !is_computers(index))
    }
}
