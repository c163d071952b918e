//! Scores among prose, such as `bowling (148, 163, 139)` under a date.

use std::ops::Range;

use super::{Grid, lines};
use crate::bowling::{PERFECT_GAME, PINS};
use crate::league::sheet::columns::{Field, Heading, Role};
use crate::league::sheet::{cell, dates};

/// A smaller number in prose is more likely a lane, an age or a price.
const LOWEST_SCORE: u32 = 30;
const MOST_NAME_WORDS: usize = 3;
const LONGEST_LINE: usize = 2000;
const BOWLING: &str = "bowl kegel boliche bolos keila kręgl quilles боулинг بولینگ ボウリング ボーリング 볼링 保龄 保齡";

/// Numbers with nothing between them but punctuation, and the words before them.
struct Run<'a> {
    lead: &'a str,
    numbers: Vec<(u32, &'a str)>,
}

pub(super) fn fill(grid: &mut Grid, text: &str, most_rows: usize) {
    // Where scores stand beside the sport's name, the other lines are about other things.
    let tells_of_more =
        lines(text).take(1000).any(|(_, line)| names_bowling(line) && !runs(line).is_empty());
    let keyed = || lines(text).take(1000).filter_map(|(_, line)| keyed_name(line));
    let has_keyed_names = keyed().min() != keyed().max();
    let mut above = "";
    for (number, line) in lines(text) {
        above = keyed_name(line).filter(|_| has_keyed_names).unwrap_or(above);
        let date = dates::find_likely(line).or_else(|| day_without_year(line)).unwrap_or(0..0);
        let rest = format!("{} {}", &line[..date.start], &line[date.end..]);
        let rows = grid.len();
        for Run { lead, mut numbers } in runs(&rest) {
            let name = name_in(lead);
            let is_unexplained = name.is_empty()
                && lead.contains(char::is_alphabetic)
                && !names_bowling(line)
                && !names_scores(lead);
            let sum = take_sum(&mut numbers);
            let best = numbers.iter().map(|it| it.0).max().unwrap_or(0);
            let is_like_series = numbers.len() > 1 && (100..=PERFECT_GAME.into()).contains(&best);
            if is_unexplained && tells_of_more && !is_like_series {
                continue;
            }
            grid.is_doubtful |= is_unexplained && (numbers.len() < 2 || tells_of_more)
                || numbers.iter().any(|it| it.0 * 3 < best)
                || numbers.iter().any(|it| it.0 < LOWEST_SCORE)
                || tells_of_more && !name.is_empty() && !names_bowling(line);
            grid.is_doubtful |= name.is_empty() && !above.is_empty();
            let name = if name.is_empty() { above } else { name };
            let games = numbers.iter().map(|&(_, text)| text);
            grid.push(
                number,
                &[&line[date.clone()], name, sum].into_iter().chain(games).collect::<Vec<_>>(),
                false,
            );
        }
        if grid.len() == rows {
            grid.push(number, &[cell::trim(line)], false);
        }
        if grid.len() >= most_rows {
            break;
        }
    }
}

/// `Sept 14` at the start of a line, whose month is no bowler.
fn day_without_year(line: &str) -> Option<Range<usize>> {
    let mut words = line.split([' ', ',', ':']).filter(|word| word.contains(char::is_alphanumeric));
    let [first, second] = [words.next()?, words.next()?].map(|word| cell::place_in(line, word));
    Some(first.start..second.end).filter(|span| {
        line[span.clone()].contains(char::is_alphabetic)
            && dates::is_day_heading(&line[span.clone()])
    })
}

