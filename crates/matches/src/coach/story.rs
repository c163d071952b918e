//! What is worth telling of a finished match.

use pins_and_paws::jungle::opponent::board::Board;
use pins_and_paws::jungle::opponent::network::{Network, chance};
use pins_and_paws::jungle::{Action, JungleError, Match, MatchEvent, Phase, Seat, Species};
use serde::Serialize;

use crate::table::Table;

/// A match is decided once the winner's chance stays above this.
const DECIDED: f32 = 0.8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Story {
    /// How many moves the battle took.
    pub moves: usize,
    /// The animals that the winner has left.
    pub survivors: Vec<Species>,
    /// The winner's first attack from which their chance stayed high. Absent after a draw, and if
    /// they led from the opening, which is the first quarter of the moves.
    pub decisive: Option<MatchEvent>,
    /// The animal that did the most damage: for the person against the computer or by link, or
    /// else for the winner.
    pub best: Option<BestAnimal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct BestAnimal {
    pub species: Species,
    pub damage: u32,
    /// How many kills it had a part in.
    pub kills: u32,
}

pub fn story(table: &Table) -> Result<Story, JungleError> {
    let has_one_person = table.saved.computer.is_some() || table.saved.away.is_some();
    let hero = has_one_person.then(|| table.holder()).or(table.winner());
    let decisive = table.winner().map(|winner| decisive_blow(&table.game, winner)).transpose()?;
    let actions = &table.game.record().actions;
    let moves = actions.iter().filter(|action| !matches!(action, Action::Draft { .. })).count();
    let opening = actions.len() - moves + moves / 4;
    let survivors = table.winner().into_iter().flat_map(|winner| &table.game.player(winner).cards);
    Ok(Story {
        moves,
        survivors: survivors.map(|card| card.species).collect(),
        decisive: decisive.flatten().filter(|blow| blow.index() >= opening),
        best: hero.and_then(|seat| best_animal(&table.game, seat)),
    })
}

fn decisive_blow(played: &Match, winner: Seat) -> Result<Option<MatchEvent>, JungleError> {
    let (network, mut game) = (Network::trained(), Match::new(&played.record().setup)?);
    let mut blow = None;
    for action in &played.record().actions {
        game.play(action)?;
        if game.phase() == Phase::Draft {
            continue;
        }
        let movers = chance(network.evaluate(&Board::new(&game)));
        let winners = if game.turn() == winner { movers } else { 1.0 - movers };
        let event = &game.last_events()[0];
        if winners < DECIDED {
            blow = None;
        } else if blow.is_none()
            && matches!(event, MatchEvent::Attack { seat, .. } if *seat == winner)
        {
            blow = Some(event.clone());
        }
    }
    Ok(blow)
}

fn best_animal(game: &Match, hero: Seat) -> Option<BestAnimal> {
    let parts = game.events().iter().flat_map(|event| match event {
        MatchEvent::Attack { seat, attackers, target, .. } if *seat == hero => {
            attackers.iter().map(|attacker| (attacker, target.kills)).collect()
        }
        _ => Vec::new(),
    });
    let parts: Vec<_> = parts.collect();
    let animals = parts.iter().map(|(attacker, _)| {
        let own = parts.iter().filter(|(other, _)| other.card == attacker.card);
        let (damage, kills) = own.fold((0, 0), |(damage, kills), (part, killed)| {
            (damage + part.power, kills + u32::from(*killed))
        });
        BestAnimal { species: attacker.species, damage, kills }
    });
    animals.max_by_key(|animal| (animal.damage, animal.kills))
}
