//! Rows of typed cells. Every format makes a grid, and every layout reads one.

use crate::{MAX_SHEET_ROWS, text};

/// Headers are rows too, and do not count toward the limit.
pub const MOST_ROWS: usize = MAX_SHEET_ROWS as usize + 1000;
/// As many as a spreadsheet has.
pub const MOST_COLUMNS: usize = 16_384;
/// What programs write for a missing value.
const MISSING: [&str; 10] =
    ["NA", "na", "N/A", "n/a", "NaN", "nan", "null", "NULL", "None", "none"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Empty,
    Text,
    Number,
    /// What a spreadsheet holds as a date, whatever was typed. Its text is `YYYY-MM-DD`.
    Date,
    /// Such as `#N/A`.
    Error,
    /// A formula that no spreadsheet has worked out yet.
    NoValue,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// Whether it repeats the first cell of a merged region.
    pub is_copy: bool,
}

impl<'a> Cell<'a> {
    pub fn new(text: &'a str, kind: Kind) -> Self {
        Self { text, kind, is_copy: false }
    }

    /// A cell of a format that has no types of its own.
    pub fn of(written: &'a str) -> Self {
        match written.as_bytes() {
            [] => return Self::default(),
            [b'0'..=b'9']
            | [b'0'..=b'9', b'0'..=b'9']
            | [b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'] => return Self::new(written, Kind::Number),
            _ => {}
        }
        // Some programs write `="7-"` to keep a cell as text.
        let formula = written.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
        let text = formula.unwrap_or(written);
        let unguarded = text.strip_prefix('\'').unwrap_or(text);
        if text.is_empty() || MISSING.contains(&text) {
            Self::default()
        } else if text::number(unguarded).is_some() {
            Self::new(unguarded, Kind::Number)
        } else if text == "#N/A" || text.starts_with('#') && text.ends_with(['!', '?']) {
            Self::new(text, Kind::Error)
        } else {
            Self::new(text, Kind::Text)
        }
    }

    /// Its text, without the `'` that guards it from a spreadsheet.
    pub fn value(self) -> &'a str {
        if self.text.as_bytes().first() == Some(&b'\'') { &self.text[1..] } else { self.text }
    }

    pub fn whole(self) -> Option<u32> {
        if self.kind == Kind::Number { text::whole_number(self.text) } else { None }
    }

    pub fn number(self) -> Option<f64> {
        if self.kind == Kind::Number { text::number(self.text) } else { None }
    }

    pub fn is_empty(self) -> bool {
        self.kind == Kind::Empty
    }

    /// Whether it holds nothing, or the dash that people write for nothing.
    pub fn is_blank(self) -> bool {
        text::is_blank(self.text)
    }

    pub fn has_failed(self) -> bool {
        matches!(self.kind, Kind::Error | Kind::NoValue)
    }

    pub fn is_likely_score(self) -> bool {
        self.kind == Kind::Number && text::is_likely_score(self.text)
    }
}

/// All cells lie in one text, so that a large file takes little more room than it has bytes.
#[derive(Default)]
pub struct Grid {
    text: String,
    /// Where each cell ends in the text.
    ends: Vec<u32>,
    /// Each cell's kind, and whether it is a copy.
    kinds: Vec<(Kind, bool)>,
    rows: Vec<RowFacts>,
    follows_gap: bool,
    /// The first row of each of a workbook's tabs, with its name, if there are several.
    pub tabs: Vec<(usize, String)>,
    /// Whether its rows were picked out of prose, as a date, a name, a sum and games.
    pub is_diary: bool,
    /// Whether the format may have put a cell in the wrong column.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy)]
pub struct RowFacts {
    first_cell: u32,
    pub line: u32,
    /// How many cells it was written with, counting the empty ones at its end.
    pub width: u16,
    pub follows_gap: bool,
    /// Whether a quotation mark is never closed, or seems to have swallowed other rows.
    pub has_stray_quote: bool,
    pub is_hidden: bool,
}

/// A row that is not empty.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    grid: &'a Grid,
    pub index: usize,
    pub facts: &'a RowFacts,
    /// How many cells it has, up to the last that is not empty.
    pub length: usize,
}

impl Grid {
    /// Growing by halves would leave as much again unused in WebAssembly's memory.
    pub fn reserve(&mut self, bytes: usize, cells: usize) {
        self.text.reserve_exact(bytes);
        self.ends.reserve_exact(cells);
        self.kinds.reserve_exact(cells);
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        let facts = &self.rows[index];
        let next = self.rows.get(index + 1);
        let end = next.map_or(self.ends.len(), |next| next.first_cell as usize);
        Row { grid: self, index, facts, length: end - facts.first_cell as usize }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        (0..self.len()).map(|index| self.row(index))
    }

