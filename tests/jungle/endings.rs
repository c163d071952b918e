//! Passes, nightfall, the two endings, and the events that tell of them.

use pins_and_paws::jungle::AttackKind::{Bite, Kill};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;
use serde_json::json;

use crate::support::*;

#[test]
fn killing_the_last_animal_wins_under_every_rule() {
    for rules in ALL_RULES {
        let game = after(
            &battle(rules, &[Turtle], &[Wolf]),
            &[attack(&[(0, Bite)], 0), attack(&[(0, Kill)], 0)],
        );
        assert_eq!(game.phase(), Phase::Over);
        assert_eq!(json(game.result()), json!({ "winner": 1, "by": "elimination" }));
        assert!(!game.must_pass());
        for action in [Action::Pass, restore(0), attack(&[(0, Bite)], 0), draft(0..10)] {
            assert_eq!(refusal(&game, &action), JungleError::MatchOver {});
        }
    }
}

#[test]
fn a_player_who_can_do_nothing_must_pass() {
    let (game, _) = until_before_exhaustion(DEFAULT, &[Hippo, Hippo], &[Elephant, Elephant]);
    assert!(!game.must_pass());
    let stuck = &game.record().actions[..game.record().actions.len() - 1];
    let stuck = after(&battle(DEFAULT, &[Hippo, Hippo], &[Elephant, Elephant]), stuck);
    assert!(stuck.must_pass());
    assert_eq!(legal_actions(&stuck), [Action::Pass]);
    let index = stuck.record().actions.len();
    assert_eq!(json(game.last_events()), json!([{ "type": "pass", "index": index, "seat": 0 }]));
}

#[test]
fn night_restores_all_energy_and_the_other_player_moves() {
    let (dusk, last) = until_before_exhaustion(DEFAULT, &[Hippo; 3], &[Hippo; 3]);
    let dawn = dusk.apply(&last).unwrap();
    assert_eq!((dawn.phase(), dawn.turn()), (Phase::Battle, dusk.turn().other()));
    assert_eq!(lives(&dawn, dusk.turn()), lives(&dusk, dusk.turn()));
    for seat in Seat::BOTH {
        assert_eq!(energies(&dawn, seat), [360; 3]);
        assert_eq!(dawn.player(seat).restores_left, 0);
    }
    let index = dusk.record().actions.len();
    assert_eq!(dawn.record().actions.len(), index + 1);
    assert_eq!(
        json(&dawn.last_events()[1]),
        json!({ "type": "nightfall", "index": index, "night": 1 })
    );
}

#[test]
fn a_count_goes_to_more_animals_then_more_life_then_a_draw() {
    let cases: [(&[Species], &[Species], _); 4] = [
        (&[Hippo; 3], &[Hippo; 3], None),
        (&[Hippo; 4], &[Hippo, Hippo, Hippo, Boar], Some(ONE)),
        (&[Hippo, Hippo, Hippo, Boar], &[Hippo; 4], Some(ZERO)),
        (&[Elephant; 4], &[Hippo, Hippo, Hippo, Turtle, Turtle], Some(ONE)),
    ];
    for (zero, one, winner) in cases {
        let (dusk, last) = until_before_exhaustion(COUNT, zero, one);
        let end = dusk.apply(&last).unwrap();
        assert_eq!(json(end.result()), json!({ "winner": winner, "by": "count" }));
        assert_eq!(end.phase(), Phase::Over);
        if zero.len() < one.len() {
            assert!(lives(&end, ZERO).iter().sum::<u32>() > lives(&end, ONE).iter().sum());
        }
    }
}

#[test]
fn events_say_what_each_action_did() {
    let start = battle(DEFAULT, &[Turtle], &[Wolf]);
    assert!(start.last_events().is_empty());
    let start = battle(DEFAULT, &[Turtle, Turtle], &[Turtle]);
    let bite = |card| attack(&[(card, Bite)], 0);
    let game = after(&start, &[bite(0), bite(0), restore(0), restore(0), bite(1)]);
    let events = json(game.events());
    let restored = json!({
        "type": "restore", "index": 2, "seat": 0, "card": 0, "species": "turtle", "gained": 200, "restoresLeft": 2,
    });
    assert_eq!((&events[2], game.events().len()), (&restored, 6));
    let expected = json!([
        {
            "type": "attack", "index": 4, "seat": 0, "damage": 200, "share": 200,
            "attackers": [{ "card": 1, "species": "turtle", "attack": "bite", "power": 200, "energyLeft": 30, "lacks": 0 }],
            "target": { "card": 0, "species": "turtle", "lifeLeft": 0, "kills": true },
        },
        { "type": "end", "index": 4, "winner": 0, "by": "elimination" },
    ]);
    assert_eq!(json(game.last_events()), expected);

    let game = dealt("a");
    let expected = json!([{ "type": "draft", "index": 0, "seat": game.turn() }]);
    assert_eq!(json(after(&game, &[draft(0..10)]).events()), expected);
}
