//! A sheet that has been corrected, and a history that has been.

use nights::history::ImportChoices;
use pins_and_paws::bowling::{Ball, PinSet};
use pins_and_paws::calendar::Day;

use super::{Device, SEASON, counts, flat, rows, set_marks, with_each};
use crate::{MARKS, night};

/// Imports the season with one row spoiled, and then as it should be, in both layouts.
fn correct(place: usize, spoiled: &str, expected: [usize; 3]) {
    let mut before = SEASON;
    before[place] = spoiled;
    for layout in [rows, flat] {
        let mut device = Device::with(&layout(&before));
        assert!(device.preview(&layout(&SEASON)).resembles.is_empty(), "{spoiled}");
        assert_eq!(device.import(&layout(&SEASON)), expected, "{spoiled}");
        assert_eq!(device.series(), SEASON);
        assert_eq!(device.import(&layout(&SEASON)), [0, 0, 9]);
        device.import(&layout(&before));
        assert_eq!(device.game_count(), 9, "{spoiled}");
    }
}

/// The same, where the sheet must be offered as a replacement.
fn replace(place: usize, spoiled: &str, expected: [usize; 4]) {
    let mut before = SEASON;
    before[place] = spoiled;
    let [by_row, by_game] = [rows, flat].map(|layout| {
        let mut device = Device::with(&layout(&before));
        let preview = device.preview(&layout(&SEASON));
        assert_eq!((preview.resembles, preview.lacking_games), (vec![device.last_import()], 3));
        let counts = device.replace(&layout(&SEASON));
        assert_eq!(device.series(), SEASON, "{spoiled}");
        assert_eq!(device.import(&layout(&SEASON)), [0, 0, 9]);
        counts
    });
    assert_eq!(by_row, expected, "{spoiled}");
    assert_eq!(by_game[0], by_game[3], "{spoiled}");
}

#[test]
fn a_corrected_cell_joins_its_night_in_its_place() {
    correct(0, "Ana 02-01 230 ? 250", [1, 0, 8]);
    correct(0, "Ana 02-01 ? 210 250", [1, 0, 8]);
    correct(2, "Ana 02-15 171 172 ?", [1, 0, 8]);
    correct(1, "Ana 02-08 ? 150 ?", [2, 0, 7]);
}

#[test]
fn a_changed_score_corrects_its_game_if_most_of_the_series_agrees() {
    correct(0, "Ana 02-01 23 210 250", [0, 1, 8]);
    correct(1, "Ana 02-08 140 160 160", [0, 1, 8]);
    replace(2, "Ana 02-15 171 127 137", [0, 2, 7, 0]);
    replace(1, "Ana 02-08 100 101 102", [0, 3, 6, 0]);
}

#[test]
fn a_replacement_corrects_a_date() {
    for (place, row) in SEASON.iter().enumerate() {
        for date in ["?", "12-31"] {
            replace(place, &row.replace(&row[4..9], date), [0, 3, 6, 0]);
        }
    }
    replace(1, "Ana 12-31 140 155 160", [3, 0, 6, 3]);
    replace(1, "Ana 02-01 140 150 160", [0, 3, 6, 0]);
}

#[test]
fn a_replacement_corrects_a_name() {
    replace(1, "Bo 02-08 140 150 160", [0, 3, 6, 0]);
    replace(2, "Anna 02-15 171 172 173", [0, 3, 6, 0]);
    replace(1, "? 02-08 140 150 160", [0, 3, 6, 0]);
    for name in ["?", "Anna"] {
        let mut device = Device::default();
        device.import_as(&rows(&SEASON.map(|row| row.replace("Ana", name))), "Me");
        assert_eq!(device.replace(&rows(&SEASON)), [0, 9, 0, 0]);
        assert_eq!(device.series(), SEASON);
    }
}

#[test]
fn a_replacement_returns_a_stray_game_to_its_series() {
    for stray in ["Anna 02-01 210", "Ana 02-02 210", "Ana ? 210", "? 02-01 210"] {
        let mut device = Device::with(&flat(&["Ana 02-01 230", stray, "Ana 02-01 250"]));
        assert_eq!(
            device.preview(&flat(&SEASON[..1])).resembles,
            [device.last_import()],
            "{stray}"
        );
        assert_eq!(device.replace(&flat(&SEASON[..1])), [1, 0, 2, 1], "{stray}");
        assert_eq!(device.series(), SEASON[..1]);
    }
}