    pub fn add_gap(&mut self) {
        self.follows_gap = true;
    }

    /// An empty row is only noted as a gap before the next.
    pub fn add<'a>(
        &mut self,
        line: u32,
        cells: impl Iterator<Item = Cell<'a>>,
    ) -> Option<&mut RowFacts> {
        let (first_cell, mut end) = (self.ends.len(), self.ends.len());
        for cell in cells {
            self.text.push_str(cell.text);
            self.ends.push(self.text.len() as u32);
            self.kinds.push((cell.kind, cell.is_copy));
            end = if cell.is_empty() { end } else { self.ends.len() };
        }
        let width = (self.ends.len() - first_cell).try_into().unwrap_or(u16::MAX);
        self.ends.truncate(end);
        self.kinds.truncate(end);
        let follows_gap = std::mem::replace(&mut self.follows_gap, end == first_cell);
        (end > first_cell).then_some(())?;
        let (first_cell, has_stray_quote, is_hidden) = (first_cell as u32, false, false);
        self.rows.push(RowFacts {
            first_cell,
            line,
            width,
            follows_gap,
            has_stray_quote,
            is_hidden,
        });
        self.rows.last_mut()
    }

    /// A row of trimmed texts. A line that is drawn across the table is no row.
    pub fn add_texts(&mut self, line: u32, texts: &[impl AsRef<str>]) -> Option<&mut RowFacts> {
        let texts = texts.iter().map(AsRef::as_ref);
        if text::is_ruling(texts.clone()) { None } else { self.add(line, texts.map(Cell::of)) }
    }

    /// Adds the rows of one of a workbook's tabs.
    #[cfg(feature = "workbooks")]
    pub fn add_tab(&mut self, name: &str, tab: &Self) {
        self.tabs.push((self.len(), name.to_owned()));
        self.add_gap();
        for row in tab.rows() {
            self.follows_gap |= row.facts.follows_gap;
            if let Some(added) = self.add(row.facts.line, row.cells()) {
                (added.width, added.is_hidden) = (row.facts.width, row.facts.is_hidden);
            }
        }
    }

    /// The name of a row's tab, if there are several.
    pub fn tab_of(&self, row: usize) -> Option<&str> {
        let later = self.tabs.partition_point(|(first, _)| *first <= row);
        Some(&self.tabs[later.checked_sub(1)?].1)
    }
}

impl<'a> Row<'a> {
    #[inline(always)]
    pub fn cell(self, column: usize) -> Cell<'a> {
        if column >= self.length {
            return Cell::default();
        }
        let (Grid { text, ends, kinds, .. }, at) =
            (self.grid, self.facts.first_cell as usize + column);
        let start = at.checked_sub(1).map_or(0, |before| ends[before]);
        let (kind, is_copy) = kinds[at];
        Cell { text: &text[start as usize..ends[at] as usize], kind, is_copy }
    }

    /// Empty if it is a copy. A merged name or date holds for each row, but a score counts once.
    #[inline(always)]
    pub fn own(self, column: usize) -> Cell<'a> {
        Some(self.cell(column)).filter(|cell| !cell.is_copy).unwrap_or_default()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell<'a>> + Clone {
        (0..self.length).map(move |column| self.cell(column))
    }

    /// Those that are neither empty nor copies.
    pub fn filled(self) -> impl Iterator<Item = Cell<'a>> + Clone {
        self.cells().filter(|cell| !cell.is_empty() && !cell.is_copy)
    }

    /// As one line of prose.
    pub fn joined(self) -> String {
        self.filled().map(|cell| cell.text).collect::<Vec<_>>().join(", ")
    }

    /// Whether it holds balls or frames, and not totals alone.
    pub fn has_marks(self) -> bool {
        let (mut telling, mut small) = (0, 0);
        let words = self.filled().flat_map(|cell| cell.text.split([' ', ',', ':', '|']));
        for word in words.filter(|word| text::is_marks(word)) {
            if word.contains(text::STRIKES) || word.len() > 1 && word.ends_with(['/', '-']) {
                telling += if word.len() > 3 { 2 } else { 1 };
            } else if word.chars().count() <= 2 && !text::is_blank(word) {
                small += 1;
            } else if word.len() >= text::FEWEST_DIGITS {
                return true;
            }
        }
        telling > 0 && telling + small > 1
            || small >= 9 && self.filled().filter(|cell| cell.whole() > Some(99)).count() < 3
    }
}
