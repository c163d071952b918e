//! Hints, the cheapest kill and reviews.

use matches::coach::*;
use matches::position::match_after;
use pins_and_paws::jungle::AttackKind::{Bite, Kill};
use pins_and_paws::jungle::Species::*;
use pins_and_paws::jungle::*;

use crate::support::*;

#[test]
fn a_suggested_draft_is_legal_and_leaves_out_the_weakest() {
    let game = dealt("a");
    let drafted = after(&game, &[draft(suggest_draft(&game).unwrap())]);
    let has_rabbit =
        |game: &Match, seat| game.player(seat).cards.iter().any(|card| card.species == Rabbit);
    assert!(has_rabbit(&game, game.turn()) && !has_rabbit(&drafted, game.turn()));
    assert!(matches!(show_hint(&game), Err(JungleError::WrongPhase { .. })));
    assert!(matches!(
        suggest_draft(&battle(DEFAULT, &[Cow], &[Cow])),
        Err(JungleError::WrongPhase { .. })
    ));
}

#[test]
fn a_hint_is_laid_out_ready_to_play() {
    let ShownHint { hint, preview } = show_hint(&battle(DEFAULT, &[Wolf], &[Fox])).unwrap();
    assert!(hint.reason == HintReason::Wins && preview.legal && preview.target.unwrap().kills);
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
