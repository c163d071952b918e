//! What a column holds, judged by its heading.

use super::cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// Of several columns for one field, the lowest rank is read.
    Field(Field, usize),
    /// A whole game as marks, or else its number or its total.
    Game,
    /// One of several games on a row.
    NumberedGame(u8),
    /// A bare number: a frame, a ball or a game, depending on how many there are.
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
    Blank,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Bowler,
    Surname,
    Date,
    Total,
    Label,
    Handicap,
    Scoring,
    NoTap,
    Leaves,
}

/// Each field's headings, best first, folded and without spaces.
const HEADINGS: [(Field, &str); 9] = [
    (
        Field::Bowler,
        "bowler bowlername player playername athlete fullname name names bowlers players firstname \
         person member who user username spieler joueur jugador nombre nom naam \
         بازیکن نامبازیکن نام اسم نامونامخانوادگی بولر ورزشکار",
    ),
    (Field::Surname, "lastname surname familyname نامخانوادگی"),
    (
        Field::Date,
        "date gamedate dateplayed datebowled datetime playedon playedat played timestamp when datum \
         fecha تاریخ تاریخبازی day",
    ),
    (
        Field::Total,
        "scratch scratchscore scratchtotal score gamescore finalscore totalscore gametotal total \
         scores final totalpins pinfall pins points pts result tot gesamt punkte puntos \
         امتیاز امتیازکل امتیازنهایی جمعامتیاز مجموع جمع جمعکل نتیجه",
    ),
    (Field::Label, "label league leaguename event tournament برچسب لیگ"),
    (Field::Handicap, "handicap hdcp hcp hdc هندیکپ آوانس"),
    (Field::Scoring, "scoring"),
    (Field::NoTap, "notap"),
    (Field::Leaves, "leaves"),
];
const GAME: &str = "game games marks notation frames rolls balls throws line scorecard scoresheet \
                    بازی پرتابها فریمها";
const FRAME: &str = "frame frm fr f فریم";
const BALL: &str = "ball b throw t roll r shot s bowl delivery try attempt پرتاب توپ";
const NUMBERED_GAME: &str = "game gm g score بازی";
const LEAVE: &str = "pins leave left standing pinsleft pinsstanding";
const LONGEST_HEADING: usize = 80;

impl Role {
    pub fn of(heading: &str) -> Self {
        if heading.is_empty() {
            return Self::Blank;
        }
        if let Some(number @ 1..=21) = cell::whole_number(heading) {
            return Self::Number(number as u8);
        }
        if heading.len() > LONGEST_HEADING {
            return Self::Unknown;
        }
        // A unit or a hint may follow, as in `Date (d/m/y)`.
        let before_hint = heading.split(['(', '[']).next().unwrap_or_default();
        let words = cell::words(before_hint);
        let role = if words.iter().any(|word| word.parse::<u32>().is_ok()) {
            Self::numbered(&words)
        } else {
            Self::named(&words, heading)
        };
        role.unwrap_or(Self::Unknown)
    }

    fn named(words: &[String], heading: &str) -> Option<Self> {
        let name = words.concat();
        if is_among(GAME, &name) {
            // `Game #` is the game's number.
            return (!heading.contains('#')).then_some(Self::Game);
        }
        let listed = HEADINGS.iter().find_map(|&(field, headings)| {
            Some(Self::Field(field, headings.split(' ').position(|heading| heading == name)?))
        });
        let is_a_date = words.iter().any(|word| word == "date") && !name.contains("birth");
        listed.or(is_a_date.then_some(Self::Field(Field::Date, usize::MAX)))
    }

    fn numbered(words: &[String]) -> Option<Self> {
        // The numbers, and the letters before, between and after them.
        let (mut numbers, mut gaps) = (Vec::new(), vec![String::new()]);
        for word in words {
            if word.starts_with(|c: char| c.is_ascii_digit()) {
                numbers.push(word.parse::<u8>().ok()?);
                gaps.push(String::new());
            } else if !is_among("st nd rd th", word) {
                gaps.last_mut()?.push_str(word);
            }
        }
        let gaps: Vec<&str> = gaps.iter().map(String::as_str).collect();
        let names_frame = |gap: &str| gap.is_empty() || is_among(FRAME, gap);
        let names_ball = |gap: &str| gap.is_empty() || is_among(BALL, gap);
        Some(match (numbers.as_slice(), gaps.as_slice()) {
            (&[frame @ 1..=12, ball @ 1..=3], &[before, between, after])
                if names_frame(before) && names_ball(between) =>
            {
                match after {
                    "" => Self::Ball { frame, ball },
                    _ if is_among(LEAVE, after) => Self::Leave { frame, ball },
                    _ => return None,
                }
            }
            (&[frame @ 1..=12], &[before, after @ ("a" | "b" | "c")]) if names_frame(before) => {
                Self::Ball { frame, ball: after.as_bytes()[0] - b'a' + 1 }
            }
            (&[frame @ 1..=12], &[before, after])
                if names_frame(before) && is_among(LEAVE, after) =>
            {
                Self::Leave { frame, ball: 1 }
            }
            (&[number @ 1..=21], &[word, ""] | &["", word]) if names_frame(word) => {
                Self::Frame(number)
            }
            (&[number @ 1..=21], &[word, ""] | &["", word]) if names_ball(word) => {
                Self::Roll(number)
            }
            (&[number], &[word, "" | "score"] | &["", word]) if is_among(NUMBERED_GAME, word) => {
                Self::NumberedGame(number)
            }
            _ => return None,
        })
    }
}

fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
