use nights::history::FeatKind::{
    self, BestGame, BestSeries, CleanGames, HighGame, OverAverage, StrikeRun,
};
use nights::history::{Highlights, History};
use nights::night::{Night, Play};
use pins_and_paws::bowling::{Ball, Game, PinSet, Rules};

use crate::figures::{anas, history_of};
use crate::history::totals;
use crate::totals::typed;
use crate::{MARKS, night_with};

/// Three nights whose high game is 220 and high series 600, for an average of 190. A later night has a 900.
fn with_past(tonight: &Night) -> History {
    let nights = [
        ("2025-01-01", [220, 190, 190]),
        ("2025-01-08", [185; 3]),
        ("2025-01-15", [185; 3]),
        ("2025-03-01", [300; 3]),
    ];
    let mut history = history_of(nights.map(|(date, scores)| anas(date, "", totals(&scores))));
    history.put("tonight", 9, tonight.clone());
    history
}

fn feats(highlights: Highlights) -> Vec<(usize, FeatKind, u32, Option<u16>)> {
    highlights.feats.iter().map(|feat| (feat.bowler, feat.kind, feat.count, feat.before)).collect()
}

#[test]
fn records_are_those_of_the_time_and_come_first() {
    let night = anas("2025-02-01", "", totals(&[212, 198, 233]));
    assert_eq!(
        feats(with_past(&night).highlights("tonight", &night)),
        [
            (0, BestSeries, 643, Some(600)),
            (0, BestGame, 233, Some(220)),
            (0, OverAverage, 73, Some(190))
        ]
    );
    assert_eq!(feats(with_past(&night).highlights("from a link", &night)), []);
}

#[test]
fn equalling_a_record_is_none_and_a_poor_night_has_its_figure() {
    let night = anas("2025-02-01", "", totals(&[220, 190, 190, 100]));
    let highlights = with_past(&night).highlights("tonight", &night);
    assert_eq!((highlights.bowlers[0].over_average, feats(highlights)), (Some(-60), vec![]));
}

#[test]
fn in_company_only_the_leaders_are_named_and_bowlers_are_in_order_of_place() {
    let night = night_with(&[MARKS, "X X X X 9/ 9/ 9/ 9/ 9/ 9/9", "X X"]);
    let highlights = History::default().highlights("", &night);
    let runs: Vec<_> =
        highlights.bowlers.iter().map(|theirs| (theirs.bowler, theirs.longest_run)).collect();
    assert_eq!(runs, [(0, 3), (1, 4)]);
    assert_eq!(feats(highlights), [(1, CleanGames, 1, None), (1, StrikeRun, 4, None)]);

    let night =
        typed("2025-02-01", &[("A", 0, &[90, 200]), ("B", 0, &[150, 150]), ("C", 10, &[140, 140])])
            .unwrap();
    let highlights = History::default().highlights("", &night);
    let rows = night.recap().groups.remove(0).rows;
    assert_eq!(rows.iter().map(|row| row.place.unwrap()).collect::<Vec<_>>(), [1, 1, 3]);
    assert_eq!(
        highlights.bowlers.iter().map(|theirs| theirs.bowler).collect::<Vec<_>>(),
        [1, 2, 0]
    );
    assert_eq!(feats(highlights), [(0, HighGame, 200, None)]);
}

#[test]
fn the_leave_that_was_missed_most_comes_first() {
    let left = |pins: &[u8]| Ball::Standing(PinSet::new(pins.iter().copied()).unwrap());
    let frames = [
        [left(&[7]), Ball::Pins(0)],
        [left(&[10]), Ball::Pins(0)],
        [left(&[10]), Ball::Pins(0)],
        [left(&[5]), Ball::Pins(1)],
    ];
    let balls = frames.concat().into_iter().chain([Ball::Pins(10); 8]);
    let night = anas("", "", vec![Play::Balls(Game::from_balls(balls, Rules::default()).unwrap())]);
    let missed = History::default().highlights("", &night).bowlers.remove(0).missed;
    assert_eq!(
        missed.iter().map(|leave| leave.standing.iter().collect()).collect::<Vec<Vec<_>>>(),
        [[10], [7]]
    );
}

#[test]
fn at_the_lane_a_best_series_is_marked_on_the_game_that_makes_it() {
    let night = anas("2025-02-01", "", totals(&[212, 198, 233, 200, 215]));
    let mut history = with_past(&night);
    history.remove("3");
    let marked = |game| {
        history
            .forecast("tonight", &night, game)
            .unwrap()
            .outlook(&night, game)
            .unwrap()
            .best_series
    };
    assert_eq!([1, 2, 3, 4].map(marked), [vec![], vec![(0, 643)], vec![], vec![(0, 648)]]);
}
