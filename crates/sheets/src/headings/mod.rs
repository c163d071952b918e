//! What a heading says of its column. It is one piece of evidence, beside what the column holds.

pub mod summary;
mod vocabulary;

use self::Meaning::Holds;
use self::vocabulary::look_up;
use crate::{ColumnRole as Role, dates, text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Meaning {
    #[default]
    Blank,
    Unknown,
    /// Something that is said of a game, such as its bowler.
    Holds(Role),
    /// A game, or its number.
    Game,
    /// Plainly one game's score.
    Score,
    /// One game's score, a sum of games, or league points.
    Total,
    /// A sum of games.
    Sum,
    /// How many games were bowled.
    Count,
    Average,
    /// The best or worst of some games.
    Extreme,
    /// A bare number, which may count frames, balls, games or weeks.
    Counter,
    Frame,
    /// A ball, numbered through its game or its frame.
    Roll,
    /// A ball, with its frame's number.
    Throw,
    Year,
    Month,
    /// Whether the bowler was there.
    Present,
    /// Known to hold nothing that is read.
    Other,
}

/// The rank of a heading that is known by one of its words.
pub const BY_PART: u8 = u8::MAX;
const FRAME: &str = "frame frm fr f فریم";
const BALL: &str = "ball b throw t roll r shot s bowl delivery try attempt پرتاب توپ";
const GAME: &str = "game gm g score scratch spiel partie partida juego oyun ゲーム 게임 بازی";
const LEAVE: &str = "pins leave left standing pinsleft pinsstanding";
const FIRST_NAMES: &str = "first firstname givenname forename vorname prénom förnamn voornaam";
/// Words that tell games apart, and are nobody's name.
const OCCASIONS: &str = "practice league tournament open warmup morning afternoon evening night home away left right my me";
const ORDINALS: [&str; 3] = ["first one", "second two", "third three"];
const LONGEST: usize = 80;

#[derive(Clone, Debug, Default)]
pub struct Heading<'a> {
    pub text: &'a str,
    /// What stands over it, in a header of two rows.
    pub above: &'a str,
    pub meaning: Meaning,
    /// Of several columns with one meaning, the lowest rank is read.
    pub rank: u8,
    /// Its last number, and the one before that, as in `Frame 2 Ball 1`.
    pub number: Option<u8>,
    pub outer_number: Option<u8>,
    /// Its letters, which the columns of one family share.
    pub stem: String,
}

impl<'a> Heading<'a> {
    pub fn of(text: &'a str) -> Self {
        let meaning = if text.is_empty() { Meaning::Blank } else { Meaning::Unknown };
        let mut heading = Self { text, meaning, rank: BY_PART, ..Self::default() };
        if let Some(number) = text::whole_number(text).and_then(|number| number.try_into().ok()) {
            (heading.meaning, heading.number) = (Meaning::Counter, Some(number));
        } else if !text.is_empty() && text.len() <= LONGEST {
            // A unit or a hint may follow, as in `Date (d/m/y)`.
            let (name, hint) = text.split_once(['(', '[']).unwrap_or((text, ""));
            heading.read(text::words(name));
            let qualifies = |word: &String| {
                matches!(meaning_of(word), Holds(Role::Handicap) | Meaning::Average)
            };
            if heading.may_be_scores() && text::words(hint).iter().any(qualifies) {
                heading.meaning = Meaning::Other;
            }
        }
        heading
    }

    /// A heading of two rows, such as `Frame 1` over `Ball 2`, or `Week 1` over `G2`.
    pub fn under(above: &'a str, text: &'a str) -> Self {
        let (upper, mut heading) = (Self::of(above), Self::of(text));
        match (upper.meaning, heading.meaning) {
            (_, Meaning::Blank) => return upper,
            _ if above == text => return upper,
            (Meaning::Frame | Meaning::Counter, Meaning::Counter | Meaning::Roll) => {
                (heading.meaning, heading.outer_number) = (Meaning::Throw, upper.number);
            }
            (Meaning::Game, Meaning::Score) => return upper,
            (Meaning::Frame, _) => heading.meaning = Meaning::Other,
            (Meaning::Average | Meaning::Extreme | Holds(Role::Handicap | Role::Opponent), _)
                if heading.may_be_scores() =>
            {
                heading.meaning = Meaning::Other;
            }
            _ => {}
        }
        Self { above, ..heading }
    }

