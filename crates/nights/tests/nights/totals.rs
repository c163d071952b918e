//! A whole night that is entered by its totals.

use nights::night::{Night, NightError, TypedNight, TypedSeries};

use crate::{reopened, winners};

/// Each bowler's name, handicap and totals, with 0 for a game that they sat out.
pub fn typed(date: &str, bowlers: &[(&str, i16, &[u16])]) -> Result<Night, NightError> {
    let series = |&(name, handicap, totals): &(&str, i16, &[u16])| TypedSeries {
        name: name.into(),
        handicap,
        totals: totals.iter().map(|&total| (total > 0).then_some(total)).collect(),
    };
    let date = (!date.is_empty()).then(|| date.into());
    Night::of_totals(TypedNight {
        date,
        bowlers: bowlers.iter().map(series).collect(),
        ..Default::default()
    })
}

#[test]
fn each_total_keeps_its_place_and_its_handicap() {
    let bowlers: [(_, _, &[_]); 3] =
        [("Ana", 30, &[150, 0, 170, 180, 0]), ("Nobody", 0, &[0]), ("Bo", 0, &[175, 190])];
    let night = reopened(typed("2025-01-02", &bowlers).unwrap().record()).unwrap();
    let games: Vec<_> =
        night.games().map(|game| (game.name, game.place.game, game.entry.totals().total)).collect();
    assert_eq!(
        games,
        [("Ana", 0, 180), ("Ana", 2, 200), ("Ana", 3, 210), ("Bo", 0, 175), ("Bo", 1, 190)]
    );
    assert_eq!((night.game_count(), night.names().count(), night.resume()), (4, 2, None));
    assert_eq!(winners(&night, 0), [0]);
}

#[test]
fn what_no_night_can_hold_is_refused() {
    let error = |bowlers| typed("", bowlers).unwrap_err();
    assert_eq!(error(&[("Ana", 0, &[0])]), NightError::BowlerCount { limit: 24 });
    assert_eq!(error(&[("Ana", 0, &[301])]), NightError::ScoreTooHigh { limit: 300 });
    assert_eq!(error(&[("Ana", 0, &[1; 101])]), NightError::GameCount { limit: 100 });
    assert!(matches!(error(&[("Ana", 999, &[1])]), NightError::HandicapTooHigh { .. }));
    assert!(matches!(
        error(&[("Ana", 0, &[1]), ("ana", 0, &[2])]),
        NightError::RepeatedName { .. }
    ));
}
