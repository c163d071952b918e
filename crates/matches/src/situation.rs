//! What a card table shows beside the cards, so that it need not work out any rule.

use serde::Serialize;

use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::teams::heaviest_blow;
use pins_and_paws::jungle::{Card, DRAFT_SIZE, Exhaustion, Match, Phase, RESTORES, Seat};

/// With this much daylight or less, in percent, exhaustion is a few turns away.
const DUSK: u32 = 25;

/// The state of a match in summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Situation {
    /// Both players, by seat.
    pub standings: [Standing; 2],
    /// Who would win a count now. Absent when level, in the draft, and where no count is held.
    pub leader: Option<Seat>,
    /// Whether a pass is the mover's only legal action.
    pub must_pass: bool,
    /// Whether the mover can afford any attack.
    pub can_attack: bool,
    /// Whether the next attack is left to one animal alone.
    pub must_attack_alone: bool,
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
}

/// One player's totals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// How many animals are alive.
    pub animals: usize,
    /// Their life, summed.
    pub life: u32,
    /// Their energy, summed.
    pub energy: u32,
    /// Whether the player can neither attack nor restore.
    pub exhausted: bool,
    /// The ids of the animals that one attack could kill, with the energy that the other side has now.
    pub in_reach: Vec<u32>,
    /// The ids of those too tired for any attack of their own.
    pub spent: Vec<u32>,
}

impl Situation {
    pub fn of(game: &Match) -> Self {
        let table = game.table();
        let (in_battle, mover) = (game.phase() == Phase::Battle, game.player(game.turn()));
        let standing = |seat: Seat| {
            let player = game.player(seat);
            let blow = in_battle.then(|| Board::new(game)).map_or(0, |board| {
                heaviest_blow(&if seat == game.turn() { board.turned() } else { board })
            });
            let ids = |is_one: &dyn Fn(&Card) -> bool| {
                player.cards.iter().filter(|card| is_one(card)).map(|card| card.id).collect()
            };
            Standing {
                animals: player.cards.len(),
                life: player.total_life(),
                energy: player.cards.iter().map(|card| card.energy).sum(),
                exhausted: !player.can_act(table),
                in_reach: ids(&|card| card.life <= blow),
                spent: ids(&|card| !card.can_attack_alone(table)),
            }
        };
        let daylight = daylight(game);
        Self {
            standings: Seat::BOTH.map(standing),
            leader: game
                .leader()
                .filter(|_| in_battle && game.rules().exhaustion == Exhaustion::Count),
            must_pass: game.must_pass(),
            can_attack: in_battle && mover.cards.iter().any(|card| card.can_attack_alone(table)),
            must_attack_alone: game.must_attack_alone(),
            restorable: mover.restorable(table).filter(|_| in_battle).map(|card| card.id).collect(),
            daylight,
            dusk: in_battle && daylight <= DUSK,
            nights: game.nights(),
            draft_size: DRAFT_SIZE,
            restores: RESTORES,
        }
    }
}

fn daylight(game: &Match) -> u32 {
    let table = game.table();
    // Night falls only once every restore is used, so later days have none.
    let restores_at_dawn = if game.nights() == 0 { RESTORES } else { 0 };
    let full_energy = |card: &Card| table.animal(card.species).energy;
    let (mut left, mut at_dawn) = (0, 0);
    for player in Seat::BOTH.map(|seat| game.player(seat)) {
        let restore = player.cards.iter().map(full_energy).max().unwrap_or(0);
        let able = player.cards.iter().filter(|card| card.can_attack_alone(table));
        left += able.map(|card| card.energy).sum::<u32>() + restore * player.restores_left;
        at_dawn += player.cards.iter().map(full_energy).sum::<u32>() + restore * restores_at_dawn;
    }
    (100 * left).div_ceil(at_dawn)
}
