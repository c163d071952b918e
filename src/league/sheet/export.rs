//! Writes games as CSV that a spreadsheet leaves as it is, and that reads back whole.

use super::{cell, leaves};
use crate::bowling::{Game, Scoring};
use crate::league::night::Night;
use crate::league::night::NightGame;

/// The byte-order mark tells Excel that the text is UTF-8.
const HEADER: &str = "\u{feff}Bowler,Date,Label,Score,Handicap,Marks,Leaves,Scoring,No-tap\r\n";

/// One row for each of these games that was bowled to its end.
pub fn write_sheet<'a>(games: impl IntoIterator<Item = (&'a Night, NightGame<'a>)>) -> String {
    let mut sheet = String::from(HEADER);
    for (night, NightGame { name, entry, .. }) in games {
        let Some(score) = entry.final_score() else { continue };
        let rules = night.rules();
        let cells = [
            text(name),
            night.date().unwrap_or_default().to_owned(),
            text(night.label()),
            score.to_string(),
            entry.handicap.to_string(),
            entry.game().map(marks).unwrap_or_default(),
            entry.game().map(leaves::write).unwrap_or_default(),
            match rules.scoring {
                Scoring::Traditional => "traditional".to_owned(),
                Scoring::CurrentFrame => "current-frame".to_owned(),
            },
            rules.no_tap.map_or("no".to_owned(), |count| u8::from(count).to_string()),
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
    if name.contains([',', ';', '|', '"']) {
        format!("\"{guard}{}\"", name.replace('"', "\"\""))
    } else {
        format!("{guard}{name}")
    }
}
