//! A sheet that has been mended, and a history that has been.

use nights::history::{Aspect, Decision, ImportChoices, Origin, SeriesDecision};
use pins_and_paws::bowling::{Ball, PinSet};
use pins_and_paws::calendar::Day;

use super::{Device, counts, flat, rows, set_marks, with_each};
use crate::{MARKS, at, night_with};

const SEASON: [&str; 3] =
    ["Ana 02-01 230 210 250", "Ana 02-08 140 150 160", "Ana 02-15 171 172 173"];

/// Imports the season with one row spoiled, and then as it should be, in both layouts.
fn mend(place: usize, spoiled: &str, expected: [usize; 3]) {
    let mut before = SEASON;
    before[place] = spoiled;
    for layout in [rows, flat] {
        let mut device = Device::with(&layout(&before));
        assert_eq!(device.import(&layout(&SEASON)), expected, "{spoiled}");
        assert_eq!(device.series(), SEASON);
        assert_eq!(device.import(&layout(&SEASON)), [0, 0, 9]);
        device.import(&layout(&before));
        assert_eq!(device.game_count(), 9, "{spoiled}");
    }
}

#[test]
fn a_mended_cell_joins_its_night_in_its_place() {
    mend(0, "Ana 02-01 230 ? 250", [1, 0, 8]);
    mend(0, "Ana 02-01 ? 210 250", [1, 0, 8]);
    mend(2, "Ana 02-15 171 172 ?", [1, 0, 8]);
    mend(1, "Ana 02-08 ? 150 ?", [2, 0, 7]);
}

#[test]
fn a_changed_score_mends_its_game() {
    mend(0, "Ana 02-01 23 210 250", [0, 1, 8]);
    mend(1, "Ana 02-08 140 160 160", [0, 1, 8]);
    mend(2, "Ana 02-15 171 127 137", [0, 2, 7]);
    mend(1, "Ana 02-08 100 101 102", [0, 3, 6]);
}

#[test]
fn a_mended_date_moves_the_night() {
    for (place, row) in SEASON.iter().enumerate() {
        for date in ["?", "12-31"] {
            mend(place, &row.replace(&row[4..9], date), [0, 3, 6]);
        }
    }
    mend(1, "Ana 12-31 140 155 160", [0, 3, 6]);
}

#[test]
fn a_night_that_was_given_the_date_of_another_leaves_it() {
    mend(1, "Ana 02-01 140 150 160", [0, 3, 6]);
}

#[test]
fn a_name_that_is_added_or_mended_moves_the_games() {
    mend(1, "? 02-08 140 150 160", [0, 3, 6]);
    mend(2, "Anna 02-15 171 172 173", [0, 3, 6]);
    for name in ["?", "Anna"] {
        let mut device = Device::default();
        device.import_as(&rows(&SEASON.map(|row| row.replace("Ana", name))), "Me");
        assert_eq!(device.import(&rows(&SEASON)), [0, 9, 0]);
        assert_eq!(device.series(), SEASON);
    }
}

#[test]
fn one_game_with_a_wrong_name_or_date_returns_to_its_series() {
    for stray in ["Anna 02-01 210", "Ana 02-02 210", "Ana ? 210", "? 02-01 210"] {
        let mut device = Device::with(&flat(&["Ana 02-01 230", stray, "Ana 02-01 250"]));
        assert_eq!(device.import(&flat(&SEASON[..1])), [0, 1, 2], "{stray}");
        assert_eq!(device.series(), SEASON[..1]);
    }
}

#[test]
fn games_that_swap_their_numbers_swap_their_places() {
    let mut device = Device::with(&rows(&["Ana 02-01 210 230 250"]));
    assert_eq!(device.import(&rows(&SEASON[..1])), [0, 2, 1]);
    assert_eq!(device.series(), SEASON[..1]);
}

#[test]
fn an_equal_total_on_another_day_or_of_another_bowler_is_another_game() {
    let mut device = Device::with(&rows(&["Ana 02-01 150"]));
    assert_eq!(device.import(&rows(&["Ana 02-08 150"])), [1, 0, 0]);
    assert_eq!(device.import(&rows(&["Bo 02-01 150"])), [1, 0, 0]);
    for row in ["Cy 03-01 0", "Cy 03-08 0", "Di 03-08 0"] {
        assert_eq!(device.import(&with_each(rows(&[row]), |it| set_marks(it, MARKS))), [1, 0, 0]);
    }
}

