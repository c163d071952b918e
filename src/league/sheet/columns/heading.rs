//! What a column is for, and what its heading suggests.

use super::vocabulary::{LAST_PLAIN_SCORE, role_of};
use crate::league::sheet::{cell, dates};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Of several columns for one field, the lowest rank is read.
    Field(Field, u8),
    /// A game in each cell, as marks or as a total.
    Game,
    /// The same, for the bowler whom the heading names.
    BowlersGame,
    /// The ball that was used for the game to its left.
    GamesBall,
    /// The sum of a row's games.
    Sum,
    /// A bare number: a frame, a ball or a game, depending on what is under it.
    Number(u8),
    Frame(u8),
    /// The nth ball of the game.
    Roll(u8),
    Ball {
        frame: u8,
        ball: u8,
    },
    Leave {
        frame: u8,
        ball: u8,
    },
    FrameBowler(u8),
    /// How many games were bowled.
    Count,
    Average,
    /// Known to hold nothing that is read.
    Other,
    Blank,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Bowler,
    Surname,
    /// A whole date, or its day where the year and month have columns of their own.
    Date,
    Year,
    Month,
    /// The score of a row's one game.
    Total,
    Label,
    Team,
    Handicap,
    Scoring,
    NoTap,
    Leaves,
    Series,
    Number,
    Centre,
    Lanes,
    Oil,
    Ball,
    Note,
}

/// How many fields there are.
pub const FIELDS: usize = Field::Note as usize + 1;
/// The rank of a column that was recognised by a part of its heading, or by what it holds.
pub const GUESSED: u8 = u8::MAX;

const FRAME: &str = "frame frm fr f فریم";
const BALL: &str = "ball b throw t roll r shot s bowl delivery try attempt پرتاب توپ";
const NUMBERED_GAME: &str = "game gm g score spiel partie partida juego ゲーム 게임 بازی";
const LEAVE: &str = "pins leave left standing pinsleft pinsstanding";
const LONGEST_HEADING: usize = 80;

#[derive(Clone, Debug)]
pub struct Heading<'a> {
    pub text: &'a str,
    pub role: Role,
    /// Its last number, as in `Week 2 Game 3`.
    pub number: Option<u8>,
    /// All the rest, which the columns of one family share.
    pub stem: String,
}

impl<'a> Heading<'a> {
    pub fn of(text: &'a str) -> Self {
        let role = if text.is_empty() { Role::Blank } else { Role::Unknown };
        let mut heading = Self { text, role, number: None, stem: String::new() };
        if let Some(number) = cell::whole_number(text).and_then(|it| u8::try_from(it).ok()) {
            (heading.role, heading.number) = (Role::Number(number), Some(number));
        } else if !text.is_empty() && text.len() <= LONGEST_HEADING {
            // A unit or a hint may follow, as in `Date (d/m/y)`.
            let mut words = cell::words(text.split(['(', '[']).next().unwrap_or_default());
            match words.iter().rposition(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
                Some(place) => {
                    heading.role = numbered(&words).unwrap_or(Role::Unknown);
                    heading.number = words.remove(place).parse().ok();
                    words.retain(|word| !is_ordinal_ending(word));
                }
                None => heading.role = named(&words, text).unwrap_or(Role::Unknown),
            }
            heading.stem = words.concat();
        }
        heading
    }

    /// Whether all of a text is one known heading.
    pub fn is_listed(text: &str) -> bool {
        role_of(&cell::words(text).concat()).is_some()
    }

    /// `Ana` in `Ana G1` or `Game 1 Ana`. It is empty if the heading is no bowler's numbered game.
    pub fn owner(&self) -> &'a str {
        let is_of_game = |word: &&str| {
            word.contains(char::is_numeric) || is_among(NUMBERED_GAME, &word.to_lowercase())
        };
        let words = self.text.split([' ', '_', '-', ':', '(', ')']).filter(|it| !it.is_empty());
        let mut own = words.filter(|it| !is_of_game(it)).map(|it| cell::place_in(self.text, it));
        let first = own.next().filter(|_| self.number.is_some() && self.role == Role::Unknown);
        let name = first.map(|first| &self.text[first.start..own.next_back().unwrap_or(first).end]);
        name.filter(|it| Heading::of(it).role == Role::Unknown && !dates::starts_with_month(it))
            .unwrap_or("")
    }

    pub fn names_a_ball(&self) -> bool {
        matches!(self.role, Role::Ball { .. } | Role::Leave { .. } | Role::Frame(_) | Role::Roll(_))
    }

    /// Whether it is `Week 3` or the like, whose games were not bowled with those beside it.
    pub fn names_a_night(&self) -> bool {
        matches!(self.stem.as_str(), "w")
            || matches!(role_of(&self.stem), Some(Role::Field(Field::Series | Field::Date, _)))
    }

    /// Whether it says one game's score, and could not say a sum or league points.
    pub fn names_a_score(&self) -> bool {
        match (self.role, role_of(LAST_PLAIN_SCORE)) {
            (Role::Field(Field::Total, rank), Some(Role::Field(_, last))) => rank <= last,
            (role, _) => role == Role::Game,
        }
    }
}

