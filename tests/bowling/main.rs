//! The scorer, from outside.

mod any;
mod corrections;
mod digits;
mod fast_path;
mod notation;
mod outside_data;
mod properties;
mod scoring;
mod splits;

use pins_and_paws::bowling::{BowlingError, Game, NoTap, Rules, Scoring};

const NINE_MISSED_FRAMES: &str = "-- -- -- -- -- -- -- -- --";

fn game(text: &str) -> Game {
    game_under(text, Rules::default())
}

fn game_under(text: &str, rules: Rules) -> Game {
    Game::parse(text, rules).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn tenth(balls: &str) -> String {
    format!("{NINE_MISSED_FRAMES} {balls}")
}

fn no_tap(count: u8) -> Rules {
    Rules::default().with_no_tap(NoTap::new(count))
}

fn current_frame() -> Rules {
    Rules::default().with_scoring(Scoring::CurrentFrame)
}

fn running(game: &Game) -> Vec<Option<u16>> {
    game.scorecard().frames.iter().map(|frame| frame.running).collect()
}

fn code(error: BowlingError) -> String {
    serde_json::to_value(error).unwrap()["code"].as_str().unwrap().to_owned()
}