#[test]
fn new_details_are_filled_in_and_a_blank_erases_none() {
    let plain = rows(&["Ana 02-01 167"]);
    let full = with_each(plain.clone(), |game| {
        set_marks(game, MARKS);
        (game.label, game.centre) = (Some("League".into()), Some("Star Lanes".into()));
        (game.handicap, game.ball) = (Some(27), Some("Phaze".into()));
    });
    let with_leave = with_each(full.clone(), |game| {
        game.balls.as_mut().unwrap()[3] = Ball::Standing(PinSet::new([10]).unwrap());
    });
    let mut device = Device::with(&plain);
    assert_eq!([device.import(&full), device.import(&with_leave)], [[0, 1, 0]; 2]);
    assert_eq!([device.import(&plain), device.import(&full)], [[0, 0, 1]; 2]);
    let (night, whole) = (device.only_night(), Device::with(&with_leave));
    assert_eq!((night.label(), night.details().centre.as_str()), ("League", "Star Lanes"));
    assert_eq!(
        night.games().next().unwrap().entry,
        whole.only_night().games().next().unwrap().entry
    );
}

#[test]
fn a_lone_game_with_one_ball_changed_is_that_game() {
    let sheet = |marks| with_each(flat(&["Ana 02-01 0"]), |game| set_marks(game, marks));
    let mut device = Device::with(&sheet(MARKS));
    assert_eq!(device.import(&sheet("X 7/ 8- X -8 8/ -6 X X X81")), [0, 1, 0]);
    assert_eq!(device.import(&sheet("14 45 6/ 5/ X -1 7/ 6/ X 2/6")), [1, 0, 0]);
}

#[test]
fn a_nameless_sheet_is_known_under_any_name_or_none() {
    let sheets = [
        rows(&["? 02-01 150"]),
        flat(&["? ? 150 160"]),
        rows(&SEASON.map(|it| it.replace("Ana", "?"))),
    ];
    for sheet in &sheets {
        for (first, second) in [("", ""), ("Ana", "Ana"), ("Ana", ""), ("Ana", "Bo"), ("", "Ana")] {
            let mut device = Device::default();
            device.import_as(sheet, first);
            assert_eq!(device.import_as(sheet, second)[0], 0, "{first} and {second}");
            assert_eq!(
                device.history.catalogue().bowlers,
                [if first.is_empty() { second } else { first }]
            );
        }
    }
}

#[test]
fn new_rows_of_a_nameless_sheet_go_to_the_bowler_who_has_the_others() {
    let nameless = SEASON.map(|row| row.replace("Ana", "?"));
    let mut device = Device::with(&rows(&nameless[..2]));
    device.rename("", "Ana");
    let preview = device.import_with(&rows(&nameless), ImportChoices::default());
    assert_eq!((counts(&preview), preview.nameless_bowler.as_str()), ([3, 0, 6], "Ana"));
    assert_eq!(device.series(), SEASON);
}

#[test]
fn corrections_outlast_a_sheet_that_has_not_changed_them() {
    let mut device = Device::with(&rows(&SEASON));
    device.rename("Ana", "Anita");
    device.correct(210, 211);
    device.edit(150, |night, _| night.set_date(Day::parse("2024-02-09")));
    assert_eq!(device.import(&rows(&SEASON)), [0, 0, 9]);

    let later = ["Ana 02-01 231 210 250", "Ana 02-08 140 150 160 170", SEASON[2], "Ana 02-22 99"];
    assert_eq!(device.import(&rows(&later)), [2, 1, 8]);
    let expected = ["02-01 231 211 250", "02-09 140 150 160 170", "02-15 171 172 173", "02-22 99"];
    assert_eq!(device.series(), expected.map(|row| format!("Anita {row}")));
}

#[test]
fn the_preview_names_each_change_and_the_user_may_decide_otherwise() {
    let later = rows(&["Ana 02-01 231 210 250", SEASON[1], SEASON[2]]);
    let corrected = || {
        let mut device = Device::with(&rows(&SEASON));
        device.correct(150, 155);
        device
    };
    let preview = corrected().import_with(&later, ImportChoices::default());
    let (mended, known) = (&preview.corrected.first[0], &preview.known.first[0]);
    assert_eq!(
        (mended.name.as_str(), mended.date, &mended.scores[..]),
        ("Ana", Day::parse("2024-02-01"), &[231, 210, 250][..])
    );
    let told = [mended, known]
        .map(|it| &it.changes[0])
        .map(|it| (it.aspect, it.origin, &*it.stored, &*it.sheet, it.made));
    assert_eq!(
        told,
        [
            (Aspect::Score, Origin::Sheet, "230", "231", true),
            (Aspect::Score, Origin::History, "155", "150", false)
        ]
    );

    let decisions = [Decision::Stored, Decision::Sheet, Decision::Add].into_iter().enumerate();
    let decisions =
        decisions.map(|(series, decision)| SeriesDecision { series, decision }).collect();
    let mut device = corrected();
    device.import_with(&later, ImportChoices { decisions, ..ImportChoices::default() });
    assert_eq!(device.series(), [SEASON[0], SEASON[1], SEASON[2], SEASON[2]]);
}