#[test]
fn a_replacement_is_offered_for_a_sheet_with_half_of_an_import_but_not_all() {
    let all = [SEASON[0], SEASON[1], SEASON[2], "Ana 02-22 97 98 99"];
    let device = Device::with(&rows(&all));
    let lacking = [1, 2, 3, 4].map(|length| device.preview(&rows(&all[..length])).lacking_games);
    assert_eq!(lacking, [0, 6, 3, 0]);
    let shifted = device.preview(&rows(&[all[0], "Ana 02-08 150 155 160", all[2], all[3]]));
    assert_eq!((shifted.resembles, shifted.lacking_games), (vec![device.last_import()], 1));
}

#[test]
fn a_replacement_takes_out_what_it_lacks() {
    let mut device = Device::with(&rows(&SEASON));
    let shorter = ["Ana 02-01 230 210", "Ana 02-08 150 155 160"];
    assert_eq!(device.replace(&rows(&shorter)), [1, 0, 4, 5]);
    assert_eq!(device.series(), shorter);
}

#[test]
fn a_replacement_that_divides_a_day_otherwise_keeps_every_game() {
    let day = ["Ana 02-01 150 160 170", "Ana 02-01 180 190 200"];
    let mut device = Device::with(&rows(&day));
    device.replace(&flat(&day));
    assert_eq!(device.series(), ["Ana 02-01 150 160 170 180 190 200"]);
    device.replace(&rows(&day));
    assert_eq!(device.series(), day);
}

#[test]
fn a_night_that_a_replacement_lacks_goes_back_to_an_earlier_import() {
    let mut device = Device::with(&rows(&["Ana 02-01 230 210"]));
    device.import(&rows(&SEASON));
    assert_eq!(device.replace(&rows(&SEASON[1..])), [0, 0, 6, 1]);
    assert_eq!(device.series(), ["Ana 02-01 230 210", SEASON[1], SEASON[2]]);
}

#[test]
fn a_replacement_puts_games_in_its_own_order() {
    let mut device = Device::with(&rows(&["Ana 02-01 210 230 250"]));
    assert_eq!(device.replace(&rows(&SEASON[..1])), [0, 0, 3, 0]);
    assert_eq!(device.series(), SEASON[..1]);
}

