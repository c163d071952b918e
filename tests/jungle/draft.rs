//! Keeping ten cards.

use pins_and_paws::jungle::*;

use crate::support::*;

fn ids(game: &Match, seat: Seat) -> Vec<u32> {
    game.player(seat).cards.iter().map(|card| card.id).collect()
}

#[test]
fn the_first_player_drafts_first_and_then_moves_first() {
    for first in Seat::BOTH {
        let start = Match::new(&Setup::default().with_seed("a").with_first(first)).unwrap();
        let half = after(&start, &[draft([29, 3, 5, 7, 0, 11, 13, 17, 19, 23])]);
        assert_eq!((half.phase(), half.turn()), (Phase::Draft, first.other()));
        assert_eq!(ids(&half, first), [0, 3, 5, 7, 11, 13, 17, 19, 23, 29]);
        assert_eq!(half.player(first).card(29), start.player(first).card(29));
        assert_eq!(half.player(first.other()), start.player(first.other()));

        let both = after(&half, &[draft(10..20)]);
        assert_eq!((both.phase(), both.turn()), (Phase::Battle, first));
        assert!(ids(&both, first.other()).into_iter().eq(10..20));
    }
}

#[test]
fn a_draft_is_ten_different_cards_of_the_deal() {
    let game = dealt("a");
    let seat = game.turn();
    for size in [0, 9, 11] {
        let expected = JungleError::DraftSize { seat, size, expected: 10 };
        assert_eq!(refusal(&game, &draft(0..size as u32)), expected);
    }
    assert_eq!(refusal(&game, &draft(21..31)), JungleError::UnknownCard { seat, card: 30 });
    let twice = draft((0..9).chain([4]));
    assert_eq!(refusal(&game, &twice), JungleError::RepeatedCard { seat, card: 4 });
}

#[test]
fn actions_belong_to_their_phase() {
    let game = dealt("a");
    let seat = game.turn();
    for action in [attack(&[(0, AttackKind::Wound)], 0), restore(0), Action::Pass] {
        let expected =
            JungleError::WrongPhase { seat, phase: Phase::Draft, expected: Phase::Battle };
        assert_eq!(refusal(&game, &action), expected);
    }
    let game = after(&game, &[draft(0..10), draft(0..10)]);
    let expected = JungleError::WrongPhase { seat, phase: Phase::Battle, expected: Phase::Draft };
    assert_eq!(refusal(&game, &draft(0..10)), expected);
    assert_eq!(refusal(&game, &restore(10)), JungleError::UnknownCard { seat, card: 10 });
}
