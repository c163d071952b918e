//! Records of `key: value` lines, as YAML has them, where a name or a date comes after the score.

use super::sparse::SparseCells;
use crate::ColumnRole::{Bowler, Date};
use crate::grid::{Cell, Grid};
use crate::headings::{Meaning, meaning_of};
use crate::text::{lines, trim};

const MOST_KEYS: usize = 60;

/// A record begins at a dash, or else after an empty line. The keys are the header, on the line above
/// the first. Any other text is better read line by line.
pub fn grid(source: &str) -> Option<Grid> {
    let has_dashes = lines(source).take(20).any(|(_, text)| trim(text).starts_with("- "));
    let (mut cells, mut keys, mut used) = (SparseCells::default(), Vec::new(), 0_u64);
    let (mut header, mut row, mut follows_gap) = (None, 0, true);
    let (mut has_value, mut has_late_label) = (false, false);
    for (line, text) in lines(source).map(|(line, text)| (line - 1, trim(text))) {
        let begins = if has_dashes { text.starts_with("- ") } else { follows_gap };
        follows_gap = text.is_empty();
        if follows_gap {
            continue;
        } else if begins {
            (row, used, has_value) = (line.max(row + 1), 0, false);
            header = header.or(Some(row - 1));
        }
        let Some(header) = header else {
            // The header takes the place of the list's own key.
            cells.add((line, 0), Cell::of(if text.ends_with(':') { "" } else { text })).ok()?;
            continue;
        };
        let (key, value) = text.trim_start_matches("- ").split_once(':')?;
        let is_label = matches!(meaning_of(key), Meaning::Holds(Bowler | Date));
        (has_late_label, has_value) =
            (has_late_label || is_label && has_value, has_value || !is_label);
        let column = keys.iter().position(|&known| known == key).unwrap_or(keys.len());
        if column == keys.len() {
            (column < MOST_KEYS).then(|| keys.push(key))?;
            cells.add((header, column as u32), Cell::of(trim(key))).ok()?;
        }
        used = (used >> column & 1 == 0).then_some(used | 1 << column)?;
        cells
            .add((row, column as u32), Cell::of(trim(value).trim_matches(['"', '\'', '[', ']'])))
            .ok()?;
    }
    has_late_label.then(|| cells.grid(false).ok())?
}
