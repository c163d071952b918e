//! What each character of a text stands for.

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
    #[inline]
    fn of(character: char) -> Option<Self> {
        let counted_from = |zero: char| (character as u32 - zero as u32) as u8;
        Some(match character {
            '0'..='9' => Self::Digit(counted_from('0')),
            'X' | 'x' | '×' | '╳' => Self::Strike,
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
            '۰'..='۹' => Self::Digit(counted_from('۰')),
            '٠'..='٩' => Self::Digit(counted_from('٠')),
            '０'..='９' => Self::Digit(counted_from('０')),
            '①'..='⑩' => Self::RingedDigit(counted_from('①') + 1),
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

/// A place in a text, with the symbol that stands there. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    start: usize,
    end: usize,
    symbol: Option<Symbol>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, start: 0, end: 0, symbol: None };
        cursor.advance();
        cursor
    }

    /// `None` at the end of the text.
    pub(super) fn symbol(&self) -> Option<Symbol> {
        self.symbol
    }

    pub(super) fn character(&self) -> char {
        self.text[self.start..].chars().next().unwrap_or_default()
    }

    pub(super) fn utf16_offset(&self) -> u32 {
        self.text[..self.start].encode_utf16().count() as u32
    }

    pub(super) fn at_token_end(&self) -> bool {
        self.symbol.is_none_or(|symbol| symbol.separates() || symbol == Symbol::CloseList)
    }

    #[inline]
    pub(super) fn advance(&mut self) {
        self.symbol = None;
        for character in self.text[self.end..].chars() {
            (self.start, self.end) = (self.end, self.end + character.len_utf8());
            self.symbol = Symbol::of(character);
            if self.symbol.is_some() {
                return;
            }
        }
        self.start = self.end;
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
