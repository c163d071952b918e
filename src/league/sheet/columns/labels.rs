//! Finds the columns that say whose a game is, and when it was bowled.

use std::collections::{HashMap, HashSet};

use super::{Column, Field, GUESSED, Heading, Role, arithmetic};
use crate::bowling::{Game, Rules};
use crate::league::sheet::{cell, dates};

/// A game's number above this counts the season's games, not the night's.
const LONGEST_SERIES: f64 = 12.0;
const MOST_COMPARED_NAMES: usize = 8;
const LOWEST_SCORE_LEVEL: f64 = 60.0;

/// Holds each heading against what is under it, and finds dates under any heading.
pub(super) fn check_headings(columns: &mut [Column]) {
    // A program that names the rules of each row knows its own columns.
    if columns.iter().any(|it| it.is(Field::Scoring))
        && columns.iter().any(|it| it.is(Field::NoTap))
    {
        return;
    }
    let has_dates = columns.iter().any(|it| it.contents.is_dates() && it.role != Role::Other);
    let has_names = columns
        .iter()
        .any(|it| it.contents.is_names() && (it.is(Field::Bowler) || it.is_unexplained()));
    let names_games = columns
        .iter()
        .filter(|it| {
            it.contents.is_scores()
                && it.heading.role == Role::Unknown
                && it.heading.number.is_none()
        })
        .nth(1)
        .is_none();
    for column in columns {
        let (contents, stem) = (&column.contents, column.heading.stem.as_str());
        let is_small = contents.is_numbers()
            && contents.level < LOWEST_SCORE_LEVEL
            && contents.too_high() == 0;
        let first = Heading::of(contents.cells().next().unwrap_or(""));
        let numbers_games = contents.cells().all(|text| {
            let it = Heading::of(text);
            let counts_up = !names_games
                && it.role == Role::Unknown
                && it.stem == first.stem
                && first.number == Some(1)
                && contents.distinct > 1;
            it.number.is_some()
                && !cell::is_marks(text)
                && !cell::is_absence(text)
                && !dates::is_day_heading(text)
                && (it.role == Role::Game && text.len() < 12 || counts_up)
        });
        column.role = match column.role {
            Role::Field(Field::Date, _) if stem == "played" && is_small => Role::Count,
            Role::Field(Field::Date, _)
                if contents.dates == 0
                    && contents.filled > 0
                    && (has_dates || stem == "day" && !contents.is_numbers()) =>
            {
                Role::Other
            }
            Role::Unknown
            | Role::Blank
            | Role::Game
            | Role::Field(Field::Series | Field::Bowler, _)
                if contents.is_dates() =>
            {
                Role::Field(Field::Date, GUESSED)
            }
            Role::Unknown | Role::Blank | Role::Game if contents.filled > 0 && numbers_games => {
                Role::Field(Field::Number, GUESSED)
            }
            Role::Unknown | Role::Blank | Role::Count
                if contents.games * 2 > contents.filled && contents.cells().any(is_whole_game) =>
            {
                Role::Game
            }
            Role::Count if contents.is_scores() => Role::Game,
            Role::Game if stem == "balls" && contents.games == 0 && !contents.is_numbers() => {
                Role::Field(Field::Ball, GUESSED)
            }
            Role::Game
                if column.heading.number.is_none()
                    && contents.games == 0
                    && contents.is_numbers()
                    && contents.level <= LONGEST_SERIES
                    && contents.too_high() == 0 =>
            {
                Role::Field(Field::Number, GUESSED)
            }
            Role::Sum if is_small && stem == "series" => Role::Field(Field::Series, GUESSED),
            Role::Field(Field::Ball | Field::Centre, _) if contents.is_numbers() => Role::Other,
            Role::Field(Field::Bowler, _) if contents.is_scores() && contents.distinct > 1 => {
                Role::Unknown
            }
            Role::Field(Field::Bowler, _) if contents.is_numbers() && has_names => Role::Other,
            Role::Field(Field::Team | Field::Label | Field::Note, _) if contents.is_scores() => {
                Role::Unknown
            }
            role => role,
        };
    }
}

/// `Game 1,Ball 1,Game 2,Ball 2`
pub(super) fn find_balls_of_games(columns: &mut [Column]) {
    let is_ball = |&at: &usize| {
        let Column { heading, contents, .. } = &columns[at];
        columns[at - 1].holds_games()
            && (matches!(heading.role, Role::Roll(_)) || columns[at].is(Field::Ball))
            && !contents.is_numbers()
    };
    let places: Vec<usize> = (1..columns.len()).filter(is_ball).collect();
    if places.len() > 1 {
        places.into_iter().for_each(|at| columns[at].role = Role::GamesBall);
    }
}

/// Where no heading says who bowled, a column of names may, or else the games' own headings.
pub(super) fn find_names(columns: &mut [Column]) {
    if let Some(names) = columns.iter().position(|it| it.is(Field::Bowler)) {
        return doubt_namesakes(columns, names);
    }
    if columns.iter().any(|it| matches!(it.role, Role::FrameBowler(_))) {
        return;
    }
    let Some(first_score) = columns.iter().position(holds_play) else { return };
    let headings: HashSet<&str> = columns.iter().map(|it| it.heading.text).collect();
    let is_candidate = |it: &Column| {
        let is_flag = |text: &str| cell::is_flag(text) || headings.contains(text);
        it.is_unexplained() && it.contents.is_names() && !it.contents.cells().all(is_flag)
    };
    let candidates: Vec<usize> =
        (0..columns.len()).filter(|&at| is_candidate(&columns[at])).collect();
    let leading = candidates.iter().copied().filter(|&at| at < first_score);
    // A sheet written from right to left may have its names last.
    let is_reversed = first_score <= 1
        && columns.iter().all(|it| !it.is(Field::Date) || it.index > columns[first_score].index);
    let trailing = candidates.last().copied().filter(|_| is_reversed);
    match leading.clone().rev().max_by_key(|&at| columns[at].contents.distinct).or(trailing) {
        Some(best) => {
            let is_log = is_one_a_day(columns, best) && !columns[best].heading.text.is_empty();
            let rivals: Vec<usize> = leading.filter(|&at| at != best).collect();
            columns[best].is_unsure = is_log || best > first_score || !rivals.is_empty();
            columns[best].role = Role::Field(Field::Bowler, GUESSED);
            rivals.into_iter().for_each(|at| columns[at].is_unsure = true);
        }
        None if !name_by_headings(columns) => {
            for at in candidates {
                columns[at].is_unsure = !is_one_a_day(columns, at);
            }
        }
        None => {}
    }
}

