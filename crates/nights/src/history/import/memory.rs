//! What a night remembers of its sheet, so that a change to the sheet can be told from one made here.
//!
//! It is one text, which keeps its reader out of the lane's module: the night's part, then a part
//! for each place of the series, joined by `;`. A text that cannot be read is no memory.

use std::fmt::{self, Write};

use formats::fingerprint;

use crate::night::{Entry, Night};
use pins_and_paws::bowling::{Ball, Rules, Scoring};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

/// Stands for a value that need only be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Print(pub u64);

impl Print {
    pub const BLANK: Self = Self(0);

    pub fn of(bytes: impl IntoIterator<Item = u8>) -> Self {
        let mut bytes = bytes.into_iter().peekable();
        if bytes.peek().is_none() {
            return Self::BLANK;
        }
        let hash = fingerprint(bytes);
        Self((((hash >> 40) ^ hash) & 0xff_ffff_ffff).max(1))
    }

    pub fn of_text(text: &str) -> Self {
        Self::of(name_key(text).bytes())
    }

    pub fn of_names(names: &[String]) -> Self {
        Self::of(names.iter().flat_map(|name| Self::of_text(name).0.to_le_bytes()))
    }

    /// The usual rules are what a sheet is read under when it says nothing.
    pub fn of_rules(rules: Rules) -> Self {
        if rules == Rules::default() { Self::BLANK } else { Self::of(rule_bytes(rules)) }
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() {
            Some(Self::BLANK)
        } else {
            u64::from_str_radix(text, 16).ok().map(Self)
        }
    }
}

impl fmt::Display for Print {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::BLANK { Ok(()) } else { write!(f, "{:x}", self.0) }
    }
}

pub(super) fn rule_bytes(rules: Rules) -> [u8; 2] {
    [rules.strike_count(), u8::from(rules.scoring == Scoring::CurrentFrame)]
}

/// A game's result, as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Score {
    pub total: u16,
    /// The count of each ball.
    pub pins: Print,
    /// The balls that say more than their count: fouls, splits and leaves.
    pub leaves: Print,
}

impl Score {
    pub fn of(entry: &Entry) -> Self {
        let throws = entry.game().map_or(&[][..], |game| game.throws());
        let leaves = (0..).zip(throws).flat_map(|(place, throw)| match throw.ball {
            Ball::Pins(_) => Vec::new(),
            Ball::Standing(pins) => [place, b'L'].into_iter().chain(pins.iter()).collect(),
            Ball::Foul => vec![place, b'F'],
            _ => vec![place, b'S'],
        });
        let pins = Print::of(throws.iter().map(|throw| throw.pins));
        Self { total: entry.scratch(), pins, leaves: Print::of(leaves) }
    }

    pub fn has_balls(self) -> bool {
        self.pins != Print::BLANK
    }

    pub fn agrees_with(self, other: Self) -> bool {
        if self.has_balls() && other.has_balls() {
            self.pins == other.pins
        } else {
            self.total == other.total
        }
    }

    /// What equal games share, if both have balls or neither has.
    pub fn key(self) -> u64 {
        if self.has_balls() { self.pins.0 << 16 } else { self.total.into() }
    }
}

/// Where a game stood among those of its sheet, and of that sheet's other versions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Source {
    /// Blank for a game that the first release imported.
    pub lineage: Print,
    /// A row that is put in later takes a fraction, so that no other night need change.
    pub order: f64,
}

/// What a sheet said of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Said {
    pub source: Source,
    pub score: Score,
    /// Its place in the series from 1, or 0.
    pub number: u8,
    pub handicap: u16,
    pub ball: Print,
    /// Who bowled the frames of a Baker game.
    pub bowlers: Print,
}

/// What makes a night's games one series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::history) enum Grouping {
    /// Nothing, or nothing that is known.
    #[default]
    None,
    /// Only their date, so that more may join them.
    Day,
    /// The sheet says that they were bowled together.
    Stated,
}

impl Grouping {
    pub fn of(night: &Night) -> Self {
        Self::read(night.sheet())
    }

    fn read(text: &str) -> Self {
        let is_it = |bond: &Self| text.starts_with(bond.word());
        [Self::Day, Self::Stated].into_iter().find(is_it).unwrap_or_default()
    }

    fn word(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Day => "day",
            Self::Stated => "series",
        }
    }
}

/// What a sheet said of a night.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Memory {
    pub bond: Grouping,
    pub who: Print,
    pub date: Option<Day>,
    pub rules: Print,
    /// The label, centre, lanes, oil and note.
    pub texts: [Print; 5],
    /// By their places in the night.
    pub games: Vec<Option<Said>>,
}

impl Memory {
    pub fn read(text: &str) -> Option<Self> {
        let (night, games) = text.split_once(';')?;
        let mut fields = night.split(',');
        let mut next = || fields.next().unwrap_or_default();
        let bond = Grouping::read(next());
        let who = Print::read(next())?;
        let date = match next() {
            "" => None,
            day => Some(Day::parse(day)?),
        };
        let rules = Print::read(next())?;
        let mut texts = [Print::BLANK; 5];
        for text in &mut texts {
            *text = Print::read(next())?;
        }
        Some(Self {
            bond,
            who,
            date,
            rules,
            texts,
            games: games.split(';').map(read_game).collect(),
        })
    }

    /// Whether it was worked out for a night of the first release.
    pub fn is_recalled(&self) -> bool {
        self.games.iter().flatten().any(|said| said.source.lineage == Print::BLANK)
    }

    pub fn game(&self, place: usize) -> Option<Said> {
        *self.games.get(place)?
    }

    pub fn set_game(&mut self, place: usize, said: Option<Said>) {
        self.games.resize(self.games.len().max(place + 1), None);
        self.games[place] = said;
    }

    pub fn written(&self) -> String {
        let Self { bond, who, date, rules, texts: [label, centre, lanes, oil, note], games } = self;
        let kind = bond.word();
        let date = date.map(|day| day.to_string()).unwrap_or_default();
        let mut text = format!("{kind},{who},{date},{rules},{label},{centre},{lanes},{oil},{note}");
        for game in games {
            text.truncate(text.trim_end_matches(',').len());
            text.push(';');
            if let Some(Said { source, score, number, handicap, ball, bowlers }) = game {
                let (Source { lineage, order }, Score { total, pins, leaves }) = (source, score);
                let _ = write!(
                    text,
                    "{lineage},{order},{total},{number},{handicap},{pins},{leaves},{ball},{bowlers}"
                );
            }
        }
        text.trim_end_matches([',', ';']).to_owned()
    }
}

fn read_game(text: &str) -> Option<Said> {
    let mut fields = text.split(',');
    let mut next = || fields.next().unwrap_or_default();
    let lineage = Print::read(next())?;
    let order = next().parse().ok().filter(|order: &f64| order.is_finite())?;
    let (total, number, handicap) =
        (next().parse().ok()?, next().parse().ok()?, next().parse().ok()?);
    Some(Said {
        source: Source { lineage, order },
        score: Score { total, pins: Print::read(next())?, leaves: Print::read(next())? },
        number,
        handicap,
        ball: Print::read(next())?,
        bowlers: Print::read(next())?,
    })
}