    fn read(&mut self, mut words: Vec<String>) {
        words.retain(|word| !is_among("st nd rd th", word));
        if let [game, letter] = &mut *words
            && game == "game"
            && let [letter_byte @ b'a'..=b'f'] = *letter.as_bytes()
        {
            *letter = (letter_byte - b'a' + 1).to_string();
        }
        if words.iter().any(|word| word.len() > 2 && (is_among(BALL, word) || word == "game")) {
            for word in &mut words {
                if let Some(place) = ORDINALS.iter().position(|ordinal| is_among(ordinal, word)) {
                    *word = (place + 1).to_string();
                }
            }
        }
        // The numbers, and the letters before, between and after them.
        let (mut numbers, mut gaps) = (Vec::new(), vec![String::new()]);
        for word in &words {
            if word.starts_with(|letter: char| letter.is_ascii_digit()) {
                numbers.push(word.parse::<u8>().ok());
                gaps.push(String::new());
            } else if let Some(gap) = gaps.last_mut() {
                gap.push_str(word);
            }
        }
        self.stem = gaps.concat();
        if numbers.is_empty() {
            (self.meaning, self.rank) = named(&words, self.text);
            return;
        }
        (self.number, self.outer_number) = (numbers.pop().flatten(), numbers.pop().flatten());
        let gaps: Vec<&str> = gaps.iter().map(String::as_str).collect();
        match *gaps {
            [before, letter @ ("a" | "b" | "c")]
                if before.is_empty() || is_among(FRAME, before) =>
            {
                (self.outer_number, self.number) = (self.number, Some(letter.as_bytes()[0] - 96));
                (self.meaning, self.stem) = (Meaning::Throw, before.to_owned());
            }
            _ => self.meaning = numbered(self.number, &gaps, &words),
        }
    }

    /// The frame and ball that it names. A frame alone stands for its first ball.
    pub fn frame_and_ball(&self) -> Option<(u8, u8)> {
        let number = self.number?;
        Some(self.outer_number.map_or((number, 1), |frame| (frame, number)))
    }

    pub fn is_known(&self) -> bool {
        !matches!(self.meaning, Meaning::Blank | Meaning::Unknown)
    }

    /// Whether nothing in it speaks against games under it.
    pub fn may_be_scores(&self) -> bool {
        use Meaning::{Counter, Game, Score, Total};
        !self.is_known() || matches!(self.meaning, Counter | Game | Score | Total)
    }

    /// Whether it is `Week 3` or a date, whose games were not bowled with those beside it.
    pub fn names_a_night(&self) -> bool {
        let is_week = self.stem == "w" || meaning_of(&self.stem) == Holds(Role::Series);
        is_week && self.number.is_some() || dates::is_day_heading(self.text)
    }

    /// Whether it says what a scorecard's row holds, as `Pins` or `Ball 1` does.
    pub fn labels_a_row(&self) -> bool {
        use Meaning::{Game, Roll, Score, Total};
        matches!(self.meaning, Roll | Score | Total | Holds(Role::Ball | Role::FrameNumber))
            || self.meaning == Game && self.number.is_none()
            || is_among("running cumulative runningtotal runningscore framescore", &self.stem)
    }

    /// The bowler that it may name: `Ana` in `Ana`, `Ana G1` or `Game 1 Ana`, or over `G1`.
    pub fn owner(&self) -> Option<&'a str> {
        let is_own = |word: &&str| {
            !word.is_empty()
                && !word.contains(char::is_numeric)
                && !is_among(GAME, &word.to_lowercase())
        };
        let name_in = |heading: &'a str| {
            let words = heading.split([' ', '_', ':', '(', ')']).filter(is_own);
            let mut places = words.map(|word| text::place_in(heading, word));
            let first = places.next()?;
            let name = &heading[first.start..places.next_back().unwrap_or(first).end];
            let is_name = text::is_name(name)
                && name.len() > 1
                && !is_occasion(name)
                && !dates::is_day_heading(heading);
            (is_name && !Heading::of(name).is_known()).then_some(name)
        };
        name_in(self.above).or_else(|| name_in(self.text))
    }
}

/// Beside a first name, `Name` is the surname, unless it `has_whole_names`. `First` alone is a game.
pub fn pair_names(headings: &mut [Heading], has_whole_names: &dyn Fn(usize) -> bool) {
    let Some(first) = headings.iter().position(|heading| is_among(FIRST_NAMES, &heading.stem))
    else {
        return;
    };
    let is_surname = |&column: &usize| {
        let heading = &headings[column];
        heading.meaning == Holds(Role::Surname)
            || is_among("name nom naam namn", &heading.stem)
                && column.abs_diff(first) == 1
                && !has_whole_names(column)
    };
    if let Some(surname) = (0..headings.len()).find(is_surname) {
        (headings[first].meaning, headings[surname].meaning) =
            (Holds(Role::Bowler), Holds(Role::Surname));
    }
}

pub fn is_occasion(text: &str) -> bool {
    text.len() < 12
        && (is_among(OCCASIONS, &text.to_lowercase()) || text.len() > 3 && dates::is_weekday(text))
}

