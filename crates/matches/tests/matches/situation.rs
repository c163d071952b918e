//! The summary that the card table draws from.

use matches::situation::Situation;
use pins_and_paws::jungle::AttackKind::{Bite, Wound};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::{Match, Setup};
use serde_json::json;

use crate::support::*;

#[test]
fn the_situation_sums_up_both_sides() {
    let start = battle(COUNT, &[Lion, Turtle], &[Fox, Cow, Rabbit]);
    let game = after(&start, &[attack(&[(1, Bite)], 2), attack(&[(0, Wound)], 0)]);
    let expected = json!({
        "standings": [
            { "animals": 2, "life": 1160, "energy": 1030, "exhausted": false, "inReach": [], "spent": [1] },
            { "animals": 2, "life": 1150, "energy": 910, "exhausted": false, "inReach": [0], "spent": [] },
        ],
        "leader": 0, "mustPass": false, "restorable": [1], "daylight": 96, "dusk": false,
        "nights": 0, "draftSize": 10, "restores": 3, "canAttack": true, "mustAttackAlone": false,
    });
    assert_eq!(json(Situation::of(&game)), expected);
    assert_eq!(Situation::of(&start).leader, Some(ONE));
}

#[test]
fn nobody_leads_where_no_count_is_held() {
    assert_eq!(Situation::of(&battle(DEFAULT, &[Lion], &[Rabbit; 2])).leader, None);
}

#[test]
fn nobody_leads_during_the_draft() {
    let game = after(&Match::new(&Setup::default().with_rules(COUNT)).unwrap(), &[draft(0..10)]);
    let situation = Situation::of(&game);
    assert_eq!((situation.leader, situation.daylight, situation.must_pass), (None, 100, false));
}

#[test]
fn daylight_runs_out_and_returns_at_dawn() {
    let (dusk, last) = until_before_exhaustion(DEFAULT, &[Hippo; 3], &[Hippo; 3]);
    let situation = Situation::of(&dusk);
    assert_eq!((situation.daylight, situation.dusk, situation.restorable), (4, true, vec![]));
    assert_eq!(situation.standings.each_ref().map(|standing| standing.exhausted), [true, false]);
    let dawn = Situation::of(&dusk.apply(&last).unwrap());
    assert_eq!((dawn.daylight, dawn.dusk, dawn.nights), (100, false, 1));

    let (dusk, last) = until_before_exhaustion(COUNT, &[Hippo; 3], &[Hippo; 3]);
    let end = Situation::of(&dusk.apply(&last).unwrap());
    assert_eq!((end.daylight, end.dusk), (0, false));
}

#[test]
fn a_lone_first_attack_reaches_less_than_the_team_that_will_answer_it() {
    let in_reach = |rules| {
        let game = battle(rules, &[Lion, Bear], &[Lion, Wolf]);
        Situation::of(&game).standings.map(|standing| standing.in_reach)
    };
    assert_eq!(in_reach(DEFAULT), [vec![0, 1], vec![0, 1]]);
    assert_eq!(in_reach(ALONE), [vec![0, 1], vec![1]]);
}
