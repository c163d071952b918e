//! Nights and their history, from outside.

mod baker;
mod changes;
mod commands;
mod details;
mod division;
mod figures;
mod forecast;
mod form;
mod highlights;
mod history;
mod line_ups;
mod listed_names;
mod next_night;
mod outlook;
mod random_nights;
mod recap;
mod records;
mod results;
mod series;
mod sharing;
mod short_games;
mod substitutes;
mod teams;
mod totals;
mod turns;
mod two_teams;
mod written;

use formats::Json;
use nights::night::{self, LineUp, LineUpBowler, LineUpTeam, Night, NightError, Place};
use pins_and_paws::bowling::{Ball, Game, Rules};

/// One game of 167.
const MARKS: &str = "X 7/ 9- X -8 8/ -6 X X X81";

/// A record, stored and opened again.
fn reopened(record: impl serde::Serialize) -> Result<Night, NightError> {
    let text = &serde_json::to_string(&record).unwrap();
    night::open(&Json { text, misshapen: |error| panic!("{error}") })
}

/// A night as the store shows it once a bowler has been renamed.
fn renamed(night: &Night, from: &str, to: &str) -> Night {
    let names =
        |name: &str| if name == from { vec![from.into(), to.into()] } else { vec![name.into()] };
    night.record().open(&names).unwrap()
}

fn game(text: &str) -> Game {
    Game::parse(text, Rules::default()).unwrap()
}

fn bowler(name: &str) -> LineUpBowler {
    LineUpBowler { name: name.into(), ..LineUpBowler::default() }
}

fn night_of(names: &[&str]) -> Night {
    let bowlers = names.iter().map(|name| bowler(name)).collect();
    Night::new(&LineUp { bowlers, ..LineUp::default() }).unwrap()
}

fn at(line: usize, game: usize) -> Place {
    Place { line, game }
}

fn balls(text: &str) -> Vec<Ball> {
    game(text).balls().collect()
}

/// A first game in which each bowler has bowled these marks.
fn night_with(cards: &[&str]) -> Night {
    let mut night = night_of(&["Ana", "Bo", "Cy", "Di"][..cards.len()]);
    for (bowler, card) in cards.iter().enumerate() {
        night.set_balls(at(bowler, 0), &balls(card)).unwrap();
    }
    night
}

fn changed(night: &Night, game: usize, change: impl Fn(&mut LineUp)) -> Result<Night, NightError> {
    let mut line_up = line_up(night, game);
    change(&mut line_up);
    night.with_line_up(Some(game), &line_up)
}

fn line_up(night: &Night, game: usize) -> LineUp {
    night.line_up(Some(game)).unwrap().line_up
}

fn team(name: &str) -> LineUpTeam {
    LineUpTeam { name: name.into(), ..LineUpTeam::default() }
}

/// The lines that have won a game.
fn winners(night: &Night, game: usize) -> Vec<usize> {
    let lines = night.view(game).unwrap().lines;
    (0..lines.len()).filter(|&line| lines[line].has_won).collect()
}

fn notation(night: &Night, place: Place) -> String {
    night.games().find(|game| game.place == place).unwrap().entry.game().unwrap().to_string()
}

fn code(error: impl serde::Serialize) -> String {
    serde_json::to_value(error).unwrap()["code"].as_str().unwrap().to_owned()
}
