//! The cheapest kill, hints and the chance of winning.

use pins_and_paws::jungle::AttackKind::Kill;
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;
use serde_json::json;

use crate::support::*;

#[test]
fn the_cheapest_kill_costs_no_more_than_any_other() {
    let mut rng = SeededRng::new(7);
    for round in 0..40 {
        let mut game = battle(ALL_RULES[round % 4], &rng.hand(5), &rng.hand(5));
        while game.phase() == Phase::Battle {
            let target = rng.pick(&game.player(game.turn().other()).cards).id;
            let cost_of_kill = |team: &[Attacker]| {
                let preview = game.preview(team, Some(target)).unwrap();
                (preview.legal && preview.target.unwrap().kills)
                    .then(|| preview.share * team.len() as u32)
            };
            let costs = legal_actions(&game).into_iter().filter_map(|action| match action {
                Action::Attack { attackers, .. } => cost_of_kill(&attackers),
                _ => None,
            });
            let found = game.cheapest_kill(target).unwrap();
            assert_eq!(found.map(|team| cost_of_kill(&team).unwrap()), costs.min());
            game.play(&rng.action(&game)).unwrap();
        }
    }
    let refused = battle(DEFAULT, &[Cow], &[Cow]).cheapest_kill(1);
    assert_eq!(refused, Err(JungleError::UnknownCard { seat: ONE, card: 1 }));
}

#[test]
fn a_hint_gives_its_reason() {
    let win = Match::hint(&battle(DEFAULT, &[Wolf], &[Fox])).unwrap();
    assert_eq!(
        (win.action, win.reason, win.chance),
        (attack(&[(0, Kill)], 0), HintReason::Wins, 1.0)
    );
    assert_eq!(
        Match::hint(&battle(DEFAULT, &[Lion], &[Boar])).unwrap().reason,
        HintReason::ForcesWin
    );

    let (dusk, _) = until_before_exhaustion(DEFAULT, &[Hippo; 2], &[Elephant; 2]);
    let mut record = dusk.record().clone();
    record.actions.pop();
    assert_eq!(Match::hint(&Match::replay(&record).unwrap()).unwrap().reason, HintReason::MustPass);

    let hand = [Lion, Lion, Lion, Bear, Bear, Tiger, Tiger, Elephant, Elephant, Boar];
    let opening = Match::hint(&battle(DEFAULT, &hand, &hand)).unwrap();
    let (event, reason) = (json(opening.event), json(opening.reason));
    assert_eq!(
        (&reason["code"], &reason["species"]),
        (&json!("kills-threat"), &event["target"]["species"])
    );
}

#[test]
fn the_chances_go_by_seat_and_are_exact_where_the_result_is_known() {
    let start = battle(DEFAULT, &[Wolf], &[Fox]);
    let end = after(&start, &[attack(&[(0, Kill)], 0)]);
    assert_eq!([start.winning_chances(), end.winning_chances()], [Ok([1.0, 0.0]), Ok([1.0, 0.0])]);
    assert_eq!(battle(DEFAULT, &[Rabbit], &[Wolf]).winning_chances(), Ok([0.0, 1.0]));

    let [weak, strong] = battle(DEFAULT, &[Cow; 8], &[Lion; 8]).winning_chances().unwrap();
    assert!(weak < 0.1 && (weak + strong - 1.0).abs() < 1e-6);
}

#[test]
fn there_is_no_help_in_the_draft_and_no_hint_after_the_end() {
    let game = dealt("a");
    let refusals = [game.hint().err(), game.cheapest_kill(0).err(), game.winning_chances().err()];
    assert!(refusals.iter().all(|refusal| matches!(refusal, Some(JungleError::WrongPhase { .. }))));
    let end = after(&battle(DEFAULT, &[Wolf], &[Fox]), &[attack(&[(0, Kill)], 0)]);
    assert_eq!(end.hint(), Err(JungleError::MatchOver {}));
}
