//! Storing, replaying and cutting back a match, and the words of each refusal.

use pins_and_paws::jungle::AttackKind::{Bite, Kill, Wound};
use pins_and_paws::jungle::JungleError::*;
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;
use serde_json::{Value, from_value, json};

use crate::support::*;

#[test]
fn a_version_1_record_replays_to_the_same_match_for_ever() {
    let stored: Value =
        serde_json::from_str(include_str!("../fixtures/jungle-match-v1.json")).unwrap();
    let game = Match::replay(&from_value(stored["record"].clone()).unwrap()).unwrap();
    assert_eq!(json(&game), stored);
}

#[test]
fn a_record_has_everything_resolved() {
    let game = dealt("a");
    let setup = json!({
        "seed": "a", "first": game.turn(), "hands": null, "table": "classic",
        "rules": { "teams": "any", "exhaustion": "nightfall" },
    });
    assert_eq!(json(game.record()), json!({ "version": 1, "setup": setup, "actions": [] }));
}

#[test]
fn a_replay_never_draws_a_seed() {
    let replay = |setup| Match::replay(&MatchRecord::new(setup, vec![]));
    let hands = Setup::default().with_hands([vec![Lion], vec![Fox]]);
    assert_eq!(replay(Setup::default().with_first(ONE)), Err(MissingSeed {}));
    assert_eq!(replay(hands.clone()), Err(MissingSeed {}));
    assert_eq!(
        replay(hands.clone().with_first(ONE)).unwrap(),
        replay(hands.with_first(ONE)).unwrap()
    );
    assert_eq!(replay(Setup::default().with_seed("a")).unwrap(), dealt("a"));
}

#[test]
fn other_versions_and_endless_records_are_refused() {
    let mut record = dealt("a").record().clone();
    record.actions = vec![Action::Pass; MAX_ACTIONS];
    assert!(matches!(Match::replay(&record), Err(IllegalRecord { index: 0, .. })));
    record.actions.push(Action::Pass);
    assert_eq!(Match::replay(&record), Err(TooManyActions { count: 2001, max: 2000 }));
    record.version = 2;
    assert_eq!(Match::replay(&record), Err(NewerVersion { version: 2, supported: 1 }));
    record.version = 0;
    assert_eq!(Match::replay(&record), Err(UnknownVersion { version: 0 }));
}

#[test]
fn an_impossible_record_names_the_action_and_the_cause() {
    let setup = battle(DEFAULT, &[Lion], &[Cow]).record().setup.clone();
    let refused = |second| {
        let actions = vec![attack(&[(0, Wound)], 0), second];
        json(Match::replay(&MatchRecord::new(setup.clone(), actions)).unwrap_err())
    };
    let cause = json!({ "code": "unknown-card", "details": { "seat": 0, "card": 7 } });
    let details = json!({ "index": 1, "seat": 0, "card": 7, "cause": cause });
    assert_eq!(
        refused(attack(&[(0, Wound)], 7)),
        json!({ "code": "illegal-record", "details": details })
    );
    let cause = json!({ "code": "cannot-pass", "details": { "seat": 1 } });
    assert_eq!(
        refused(Action::Pass)["details"],
        json!({ "index": 1, "seat": 1, "card": null, "cause": cause })
    );
}

#[test]
fn an_action_has_exactly_the_fields_of_its_type() {
    for action in [draft(0..10), attack(&[(1, Bite)], 2), restore(3), Action::Pass] {
        assert_eq!(from_value::<Action>(json(&action)).unwrap(), action);
    }
    for action in [
        json!({ "type": "resign" }),
        json!({ "type": "pass", "card": 1 }),
        json!({ "type": "pass", "extra": 1 }),
        json!({ "type": "draft" }),
        json!({ "type": "restore", "card": 1.5 }),
        json!({ "type": "restore", "card": 1, "target": 1 }),
        json!({ "type": "attack", "attackers": [] }),
        json!({ "type": "attack", "attackers": [{ "card": 0, "attack": "bite", "power": 9 }], "target": 0 }),
    ] {
        assert!(from_value::<Action>(action.clone()).is_err(), "{action}");
    }
}

#[test]
fn a_message_names_the_cause_and_the_way_out() {
    let (seat, card, species) = (ONE, 4, Wolf);
    let tired = NotEnoughEnergy { seat, card, species, share: 375, lacks: 1 };
    let cases = [
        (tired.clone(), "The wolf (card 4) lacks 1 energy to pay its share of 375. Choose weaker"),
        (DeadCard { seat, card }, "Card 4 of seat 1 is dead. Choose a living animal."),
        (NoSuchAttack { seat, card, species, attack: Bite }, "has no \"bite\" attack"),
        (
            MixedAttacks { seat, card, species, attack: Kill, expected: Wound },
            "team that uses \"wound\"",
        ),
        (WrongPhase { seat, phase: Phase::Draft, expected: Phase::Battle }, "battle has not begun"),
        (WrongPhase { seat, phase: Phase::Battle, expected: Phase::Draft }, "draft is over"),
        (IllegalRecord { index: 9, seat, card: None, cause: tired.into() }, "actions[9]. The wolf"),
    ];
    for (error, words) in cases {
        assert!(error.to_string().contains(words), "{error}");
    }
}
