//! A league's season.

mod averages;
mod awards;
mod by_laws;
mod line_ups;
mod order;
mod points;
mod properties;
mod refusals;
mod schedules;
mod sheets;
mod titles;

use pins_and_paws::league::season::{Line, Match, Member, Score, Season, Side, Team, Week};
use pins_and_paws::league::{standings, weekly_sheet};

const FIXTURE: &str = include_str!("../../fixtures/season-v1.json");

fn fixture() -> Season {
    serde_json::from_str(FIXTURE).unwrap()
}

/// Teams written as `Owls: Ana 150, Bo`, under the default rules.
fn league(teams: &[&str]) -> Season {
    let member = |text: &str| match text.split_once(' ') {
        Some((name, entering)) => Member::new(name, Some(entering.parse().unwrap())),
        None => Member::new(text, None),
    };
    let mut season = Season::default();
    for (name, bowlers) in teams.iter().map(|team| team.split_once(": ").unwrap()) {
        season.teams.push(Team::new(name, bowlers.split(", ").map(member)));
    }
    season
}

/// The season with other values for some of its rules.
fn under(season: &Season, rules: serde_json::Value) -> Season {
    let mut file = serde_json::to_value(season).unwrap();
    file["rules"].as_object_mut().unwrap().extend(rules.as_object().unwrap().clone());
    serde_json::from_value(file).unwrap()
}

/// Lines written as `Ana 150 a -, Bo 150 ? ?, vacancy`.
fn side(team: usize, lines: &str) -> Side {
    let score = |text: &str| match text {
        "a" => Score::Absent,
        "-" => Score::Out,
        "?" => Score::Awaited,
        marked if marked.starts_with('s') => Score::Shared(marked[1..].parse().unwrap()),
        marked if marked.starts_with('u') => Score::Left(marked[1..].parse().unwrap()),
        pins => Score::Pins(pins.parse().unwrap()),
    };
    let line = |(name, games)| Line::new(name, str::split(games, ' ').map(score));
    let lines = lines.split_terminator(", ");
    Side::new(team, lines.map(|text| text.split_once(' ').map(line).unwrap_or_default()))
}

/// Adds a week in which the first team meets the second, or has a bye.
fn bowl(season: &mut Season, left: &str, right: Option<&str>) {
    season.weeks.push(Week::new([Match::new(side(0, left), right.map(|scores| side(1, scores)))]));
}

/// Each team's points won, lost and unearned, in the teams' own order.
fn points_of(season: &Season) -> Vec<[f64; 3]> {
    let mut teams = standings(season).unwrap().teams;
    teams.sort_by_key(|team| team.team);
    teams.iter().map(|team| [team.won, team.lost, team.unearned].map(f64::from)).collect()
}

/// The first line's league average and handicap, week by week.
fn averages_of(season: &Season) -> Vec<(u16, i16)> {
    let weeks = weekly_sheet(season, None).unwrap().weeks;
    let averages = weeks.iter().map(|week| week.matches[0].sides[0].lines[0].average.unwrap());
    averages.map(|average| (average.value, average.handicap)).collect()
}