/// Of a text that is one known heading as a whole.
pub fn meaning_of(text: &str) -> Meaning {
    let listed = || look_up(text).or_else(|| look_up(&text::words(text).concat()));
    (text.len() <= LONGEST).then(listed).flatten().map_or(Meaning::Unknown, |(meaning, _)| meaning)
}

fn named(words: &[String], heading: &str) -> (Meaning, u8) {
    match look_up(&words.concat()) {
        Some((Meaning::Game, _)) if heading.contains('#') => (Holds(Role::Number), BY_PART),
        Some((Holds(Role::Team | Role::Bowler), _)) if heading.contains('#') => {
            (meaning_of(heading), BY_PART)
        }
        _ if heading == "#" || heading.contains('%') => (Meaning::Other, BY_PART),
        listed => listed.unwrap_or_else(|| (by_part(words), BY_PART)),
    }
}

/// `High game`, `Team name` or `Match date`, by the word that says most.
fn by_part(words: &[String]) -> Meaning {
    use Meaning::{Average, Count, Extreme, Game, Other, Score, Sum, Total, Unknown};
    let meanings = || words.iter().filter(|word| *word != "day").map(|word| meaning_of(word));
    let has = |wanted: &[Meaning]| meanings().any(|meaning| wanted.contains(&meaning));
    let has_word = |list| words.iter().any(|word| is_among(list, word));
    let has_score = has(&[Score, Total, Game, Sum]);
    let weight = |meaning: &Meaning| match meaning {
        Holds(Role::Date | Role::Absent) => 0,
        Other | Average | Extreme | Count => 1,
        Sum => 2,
        Holds(Role::Opponent) => 3,
        Holds(Role::Bowler) | Score | Total => 5,
        Holds(_) => 4,
        _ => 6,
    };
    match meanings().min_by_key(weight).unwrap_or(Unknown) {
        _ if words.iter().any(|word| word.contains("birth")) => Other,
        _ if has_score && has_word("max min") => Extreme,
        Average if has(&[Holds(Role::Team), Holds(Role::Opponent)]) => Other,
        Other if has_word("id no nr") && has(&[Holds(Role::Team)]) => Holds(Role::Team),
        Other if has_word("id no nr") && has(&[Holds(Role::Bowler)]) => Holds(Role::Bowler),
        Holds(Role::Bowler) if has(&[Score, Total]) => Score,
        // `Team total` and `Score with handicap` are neither a team nor a handicap.
        Holds(role) if has(&[Score, Total]) && role != Role::Date => Other,
        Holds(Role::Handicap | Role::Team | Role::Opponent) if has_score => Other,
        Holds(Role::Ball | Role::Series | Role::Lanes | Role::FrameNumber)
            if !has_word("name number num") =>
        {
            Other
        }
        Game | Meaning::Present | Holds(Role::Surname) => Unknown,
        meaning => meaning,
    }
}

fn numbered(number: Option<u8>, gaps: &[&str], words: &[String]) -> Meaning {
    use Meaning::{Frame, Game, Other, Roll, Score, Throw, Total, Unknown};
    let names = |list, gap: &str| gap.is_empty() || is_among(list, gap);
    let rules_out = |word: &String| match meaning_of(word) {
        Holds(Role::Series | Role::Date | Role::Bowler) | Meaning::Count | Meaning::Sum => false,
        meaning => !matches!(meaning, Unknown | Game | Score | Total),
    };
    match *gaps {
        [before, between, after] if names(FRAME, before) && names(BALL, between) => match after {
            "" => Throw,
            _ if is_among(LEAVE, after) => Holds(Role::Leave),
            _ if meaning_of(after) == Holds(Role::Bowler) => Holds(Role::FrameBowler),
            _ => Other,
        },
        [word, ""] | ["", word] if is_among(FRAME, word) => Frame,
        [word, ""] | ["", word] if is_among(BALL, word) && word.len() > 1 => Roll,
        [before, after] if is_among(FRAME, before) => match meaning_of(after) {
            _ if is_among(LEAVE, after) => Holds(Role::Leave),
            Holds(Role::Bowler) => Holds(Role::FrameBowler),
            Score | Total if number == Some(10) => Total,
            _ => Other,
        },
        _ if words.iter().any(|word| meaning_of(word) == Holds(Role::Absent)) => {
            Holds(Role::Absent)
        }
        [word, ""] | ["", word] if meaning_of(word) == Meaning::Average => Meaning::Average,
        _ if words.iter().any(rules_out) => Other,
        [.., word, "" | "score" | "scratch" | "total"] | ["", word] if is_among(GAME, word) => Game,
        [word, "" | "name"] if meaning_of(word) == Holds(Role::Bowler) => Holds(Role::Bowler),
        _ => Unknown,
    }
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
