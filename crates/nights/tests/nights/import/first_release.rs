//! Nights that the first release imported have no memory of their sheet, only their ids.

use formats::fingerprint;
use nights::history::{Decision, History, ImportChoices};
use nights::night::{Entry, Night, Play};
use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use pins_and_paws::league::Sheet;

use super::undated::{season, sheet_of, totals_of};
use super::{Device, flat, read, rows};

/// What it made of a sheet of totals: a night for each bowler and day, with no gaps.
fn released(sheet: &Sheet, bowler: &str) -> Device {
    let mut nights = Vec::<(_, Vec<u16>)>::new();
    for game in &sheet.games {
        let key = (game.bowler.as_deref().unwrap_or(bowler), game.date.as_deref().unwrap_or(""));
        match nights.iter_mut().find(|night| night.0 == key && night.1.len() < 100) {
            Some((_, totals)) => totals.push(game.total),
            None => nights.push((key, vec![game.total])),
        }
    }
    let mut device = Device::default();
    for ((name, date), totals) in nights {
        let head = format!("{}\0{date}\n\0", name.to_lowercase());
        let print =
            |total: &u16| fingerprint(head.bytes().chain(total.to_le_bytes())).to_le_bytes();
        let id = format!("sheet-{:x}-0", fingerprint(totals.iter().flat_map(print)));
        let games = totals.into_iter().map(|total| Entry::new(Play::Total(total), 0));
        device.put(
            &id,
            Night::of_games(name, Day::parse(date), "", Rules::default(), games).unwrap(),
        );
    }
    device
}

#[test]
fn a_nights_id_is_the_same_in_every_release() {
    let import = History::default().known().import(read("Ana,150"), &ImportChoices::default());
    assert_eq!(import.unwrap().added[0].id, "sheet-bda002859c457c93-0");
}

#[test]
fn a_night_has_the_id_that_the_first_release_gave_it() {
    let sheet = read("Name,Date,Game 1,Game 2,Game 3\nAna,2025-01-09,150,181,202");
    let import = History::default().known().import(sheet, &ImportChoices::default()).unwrap();
    assert_eq!(import.added[0].id, "sheet-1ae84a95a358ecaf-0");
    let old = released(&rows(&["Ana 2025-01-09 150 181 202"]), "");
    assert!(old.nights.contains_key("sheet-1ae84a95a358ecaf-0"));
}

#[test]
fn its_nights_are_mended() {
    let before =
        ["Ana 02-01 230 ? 250", "Ana ? 140 141 142", "Ana 02-15 150 165 170", "Ana 03-22 99 98 97"];
    let after = [
        "Ana 02-01 230 210 250",
        "Ana 02-08 140 141 142",
        "Ana 02-15 150 160 170",
        "Ana 02-22 99 98 97",
    ];
    for layout in [rows, flat] {
        let mut device = released(&layout(&before), "");
        assert_eq!(device.import(&layout(&before)), [0, 0, 11]);
        assert_eq!(device.import(&layout(&after)), [1, 7, 4]);
        assert_eq!(device.series(), after);
        assert_eq!(device.import(&layout(&after)), [0, 0, 12]);
    }
}

#[test]
fn a_series_that_it_split_is_joined() {
    let mut device = released(&rows(&["Ana 02-01 230 ? 250"]), "");
    device.merge(&released(&rows(&["Ana 02-01 210"]), ""));
    assert_eq!(device.import(&rows(&["Ana 02-01 230 210 250"])), [0, 1, 2]);
    assert_eq!(device.series(), ["Ana 02-01 230 210 250"]);
}

#[test]
fn one_game_with_a_bad_or_wrong_date_returns_to_its_series() {
    for date in ["?", "02-02"] {
        let before =
            ["Ana 02-01 230", &format!("Ana {date} 210"), "Ana 02-01 250", "Ana 02-08 140"];
        let mut device = released(&flat(&before), "");
        let after = ["Ana 02-01 230 210 250", "Ana 02-08 140"];
        assert_eq!(device.import(&flat(&after)), [0, 1, 3]);
        assert_eq!(device.series(), after);
    }
}

#[test]
fn a_night_that_was_corrected_since_stays_as_it_is() {
    let sheet = rows(&["Bo 02-15 150 160 170"]);
    let mut device = released(&sheet, "");
    device.rename("Bo", "Robert");
    device.correct(160, 161);
    assert_eq!(device.import(&sheet), [0, 0, 3]);

    let changed = rows(&["Bo 02-15 150 162 170"]);
    assert_eq!(device.import_with(&changed, ImportChoices::default()).differing.count, 1);
    assert_eq!(device.series(), ["Robert 02-15 150 161 170"]);
    assert_eq!(device.decide(&changed, Decision::Sheet), [0, 1, 2]);
}

#[test]
fn a_nameless_sheet_is_known_under_no_name() {
    let sheet = rows(&["? 02-15 150 160 170"]);
    assert_eq!(released(&sheet, "Ana").import(&sheet), [0, 0, 3]);
    assert_eq!(released(&sheet, "").import_as(&sheet, "Ana"), [0, 3, 0]);
}

#[test]
fn its_undated_totals_grow_row_by_row() {
    let mut totals = season(1, 101);
    let mut device = released(&sheet_of(&totals), "");
    assert_eq!(device.import(&sheet_of(&totals)), [0, 0, 101]);
    for (place, total) in [(101, 150), (102, 160), (40, 170), (0, 180)] {
        totals.insert(place, total);
        assert_eq!(device.import(&sheet_of(&totals)), [1, 0, totals.len() - 1]);
    }
    totals[7] = 299;
    assert_eq!(device.import(&sheet_of(&totals)), [0, 1, 104]);
    totals.sort_unstable();
    assert_eq!(totals_of(&device), totals);
    assert_eq!(device.import(&sheet_of(&season(2, 90))), [90, 0, 0]);
}