#[test]
fn an_equal_total_on_another_day_or_of_another_bowler_is_another_game() {
    let mut device = Device::with(&rows(&["Ana 02-01 150"]));
    assert_eq!(device.import(&rows(&["Ana 02-08 150"])), [1, 0, 0]);
    assert_eq!(device.import(&rows(&["Bo 02-01 150"])), [1, 0, 0]);
    for row in ["Cy 03-01 0", "Cy 03-08 0", "Di 03-08 0"] {
        assert_eq!(
            device.import(&with_each(rows(&[row]), |game| set_marks(game, MARKS))),
            [1, 0, 0]
        );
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
fn a_replacement_corrects_a_lone_game() {
    let sheet = |marks| with_each(flat(&["Ana 02-01 0"]), |game| set_marks(game, marks));
    let mut device = Device::with(&sheet(MARKS));
    assert_eq!(device.replace(&sheet("X 7/ 8- X -8 8/ -6 X X X81")), [0, 1, 0, 0]);
    assert_eq!(device.import(&sheet("14 45 6/ 5/ X -1 7/ 6/ X 2/6")), [1, 0, 0]);
}

#[test]
fn a_nameless_sheet_is_known_under_the_same_name_or_none() {
    let sheets = [
        rows(&["? 02-01 150"]),
        flat(&["? ? 150 160"]),
        rows(&SEASON.map(|row| row.replace("Ana", "?"))),
    ];
    for sheet in &sheets {
        for (first, second) in [("", ""), ("Ana", "Ana"), ("Ana", ""), ("", "Ana")] {
            let mut device = Device::default();
            device.import_as(sheet, first);
            assert_eq!(device.import_as(sheet, second)[0], 0, "{first} and {second}");
            assert_eq!(
                device.history().catalogue().bowlers,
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
fn corrections_and_deletions_outlast_importing_again_and_replacing() {
    let mut device = Device::with(&rows(&SEASON.map(|row| row.replace("Ana", "Anna"))));
    device.correct(210, 211);
    device.delete_game(250);
    device.delete_game(140);
    device.delete_night(171);
    assert_eq!(device.import(&rows(&SEASON.map(|row| row.replace("Ana", "Anna")))), [0, 0, 6]);
    device.replace(&rows(&SEASON));
    device.empty_bin();
    assert_eq!(device.import(&rows(&SEASON)), [0, 0, 6]);
    assert_eq!(device.series(), ["Ana 02-01 230 211", "Ana 02-08 ? 150 160"]);
}

#[test]
fn a_corrected_night_outlasts_a_replacement_that_lacks_it() {
    let mut device = Device::with(&rows(&SEASON));
    device.correct(210, 211);
    assert_eq!(device.replace(&rows(&SEASON[2..])), [0, 0, 3, 3]);
    assert_eq!(device.series(), ["Ana 02-01 230 211 250", SEASON[2]]);
}

#[test]
fn a_correction_that_the_sheet_has_taken_up_follows_the_sheet_again() {
    let mut device = Device::with(&rows(&SEASON[..1]));
    device.correct(210, 211);
    assert_eq!(device.import(&rows(&["Ana 02-01 230 211 250 99"])), [1, 0, 3]);
    assert_eq!(device.import(&rows(&["Ana 02-01 230 212 250 99"])), [0, 1, 3]);
    assert_eq!(device.series(), ["Ana 02-01 230 212 250 99"]);
}

#[test]
fn the_preview_names_each_change_and_the_user_may_keep_a_series_apart() {
    let later = ["Ana 02-01 231 210 250", SEASON[1], SEASON[2]];
    let mut device = Device::with(&rows(&SEASON));
    device.correct(150, 155);
    let preview = device.preview(&rows(&later));
    let [corrected, kept] = [preview.corrected, preview.kept].map(|list| {
        let [series] = list.first.try_into().unwrap();
        (series.series, series.date, series.stored, series.sheet)
    });
    assert_eq!(corrected, (0, Day::parse("2024-02-01"), vec![230, 210, 250], vec![231, 210, 250]));
    assert_eq!(kept, (1, Day::parse("2024-02-08"), vec![140, 155, 160], vec![140, 150, 160]));

    device.import_with(&rows(&later), ImportChoices { separate: vec![0], ..Default::default() });
    assert_eq!(device.series(), [SEASON[0], later[0], "Ana 02-08 140 155 160", SEASON[2]]);
}

#[test]
fn a_night_from_the_lane_keeps_its_scores_and_only_what_it_lacks_is_added() {
    let mut device = Device::holding("lane", night(&["Ana 02-01 167 180", "Bo 02-01 167 180"]));
    let league = rows(&["Ana 02-01 167 180 190", "Bo 02-01 167 181"]);
    let preview = device.import_with(&league, ImportChoices::default());
    assert_eq!((counts(&preview), preview.kept.count), ([1, 0, 4], 1));
    assert_eq!(device.import(&league), [0, 0, 5]);
    assert_eq!(device.series(), ["Ana 02-01 167 180", "Ana 02-01 ? ? 190", "Bo 02-01 167 180"]);
    let feats = device.history().figures(&Default::default(), None).feats;
    assert_eq!(feats.high_series, Some(537));
}

#[test]
fn a_sheet_that_is_read_again_under_other_rules_is_scored_again() {
    let marks = "X 7/ 9- X -8 8/ -6 X X 81";
    let traditional = with_each(rows(&["Ana 02-01 0"]), |game| set_marks(game, marks));
    let current_frame = with_each(traditional.clone(), |game| {
        game.rules = serde_json::from_str(r#"{"scoring":"current-frame"}"#).unwrap();
    });
    let mut device = Device::with(&traditional);
    assert_eq!(device.replace(&current_frame), [0, 1, 0, 0]);
    assert_eq!(device.series(), Device::with(&current_frame).series());
}

#[test]
fn two_leagues_of_one_day_stay_two_though_a_total_is_equal() {
    let labelled = |sheet, label: &str| with_each(sheet, |game| game.label = Some(label.into()));
    for shape in [rows, flat] {
        let mut device = Device::with(&labelled(shape(&["Ana 02-01 156 178"]), "Morning"));
        let evening = labelled(shape(&["Ana 02-01 156 201"]), "Evening");
        assert_eq!(device.import(&evening), [2, 0, 0]);
        assert_eq!(device.series(), ["Ana 02-01 156 178", "Ana 02-01 156 201"]);
        assert_eq!(device.import(&labelled(shape(&["Ana 02-01 156 201"]), "Late")), [0, 2, 0]);
    }
}