/// Where a name has two series in one day, the words beside it may be two bowlers' surnames.
fn doubt_namesakes(columns: &mut [Column], names: usize) {
    if columns.iter().filter(|it| it.holds_games()).nth(1).is_none() {
        return;
    }
    let night = columns.iter().position(|it| it.is(Field::Date) || it.is(Field::Series));
    for at in [names.wrapping_sub(1), names + 1] {
        let Some(beside) =
            columns.get(at).filter(|it| it.is_unexplained() && it.contents.is_names())
        else {
            continue;
        };
        let mut seen = HashMap::new();
        let has_namesakes = (0..super::MOST_SAMPLED_ROWS).any(|row| {
            let (name, word) = (columns[names].contents.cell(row), beside.contents.cell(row));
            let night = night.map(|at| columns[at].contents.cell(row));
            !name.is_empty()
                && night != Some("")
                && *seen.entry((name, night)).or_insert(word) != word
        });
        columns[at].is_unsure |= has_namesakes;
    }
}

fn is_whole_game(text: &str) -> bool {
    Game::parse(text, Rules::default()).is_ok_and(|game| game.is_complete())
}

fn holds_play(column: &Column) -> bool {
    column.holds_games() || column.holds_balls()
}

/// In one bowler's log, a word that changes only from day to day may as well be a place or a ball.
fn is_one_a_day(columns: &[Column], names: usize) -> bool {
    let Some(dates) = columns.iter().find(|it| it.is(Field::Date) && it.contents.filled > 0) else {
        return false;
    };
    let (dates, names) = (&dates.contents, &columns[names].contents);
    let (mut day, mut days, mut pairs) = ("", HashSet::new(), HashSet::new());
    for row in (0..super::MOST_SAMPLED_ROWS).filter(|&row| !names.cell(row).is_empty()) {
        day = Some(dates.cell(row)).filter(|it| !it.is_empty()).unwrap_or(day);
        days.insert(day);
        pairs.insert((day, names.cell(row)));
    }
    days.len() == pairs.len()
}

/// `Date,Ana,Ben`. Says whether it is so.
fn name_by_headings(columns: &mut [Column]) -> bool {
    let games = || columns.iter().filter(|it| it.role == Role::Game);
    let is_name = |it: &Column| {
        cell::is_name(it.heading.text)
            && (it.heading.role == Role::Unknown && !it.heading.names_a_night()
                || matches!(it.heading.role, Role::Field(Field::Bowler, _)))
            && !dates::is_weekday(it.heading.text)
    };
    let is_person =
        |it: &Column| it.heading.number.is_none() || matches!(it.heading.role, Role::Field(..));
    // `Ana G1,Ana G2,Ben G1,Ben G2`
    let owners: HashSet<&str> = games().map(|it| it.heading.owner()).collect();
    let are_series =
        owners.len() > 1 && !owners.contains("") && games().count() >= owners.len() * 2;
    let are_names = games().count() > 1
        && games().all(is_name)
        && (games().any(is_person) || are_series)
        && !games().all(|it| dates::starts_with_month(it.heading.text));
    let levels = || games().map(Column::level);
    let are_alike = levels().fold(f64::MAX, f64::min) * 2.0 > levels().fold(0.0, f64::max);
    let few = || games().take(MOST_COMPARED_NAMES);
    let is_ranked = few().any(|one| {
        few().any(|other| one.index != other.index && arithmetic::is_never_below(one, other))
    });
    let counts_games = columns
        .iter()
        .any(|it| it.is_unexplained() && it.contents.is_numbers() && it.level() <= LONGEST_SERIES);
    // A count of games beside two such columns suggests their average and their best.
    let is_doubtful = is_ranked && counts_games
        || are_series
        || games().all(|it| it.heading.text.starts_with(char::is_lowercase)) && is_ranked;
    for column in columns.iter_mut().filter(|it| are_names && it.role == Role::Game) {
        column.role = Role::BowlersGame;
        column.is_unsure = column.is_unsure && !are_alike || is_doubtful;
    }
    are_names
}

/// Keeps a column of games' numbers only if they are places in a series.
pub(super) fn check_numbers(columns: &mut [Column]) {
    if columns.iter().any(|it| it.is(Field::Series)) {
        return;
    }
    let varies = |field| columns.iter().any(|it| it.is(field) && it.contents.distinct > 1);
    let has_nights = varies(Field::Date) || varies(Field::Bowler);
    for column in columns.iter_mut().filter(|it| it.is(Field::Number)) {
        let Column { contents, .. } = &*column;
        let never_repeats = contents.distinct == contents.filled && contents.filled > 1;
        if contents.numbers().any(|(_, it)| it > LONGEST_SERIES)
            || never_repeats && (has_nights || contents.filled > 6)
        {
            column.role = Role::Other;
        }
    }
}