fn named(words: &[String], heading: &str) -> Option<Role> {
    match role_of(&words.concat()) {
        Some(Role::Game) if heading.contains('#') => Some(Role::Field(Field::Number, GUESSED)),
        None if heading == "#" || heading.contains('%') => Some(Role::Other),
        None => by_part(words),
        listed => listed,
    }
}

/// `High game`, `Team name` or `Match date`, by the word that says most.
fn by_part(words: &[String]) -> Option<Role> {
    let weight = |role: &Role| match role {
        Role::Field(Field::Date, _) => 0,
        Role::Other | Role::Average | Role::Count => 1,
        Role::Sum => 2,
        Role::Field(Field::Bowler | Field::Total, _) => 4,
        Role::Field(..) => 3,
        _ => 5,
    };
    let roles = || words.iter().filter(|word| *word != "day").filter_map(|word| role_of(word));
    let has_total = roles().any(|role| matches!(role, Role::Field(Field::Total, _)));
    Some(match roles().min_by_key(weight)? {
        _ if words.iter().any(|word| word.contains("birth")) => Role::Other,
        Role::Field(Field::Total, _) => Role::Field(Field::Total, GUESSED),
        // `Team total` and `Score with handicap` are neither a team nor a handicap.
        Role::Field(..)
            if has_total && !words.iter().any(|it| it == "player" || it == "bowler") =>
        {
            Role::Other
        }
        Role::Field(..) if has_total => Role::Field(Field::Total, GUESSED),
        Role::Field(Field::Ball | Field::Series | Field::Lanes, _) if words.last()? != "name" => {
            Role::Other
        }
        Role::Field(field, _) => Role::Field(field, GUESSED),
        Role::Game => Role::Unknown,
        role => role,
    })
}

fn numbered(words: &[String]) -> Option<Role> {
    // The numbers, and the letters before, between and after them.
    let (mut numbers, mut gaps) = (Vec::new(), vec![String::new()]);
    for word in words {
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            numbers.push(word.parse::<u8>().ok()?);
            gaps.push(String::new());
        } else if !is_ordinal_ending(word) {
            gaps.last_mut()?.push_str(word);
        }
    }
    let gaps: Vec<&str> = gaps.iter().map(String::as_str).collect();
    let names_frame = |gap: &str| gap.is_empty() || is_among(FRAME, gap);
    let names_ball = |gap: &str| gap.is_empty() || is_among(BALL, gap);
    let names_bowler = |gap: &str| matches!(role_of(gap), Some(Role::Field(Field::Bowler, _)));
    Some(match (numbers.as_slice(), gaps.as_slice()) {
        (&[frame @ 1..=12, ball @ 1..=3], &[before, between, after])
            if names_frame(before) && names_ball(between) =>
        {
            match after {
                "" => Role::Ball { frame, ball },
                _ if is_among(LEAVE, after) => Role::Leave { frame, ball },
                _ if names_bowler(after) => Role::FrameBowler(frame),
                _ => Role::Other,
            }
        }
        (&[frame @ 1..=12], &[before, after @ ("a" | "b" | "c")]) if names_frame(before) => {
            Role::Ball { frame, ball: after.as_bytes()[0] - b'a' + 1 }
        }
        (&[frame @ 1..=12], &[before, after]) if names_frame(before) && is_among(LEAVE, after) => {
            Role::Leave { frame, ball: 1 }
        }
        (&[frame @ 1..=12], &[before, after]) if is_among(FRAME, before) && !after.is_empty() => {
            match role_of(after) {
                Some(Role::Field(Field::Bowler, _)) => Role::FrameBowler(frame),
                Some(Role::Field(Field::Total, _)) if frame == 10 => {
                    Role::Field(Field::Total, GUESSED)
                }
                _ => Role::Other,
            }
        }
        (&[number @ 1..=21], &[word, ""] | &["", word]) if names_frame(word) => Role::Frame(number),
        (&[number @ 1..=21], &[word, ""] | &["", word]) if names_ball(word) => Role::Roll(number),
        ([.., _], &[.., word, "" | "score"] | &["", word]) if is_among(NUMBERED_GAME, word) => {
            Role::Game
        }
        (_, gaps) => match gaps.iter().filter_map(|gap| role_of(gap)).next_back()? {
            Role::Field(Field::Series | Field::Date | Field::Total, _)
            | Role::Game
            | Role::Count => return None,
            Role::Field(field @ Field::Bowler, _) => Role::Field(field, GUESSED),
            Role::Sum => return None,
            _ => Role::Other,
        },
    })
}

fn is_ordinal_ending(word: &str) -> bool {
    is_among("st nd rd th", word)
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
