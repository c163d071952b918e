//! Putting an attack together.

use matches::plan::{Chosen, Tap};
use pins_and_paws::jungle::AttackKind::{self, Attack, Bite, Kill, Wound};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::{JungleError, Match};

use crate::support::*;

type Team = Vec<(u32, AttackKind)>;

fn tapped(game: &Match, members: &[(u32, AttackKind)], tap: Tap) -> Result<Team, JungleError> {
    let preview = Chosen { team: team(members), target: None }.after(tap, game)?;
    Ok(preview.attackers.iter().map(|attacker| (attacker.card, attacker.attack)).collect())
}

fn on(card: u32) -> Tap {
    Tap::Attacker { card, attack: None }
}

#[test]
fn taps_go_from_the_strongest_attack_to_the_weakest_and_then_out() {
    let game = battle(DEFAULT, &[Lion, Turtle], &[Fox]);
    assert_eq!(tapped(&game, &[], on(0)), Ok(vec![(0, Kill)]));
    assert_eq!(tapped(&game, &[(0, Kill)], on(0)), Ok(vec![(0, Wound)]));
    assert_eq!(tapped(&game, &[(0, Wound)], on(0)), Ok(vec![]));
}

#[test]
fn an_attack_that_the_team_can_afford_comes_before_a_stronger_one() {
    let game = battle(DEFAULT, &[Lion, Turtle], &[Fox]);
    assert_eq!(tapped(&game, &[(1, Bite)], on(0)), Ok(vec![(1, Bite), (0, Wound)]));
    assert_eq!(tapped(&game, &[(1, Bite), (0, Wound)], on(0)), Ok(vec![(1, Bite), (0, Kill)]));
    assert_eq!(tapped(&game, &[(0, Kill)], on(1)), Ok(vec![(0, Kill), (1, Bite)]));
}

#[test]
fn pointing_at_an_attack_takes_it_or_puts_it_back() {
    let game = battle(DEFAULT, &[Lion], &[Fox]);
    let wound = Tap::Attacker { card: 0, attack: Some(Wound) };
    assert_eq!(tapped(&game, &[], wound), Ok(vec![(0, Wound)]));
    assert_eq!(tapped(&game, &[(0, Wound)], wound), Ok(vec![]));
}

#[test]
fn taps_follow_the_teams_rule() {
    let game = battle(SAME_ATTACK, &[Lion, Cow, Turtle], &[Fox]);
    assert_eq!(tapped(&game, &[(1, Wound)], on(0)), Ok(vec![(1, Wound), (0, Wound)]));
    assert_eq!(tapped(&game, &[(1, Wound), (0, Wound)], on(0)), Ok(vec![(1, Wound)]));
    assert!(matches!(tapped(&game, &[(1, Attack)], on(2)), Err(JungleError::MixedAttacks { .. })));
    assert_eq!(tapped(&game, &[], on(5)), Err(JungleError::UnknownCard { seat: ZERO, card: 5 }));
}

#[test]
fn a_target_is_chosen_or_let_go() {
    let game = battle(DEFAULT, &[Wolf, Turtle], &[Fox, Elephant]);
    let after = |target, tap| Chosen { team: vec![], target }.after(tap, &game).unwrap();
    let aim = Tap::Target { card: 0 };
    assert_eq!(after(Some(1), aim).target.unwrap().card, 0);
    assert_eq!(after(Some(0), aim).target, None);
}

#[test]
fn under_same_attack_a_team_changes_its_attack_as_one() {
    let game = battle(SAME_ATTACK, &[Lion, Bear, Fox], &[Fox]);
    let (kills, wounds) = (vec![(0, Kill), (1, Kill)], vec![(0, Wound), (1, Wound)]);
    assert_eq!(tapped(&game, &kills, on(0)), Ok(wounds.clone()));
    assert_eq!(tapped(&game, &wounds, on(0)), Ok(kills.clone()));
    assert_eq!(
        tapped(&game, &kills, Tap::Attacker { card: 1, attack: Some(Wound) }),
        Ok(wounds.clone())
    );
    assert_eq!(tapped(&game, &kills, on(1)), Ok(vec![(0, Kill)]));
    assert_eq!(tapped(&game, &kills, on(2)), Ok([wounds, vec![(2, Wound)]].concat()));
    assert_eq!(tapped(&game, &[(0, Wound), (2, Wound)], on(0)), Ok(vec![(2, Wound)]));
}

#[test]
fn a_target_brings_the_cheapest_kill_or_else_the_heaviest_blow() {
    let game = battle(DEFAULT, &[Wolf, Turtle, Fox], &[Rabbit, Elephant]);
    let aim = |card| Tap::TargetWithTeam { card };
    assert_eq!(tapped(&game, &[(0, Kill)], aim(0)), Ok(vec![(1, Bite)]));
    assert_eq!(tapped(&game, &[], aim(1)), Ok(vec![(0, Kill), (2, Wound)]));
    let let_go = Chosen { team: team(&[(1, Bite)]), target: Some(0) }.after(aim(0), &game).unwrap();
    assert!(let_go.attackers.is_empty() && let_go.target.is_none());
}

#[test]
fn a_team_that_is_found_is_led_by_its_first_card_on_the_table() {
    let game = battle(SAME_ATTACK, &[Tiger, Bear, Lion], &[Elephant]);
    let found = tapped(&game, &[], Tap::TargetWithTeam { card: 0 }).unwrap();
    let [places, _] = matches::position::Position::of(game).unwrap().places;
    let team: Vec<_> = found.iter().map(|&(card, _)| card).collect();
    let as_laid_out: Vec<_> =
        places.iter().map(|place| place.id).filter(|id| team.contains(id)).collect();
    assert_eq!((team.len(), &team), (2, &as_laid_out));
}

#[test]
fn in_a_lone_first_attack_one_animal_takes_the_place_of_another() {
    let game = battle(ALONE, &[Lion, Bear], &[Elephant]);
    assert_eq!(tapped(&game, &[(0, Kill)], on(1)), Ok(vec![(1, Kill)]));
    assert_eq!(tapped(&game, &[(0, Kill)], on(0)), Ok(vec![(0, Wound)]));
    assert_eq!(tapped(&game, &[], Tap::TargetWithTeam { card: 0 }), Ok(vec![(1, Kill)]));
}
