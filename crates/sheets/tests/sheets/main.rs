//! The sheet reader, from outside.

mod bad_rows;
mod cases;
mod choices;
mod columns;
mod dates;
mod doubts;
mod entrants;
mod export;
mod files;
mod kinds;
mod layouts;
mod pinpal;
mod properties;
mod rosters;
mod series;
mod tables;
#[cfg(feature = "workbooks")]
mod workbooks;

use pins_and_paws::bowling::{Game, Rules};
use pins_and_paws_sheets::{Sheet, SheetGame, SheetOptions, SheetProblem, read_sheet};

/// One game of 167, written in several ways.
const MARKS: &str = "X 7/ 9- X -8 8/ -6 X X X81";
const FRAMES: &str = "X,7/,9-,X,-8,8/,-6,X,X,X81";
const BALLS: &str = "10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1";
const PADDED: &str = "10,,7,3,9,0,10,,0,8,8,2,0,6,10,,10,,10,8,1";
const ZERO_PADDED: &str = "10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,10,0,10,8,1";

fn read(file: impl AsRef<[u8]>) -> Sheet {
    read_sheet(file, &SheetOptions::default()).unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/files/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn options(json: &str) -> SheetOptions {
    serde_json::from_str(json).unwrap()
}

fn code(error: impl serde::Serialize) -> String {
    serde_json::to_value(error).unwrap()["code"].as_str().unwrap().to_owned()
}

fn game(text: &str) -> Game {
    Game::parse(text, Rules::default()).unwrap()
}

/// Each game as `line bowler date total marks`, without what it lacks.
fn games(sheet: &Sheet) -> Vec<String> {
    let describe = |game: &SheetGame| {
        let marks = game
            .balls
            .clone()
            .map(|balls| Game::from_balls(balls, game.rules).unwrap().to_string());
        let parts = [
            Some(game.line.to_string()),
            game.bowler.clone(),
            game.date.clone(),
            Some(game.total.to_string()),
            marks,
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    sheet.games.iter().map(describe).collect()
}

/// Each problem as `line code`, with `(kept)` if its game came in.
fn problems(sheet: &Sheet) -> Vec<String> {
    let describe = |problem: &SheetProblem| {
        let code = code(problem);
        format!("{} {code}{}", problem.line, if problem.skipped { "" } else { " (kept)" })
    };
    sheet.problems.iter().map(describe).collect()
}

/// The headings of the 21 balls, with `{F}` for the frame's number and `{B}` for the ball's.
fn ball_headings(pattern: &str) -> String {
    let places = (1..=10).flat_map(|frame| (1..=2 + frame / 10).map(move |ball| (frame, ball)));
    let headings = places.map(|(frame, ball)| {
        pattern.replace("{F}", &frame.to_string()).replace("{B}", &ball.to_string())
    });
    headings.collect::<Vec<_>>().join(",")
}

/// Checks a file's games as `bowler date total`, with a run of one bowler's games of one day joined.
#[track_caller]
fn check_totals(file: &str, expected_games: &str, expected_problems: &[&str]) {
    let sheet = read(file);
    let runs = sheet.games.chunk_by(|a, b| (&a.bowler, &a.date) == (&b.bowler, &b.date));
    let describe = |run: &[SheetGame]| {
        let labels = [&run[0].bowler, &run[0].date].into_iter().flatten().cloned();
        labels.chain(run.iter().map(|game| game.total.to_string())).collect::<Vec<_>>().join(" ")
    };
    let found = runs.map(describe).collect::<Vec<_>>().join(", ");
    let found_problems = problems(&sheet);
    let found_problems: Vec<&str> = found_problems.iter().map(String::as_str).collect();
    assert_eq!((found.as_str(), &*found_problems), (expected_games, expected_problems), "{file}");
}

/// Checks a file's games and problems. `@` in a game stands for the game of 167.
#[track_caller]
fn check(file: &str, expected_games: &[&str], expected_problems: &[&str]) {
    let sheet = read(file);
    let expected: Vec<String> =
        expected_games.iter().map(|game| game.replace('@', &format!("167 {MARKS}"))).collect();
    assert_eq!(problems(&sheet), expected_problems, "{file}");
    assert_eq!(games(&sheet), expected, "{file}");
}
