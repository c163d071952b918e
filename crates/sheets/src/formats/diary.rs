//! Scores among prose, such as `bowling (148, 163, 139)` under a date.
//!
//! Each list of scores becomes a row of a date, a name, a sum and games. Any other line is one cell.

use std::ops::Range;

use pins_and_paws::bowling::{PERFECT_GAME, PINS};

use crate::grid::Grid;
use crate::headings::{Heading, Meaning, is_among, is_occasion};
use crate::text::{self, lines, names_bowling};
use crate::{ColumnRole, dates};

/// A smaller number in prose is more likely a lane, an age or a price.
const LOWEST_SCORE: u32 = 30;
const MOST_NAME_WORDS: usize = 3;
const LONGEST_LINE: usize = 2000;
const UNITS: &str = "min mins minute minutes h hours km miles m kg lb lbs ft feet mph rpm dollars euros \
    bucks percent people kcal calories degrees";

/// Numbers with nothing between them but punctuation, and the words before them.
struct List<'a> {
    lead: &'a str,
    numbers: Vec<(u32, &'a str)>,
}

pub fn grid(text: &str, most_rows: usize) -> Grid {
    let mut grid = Grid::default();
    grid.is_diary = true;
    let first_lines = || lines(text).take(1000).map(|(_, line)| line);
    // Where scores stand beside the sport's name, the other lines may be about other things.
    let tells_of_more = first_lines().any(|line| names_bowling(line) && !lists(line).is_empty());
    let keyed = || first_lines().filter_map(keyed_name);
    let has_keyed_names = keyed().min() != keyed().max();
    let (mut above, mut is_dated) = ("", false);
    for (number, line) in lines(text) {
        above = keyed_name(line).filter(|_| has_keyed_names).unwrap_or(above);
        let date = dates::find_likely(line).or_else(|| day_without_year(line)).unwrap_or(0..0);
        is_dated |= !date.is_empty();
        let rest = format!("{} {}", &line[..date.start], &line[date.end..]);
        let (rows, mut nameless) = (grid.len(), 0);
        for List { lead, mut numbers } in lists(&rest) {
            // A chat has `Ana: bowled 150`.
            let speaker = lead
                .rsplit_once(": ")
                .map(|(before, _)| name_in(before.rsplit(char::is_numeric).next().unwrap_or("")));
            let (name, sum) = (
                speaker.filter(|name| !name.is_empty()).unwrap_or(name_in(lead)),
                take_sum(&mut numbers),
            );
            let is_called_games = names_bowling(lead) || names_scores(lead);
            let is_unexplained =
                name.is_empty() && lead.contains(char::is_alphabetic) && !is_called_games;
            let scores = || numbers.iter().map(|&(score, _)| score);
            let (lowest, best) = (scores().min().unwrap_or(0), scores().max().unwrap_or(0));
            if is_unexplained && (tells_of_more || nameless > 0) && best < 100 {
                grid.is_doubtful |= names_bowling(line);
                continue;
            }
            nameless += usize::from(name.is_empty());
            let is_proven = match () {
                () if !sum.is_empty() => true,
                () if lowest < LOWEST_SCORE || lowest * 2 < best => false,
                () if is_unexplained => {
                    numbers.len() > 1 && !tells_of_more && nameless == 1 && is_dated && best >= 100
                }
                () if numbers.len() == 1
                    && (lead
                        .split(' ')
                        .filter(|word| word.contains(char::is_alphabetic))
                        .count()
                        > 3
                        || name.is_empty() && nameless > 1) =>
                {
                    false
                }
                () => is_called_games || is_dated && !tells_of_more,
            };
            grid.is_doubtful |= !is_proven || name.is_empty() && !above.is_empty();
            let labels = [&line[date.clone()], if name.is_empty() { above } else { name }, sum];
            let games = numbers.iter().map(|&(_, written)| written);
            grid.add_texts(number, &labels.into_iter().chain(games).collect::<Vec<_>>());
        }
        if grid.len() == rows {
            grid.add_texts(number, &[text::trim(line)]);
        }
        if grid.len() >= most_rows {
            break;
        }
    }
    grid
}

