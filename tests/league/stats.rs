use pins_and_paws::bowling::{Ball, Game, NoTap, PinSet, Rules};
use pins_and_paws::league::{Rate, Stats, stats};

use crate::{MARKS, game};

fn pair(rate: Rate) -> (u32, u32) {
    (rate.made, rate.tries)
}

fn after_nine_strikes(tenth: &str) -> Stats {
    stats([game(&format!("{} {tenth}", "X".repeat(9)))])
}

#[test]
fn only_complete_games_count_and_the_fraction_is_dropped() {
    let stats = stats([MARKS, "X X X", "", &"--".repeat(10)].map(game));
    assert_eq!((stats.games, stats.average, stats.high), (2, Some(83), Some(167)));
    assert_eq!((pair(stats.strikes), pair(stats.spares)), ((5, 21), (2, 16)));
    assert_eq!(stats.first_ball_average, Some(82.0 / 21.0));
}

#[test]
fn no_games_have_no_average() {
    assert_eq!(stats([game("X 7/")]), Stats::default());
}

#[test]
fn each_rack_of_the_tenth_counts() {
    for (tenth, strikes, spares, clean) in [
        ("XXX", (12, 12), (0, 0), 1),
        ("XX7", (11, 12), (0, 0), 1),
        ("X7/", (10, 11), (1, 1), 1),
        ("X9-", (10, 11), (0, 1), 1),
        ("7/X", (10, 11), (1, 1), 1),
        ("F/9", (9, 11), (1, 1), 1),
        ("9-", (9, 10), (0, 1), 0),
    ] {
        let stats = after_nine_strikes(tenth);
        assert_eq!(
            (pair(stats.strikes), pair(stats.spares), stats.clean_games),
            (strikes, spares, clean),
            "{tenth}"
        );
    }
}

#[test]
fn single_pins_and_splits_need_a_second_ball() {
    let stats = stats([game("9/ 9- 9F (8)/ (7)2 1/ X X X XX(8)")]);
    assert_eq!((pair(stats.single_pins), pair(stats.splits)), ((1, 3), (1, 2)));
    assert_eq!(pair(after_nine_strikes("XX9").single_pins), (0, 0));
}

#[test]
fn a_no_tap_strike_leaves_nothing() {
    let rules = Rules::default().with_no_tap(NoTap::new(9));
    let stats = stats([Game::from_balls([Ball::Pins(9); 12], rules).unwrap()]);
    assert_eq!((pair(stats.strikes), pair(stats.single_pins)), ((12, 12), (0, 0)));
}

#[test]
fn leaves_come_commonest_first() {
    let leave = |pins: &[u8]| Ball::Standing(PinSet::new(pins.iter().copied()).unwrap());
    let first =
        [leave(&[4, 6]), Ball::Pins(1), leave(&[10]), Ball::Pins(1), leave(&[10]), leave(&[10])];
    let game = Game::from_balls(first.into_iter().chain([Ball::Pins(0); 14]), Rules::default());
    let leaves = stats([game.unwrap()]).leaves.into_iter();
    let leaves: Vec<_> = leaves
        .map(|leave| {
            (leave.standing.iter().collect::<Vec<_>>(), leave.split, leave.made, leave.tries)
        })
        .collect();
    assert_eq!(leaves, [(vec![10], false, 1, 2), (vec![4, 6], true, 0, 1)]);
}
