//! Putting an attack together, a tap at a time.

use pins_and_paws::jungle::opponent::side::insertion_sort;
use pins_and_paws::jungle::{AttackKind, AttackPreview, Attacker, JungleError, Match};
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
    /// Takes the team that kills the target for the least energy.
    FindKill,
}

impl Chosen {
    /// What the attack would do after the tap; `None` if it asked for a kill that no team can make.
    pub fn after(self, tap: Tap, game: &Match) -> Result<Option<AttackPreview>, JungleError> {
        let Self { team, target } = self;
        let chosen = match (tap, target) {
            (Tap::Attacker { card, attack }, _) => {
                Some((next_team(game, team, card, attack)?, target))
            }
            (Tap::Target { card }, _) => Some((team, (target != Some(card)).then_some(card))),
            (Tap::FindKill, Some(victim)) => {
                game.cheapest_kill(victim)?.map(|team| (team, target))
            }
            (Tap::FindKill, None) => None,
        };
        chosen.map(|(team, target)| game.preview(&team, target)).transpose()
    }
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
    insertion_sort(&mut attacks, |attack| std::cmp::Reverse(attack.power));
    let allowed = |affordable| {
        attacks.iter().map(|attack| attack.kind).filter(move |&kind| {
            game.preview(&joined(kind), None).is_ok_and(|it| it.affordable == affordable)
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
