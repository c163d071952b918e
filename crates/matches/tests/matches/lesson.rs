//! The guided first fight.

use matches::lesson::{follows_lesson, lesson_step};
use pins_and_paws::jungle::AttackKind::Kill;
use pins_and_paws::jungle::JungleError;

use crate::support::*;

#[test]
fn it_teaches_a_kill_a_team_a_restore_and_a_win() {
    let goals = [0, 2, 4, 6].map(|played| lesson_step(played).unwrap().goal.unwrap());
    let shapes = goals.map(|goal| (goal.attackers.len(), goal.target.map(|target| target.kills)));
    assert_eq!(shapes, [(1, Some(true)), (2, Some(true)), (1, None), (3, Some(true))]);
    let end = lesson_step(7).unwrap();
    assert_eq!((end.next, end.position.game.result().unwrap().winner), (None, Some(ZERO)));
}

#[test]
fn the_kills_that_it_asks_for_are_the_only_ones_that_its_words_allow() {
    for (played, fewest) in [(2, 2), (6, 3)] {
        let game = lesson_step(played).unwrap().position.game;
        let kills = legal_actions(&game).into_iter().filter_map(|action| {
            let event = json(&game.apply(&action).unwrap().last_events()[0]);
            (event["target"]["kills"] == true).then(|| event["attackers"].as_array().unwrap().len())
        });
        assert_eq!(kills.min(), Some(fewest));
    }
}

#[test]
fn attackers_may_come_in_any_order_and_a_refused_attack_says_why() {
    assert_eq!(follows_lesson(2, &attack(&[(1, Kill), (0, Kill)], 1)), Ok(true));
    assert_eq!(follows_lesson(2, &attack(&[(1, Kill), (0, Kill)], 2)), Ok(false));
    assert!(matches!(follows_lesson(0, &restore(0)), Err(JungleError::EnergyFull { .. })));
}
