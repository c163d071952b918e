//! Attacks, their previews, and restores.

use pins_and_paws::jungle::AttackKind::{Attack, Bite, Injure, Kill, Wound};
use pins_and_paws::jungle::JungleError::*;
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::{Action, AttackKind, Match, Seat, Setup};
use serde_json::json;

use crate::support::*;

#[test]
fn a_team_adds_its_damage_and_shares_the_cost_rounded_down() {
    let start = battle(DEFAULT, &[Lion, Bear, Tiger], &[Elephant, Boar]);
    let game = after(&start, &[attack(&[(0, Kill), (1, Wound)], 1)]);
    assert_eq!((energies(&game, ZERO), lives(&game, ONE)), (vec![685, 585, 850], vec![1200, 470]));
    let game = after(&start, &[attack(&[(2, Wound), (0, Wound), (1, Wound)], 0)]);
    assert_eq!((energies(&game, ZERO), lives(&game, ONE)), (vec![867, 767, 717], vec![800, 1100]));
    assert_eq!(game.turn(), ONE);
}

#[test]
fn damage_equal_to_life_kills_and_more_is_not_refunded() {
    let start = battle(DEFAULT, &[Turtle, Wolf], &[Rabbit, Cow]);
    for (action, left) in
        [(attack(&[(0, Bite)], 0), [30, 700]), (attack(&[(1, Kill)], 0), [230, 0])]
    {
        let game = after(&start, &[action]);
        assert_eq!(energies(&game, ZERO), left);
        assert_eq!(
            json(&game.player(ONE).cards),
            json!([{ "id": 1, "species": "cow", "energy": 400, "life": 750 }])
        );
    }
}

/// A wolf that has attacked with `helpers`, and a fresh elephant.
fn tired_wolf(helpers: &[(u32, AttackKind)]) -> Match {
    let start = battle(DEFAULT, &[Wolf, Elephant, Lion, Bear, Tiger, Cow], &[Elephant; 3]);
    after(&start, &[attack(&[&[(0, Kill)], helpers].concat(), 0), attack(&[(2, Attack)], 5)])
}

#[test]
fn energy_may_reach_zero_but_not_go_below() {
    let pair = attack(&[(1, Attack), (0, Kill)], 1);
    let game = tired_wolf(&[(2, Wound), (3, Wound)]);
    assert_eq!(energies(&game, ZERO)[0], 374);
    let expected = NotEnoughEnergy { seat: ZERO, card: 0, species: Wolf, share: 375, lacks: 1 };
    assert_eq!(refusal(&game, &pair), expected);

    let game = tired_wolf(&[(2, Wound), (4, Wound)]);
    let expected = NotEnoughEnergy { seat: ZERO, card: 0, species: Wolf, share: 700, lacks: 323 };
    assert_eq!(refusal(&game, &attack(&[(0, Kill)], 1)), expected);
    assert_eq!(energies(&after(&game, &[pair]), ZERO)[..2], [2, 125]);
}

#[test]
fn attackers_and_targets_must_be_alive_and_named_once() {
    let start = battle(DEFAULT, &[Lion, Rabbit, Fox], &[Rabbit, Wolf, Cow]);
    let game = after(&start, &[attack(&[(0, Kill)], 0), attack(&[(1, Kill)], 1)]);
    let no_bite = NoSuchAttack { seat: ZERO, card: 2, species: Fox, attack: Bite };
    for (action, expected) in [
        (attack(&[], 1), NoAttackers { seat: ZERO }),
        (attack(&[(1, Bite)], 1), DeadCard { seat: ZERO, card: 1 }),
        (attack(&[(3, Bite)], 1), UnknownCard { seat: ZERO, card: 3 }),
        (attack(&[(0, Wound)], 0), DeadCard { seat: ONE, card: 0 }),
        (attack(&[(0, Wound)], 3), UnknownCard { seat: ONE, card: 3 }),
        (attack(&[(0, Wound), (2, Wound), (0, Kill)], 1), RepeatedCard { seat: ZERO, card: 0 }),
        (attack(&[(2, Bite)], 1), no_bite),
        (restore(1), DeadCard { seat: ZERO, card: 1 }),
        (Action::Pass, CannotPass { seat: ZERO }),
    ] {
        assert_eq!(refusal(&game, &action), expected);
    }
}

