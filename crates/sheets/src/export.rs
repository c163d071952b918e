//! Writes games as CSV that a spreadsheet leaves as it is, and that reads back whole.

use csv_core::{QuoteStyle, WriterBuilder};

use crate::rows::leaves;
use crate::text;
use pins_and_paws::bowling::{FRAMES, Game, Rules, Scoring};
use pins_and_paws::calendar::Day;

pub const HEADER: &str = "Bowler,Date,Label,Score,Handicap,Marks,Leaves,Scoring,No-tap,\
    Series ID,Game no,Centre,Lanes,Oil,Ball,Note";

/// A finished game, to be written.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "each field is the column of that name")]
pub struct SheetRow<'a> {
    pub bowler: &'a str,
    pub date: Option<Day>,
    pub label: &'a str,
    pub score: u16,
    pub handicap: u16,
    /// Absent where only the score is known.
    pub game: Option<&'a Game>,
    pub rules: Rules,
    /// What the games that were bowled together share.
    pub series: Option<u32>,
    /// The game's place among them, from 1.
    pub number: Option<u8>,
    pub centre: &'a str,
    pub lanes: &'a str,
    pub oil: &'a str,
    pub ball: &'a str,
    pub note: &'a str,
    /// The team of a Baker game, and who bowled each of its frames.
    pub baker: Option<(&'a str, [&'a str; FRAMES as usize])>,
}

/// The header, and these rows. The columns of Baker games are there only if there is such a game.
pub fn write_sheet<'a>(rows: impl IntoIterator<Item = SheetRow<'a>>) -> String {
    let rows: Vec<_> = rows.into_iter().collect();
    let has_baker = rows.iter().any(|row| row.baker.is_some());
    // The byte-order mark tells Excel that the text is UTF-8.
    let mut sheet = format!("\u{feff}{HEADER}");
    if has_baker {
        sheet.push_str(",Team");
        sheet.extend((1..=FRAMES).map(|frame| format!(",Frame {frame} bowler")));
    }
    for row in rows {
        let (team, bowlers) = row.baker.unwrap_or_default();
        let baker = [team].into_iter().chain(bowlers).filter(|_| has_baker).map(guarded);
        let fields: Vec<_> =
            row.cells().into_iter().chain(baker).map(|cell| csv_field(&cell)).collect();
        sheet.push_str("\r\n");
        sheet.push_str(&fields.join(","));
    }
    sheet + "\r\n"
}

/// Any rows of text and whole numbers, written in the same way.
pub fn write_table(header: &[String], rows: &[Vec<String>]) -> String {
    let field = |cell: &String| {
        if cell.parse::<i32>().is_ok() { cell.clone() } else { csv_field(&guarded(cell)) }
    };
    let line = |row: &Vec<String>| row.iter().map(field).collect::<Vec<_>>().join(",") + "\r\n";
    [format!("\u{feff}{}\r\n", header.join(","))].into_iter().chain(rows.iter().map(line)).collect()
}

impl SheetRow<'_> {
    /// One for each of the [`HEADER`]'s columns.
    pub(crate) fn cells(&self) -> [String; 16] {
        let Self { bowler, date, label, score, handicap, game, rules, .. } = *self;
        [
            guarded(bowler),
            date.map(|day| day.to_string()).unwrap_or_default(),
            guarded(label),
            score.to_string(),
            handicap.to_string(),
            game.map(marks).unwrap_or_default(),
            game.map(leaves::write).unwrap_or_default(),
            match rules.scoring {
                Scoring::Traditional => "traditional".to_owned(),
                _ => "current-frame".to_owned(),
            },
            rules.no_tap.map_or("no".to_owned(), |count| u8::from(count).to_string()),
            self.series.map(|series| series.to_string()).unwrap_or_default(),
            self.number.map(|number| number.to_string()).unwrap_or_default(),
            guarded(self.centre),
            guarded(self.lanes),
            guarded(self.oil),
            guarded(self.ball),
            guarded(self.note),
        ]
    }
}

/// A cell that starts with `-` would be a formula.
fn marks(game: &Game) -> String {
    let marks = game.to_string();
    marks.strip_prefix('-').map_or_else(|| marks.clone(), |rest| format!("0{rest}"))
}

fn guarded(name: &str) -> String {
    let guard = if text::needs_guard(name) { "'" } else { "" };
    format!("{guard}{name}")
}

/// Text as one field of a row, whichever of the usual separators the row is split at.
fn csv_field(text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    let has_other_separator = text.contains([';', '|', '\t']);
    let style = if has_other_separator { QuoteStyle::Always } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(style).build();
    let mut field = vec![0; 2 * text.len() + 2];
    let (_, _, length) = writer.field(text.as_bytes(), &mut field);
    let (_, closing) = writer.finish(&mut field[length..]);
    String::from_utf8_lossy(&field[..length + closing]).into_owned()
}
