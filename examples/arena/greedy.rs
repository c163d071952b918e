//! The reference opponent. It shares no code with the engine but the rules.

use std::cmp::Reverse;

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::{Action, Attacker, Card, DRAFT_SIZE, Match, Teams};

/// The cards with the most energy plus life.
pub fn draft(game: &Match, random: &mut Random) -> Action {
    let mut cards = game.player(game.turn()).cards.clone();
    random.shuffle(&mut cards);
    cards.sort_by_key(|card| Reverse(card.energy + card.life));
    Action::Draft { cards: cards[..DRAFT_SIZE].iter().map(|card| card.id).collect() }
}

/// Kills the animal with the most energy for the least damage; or else does the most damage to the
/// animal with the least life; or else restores the most tired animal. Ties fall at random.
pub fn choose(game: &Match, random: &mut Random) -> Action {
    let (player, enemies) = (game.player(game.turn()), &game.player(game.turn().other()).cards);
    let mut most = None;
    each_team(game, &player.cards, &mut Vec::new(), 0, u32::MAX, &mut |_, damage| {
        most = most.max(Some(damage));
    });
    let Some(most) = most else {
        let spent =
            |card: &&Card| (game.table().animal(card.species).energy - card.energy, random.bits());
        let tired = player.cards.iter().max_by_key(spent).filter(|_| player.restores_left > 0);
        return tired.map_or(Action::Pass, |card| Action::Restore { card: card.id });
    };

    let victims = enemies.iter().filter(|enemy| enemy.life <= most);
    let victim = victims.max_by_key(|enemy| (enemy.energy, random.bits()));
    let target = victim.or_else(|| enemies.iter().min_by_key(|enemy| (enemy.life, random.bits())));
    let target = target.expect("the match is not over");
    let mut best = ((u32::MAX, 0), Vec::new());
    each_team(game, &player.cards, &mut Vec::new(), 0, u32::MAX, &mut |team, damage| {
        let rank = (damage, random.bits());
        if damage >= target.life.min(most) && rank < best.0 {
            best = (rank, team.to_vec());
        }
    });
    Action::Attack { attackers: best.1, target: target.id }
}

fn each_team(
    game: &Match,
    cards: &[Card],
    team: &mut Vec<Attacker>,
    damage: u32,
    least_energy: u32,
    visit: &mut impl FnMut(&[Attacker], u32),
) {
    for (place, card) in cards.iter().enumerate() {
        for attack in game.table().animal(card.species).attacks.iter() {
            let mixed = team.first().is_some_and(|first| first.attack != attack.kind);
            if mixed && game.rules().teams == Teams::SameAttack {
                continue;
            }
            team.push(Attacker::new(card.id, attack.kind));
            let (damage, least_energy) = (damage + attack.power, least_energy.min(card.energy));
            if damage / team.len() as u32 <= least_energy {
                visit(team, damage);
            }
            if !game.must_attack_alone() {
                each_team(game, &cards[place + 1..], team, damage, least_energy, visit);
            }
            team.pop();
        }
    }
}
