//! Hints, the cheapest kill and reviews.

use matches::coach::*;
use matches::position::match_after;
use pins_and_paws::jungle::AttackKind::{Bite, Kill};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;
use serde_json::json;

use crate::support::*;

#[test]
fn a_suggested_draft_is_legal_and_leaves_out_the_weakest() {
    let game = dealt("a");
    let drafted = after(&game, &[draft(suggest_draft(&game).unwrap())]);
    let has_rabbit =
        |game: &Match, seat| game.player(seat).cards.iter().any(|card| card.species == Rabbit);
    assert!(has_rabbit(&game, game.turn()) && !has_rabbit(&drafted, game.turn()));
    assert!(matches!(hint(&game), Err(JungleError::WrongPhase { .. })));
    assert!(matches!(
        suggest_draft(&battle(DEFAULT, &[Cow], &[Cow])),
        Err(JungleError::WrongPhase { .. })
    ));
}

#[test]
fn the_cheapest_kill_costs_no_more_than_any_other() {
    let mut dice = Dice::new(7);
    for round in 0..40 {
        let mut game = battle(ALL_RULES[round % 4], &dice.hand(5), &dice.hand(5));
        while game.phase() == Phase::Battle {
            let target = dice.pick(&game.player(game.turn().other()).cards).id;
            let cost_of_kill = |team: &[Attacker]| {
                let preview = game.preview(team, Some(target)).unwrap();
                (preview.legal && preview.target.unwrap().kills)
                    .then(|| preview.share * team.len() as u32)
            };
            let costs = legal_actions(&game).into_iter().filter_map(|action| match action {
                Action::Attack { attackers, .. } => cost_of_kill(&attackers),
                _ => None,
            });
            let found = cheapest_kill(&game, target).unwrap();
            assert_eq!(found.map(|team| cost_of_kill(&team).unwrap()), costs.min());
            game.play(&dice.action(&game)).unwrap();
        }
    }
    let refused = cheapest_kill(&battle(DEFAULT, &[Cow], &[Cow]), 1);
    assert_eq!(refused, Err(JungleError::UnknownCard { seat: ONE, card: 1 }));
}

#[test]
fn a_hint_gives_its_reason() {
    let win = hint(&battle(DEFAULT, &[Wolf], &[Fox])).unwrap();
    assert!(win.preview.legal && win.preview.target.unwrap().kills);
    assert_eq!(
        (win.action, win.reason, win.chance),
        (attack(&[(0, Kill)], 0), HintReason::Wins, 1.0)
    );
    assert_eq!(hint(&battle(DEFAULT, &[Lion], &[Boar])).unwrap().reason, HintReason::ForcesWin);

    let (dusk, _) = until_last_light(DEFAULT, &[Hippo; 2], &[Elephant; 2]);
    let mut record = dusk.record().clone();
    record.actions.pop();
    assert_eq!(hint(&Match::replay(&record).unwrap()).unwrap().reason, HintReason::MustPass);

    let hand = [Lion, Lion, Lion, Bear, Bear, Tiger, Tiger, Elephant, Elephant, Boar];
    let opening = hint(&battle(DEFAULT, &hand, &hand)).unwrap();
    let (event, reason) = (json(opening.event), json(opening.reason));
    assert_eq!(
        (&reason["code"], &reason["species"]),
        (&json!("kills-threat"), &event["target"]["species"])
    );
}

#[test]
fn a_review_finds_the_action_that_threw_the_match_away() {
    let game = battle(DEFAULT, &[Wolf, Rabbit], &[Wolf]);
    let game = after(&game, &[attack(&[(1, Bite)], 0), attack(&[(0, Kill)], 0)]);
    let steps: Vec<_> = (0..=2).map(|index| review_step(&game, index).unwrap()).collect();
    assert_eq!(steps.iter().map(|step| step.chance.round()).collect::<Vec<_>>(), [1.0, 0.0, 0.0]);
    assert!(steps[0].loss > 0.99 && steps[1].loss == 0.0 && steps[1].better.is_none());
    let better = after(&match_after(&game, 0).unwrap(), &[steps[0].better.clone().unwrap()]);
    assert_eq!(better.result().and_then(|result| result.winner), Some(ZERO));
    assert_eq!(steps[0].better_event.as_ref(), better.last_events().first());
    assert_eq!(turning_points(steps.iter().map(|step| (step.index, step.loss))), [0]);
}

#[test]
fn a_review_is_even_in_the_draft_and_certain_at_the_end() {
    let step = review_step(&after(&dealt("a"), &[draft(0..10)]), 0).unwrap();
    assert_eq!((step.chance, step.better), (0.5, None));
    let end = after(&battle(DEFAULT, &[Wolf], &[Fox]), &[attack(&[(0, Kill)], 0)]);
    let step = review_step(&end, 99).unwrap();
    assert_eq!((step.index, step.chance), (1, 1.0));
}

#[test]
fn the_turning_points_are_the_four_largest_losses_in_order() {
    let losses = [0.5, 0.07, 0.1, 0.3, 0.0, 0.2, 0.9];
    assert_eq!(turning_points(losses.into_iter().enumerate()), [0, 3, 5, 6]);
    assert!(turning_points([(0, 0.07)]).is_empty());
}
