use nights::night::Play;
use pins_and_paws::bowling::{NoTap, Rules};

use crate::figures::{anas, history_of};
use crate::history::{night, totals};
use crate::{game, totals::typed};

#[test]
fn the_latest_nine_games_are_set_against_those_before() {
    let form = |earlier: usize| {
        let nights = [
            ("2025-01-01", vec![150; earlier]),
            ("2025-01-08", vec![160; 6]),
            ("2025-01-15", vec![190, 160, 130]),
        ];
        history_of(nights.map(|(date, scores)| anas(date, "Monday", totals(&scores))))
            .form(None)
            .unwrap()
    };
    let nine = form(9);
    assert_eq!((nine.games, nine.average, nine.change, form(8).change), (18, 155, Some(10), None));
    assert_eq!((nine.trend[0], nine.trend[17]), (150, 159));
    assert_eq!(
        (nine.last.night.unwrap(), nine.last.scores, nine.last.total),
        ("2".into(), vec![190, 160, 130], 480)
    );
}

#[test]
fn it_is_of_the_chosen_bowler_or_else_of_the_most_frequent() {
    let party = typed("2025-02-01", &[("Cy", 0, &[90]), ("Bo", 0, &[80])]).unwrap();
    let alone = |date| night("", date, "", Rules::default(), totals(&[120]));
    let history = history_of([alone("2025-01-01"), alone("2025-01-02"), party.clone()]);
    let names = [None, Some("BO"), Some("Gone")].map(|me| history.form(me).unwrap().name);
    assert_eq!(names, ["", "Bo", ""]);
    assert_eq!(history_of([party.clone()]).form(None), None);
    assert_eq!(history_of(vec![party; 3]).form(None).unwrap().name, "Cy");
}

#[test]
fn an_unfinished_game_is_no_series_and_other_rules_change_no_average() {
    let unfinished = || anas("2025-03-01", "", vec![Play::Balls(game("X X"))]);
    assert_eq!(history_of([unfinished()]).form(None), None);
    let no_tap =
        night("Ana", "2025-02-01", "", Rules::default().with_no_tap(NoTap::new(9)), totals(&[280]));
    let form = history_of([anas("2025-01-01", "", totals(&[100, 110])), no_tap, unfinished()])
        .form(None)
        .unwrap();
    assert_eq!((form.average, form.last.total), (105, 280));
}
