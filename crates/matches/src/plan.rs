//! Putting an attack together, a tap at a time.

use std::cmp::Reverse;

use pins_and_paws::jungle::opponent::board::{Board, Move};
use pins_and_paws::jungle::opponent::side::insertion_sort;
use pins_and_paws::jungle::opponent::teams::{ANY_DAMAGE, list_teams};
use pins_and_paws::jungle::{
    Action, AttackKind, AttackPreview, Attacker, JungleError, Match, Teams,
};
use serde::Deserialize;

/// What the mover has chosen so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Chosen {
    pub team: Vec<Attacker>,
    pub target: Option<u32>,
}

/// A change to what is [`Chosen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, tsify::Tsify)]
#[serde(tag = "on", rename_all = "kebab-case")]
pub enum Tap {
    /// One of the mover's cards, and the attack on it that was pointed at, if any.
    Attacker { card: u32, attack: Option<AttackKind> },
    /// A rival's card. A second tap lets it go.
    Target { card: u32 },
    /// The same, with a team found for it: the cheapest that kills, or else the heaviest blow.
    TargetWithTeam { card: u32 },
}

impl Chosen {
    /// What the attack would do after the tap.
    pub fn after(self, tap: Tap, game: &Match) -> Result<AttackPreview, JungleError> {
        let Self { mut team, target } = self;
        let (team, target) = match tap {
            Tap::Attacker { card, attack } => {
                // Where one animal attacks alone, another takes its place.
                team.retain(|member| member.card == card || !game.must_attack_alone());
                let switched = switched_team(game, &team, card, attack);
                (switched.map_or_else(|| next_team(game, team, card, attack), Ok)?, target)
            }
            Tap::Target { card } => (team, (target != Some(card)).then_some(card)),
            Tap::TargetWithTeam { card } if target == Some(card) => (Vec::new(), None),
            Tap::TargetWithTeam { card } => {
                let team = game.cheapest_kill(card)?.unwrap_or_else(|| heaviest_team(game));
                (as_laid_out(game, team), Some(card))
            }
        };
        game.preview(&team, target)
    }
}

/// A team that was found is led by the first of its cards on the table.
fn as_laid_out(game: &Match, mut team: Vec<Attacker>) -> Vec<Attacker> {
    let animal =
        |id| game.player(game.turn()).card(id).map(|card| game.table().animal(card.species));
    insertion_sort(&mut team, |attacker| {
        (
            animal(attacker.card)
                .map(|animal| Reverse((animal.energy, animal.life, animal.species))),
            attacker.card,
        )
    });
    team
}

/// Empty if nobody can attack.
fn heaviest_team(game: &Match) -> Vec<Attacker> {
    let (board, mut teams) = (Board::new(game), Vec::new());
    list_teams(&board, ANY_DAMAGE, &mut teams);
    let heaviest = teams.into_iter().max_by_key(|team| team.damage);
    match heaviest.map(|team| board.action(Move::Attack { team, target: 0 })) {
        Some(Action::Attack { attackers, .. }) => attackers,
        _ => Vec::new(),
    }
}

/// Under `same-attack` a team changes its attack as one: when its first member is tapped, when
/// another attack is pointed at, and when that is the only way for the card to join.
fn switched_team(
    game: &Match,
    team: &[Attacker],
    card: u32,
    pointed_at: Option<AttackKind>,
) -> Option<Vec<Attacker>> {
    let leader = team.first().filter(|_| game.rules().teams == Teams::SameAttack)?;
    let animal = game.table().animal(game.player(game.turn()).card(card)?.species);
    let is_member = team.iter().any(|member| member.card == card);
    let switches = match pointed_at {
        Some(kind) => kind != leader.attack,
        None if is_member => leader.card == card && team.len() > 1,
        None => animal.power(leader.attack).is_none(),
    };
    let cards = team.iter().map(|member| member.card).chain((!is_member).then_some(card));
    let kinds = animal.attacks.iter().map(|attack| attack.kind);
    kinds
        .filter(|&kind| {
            switches && kind != leader.attack && pointed_at.is_none_or(|wanted| wanted == kind)
        })
        .map(|kind| cards.clone().map(|card| Attacker::new(card, kind)).collect::<Vec<_>>())
        .find(|team| game.preview(team, None).is_ok())
}

/// Taps go through the attacks that the team can afford, strongest first, then through the others,
/// cheapest first, and then take the card out again.
fn next_team(
    game: &Match,
    mut team: Vec<Attacker>,
    card: u32,
    pointed_at: Option<AttackKind>,
) -> Result<Vec<Attacker>, JungleError> {
    let seat = game.turn();
    let tapped = game.player(seat).card(card).ok_or(JungleError::UnknownCard { seat, card })?;
    let current = team.iter().find(|member| member.card == card).map(|member| member.attack);
    team.retain(|member| member.card != card);
    let joined = |attack| [&team[..], &[Attacker::new(card, attack)]].concat();

    let mut attacks = game.table().animal(tapped.species).attacks.to_vec();
    insertion_sort(&mut attacks, |attack| Reverse(attack.power));
    let allowed = |affordable| {
        attacks.iter().map(|attack| attack.kind).filter(move |&kind| {
            game.preview(&joined(kind), None).is_ok_and(|preview| preview.affordable == affordable)
        })
    };
    let order: Vec<_> = allowed(true).chain(allowed(false).rev()).collect();
    if order.is_empty() {
        // It may not join, and the preview of this team says why.
        return Ok(joined(attacks[0].kind));
    }
    let next = order.iter().position(|&kind| Some(kind) == current).map_or(0, |place| place + 1);
    let attack = pointed_at.filter(|kind| order.contains(kind)).or(order.get(next).copied());
    Ok(attack.filter(|&kind| Some(kind) != current).map_or_else(|| team.clone(), joined))
}
