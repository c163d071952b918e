//! A season as its secretary keeps it.

mod by_laws;
mod changes;
mod entering;
mod importing;
mod lane;
mod members;
mod next_season;
mod offers;
mod one_winner;
mod pairing;
mod planning;

use pins_and_paws::calendar::Day;
use pins_and_paws::league::Season;
use pins_and_paws::league::season::{Line, Score};
use seasons::{EditError, NightStore, SavedSeason, SeasonPlan};
use serde_json::{Value, json};

const ROSTERS: &str = "Owls: Ana 150, Bo 160\nFoxes: Cy 170, Di\nHares: Ed 140, Flo 130\nMoles: Gus 120\nSubs: Ivy 100";

fn plan(rosters: &str) -> SeasonPlan {
    SeasonPlan {
        rosters: rosters.into(),
        first_date: Day::parse("2026-12-17"),
        ..SeasonPlan::default()
    }
}

/// In its first week Owls meet Foxes, and Hares meet Moles.
fn league() -> SavedSeason {
    plan(ROSTERS).season().unwrap()
}

fn cell(team: usize, line: usize, game: usize) -> Value {
    json!({ "week": 0, "team": team, "line": line, "game": game })
}

fn attempt(saved: &SavedSeason, command: Value) -> Result<SavedSeason, EditError> {
    saved.clone().apply(serde_json::from_value(command).unwrap(), &NightStore::default())
}

fn after(saved: &SavedSeason, command: Value) -> SavedSeason {
    attempt(saved, command).unwrap()
}

fn typed(saved: &SavedSeason, cell: Value, text: &str) -> SavedSeason {
    after(saved, json!({ "type": [cell, text] }))
}

/// A team's lines in a week, as `Ana 150 a -, Bo ? ? ?, vacancy`.
fn lines(season: &Season, week: usize, team: usize) -> String {
    let score = |score: &Score| match score {
        Score::Pins(pins) => format!(" {pins}"),
        Score::Absent => " a".into(),
        Score::Out => " -".into(),
        _ => " ?".into(),
    };
    let line = |Line { bowler, games, .. }: &Line| {
        bowler.as_deref().unwrap_or("vacancy").to_owned()
            + &games.iter().map(score).collect::<String>()
    };
    let sides = season.weeks[week].matches.iter().flat_map(|fixture| fixture.sides());
    let lines = sides.filter(|side| side.team == team).flat_map(|side| &side.lines);
    lines.map(line).collect::<Vec<_>>().join(", ")
}
