//! Nights that the first release imported have no memory of their sheet, only their ids.

use formats::fingerprint;
use nights::history::{ImportChoices, Known};
use serde_json::{Value, json};
use sheets::Sheet;

use super::undated::{season, sheet_of, totals_of};
use super::{Device, counts, flat, read, rows};
use crate::migration::entry;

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
    let mut entries = Vec::new();
    for ((name, date), totals) in nights {
        let head = format!("{}\0{date}\n\0", name.to_lowercase());
        let print =
            |total: &u16| fingerprint(head.bytes().chain(total.to_le_bytes())).to_le_bytes();
        let id = format!("sheet-{:x}-0", fingerprint(totals.iter().flat_map(print)));
        let games: Value = totals.iter().map(|total| json!({ "total": total })).collect();
        let data = json!({
            "version": 1, "date": Some(date).filter(|date| !date.is_empty()), "label": "", "rules": {},
            "teams": [], "bowlers": [{ "name": name, "team": null, "games": games }],
        });
        let mut entry = entry(&id, ("first", 1), data);
        entry["updated"] = entries.len().into();
        entries.push(entry);
    }
    Device::migrated(&entries)
}

#[test]
fn a_nights_id_is_the_same_in_every_release() {
    let series = "Name,Date,Game 1,Game 2,Game 3\n";
    for (file, id) in [
        ("Ana,150", "sheet-bda002859c457c93-0"),
        (&format!("{series}Ana,2025-01-09,150,181,202"), "sheet-1ae84a95a358ecaf-0"),
        (&format!("{series}سارا,2025-01-09,120,133,146"), "sheet-435eb5214f084a8b-0"),
        (&format!("{series}Eve,2026-11-05,201,188,215"), "sheet-13b9c32169cff35f-0"),
    ] {
        let (import, _) = Known::default().import(read(file), &ImportChoices::default()).unwrap();
        assert_eq!(import.nights[0].0, id);
    }
    let old = released(&rows(&["Ana 2025-01-09 150 181 202"]), "");
    assert_eq!(old.nights()[0].0, "sheet-1ae84a95a358ecaf-0");
}

#[test]
fn its_import_can_be_replaced() {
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
        let import = device.last_import();
        assert_eq!(counts(&device.preview(&layout(&before))), [0, 0, 11]);
        assert_eq!(device.preview(&layout(&before[..3])).resembles, [import]);
        assert_eq!(device.replace(&layout(&after)), [4, 4, 4, 3]);
        assert_eq!(device.series(), after);
        assert_eq!(device.import(&layout(&after)), [0, 0, 12]);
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
    assert_eq!(device.import_with(&changed, ImportChoices::default()).kept.count, 1);
    assert_eq!(device.series(), ["Robert 02-15 150 161 170"]);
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
    let replaces = device.preview(&sheet_of(&totals)).resembles;
    device.import_with(&sheet_of(&totals), ImportChoices { replaces, ..Default::default() });
    totals.sort_unstable();
    assert_eq!(totals_of(&device), totals);
    assert_eq!(device.import(&sheet_of(&season(2, 90))), [90, 0, 0]);
}

#[test]
fn an_undated_total_that_was_corrected_by_hand_is_not_added_again() {
    let sheet = sheet_of(&[101, 102, 103, 104, 105, 106, 107, 108, 109]);
    let mut device = released(&sheet, "");
    device.correct(105, 205);
    assert_eq!(device.import(&sheet), [0, 0, 9]);
}
