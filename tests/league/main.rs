//! Statistics, handicaps, seasons and leaderboards, from outside.

mod calendar;
mod handicaps;
mod leaderboard;
mod season;
mod stats;

use pins_and_paws::bowling::{Game, Rules};

const MARKS: &str = "X 7/ 9- X -8 8/ -6 X X X81";

fn code(error: impl serde::Serialize) -> String {
    serde_json::to_value(error).unwrap()["code"].as_str().unwrap().to_owned()
}

fn game(text: &str) -> Game {
    Game::parse(text, Rules::default()).unwrap()
}
