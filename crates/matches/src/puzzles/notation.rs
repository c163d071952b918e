//! A small battle on the quick table, in one line: `0a3 27 | 0k1w>1 r0 …`.
//!
//! Before the bar are the hands of seats 0 and 1, a species to a hexadecimal digit. Seat 0 is first.
//! An attack is each attacker's card and the initial of its attack, then `>` and the target. `r` and
//! a card is a restore, and `-` a pass.

use pins_and_paws::jungle::AttackKind::{Attack, Bite, Injure, Kill, Wound};
use pins_and_paws::jungle::{
    Action, AnimalTable, AttackKind, Attacker, MatchRecord, Seat, Setup, Species,
};

const KINDS: [(u8, AttackKind); 5] =
    [(b'w', Wound), (b'k', Kill), (b'i', Injure), (b'a', Attack), (b'b', Bite)];

pub fn read(line: &str) -> Option<MatchRecord> {
    let (hands, actions) = line.split_once('|')?;
    let (zero, one) = hands.trim().split_once(' ')?;
    let species = |digit: char| Species::ALL.get(digit.to_digit(16)? as usize).copied();
    let [zero, one] = [zero, one].map(|hand| hand.chars().map(species).collect::<Option<_>>());
    let setup = Setup::default()
        .with_table(AnimalTable::Quick)
        .with_first(Seat::ZERO)
        .with_hands([zero?, one?]);
    Some(MatchRecord::new(
        setup,
        actions.split_whitespace().map(read_action).collect::<Option<_>>()?,
    ))
}

fn read_action(word: &str) -> Option<Action> {
    let digit = |byte: u8| char::from(byte).to_digit(10);
    let attacker = |pair: &[u8]| {
        let (_, kind) = KINDS.into_iter().find(|(initial, _)| pair.get(1) == Some(initial))?;
        Some(Attacker::new(digit(pair[0])?, kind))
    };
    Some(match word.as_bytes() {
        b"-" => Action::Pass,
        &[b'r', card] => Action::Restore { card: digit(card)? },
        [team @ .., b'>', target] => Action::Attack {
            attackers: team.chunks(2).map(attacker).collect::<Option<_>>()?,
            target: digit(*target)?,
        },
        _ => None?,
    })
}

pub fn write(MatchRecord { setup, actions, .. }: &MatchRecord) -> String {
    let hand = |hand: &Vec<_>| {
        hand.iter().map(|&species| format!("{:x}", species as u8)).collect::<Vec<_>>().concat()
    };
    let word = |action: &Action| match action {
        Action::Attack { attackers, target } => {
            let team = attackers
                .iter()
                .map(|attacker| format!("{}{:.1}", attacker.card, attacker.attack.to_string()));
            format!("{}>{target}", team.collect::<Vec<_>>().concat())
        }
        Action::Restore { card } => format!("r{card}"),
        _ => "-".into(),
    };
    let words =
        setup.hands.iter().flatten().map(hand).chain(["|".into()]).chain(actions.iter().map(word));
    words.collect::<Vec<_>>().join(" ")
}
