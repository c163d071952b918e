//! Setting up and scoring nights of two teams, for the other tests.

use nights::night::{Format, LineUp, LineUpBowler, Night, PlayState, WonOn};

use crate::{at, bowler, team};

/// The Owls against the Foxes. Each bowler's name is one letter.
pub fn teams(owls: &str, foxes: &str) -> LineUp {
    let mut bowlers = Vec::new();
    for (team, names) in (0..).zip([owls, foxes]) {
        bowlers.extend(names.chars().map(|name| member(&name.to_string(), team)));
    }
    let teams = vec![team("Owls"), team("Foxes")];
    LineUp { format: Format::LEAGUE, teams, bowlers, ..LineUp::default() }
}

pub fn member(name: &str, team: u8) -> LineUpBowler {
    LineUpBowler { team: Some(team), ..bowler(name) }
}

pub fn match_of(owls: &str, foxes: &str, change: impl Fn(&mut LineUp)) -> Night {
    let mut line_up = teams(owls, foxes);
    change(&mut line_up);
    Night::new(&line_up).unwrap()
}

pub fn format(won_on: WonOn, games: u8) -> Format {
    Format { won_on, games, ..Format::LEAGUE }
}

/// Ends the last game, or else one more, with these totals for the lines that wait for one.
pub fn play(night: &mut Night, totals: &[u16]) {
    if night.view(night.game_count() - 1).unwrap().is_over {
        night.add_game().unwrap();
    }
    let game = night.game_count() - 1;
    let waiting = waiting_lines(night, game);
    assert_eq!(waiting.len(), totals.len());
    for (line, &total) in waiting.into_iter().zip(totals) {
        night.set_total(at(line, game), total).unwrap();
    }
}

pub fn waiting_lines(night: &Night, game: usize) -> Vec<usize> {
    let lines = night.view(game).unwrap().lines;
    (0..lines.len())
        .filter(|&line| matches!(lines[line].state, PlayState::Bowling | PlayState::Awaited))
        .collect()
}

/// Changes the line-up of the game to come.
pub fn between_games(night: &Night, change: impl Fn(&mut LineUp)) -> Night {
    let mut line_up = night.line_up(None).unwrap().line_up;
    change(&mut line_up);
    night.with_line_up(None, &line_up).unwrap()
}

pub fn team_totals(night: &Night, game: usize) -> Vec<u32> {
    night.view(game).unwrap().teams.iter().map(|team| team.totals.total).collect()
}

/// Each team's points, and whether it has won the match.
pub fn standing(night: &Night) -> Vec<(f64, bool)> {
    let teams = night.view(night.game_count() - 1).unwrap().teams;
    teams.iter().map(|team| (team.points.into(), team.has_won_match)).collect()
}

/// The names of those who have a part in a game, in order.
pub fn who_bowls(night: &Night, game: usize) -> String {
    let view = night.view(game).unwrap();
    let playing = view.lines.iter().filter(|line| line.state != PlayState::Out);
    playing.filter_map(|line| Some(view.names[line.bowler?].as_str())).collect()
}
