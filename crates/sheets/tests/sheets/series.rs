//! Which games were bowled together, and what else a row says of them.

use pins_and_paws_sheets::{SheetRow, write_sheet};

use crate::{problems, read};

/// Each game as a letter for its series, and its place.
fn places(file: &str) -> String {
    let (mut seen, sheet) = (Vec::new(), read(file));
    let describe = |game: &pins_and_paws_sheets::SheetGame| {
        let Some(series) = game.series else { return "-".to_owned() };
        if !seen.contains(&series) {
            seen.push(series);
        }
        let letter = char::from(b'a' + seen.iter().position(|&it| it == series).unwrap() as u8);
        format!("{letter}{}", game.number.map(|it| it.to_string()).unwrap_or_default())
    };
    sheet.games.iter().map(describe).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_row_of_games_is_a_series_and_a_bad_cell_leaves_its_place() {
    assert_eq!(places("Name,G1,G2,G3\nOla,151,16x,149\nOla,122,187,"), "a1 a3 b1 b2");
    assert_eq!(places("Name,G1,G2,G1,G2\nOla,151,163,149,192"), "a1 a2 b1 b2");
}

#[test]
fn weeks_and_loose_totals_are_no_series() {
    assert_eq!(places("Name,Week 1,Week 2\nOla,151,163"), "- -");
    assert_eq!(places("Name,Score\nOla,151\nOla,163"), "- -");
    assert_eq!(
        places("Date,Game,Score\n2024-02-15,1,151\n2024-02-15,2,163\n2024-02-22,3,149"),
        "- - -"
    );
}

#[test]
fn numbers_or_weeks_down_a_column_make_series() {
    assert_eq!(
        places("Name,Game,Score\nOla,1,151\nJan,1,122\nOla,2,163\nOla,1,149"),
        "a1 b1 a2 c1"
    );
    assert_eq!(places("Week,Score\n1,151\n1,163\n2,149"), "a a b");
}

#[test]
fn an_export_keeps_its_series_and_details() {
    let row = |series, number, score| SheetRow {
        bowler: "Ola",
        series: Some(series),
        number: Some(number),
        score,
        centre: "300",
        lanes: "3-4",
        oil: "42",
        ball: "15",
        note: "=dry, \"very\"",
        ..SheetRow::default()
    };
    let file = write_sheet([row(1, 1, 151), row(1, 3, 0), row(2, 14, 151)]);
    assert_eq!((places(&file), problems(&read(&file))), ("a1 a3 b14".into(), vec![]));
    let game = read(&file).games.remove(0);
    let details = [game.centre, game.lanes, game.oil, game.ball, game.note].map(Option::unwrap);
    assert_eq!(details, ["300", "3-4", "42", "15", "=dry, \"very\""]);
}
