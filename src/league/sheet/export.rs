//! Writes games as CSV that a spreadsheet leaves as it is, and that reads back whole.

use csv_core::{QuoteStyle, WriterBuilder};

use super::cell;
use super::row::leaves;
use crate::bowling::{Game, Rules, Scoring};
use crate::calendar::Day;

/// The byte-order mark tells Excel that the text is UTF-8.
const HEADER: &str = "\u{feff}Bowler,Date,Label,Score,Handicap,Marks,Leaves,Scoring,No-tap,\
    Series ID,Game no,Centre,Lanes,Oil,Ball,Note\r\n";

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
}

/// The header, and these rows.
pub fn write_sheet<'a>(rows: impl IntoIterator<Item = SheetRow<'a>>) -> String {
    let mut sheet = String::from(HEADER);
    for row @ SheetRow { bowler, date, label, score, handicap, game, rules, .. } in rows {
        let cells = [
            text(bowler),
            date.map(|day| day.to_string()).unwrap_or_default(),
            text(label),
            score.to_string(),
            handicap.to_string(),
            game.map(marks).unwrap_or_default(),
            game.map(leaves::write).unwrap_or_default(),
            match rules.scoring {
                Scoring::Traditional => "traditional".to_owned(),
                Scoring::CurrentFrame => "current-frame".to_owned(),
            },
            rules.no_tap.map_or("no".to_owned(), |count| u8::from(count).to_string()),
            row.series.map(|series| series.to_string()).unwrap_or_default(),
            row.number.map(|number| number.to_string()).unwrap_or_default(),
            text(row.centre),
            text(row.lanes),
            text(row.oil),
            text(row.ball),
            text(row.note),
        ];
        sheet.push_str(&cells.join(","));
        sheet.push_str("\r\n");
    }
    sheet
}

/// A cell that starts with `-` would be a formula.
fn marks(game: &Game) -> String {
    let marks = game.to_string();
    marks.strip_prefix('-').map_or_else(|| marks.clone(), |rest| format!("0{rest}"))
}

fn text(name: &str) -> String {
    let guard = if cell::needs_guard(name) { "'" } else { "" };
    csv_field(&format!("{guard}{name}"))
}

/// Text as one field of a row, whichever of the usual separators the row is split at.
pub fn csv_field(text: &str) -> String {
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
