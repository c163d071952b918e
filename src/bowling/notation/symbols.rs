//! What each character of a text stands for.

use crate::digits::digit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Digit(u8),
    RingedDigit(u8),
    Strike,
    Spare,
    Dash,
    Gutter,
    Foul,
    SplitPrefix,
    OpenRing,
    CloseRing,
    OpenList,
    CloseList,
    LongDash,
    Space,
    Comma,
    Pipe,
    Unknown,
}

impl Symbol {
    pub(super) fn separates(self) -> bool {
        matches!(self, Self::Space | Self::Comma | Self::Pipe)
    }

    /// `None` for the invisible marks that editors put around right-to-left text.
    const fn of(character: char) -> Option<Self> {
        if let Some(value) = digit(character) {
            return Some(Self::Digit(value));
        }
        Some(match character {
            // The second pair is Cyrillic.
            'X' | 'x' | 'Х' | 'х' | '×' | '╳' => Self::Strike,
            '/' => Self::Spare,
            '-' | '–' | '−' => Self::Dash,
            'G' | 'g' => Self::Gutter,
            'F' | 'f' => Self::Foul,
            'S' | 's' => Self::SplitPrefix,
            '(' => Self::OpenRing,
            ')' => Self::CloseRing,
            '[' => Self::OpenList,
            ']' => Self::CloseList,
            ' ' => Self::Space,
            ',' | ';' | '،' | '؛' => Self::Comma,
            '|' => Self::Pipe,
            '—' => Self::LongDash,
            '①'..='⑩' => Self::RingedDigit((character as u32 - '①' as u32) as u8 + 1),
            '\u{61c}'
            | '\u{200e}'
            | '\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}' => {
                return None;
            }
            _ if character.is_whitespace() => Self::Space,
            _ => Self::Unknown,
        })
    }
}

/// Nearly every text is all ASCII, and a table is faster than the comparisons.
const ASCII: [Option<Symbol>; 128] = {
    let (mut table, mut code) = ([None; 128], 0);
    while code < table.len() {
        table[code] = Symbol::of(code as u8 as char);
        code += 1;
    }
    table
};

/// A place in a text, with the symbol that stands there. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    /// The text after the symbol.
    rest: &'a str,
    symbol: Option<Symbol>,
    character: char,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut cursor = Self { rest: text, symbol: None, character: '\0' };
        cursor.advance();
        cursor
    }

    /// `None` at the end of the text.
    pub(super) fn symbol(&self) -> Option<Symbol> {
        self.symbol
    }

    pub(super) fn character(&self) -> char {
        self.character
    }

    /// Where the symbol stands in the whole `text`.
    pub(super) fn utf16_offset(&self, text: &str) -> u32 {
        let own = if self.symbol.is_some() { self.character.len_utf16() } else { 0 };
        (utf16_length(text) - utf16_length(self.rest) - own) as u32
    }

    pub(super) fn at_token_end(&self) -> bool {
        self.symbol.is_none_or(|symbol| symbol.separates() || symbol == Symbol::CloseList)
    }

    #[inline]
    pub(super) fn advance(&mut self) {
        match (self.rest.as_bytes().first(), self.rest.get(1..)) {
            (Some(&byte @ ..0x80), Some(rest)) => {
                *self = Self { rest, symbol: ASCII[usize::from(byte)], character: byte.into() };
            }
            _ => self.advance_beyond_ascii(),
        }
    }

    #[inline(never)]
    fn advance_beyond_ascii(&mut self) {
        let mut characters = self.rest.chars();
        self.symbol = characters.find_map(|character| {
            self.character = character;
            Symbol::of(character)
        });
        self.rest = characters.as_str();
    }

    /// Steps over `symbol` if it is next.
    pub(super) fn take(&mut self, symbol: Symbol) -> bool {
        let found = self.symbol == Some(symbol);
        if found {
            self.advance();
        }
        found
    }

    pub(super) fn skip_spaces(&mut self) {
        while self.take(Symbol::Space) {}
    }

    pub(super) fn skip_separators(&mut self) {
        while self.symbol.is_some_and(Symbol::separates) {
            self.advance();
        }
    }
}

pub(super) fn utf16_length(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}
