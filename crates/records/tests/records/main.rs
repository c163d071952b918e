//! The store, imports, links and backups, from outside.

mod backups;
mod device;
mod history;
mod import;
mod leagues;
mod links;
mod merging;
mod migration;
mod sharing;
mod tournaments;

use nights::night::{Night, Place, TypedNight, TypedSeries};
use pins_and_paws::bowling::{Ball, Game, Rules};
use serde_json::Value;

/// One game of 167.
const MARKS: &str = "X 7/ 9- X -8 8/ -6 X X X81";

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn json_fixture(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

fn at(line: usize, game: usize) -> Place {
    Place { line, game }
}

fn game(marks: &str) -> Game {
    Game::parse(marks, Rules::default()).unwrap()
}

fn balls(marks: &str) -> Vec<Ball> {
    game(marks).balls().collect()
}

/// The name, the day and the totals in a row such as `Ana 02-15 150 ? 170`, where `?` is a blank.
fn cells(row: &str) -> (Option<String>, Option<String>, Vec<Option<u16>>) {
    let mut cells = row.split(' ').map(|cell| Some(cell).filter(|&cell| cell != "?"));
    let (name, day) = (cells.next().unwrap(), cells.next().unwrap());
    let date = day.map(|day| if day.len() == 5 { format!("2024-{day}") } else { day.into() });
    let totals = cells.map(|cell| cell.map(|total| total.parse().unwrap())).collect();
    (name.map(str::to_owned), date, totals)
}

/// A finished night, with a row for each bowler.
fn night(rows: &[&str]) -> Night {
    let series = |row: &&str| {
        let (name, _, totals) = cells(row);
        TypedSeries { name: name.unwrap_or_default(), handicap: 0, totals }
    };
    let (date, bowlers) = (cells(rows[0]).1, rows.iter().map(series).collect());
    Night::of_totals(TypedNight { date, bowlers, ..TypedNight::default() }).unwrap()
}
