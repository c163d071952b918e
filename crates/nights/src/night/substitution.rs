//! A substitute who comes in after their bowler has begun. They finish that card, or if it is
//! finished they begin with the next game, so the team never has a card more.

use serde::{Deserialize, Serialize};

use super::{BowlerId, Line, LineUp, LineUpBowler, Part, Play};

/// Who has taken the place of a card's bowler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Substitute {
    pub bowler: u32,
    /// The frame, from 1, in which they took the card over. None if it was finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frame: Option<u8>,
}

/// Places in a line-up.
pub(super) struct Handover {
    starter: usize,
    substitute: usize,
}

/// Makes `wanted` say who has a card: a starter who has begun keeps theirs, and their substitute has none.
pub(super) fn take_handovers(wanted: &mut LineUp, old: &[Line]) -> Vec<Handover> {
    let has_bowled = |id| old.iter().any(|line| line.bowler == Some(id) && line.entry.was_bowled());
    let asked = wanted.bowlers.clone();
    let place_of = |id| asked.iter().position(|bowler| bowler.id == Some(id));
    let mut handovers = Vec::<Handover>::new();
    for (substitute, LineUpBowler { id, part, replaces, .. }) in asked.iter().enumerate() {
        // A substitute may be replaced in their turn.
        let earlier = std::iter::successors(*replaces, |&id| asked[place_of(id)?].replaces);
        let starter = earlier.take(asked.len()).find(|&id| has_bowled(id)).and_then(place_of);
        let Some(starter) = starter.filter(|_| !id.is_some_and(has_bowled)) else { continue };
        wanted.bowlers[substitute].part = Part::Out;
        if *part == Part::Bowling && wanted.bowlers[starter].part == Part::Out {
            wanted.bowlers[starter].part = Part::Bowling;
            handovers.push(Handover { starter, substitute });
        }
    }
    handovers
}

/// Marks the starters' cards. `lines` are in the order of the line-up.
pub(super) fn mark_handovers(lines: &mut [Line], old: &[Line], handovers: &[Handover]) {
    for &Handover { starter, substitute } in handovers {
        let before = old.iter().find(|line| line.bowler == lines[starter].bowler);
        let coming_frame = lines[starter].entry.in_play().map(|game| game.position().frame());
        let frame =
            before.and_then(|line| line.entry.substitute).map_or(coming_frame, |known| known.frame);
        lines[starter].entry.substitute =
            lines[substitute].bowler.map(|bowler| Substitute { bowler, frame });
    }
}

/// A card stays marked once its substitute has bowled on it, even if they leave. `asked` is in the
/// order of `lines`. The error is a substitute whose starter is asked to have the card back.
pub(super) fn keep_shared_cards(
    lines: &mut [Line],
    old: &[Line],
    asked: &[LineUpBowler],
) -> Result<(), BowlerId> {
    for (line, starter) in lines.iter_mut().zip(asked) {
        let shared = old.iter().find(|before| before.bowler == line.bowler && before.is_shared());
        let Some(substitute) = shared.and_then(|before| before.entry.substitute) else { continue };
        if starter.part == Part::Bowling {
            return Err(substitute.bowler);
        }
        line.entry.substitute.get_or_insert(substitute);
    }
    Ok(())
}

/// Lists each substitute as bowling in the place of their starter, as a form has them.
pub(super) fn list_handovers(bowlers: &mut [LineUpBowler], lines: &[Line]) {
    for line in lines {
        let Some(substitute) = line.entry.substitute else { continue };
        for bowler in bowlers.iter_mut() {
            if bowler.id == line.bowler {
                bowler.part = Part::Out;
            } else if bowler.id == Some(substitute.bowler) {
                let part = if line.was_left() { Part::Out } else { Part::Bowling };
                (bowler.part, bowler.replaces) = (part, line.bowler);
            }
        }
    }
}

impl Line {
    /// The card whose bowler this line's has replaced.
    pub(super) fn replaced<'a>(&self, game: &'a [Self]) -> Option<&'a Self> {
        game.iter().find(|card| {
            card.entry.substitute.is_some_and(|known| Some(known.bowler) == self.bowler)
        })
    }

    /// The substitute who finishes this card.
    pub(super) fn finisher(&self) -> Option<BowlerId> {
        self.entry.shared_from().and(self.entry.substitute).map(|substitute| substitute.bowler)
    }

    /// Whether its substitute may have bowled any of it. A frame that both have a part in is theirs.
    pub(super) fn is_shared(&self) -> bool {
        let last = self.entry.game().and_then(|game| game.throws().last());
        self.entry.shared_from().is_some_and(|first| last.is_none_or(|ball| ball.frame >= first))
    }

    pub(super) fn was_left(&self) -> bool {
        matches!(self.entry.play, Play::Dropped(_))
    }

    /// The bowler of each frame of a card that a substitute finishes.
    pub(super) fn shared_credits(&self) -> Option<Vec<BowlerId>> {
        let (Substitute { bowler, frame: first }, starter) = (self.entry.substitute?, self.bowler?);
        let (first, frames) = (first?, self.entry.game()?.rules().frames());
        Some((1..=frames).map(|frame| if frame < first { starter } else { bowler }).collect())
    }
}