#[test]
fn same_attack_refuses_mixed_teams() {
    let game = battle(SAME_ATTACK, &[Lion, Cow, Boar], &[Elephant]);
    assert_eq!(lives(&after(&game, &[attack(&[(0, Wound), (1, Wound)], 0)]), ONE), [950]);
    assert_eq!(
        refusal(&game, &attack(&[(0, Wound), (1, Wound), (2, Injure)], 0)),
        MixedAttacks { seat: ZERO, card: 2, species: Boar, attack: Injure, expected: Wound }
    );
}

#[test]
fn a_restore_fills_energy_but_not_life_three_times() {
    let mut game = battle(DEFAULT, &[Lion, Cow], &[Elephant]);
    assert_eq!(refusal(&game, &restore(1)), EnergyFull { seat: ZERO, card: 1, species: Cow });
    let [wound, reply] = [attack(&[(0, Wound)], 0), attack(&[(0, Attack)], 0)];
    for used in 1..=3 {
        game = after(&game, &[wound.clone(), reply.clone(), restore(0), reply.clone()]);
        assert_eq!((energies(&game, ZERO)[0], lives(&game, ZERO)[0]), (1000, 900 - 100 * used));
        assert_eq!(Seat::BOTH.map(|seat| game.player(seat).restores_left), [3 - used, 3]);
    }
    game = after(&game, &[wound, reply]);
    assert_eq!(refusal(&game, &restore(0)), NoRestoresLeft { seat: ZERO, card: 0 });
}

#[test]
fn a_preview_says_who_lacks_how_much() {
    let game = battle(DEFAULT, &[Wolf, Turtle], &[Hippo]);
    let expected = json!({
        "damage": 900, "share": 450, "affordable": false, "legal": false,
        "attackers": [
            { "card": 1, "species": "turtle", "attack": "bite", "power": 200, "energyLeft": 0, "lacks": 220 },
            { "card": 0, "species": "wolf", "attack": "kill", "power": 700, "energyLeft": 250, "lacks": 0 },
        ],
        "target": { "card": 0, "species": "hippo", "lifeLeft": 100, "kills": false },
    });
    assert_eq!(json(game.preview(&team(&[(1, Bite), (0, Kill)]), Some(0)).unwrap()), expected);
}

#[test]
fn a_preview_works_while_the_attack_is_put_together() {
    let game = battle(DEFAULT, &[Wolf], &[Fox]);
    let summary = |members: &[_], target| {
        let preview = game.preview(&team(members), target).unwrap();
        let target = preview.target.map(|target| (target.life_left, target.kills));
        (preview.damage, preview.share, target, preview.affordable, preview.legal)
    };
    assert_eq!(summary(&[], None), (0, 0, None, true, false));
    assert_eq!(summary(&[], Some(0)), (0, 0, Some((400, false)), true, false));
    assert_eq!(summary(&[(0, Kill)], None), (700, 700, None, true, false));
    assert_eq!(summary(&[(0, Kill)], Some(0)), (700, 700, Some((0, true)), true, true));
    assert_eq!(game.preview(&[], Some(1)), Err(UnknownCard { seat: ONE, card: 1 }));
}

#[test]
fn under_alone_only_the_first_attack_of_the_match_is_left_to_one_animal() {
    let pair = attack(&[(0, Wound), (1, Wound)], 0);
    let start = battle(ALONE, &[Lion, Bear], &[Tiger, Lion]);
    assert_eq!(refusal(&start, &pair), FirstAttackAlone { seat: ZERO, card: 1 });
    assert_eq!(start.cheapest_kill(0), Ok(None));
    let later = after(&start, &[attack(&[(1, Wound)], 1), pair.clone(), pair]);
    assert_eq!(json(later.rules())["firstAttack"], "alone");
    assert_eq!(Match::replay(later.record()), Ok(later));

    let dealt = Match::new(&Setup::default().with_rules(ALONE)).unwrap();
    assert!(after(&dealt, &[draft(0..10), draft(0..10)]).must_attack_alone());
}