/// `Sept 14` at the start of a line, whose month is no bowler.
fn day_without_year(line: &str) -> Option<Range<usize>> {
    let mut words = line.split([' ', ',', ':']).filter(|word| word.contains(char::is_alphanumeric));
    let [first, second] = [words.next()?, words.next()?].map(|word| text::place_in(line, word));
    let both = &line[first.start..second.end];
    if both.contains(char::is_alphabetic) && dates::is_day_heading(both) {
        return Some(first.start..second.end);
    }
    dates::is_day_heading(&line[first.clone()]).then_some(first)
}

fn lists(line: &str) -> Vec<List<'_>> {
    let (mut lists, mut from) = (Vec::<List>::new(), 0);
    let (mut is_open, mut is_other) = (false, false);
    let numbers = line.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    for written in numbers.take_while(|_| line.len() <= LONGEST_LINE) {
        let place = text::place_in(line, written);
        let (before, after) = (&line[..place.start], &line[place.end..]);
        let lead = &line[from..place.start];
        let unit = after.trim_start().split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let is_score = |&number: &u32| match number {
            _ if is_among(UNITS, unit) => false,
            ..LOWEST_SCORE => number > PINS.into() && is_listed(lead, after, is_open),
            _ => number < 1900,
        };
        let score = text::whole_number(written).filter(is_score);
        let Some(score) = score.filter(|_| stands_alone(before, after)) else { continue };
        from = place.end;
        // `lanes 31-32` and `lanes 33 and 34` are two.
        if is_other && is_among("- / & and", lead.trim()) && score < 100 {
            continue;
        }
        // In `lane 12: 163`, the word has had its number.
        let since_number = lead.rsplit(char::is_numeric).next().unwrap_or(lead);
        let last_word =
            since_number.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        is_other = last_word.is_some_and(|word| match Heading::of(word).meaning {
            Meaning::Holds(role) => !matches!(
                role,
                ColumnRole::Bowler | ColumnRole::Label | ColumnRole::Date | ColumnRole::Series
            ),
            meaning => matches!(meaning, Meaning::Other | Meaning::Average | Meaning::Extreme),
        });
        let goes_on = !lead.contains(char::is_alphabetic)
            || name_in(lead).is_empty()
                && (names_scores(lead) || names_sum(lead) || lead.trim().chars().count() <= 5);
        match lists.last_mut() {
            _ if is_other => {}
            Some(list) if goes_on && is_open => list.numbers.push((score, written)),
            _ if names_sum(lead) && score > PERFECT_GAME.into() => is_other = true,
            _ => lists.push(List { lead, numbers: vec![(score, written)] }),
        }
        is_open = !is_other;
    }
    lists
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
        && !names_sum(name)
        && !dates::is_weekday(name)
        && !is_occasion(name)
        && !name
            .split_whitespace()
            .any(|word| Heading::of(word).is_known() && lead.contains(char::is_numeric));
    if is_name { name } else { "" }
}

/// The name in `Ana:`, or after a key that is not known, as in `- pelaaja: Ana`.
fn keyed_name(line: &str) -> Option<&str> {
    let (key, value) = line.split_once(':').filter(|_| !line.contains(char::is_numeric))?;
    let is_known = Heading::of(key.trim_matches([' ', '-'])).is_known();
    let name = name_in(if value.trim().is_empty() { key } else { value });
    (!is_known && !name.is_empty()).then_some(name)
}

fn names_scores(lead: &str) -> bool {
    has_word(lead, &[Meaning::Count, Meaning::Score])
        || text::words(lead).iter().any(|word| {
            is_among("game spiel partie بازی ゲーム 게임 shot rolled scored g gm", word)
        })
}

fn names_sum(lead: &str) -> bool {
    has_word(lead, &[Meaning::Sum, Meaning::Total])
}

fn has_word(lead: &str, meanings: &[Meaning]) -> bool {
    text::words(lead).iter().any(|word| meanings.contains(&Heading::of(word).meaning))
}
