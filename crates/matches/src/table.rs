//! A match in the players' hands, and all that the page shows of it.

use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::{Action, JungleError, Match, MatchRecord, Opponent, Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::position::Position;
use crate::saved::{ComputerPlayer, MAX_PLAYER_NAME, SavedMatch, SavedMatchError};

/// A saved match that has been checked and replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) saved: SavedMatch,
    pub(crate) game: Match,
}

/// What a new match is played from.
#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(tag = "from", rename_all = "kebab-case")]
pub enum Deal {
    Setup {
        setup: Setup,
    },
    /// The deal that everyone shares on that day, under the default rules.
    Day {
        day: Day,
    },
    /// An earlier match's rules, with a new deal.
    Rematch {
        setup: Setup,
    },
    /// An earlier match's deal, with the other player first.
    Return {
        setup: Setup,
    },
    /// A match that has begun.
    Record {
        record: MatchRecord,
    },
}

/// Who plays a new match.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct MatchDetails {
    pub names: [String; 2],
    pub computer: Option<ComputerPlayer>,
    /// Whether it came in a link.
    pub shared: bool,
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
    /// Whose hands the device is in: the person's against the computer, or else the mover's.
    pub holder: Seat,
    pub can_take_back: bool,
    pub can_give_up: bool,
}

impl Table {
    pub fn start(deal: Deal, details: MatchDetails) -> Result<Self, SavedMatchError> {
        let daily = if let Deal::Day { day } = deal { Some(day) } else { None };
        let game = match deal {
            Deal::Setup { setup } => Match::new(&setup),
            Deal::Day { day } => Match::new(&Setup::default().with_seed(daily_seed(day))),
            Deal::Rematch { setup } => Match::new(&Setup::default().with_rules(setup.rules)),
            Deal::Return { setup } => {
                let first = Match::new(&setup)?.turn();
                Match::new(&setup.with_first(first.other()))
            }
            Deal::Record { record } => Match::replay(&record),
        }?;
        let mut saved = SavedMatch::of(game.record().clone());
        MatchDetails { names: saved.names, computer: saved.computer, shared: saved.shared } =
            details;
        saved.daily = daily;
        Self::checked(saved, game)
    }

    pub(crate) fn checked(saved: SavedMatch, game: Match) -> Result<Self, SavedMatchError> {
        for (seat, name) in Seat::BOTH.into_iter().zip(&saved.names) {
            if name.chars().nth(MAX_PLAYER_NAME).is_some() {
                return Err(SavedMatchError::NameTooLong { seat, limit: MAX_PLAYER_NAME });
            }
        }
        if saved.daily.is_some_and(|day| saved.record.setup.seed != Some(daily_seed(day))) {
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
            can_take_back: self.saved.resigned.is_some() || self.move_to_take_back().is_some(),
            can_give_up: self.check_can_give_up().is_ok(),
            position: Position::of(self.game)?,
            saved: self.saved,
        })
    }

    /// The computer's choice. It is seeded by the match, so that a reload or a take-back gets the
    /// same reply to the same move.
    pub fn computer_action(&self) -> Result<Action, JungleError> {
        let level = self.saved.computer.map(|computer| computer.level).unwrap_or_default();
        let seed = self.saved.record.setup.seed.clone().unwrap_or_default();
        Opponent::new(level).with_seed(seed).choose(&self.game)
    }

    pub fn saved(&self) -> &SavedMatch {
        &self.saved
    }

    pub fn has_begun(&self) -> bool {
        self.last_decision().is_some()
    }

    /// The players' names, while the match is there to be carried on.
    pub fn resume(&self) -> Option<[String; 2]> {
        (self.has_begun() && !self.is_finished()).then(|| self.saved.names.clone())
    }

    /// Absent while it goes on, and after a draw.
    pub fn winner(&self) -> Option<Seat> {
        self.saved.resigned.map(Seat::other).or(self.game.result().and_then(|result| result.winner))
    }

    pub fn is_finished(&self) -> bool {
        self.game.result().is_some() || self.saved.resigned.is_some()
    }

    pub(crate) fn holder(&self) -> Seat {
        self.saved.computer.map_or(self.game.turn(), |computer| computer.seat.other())
    }

    /// The place in the record of the last action that a person chose. A pass is forced.
    pub(crate) fn last_decision(&self) -> Option<usize> {
        let actions = &self.saved.record.actions;
        // Turns alternate from the first draft to the end.
        let is_movers = |index: usize| index % 2 == actions.len() % 2;
        let is_computers = |index| {
            self.saved.computer.is_some_and(|it| (it.seat == self.game.turn()) == is_movers(index))
        };
        (0..actions.len()).rfind(|&index| actions[index] != Action::Pass && !is_computers(index))
    }
}

fn daily_seed(day: Day) -> String {
    format!("daily-{day}")
}
