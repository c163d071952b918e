//! The summary that the card table draws from.

use pins_and_paws::jungle::AttackKind::{Attack, Bite, Kill, Wound};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::{JungleError, Match};
use serde_json::json;

use crate::endings::until_last_light;
use crate::support::*;

#[test]
fn the_situation_sums_up_both_sides() {
    let start = battle(DEFAULT, &[Lion, Turtle], &[Fox, Cow, Rabbit]);
    let game = after(&start, &[attack(&[(1, Bite)], 2), attack(&[(0, Wound)], 0)]);
    let expected = json!({
        "standings": [
            { "animals": 2, "life": 1160, "energy": 1030, "exhausted": false },
            { "animals": 2, "life": 1150, "energy": 910, "exhausted": false },
        ],
        "leader": 0, "mustPass": false, "restorable": [1], "daylight": 96, "dusk": false,
        "nights": 0, "draftSize": 10, "restores": 3, "canUndo": [true, true],
    });
    assert_eq!(json(game.situation()), expected);
    assert_eq!((start.situation().leader, start.situation().can_undo), (Some(ONE), [false; 2]));
}

#[test]
fn nobody_leads_during_the_draft() {
    let game = after(&dealt("a"), &[draft(0..10)]);
    let situation = game.situation();
    assert_eq!((situation.leader, situation.daylight, situation.must_pass), (None, 100, false));
    assert!(
        !situation.can_undo[game.turn().index()] && situation.can_undo[game.turn().other().index()]
    );
}

#[test]
fn daylight_runs_out_and_returns_at_dawn() {
    let (dusk, last) = until_last_light(DEFAULT, &[Hippo; 3], &[Hippo; 3]);
    let situation = dusk.situation();
    assert_eq!((situation.daylight, situation.dusk, situation.restorable), (4, true, vec![]));
    assert_eq!(situation.standings.map(|standing| standing.exhausted), [true, false]);
    let dawn = dusk.apply(&last).unwrap().situation();
    assert_eq!((dawn.daylight, dawn.dusk, dawn.nights), (100, false, 1));

    let (dusk, last) = until_last_light(COUNT, &[Hippo; 3], &[Hippo; 3]);
    let end = dusk.apply(&last).unwrap().situation();
    assert_eq!((end.daylight, end.dusk), (0, false));
}

#[test]
fn joiners_follow_the_teams_rule() {
    let joiners = |game: &Match, members: &[_]| -> Vec<_> {
        let joiners = game.joiners(&team(members)).unwrap();
        joiners.iter().map(|joiner| (joiner.card, joiner.attack, joiner.affordable)).collect()
    };
    let any = battle(DEFAULT, &[Lion, Turtle], &[Fox]);
    assert_eq!(joiners(&any, &[(0, Kill)]), [(0, Wound, true), (0, Kill, true), (1, Bite, false)]);

    let same = battle(SAME_ATTACK, &[Lion, Cow, Turtle], &[Fox]);
    assert_eq!(joiners(&same, &[]).len(), 5);
    assert_eq!(
        joiners(&same, &[(1, Wound)]),
        [(0, Wound, true), (1, Attack, true), (1, Wound, true)]
    );
    assert_eq!(joiners(&same, &[(0, Wound), (1, Wound)]), [(0, Wound, true), (1, Wound, true)]);
    assert_eq!(
        same.joiners(&team(&[(5, Wound)])),
        Err(JungleError::UnknownCard { seat: ZERO, card: 5 })
    );
}
