//! What a card table shows beside the cards, so that it need not work out any rule.

use serde::Serialize;

use super::{
    AttackKind, Attacker, Card, DRAFT_SIZE, JungleError, Match, Phase, Player, RESTORES, Seat,
};

/// With this much daylight or less, in percent, exhaustion is a few turns away.
const DUSK: u32 = 25;

/// The state of a match in summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Situation {
    /// Both players, by seat.
    pub standings: [Standing; 2],
    /// Who is ahead on animals, then on life. Absent when level, and during the draft.
    pub leader: Option<Seat>,
    /// Whether a pass is the mover's only legal action.
    pub must_pass: bool,
    /// The ids of the cards that the mover may restore.
    pub restorable: Vec<u32>,
    /// The percentage of today's energy, restores included, that can still be spent. It is 0
    /// exactly when neither player can act.
    pub daylight: u32,
    /// Whether exhaustion is near enough to warn of.
    pub dusk: bool,
    /// How many nights have fallen.
    pub nights: usize,
    /// How many cards a draft keeps.
    pub draft_size: usize,
    /// How many restores a player starts with.
    pub restores: u32,
    /// By seat: whether that player has made a decision that can be taken back.
    pub can_undo: [bool; 2],
}

/// One player's totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Standing {
    /// How many animals are alive.
    pub animals: usize,
    /// Their life, summed.
    pub life: u32,
    /// Their energy, summed.
    pub energy: u32,
    /// Whether the player can neither attack nor restore.
    pub exhausted: bool,
}

/// An attack that may join a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Joiner {
    /// The id of the mover's card.
    pub card: u32,
    /// The attack that it would use.
    pub attack: AttackKind,
    /// Whether everyone could pay once it has joined. If not, another member may still mend that.
    pub affordable: bool,
}

impl Match {
    /// The state of the match in summary.
    #[doc(hidden)]
    pub fn situation(&self) -> Situation {
        let table = self.table();
        let standing = |player: &Player| Standing {
            animals: player.cards.len(),
            life: player.total_life(),
            energy: player.cards.iter().map(|card| card.energy).sum(),
            exhausted: !player.can_act(table),
        };
        let in_battle = self.phase == Phase::Battle;
        let restorable = self.player(self.turn).restorable(table).filter(|_| in_battle);
        let daylight = self.daylight();
        // Nobody's first action is a pass, since every fresh animal can attack.
        let has_acted = |seat| (0..self.record.actions.len()).any(|at| self.mover_of(at) == seat);
        Situation {
            standings: self.players.each_ref().map(standing),
            leader: self.leader().filter(|_| self.phase != Phase::Draft),
            must_pass: self.must_pass(),
            restorable: restorable.map(|card| card.id).collect(),
            daylight,
            dusk: in_battle && daylight <= DUSK,
            nights: self.nights(),
            draft_size: DRAFT_SIZE,
            restores: RESTORES,
            can_undo: Seat::BOTH.map(has_acted),
        }
    }

    /// Every attack that the rules let join `team`. For a card already in it, these are the
    /// attacks that it may use instead, its present one included.
    #[doc(hidden)]
    pub fn joiners(&self, team: &[Attacker]) -> Result<Vec<Joiner>, JungleError> {
        self.preview(team, None)?;
        let mut joiners = Vec::new();
        for card in &self.player(self.turn).cards {
            for attack in self.table().animal(card.species).attacks {
                let others = team.iter().copied().filter(|member| member.card != card.id);
                let joined: Vec<_> = others.chain([Attacker::new(card.id, attack.kind)]).collect();
                if let Ok(preview) = self.preview(&joined, None) {
                    let affordable = preview.affordable;
                    joiners.push(Joiner { card: card.id, attack: attack.kind, affordable });
                }
            }
        }
        Ok(joiners)
    }

    fn daylight(&self) -> u32 {
        let table = self.table();
        // Night falls only once every restore is used, so later days have none.
        let restores_at_dawn = if self.nights() == 0 { RESTORES } else { 0 };
        let full_energy = |card: &Card| table.animal(card.species).energy;
        let (mut left, mut at_dawn) = (0, 0);
        for player in &self.players {
            let restore = player.cards.iter().map(full_energy).max().unwrap_or(0);
            let able = player.cards.iter().filter(|card| card.can_attack_alone(table));
            left += able.map(|card| card.energy).sum::<u32>() + restore * player.restores_left;
            at_dawn +=
                player.cards.iter().map(full_energy).sum::<u32>() + restore * restores_at_dawn;
        }
        (100 * left).div_ceil(at_dawn)
    }
}