fn runs(line: &str) -> Vec<Run<'_>> {
    let (mut runs, mut from) = (Vec::<Run>::new(), 0);
    let (mut is_open, mut is_other) = (false, false);
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|text| !text.is_empty());
    for text in numbers.take_while(|_| line.len() <= LONGEST_LINE) {
        let place = cell::place_in(line, text);
        let (before, after) = (&line[..place.start], &line[place.end..]);
        let lead = &line[from..place.start];
        // As in `150, 160, 40 min wait`.
        let has_unit = after.strip_prefix(' ').is_some_and(|it| it.starts_with(char::is_lowercase));
        let is_far_below = |number| {
            is_open && runs.last().is_some_and(|run| run.numbers.iter().all(|it| it.0 > number * 2))
        };
        let is_score = |&number: &u32| match number {
            ..100 if has_unit && is_far_below(number) => false,
            ..LOWEST_SCORE => number > PINS.into() && is_listed(lead, after, is_open),
            _ => number < 1900,
        };
        let score = cell::whole_number(text).filter(is_score);
        let Some(score) = score.filter(|_| stands_alone(before, after)) else { continue };
        from = place.end;
        // `lanes 31-32` are two.
        let is_second = lead.ends_with(['-', '/', '&'])
            && before[..before.len() - 1].ends_with(char::is_numeric);
        if is_second && is_other {
            continue;
        }
        // In `lane 12: 163`, the word has had its number.
        let since_number = lead.rsplit(char::is_numeric).next().unwrap_or(lead);
        let last_word =
            since_number.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        let role = last_word.map(|word| Heading::of(word).role);
        is_other = matches!(
            role,
            Some(
                Role::Other
                    | Role::Average
                    | Role::Sum
                    | Role::Field(Field::Handicap | Field::Lanes | Field::Series | Field::Oil, _)
            )
        );
        let goes_on = !lead.contains(char::is_alphabetic)
            || is_open
                && name_in(lead).is_empty()
                && (names_scores(lead) || lead.trim().chars().count() <= 5);
        match runs.last_mut() {
            _ if is_other => {}
            Some(run) if goes_on && is_open => run.numbers.push((score, text)),
            _ => runs.push(Run { lead, numbers: vec![(score, text)] }),
        }
        is_open = !is_other;
    }
    runs
}

/// Whether a number stands in a list of scores, with no word of its own.
fn is_listed(lead: &str, after: &str, follows_score: bool) -> bool {
    let opens_list = lead.trim_end().ends_with([':', '(']) && after.starts_with(", ");
    (opens_list || follows_score && !lead.contains(char::is_alphanumeric))
        && !after.trim_start().starts_with(char::is_alphabetic)
}

/// It is no part of a time, a price, a fraction or a measure.
fn stands_alone(before: &str, after: &str) -> bool {
    let goes_on = |mut rest: &mut dyn Iterator<Item = char>| match (&mut rest).next() {
        Some('.' | ':') => rest.next().is_some_and(char::is_numeric),
        Some(next) => next.is_ascii_alphabetic() || "$€£%#".contains(next),
        None => false,
    };
    !goes_on(&mut before.chars().rev()) && !goes_on(&mut after.chars())
}

/// Takes the series from the end of its games, with any average that follows it.
fn take_sum<'a>(numbers: &mut Vec<(u32, &'a str)>) -> &'a str {
    let mut sum = 0;
    let place = numbers.iter().enumerate().position(|(place, &(number, _))| {
        let is_sum = place >= 2 && (number == sum || number > PERFECT_GAME.into());
        sum += number;
        is_sum
    });
    place.map_or("", |place| numbers.split_off(place)[0].1)
}

/// The words before some scores, if they can be a name. Scores in brackets follow what was done.
fn name_in(lead: &str) -> &str {
    let name = lead.trim_matches(|c: char| !c.is_alphabetic());
    let is_name = name.split_whitespace().count() <= MOST_NAME_WORDS
        && !name.split_whitespace().any(|word| word.starts_with(char::is_lowercase))
        && !lead.trim_end().ends_with(['(', '[', '（'])
        && !names_bowling(name)
        && !names_scores(name)
        && !dates::is_weekday(name)
        && !name
            .split_whitespace()
            .any(|word| Heading::of(word).role != Role::Unknown && lead.contains(char::is_numeric));
    if is_name { name } else { "" }
}

/// The name in `Ana:`, or after a key that is not known, as in `- pelaaja: Ana`.
fn keyed_name(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':').filter(|_| !line.contains(char::is_numeric))?;
    let is_known = Heading::of(key.trim_matches([' ', '-'])).role != Role::Unknown;
    let name = name_in(if value.trim().is_empty() { key } else { value });
    (!is_known && !name.is_empty()).then_some(name)
}

fn names_bowling(text: &str) -> bool {
    let text = text.to_lowercase();
    BOWLING.split(' ').any(|word| text.contains(word))
}

fn names_scores(text: &str) -> bool {
    let roles = text.split(|c: char| !c.is_alphabetic()).map(|word| Heading::of(word).role);
    roles
        .into_iter()
        .any(|role| matches!(role, Role::Game | Role::Count | Role::Field(Field::Total, _)))
        || Heading::of(text.trim_matches(|c: char| !c.is_alphanumeric())).role == Role::Game
}
