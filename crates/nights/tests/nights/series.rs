//! Which games make a series, whatever is done to them.

use nights::history::{History, HistoryFilter};
use nights::night::Night;

use crate::totals::typed;
use crate::{at, renamed};

const DAY: &str = "2025-01-02";

fn history_of<const N: usize>(nights: [(&str, Night); N]) -> History {
    let mut history = History::default();
    (0..).zip(nights).for_each(|(updated, (id, night))| history.put(id, updated, night));
    history
}

fn alone(date: &str, name: &str, totals: &[u16]) -> Night {
    typed(date, &[(name, 0, totals)]).unwrap()
}

fn merged<const N: usize>(nights: [(&str, Night); N]) -> History {
    history_of(nights.map(|(id, night)| (id, renamed(&night, "Bob", "Robert"))))
}

/// The best of two games in a row, of three, and so on.
fn highs(history: &History) -> Vec<u16> {
    let feats = history.figures(&HistoryFilter::default(), None).feats;
    feats.high_series_by_length.iter().map(|high| high.total).collect()
}

fn listed_totals(history: &History) -> Vec<Option<u32>> {
    let nights = history.list(&HistoryFilter::default(), 9).nights;
    nights.iter().flat_map(|night| &night.bowlers).map(|series| series.total).collect()
}

/// Each exported row's series and number.
fn exported(history: &History) -> Vec<String> {
    let sheet = history.export(&HistoryFilter::default());
    sheet.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>()[9..11].join(".")).collect()
}

#[test]
fn the_games_either_side_of_a_deleted_one_are_not_neighbours() {
    let mut night = alone(DAY, "Ana", &[250, 100, 220, 210]);
    assert_eq!(highs(&history_of([("a", night.clone())])), [430, 570, 780]);
    night.remove_game(at(0, 1)).unwrap();
    let history = history_of([("a", night)]);
    assert_eq!(highs(&history), [430]);
    assert_eq!(exported(&history), ["1.1", "1.3", "1.4"]);
}

#[test]
fn two_nights_of_one_day_stay_two() {
    for ids in [["a", "b"], ["sheet-a", "sheet-b"]] {
        let nights = [alone(DAY, "Ana", &[200, 210]), alone(DAY, "Ana", &[220])];
        let history = history_of([0, 1].map(|index| (ids[index], nights[index].clone())));
        assert_eq!((highs(&history), listed_totals(&history)), (vec![410], vec![None, Some(410)]));
        assert_eq!(exported(&history), ["1.1", "1.2", "2.1"]);
    }
    let nights = [("a", alone(DAY, "Robert", &[200, 210])), ("b", alone(DAY, "Bob", &[220]))];
    assert_eq!(highs(&merged(nights)), [410]);
}

#[test]
fn two_who_bowled_side_by_side_keep_their_series_under_one_name() {
    let night = typed(DAY, &[("Bob", 0, &[100, 200, 210]), ("Robert", 0, &[220, 100, 100])]);
    let history = merged([("a", night.unwrap())]);
    assert_eq!(
        (highs(&history), listed_totals(&history)),
        (vec![410, 510], vec![Some(510), Some(420)])
    );
    assert_eq!(exported(&history), ["1.1", "1.2", "1.3", "2.1", "2.2", "2.3"]);

    let sheets =
        [("sheet-a", alone(DAY, "Bob", &[200; 3])), ("sheet-b", alone(DAY, "Robert", &[100; 3]))];
    assert_eq!(highs(&merged(sheets)), [400, 600]);
}

#[test]
fn a_merger_joins_the_games_that_two_spellings_had_parted() {
    let night = typed(DAY, &[("Robert", 0, &[0, 0, 210]), ("Bob", 0, &[250, 230])]).unwrap();
    assert_eq!(highs(&history_of([("a", night.clone())])), [480]);
    let one_night = merged([("a", night)]);
    assert_eq!((highs(&one_night), listed_totals(&one_night)), (vec![480, 690], vec![Some(690)]));

    for third in [&[0, 0, 210][..], &[210]] {
        let (first, last) = (alone(DAY, "Bob", &[250, 230]), alone(DAY, "Robert", third));
        let sheets = merged([("sheet-a", first), ("sheet-b", last)]);
        assert_eq!((highs(&sheets), listed_totals(&sheets)), (vec![480, 690], vec![Some(690); 2]));
        assert_eq!(exported(&sheets), ["1.1", "1.2", "1.3"]);
        let newest = &sheets.list(&HistoryFilter::default(), 1).nights[0].bowlers[0];
        assert_eq!((newest.total, newest.is_part), (Some(690), true));
    }
}

#[test]
fn undated_games_are_a_series_unless_the_first_release_imported_them() {
    let typed = history_of([("a", alone("", "Ana", &[200; 3]))]);
    assert_eq!((highs(&typed), listed_totals(&typed)), (vec![400, 600], vec![Some(600)]));

    let loose =
        history_of([("sheet-1f-0", alone("", "Ana", &[200; 3])), ("b", alone("", "Ana", &[90]))]);
    assert_eq!((highs(&loose), listed_totals(&loose)), (vec![], vec![None; 2]));
    assert_eq!(exported(&loose), ["."; 4]);
    let figures = loose.figures(&HistoryFilter::default(), None);
    assert_eq!((figures.by_game.lines.len(), figures.feats.games_of_200), (0, 3));
}
