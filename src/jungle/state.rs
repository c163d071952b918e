//! A match, and what can be read from it.

use std::cmp::Ordering;

use serde::Serialize;

use super::deal::Deal;
use super::random::fresh_seed;
use super::{
    AnimalTable, Card, FirstAttack, JungleError, MatchEvent, MatchRecord, MatchRules, Player, Seat,
    Setup,
};

/// How far a match has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    /// The players choose their cards.
    Draft,
    /// The players take turns.
    Battle,
    /// There is a result.
    Over,
}

/// What ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// One player has no animals left.
    Elimination,
    /// Neither player could act, under the `count` rule.
    Count,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct MatchResult {
    /// Absent after a draw.
    pub winner: Option<Seat>,
    /// What ended it.
    pub by: Ending,
}

/// A match at one moment. It hides nothing, and all of it follows from its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
pub struct Match {
    /// All that needs storing.
    pub(super) record: MatchRecord,
    /// How far the match has come.
    pub(super) phase: Phase,
    /// Who acts next.
    pub(super) turn: Seat,
    /// Both players, by seat.
    pub(super) players: [Player; 2],
    /// How the match ended, once it has.
    pub(super) result: Option<MatchResult>,
    #[serde(skip)]
    pub(super) events: Vec<MatchEvent>,
}

impl Match {
    /// Deals the cards, or lays out the hands that `setup` gives.
    pub fn new(setup: &Setup) -> Result<Self, JungleError> {
        setup.check()?;
        let seed = setup.seed.clone().map_or_else(fresh_seed, Ok)?;
        let deal = Deal::new(&seed);
        let first = setup.first.unwrap_or(deal.first);
        let cards = setup.hands.as_ref().unwrap_or(&deal.cards);
        Ok(Self {
            record: MatchRecord::new(setup.clone().with_seed(seed).with_first(first), Vec::new()),
            phase: if setup.hands.is_some() { Phase::Battle } else { Phase::Draft },
            turn: first,
            players: cards.each_ref().map(|species| Player::new(species, &setup.table)),
            result: None,
            events: Vec::new(),
        })
    }

    /// All that needs storing.
    pub fn record(&self) -> &MatchRecord {
        &self.record
    }

    /// How far the match has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Who acts next.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The cards and restores of one player.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// How the match ended, once it has.
    pub fn result(&self) -> Option<MatchResult> {
        self.result
    }

    /// The optional rules in force.
    pub fn rules(&self) -> MatchRules {
        self.record.setup.rules
    }

    /// The animals' figures in force.
    pub fn table(&self) -> &AnimalTable {
        &self.record.setup.table
    }

    /// Everything that has happened, oldest first.
    pub fn events(&self) -> &[MatchEvent] {
        &self.events
    }

    /// What the last action did, followed by any nightfall or ending that it brought on.
    pub fn last_events(&self) -> &[MatchEvent] {
        let earlier = |event: &MatchEvent| event.index() + 1 < self.record.actions.len();
        &self.events[self.events.partition_point(earlier)..]
    }

    /// Whether the mover can neither attack nor restore, so that a pass is the only legal action.
    pub fn must_pass(&self) -> bool {
        self.phase == Phase::Battle && !self.player(self.turn).can_act(self.table())
    }

    /// Whether the next attack is the match's first, and the rules leave it to one animal alone.
    pub fn must_attack_alone(&self) -> bool {
        // Fresh animals can neither be restored nor pass, so the battle's first action is an attack.
        self.rules().first_attack == FirstAttack::Alone
            && matches!(self.events.last(), None | Some(MatchEvent::Draft { .. }))
    }

    /// Who would win a count: more animals, then more life. Absent when they are level.
    pub fn leader(&self) -> Option<Seat> {
        let [zero, one] = self.players.each_ref().map(|side| (side.cards.len(), side.total_life()));
        match zero.cmp(&one) {
            Ordering::Greater => Some(Seat::ZERO),
            Ordering::Less => Some(Seat::ONE),
            Ordering::Equal => None,
        }
    }

    pub(super) fn expect_phase(&self, expected: Phase) -> Result<(), JungleError> {
        match self.phase {
            phase if phase == expected => Ok(()),
            Phase::Over => Err(JungleError::MatchOver {}),
            phase => Err(JungleError::WrongPhase { seat: self.turn, phase, expected }),
        }
    }

    pub(super) fn living(&self, seat: Seat, card: u32) -> Result<&Card, JungleError> {
        self.player(seat).card(card).ok_or_else(|| {
            if self.events.iter().any(|event| event.victim() == Some((seat, card))) {
                JungleError::DeadCard { seat, card }
            } else {
                JungleError::UnknownCard { seat, card }
            }
        })
    }
}