#[test]
fn a_night_from_the_lane_gains_what_it_lacks_and_keeps_its_own_scores() {
    let mut night = night_with(&[MARKS, MARKS]);
    night.set_date(Day::parse("2024-02-01"));
    night.add_game().unwrap();
    [at(0, 1), at(1, 1)].into_iter().for_each(|place| night.set_total(place, 180).unwrap());
    night.finish();
    let mut device = Device::default();
    device.put("lane", night);

    let league = rows(&["Ana 02-01 167 180 190", "Bo 02-01 167 181"]);
    let preview = device.import_with(&league, ImportChoices::default());
    assert_eq!((counts(&preview), preview.differing.count), ([1, 0, 4], 1));
    assert_eq!(device.series(), ["Ana 02-01 167 180 190", "Bo 02-01 167 180"]);
    assert_eq!(device.decide(&league, Decision::Sheet), [0, 1, 4]);
    assert_eq!(device.only_night().games().filter(|it| it.entry.game().is_some()).count(), 2);
}

#[test]
fn a_sheet_that_is_read_again_under_other_rules_is_scored_again() {
    let marks = "X 7/ 9- X -8 8/ -6 X X 81";
    let traditional = with_each(rows(&["Ana 02-01 0"]), |game| set_marks(game, marks));
    let current_frame = with_each(traditional.clone(), |game| {
        game.rules = serde_json::from_str(r#"{"scoring":"current-frame"}"#).unwrap();
    });
    let mut device = Device::with(&traditional);
    assert_eq!(
        [device.import(&current_frame), device.import(&traditional)],
        [[0, 1, 0], [0, 0, 1]]
    );
    assert_eq!(device.series(), Device::with(&current_frame).series());
}

#[test]
fn one_sheet_imported_on_two_devices_is_there_once() {
    let sheet = flat(&[SEASON[0], "Ana ? 150 150 160 170 150", SEASON[1]]);
    let (mut phone, mut laptop) =
        (Device::with(&sheet), Device::with(&flat(&["Ana ? 150 99 98 97"])));
    laptop.import(&flat(&SEASON[1..]));
    laptop.import(&sheet);
    phone.merge(&laptop);
    assert_eq!(phone.game_count(), 11 + 4 + 3);
    assert_eq!(phone.import(&sheet), [0, 0, 11]);
}

#[test]
fn a_memory_that_cannot_be_read_is_passed_over() {
    let mut device = Device::with(&rows(&SEASON[..1]));
    for sheet in ["x", ";", ",,never;", ",;1,NaN,2,3,4;;;1,1,999,255,9"] {
        let mut record = serde_json::to_value(device.only_night().record()).unwrap();
        record["sheet"] = sheet.into();
        device.edit(230, |night, _| *night = crate::reopened(&record).unwrap());
        assert_eq!(device.import(&rows(&SEASON[..1])), [0, 0, 3]);
    }
}

#[test]
fn a_link_and_the_next_night_remember_no_sheet() {
    let night = Device::with(&rows(&SEASON[..1])).only_night().clone();
    let remembers = [night.clone(), night.for_sharing(), night.again()]
        .map(|night| serde_json::to_value(night.record()).unwrap().get("sheet").is_some());
    assert_eq!(remembers, [true, false, false]);
}

#[test]
fn two_leagues_of_one_day_stay_two_though_a_total_is_equal() {
    let labelled =
        |sheet, label: &str| super::with_each(sheet, |game| game.label = Some(label.into()));
    for shape in [rows, flat] {
        let mut device = Device::with(&labelled(shape(&["Ana 02-01 156 178"]), "Morning"));
        let evening = labelled(shape(&["Ana 02-01 156 201"]), "Evening");
        let preview = device.import_with(&evening, Default::default());
        assert!(preview.unmatched.is_empty());
        assert_eq!(device.series(), ["Ana 02-01 156 178", "Ana 02-01 156 201"]);
        assert_eq!(device.import(&labelled(shape(&["Ana 02-01 156 201"]), "Late")), [0, 2, 0]);
    }
}

#[test]
fn stored_games_that_the_sheet_lacks_are_named() {
    for (again, expected) in [
        ("Ana 02-01 ? 167 188", &[201][..]),
        ("Ana 02-01 210 176 188", &[201, 167, 188]),
        ("Ana 02-01 201 167 189", &[]),
        ("Ana 02-08 150 160 170", &[]),
    ] {
        let mut device = Device::with(&rows(&["Ana 02-01 201 167 188"]));
        let preview = device.import_with(&rows(&[again]), Default::default());
        let named: Vec<u16> = preview.unmatched.into_iter().flat_map(|it| it.scores).collect();
        assert_eq!(named, expected, "{again}");
    }
}
