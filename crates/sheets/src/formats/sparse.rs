//! Lays out cells that come in any order, and may be merged, as workbooks and web pages have them.

use std::iter::repeat_n;
use std::ops::{Range, RangeInclusive};

use super::encoding::composed;
use crate::grid::{Cell, Grid, Kind, MOST_ROWS};
use crate::{MAX_SHEET_BYTES, MAX_SHEET_ROWS, SheetError};

/// Rows are as wide as the widest, as in a saved CSV, but not out to a stray cell past this column.
const WIDEST: u32 = 256;
/// What a merged cell's copy counts for, besides its text.
const COPY_BYTES: usize = 16;

/// A row and a column, from 0.
pub type Place = (u32, u32);

#[derive(Clone, Default)]
pub struct SparseCells {
    /// The text of all cells, end to end.
    texts: String,
    cells: Vec<(Place, Range<u32>, Kind, bool)>,
    /// The first and last cell of each merged region.
    pub merged: Vec<(Place, Place)>,
    /// The rows that stand apart from the one before, in order.
    pub gaps: Vec<u32>,
    /// In order.
    pub hidden_rows: Vec<RangeInclusive<u32>>,
    /// What the grid will take up, with a byte for each empty cell.
    pub bytes: usize,
}

impl SparseCells {
    pub fn add(&mut self, place: Place, cell: Cell) -> Result<(), SheetError> {
        if !cell.is_empty() {
            let start = self.texts.len() as u32;
            self.texts.push_str(&composed(cell.text.into()));
            self.cells.push((place, start..self.texts.len() as u32, cell.kind, false));
        }
        self.spend(cell.text.len())
    }

    pub fn spend(&mut self, bytes: usize) -> Result<(), SheetError> {
        self.bytes = self.bytes.saturating_add(bytes);
        let too_large = SheetError::SheetTooLarge { limit: MAX_SHEET_BYTES };
        (self.bytes <= MAX_SHEET_BYTES as usize).then_some(()).ok_or(too_large)
    }

    /// A row's line is one more than its number. Where `is_ruled`, a row that is passed over is a gap.
    pub fn grid(&mut self, is_ruled: bool) -> Result<Grid, SheetError> {
        self.cells.sort_by_key(|&(place, ..)| place);
        let columns = self.cells.iter().map(|&((_, column), ..)| column);
        let width = columns.filter(|&column| column < WIDEST).max().map_or(0, |last| last + 1);
        self.fill_merged(width)?;
        let mut cells = std::mem::take(&mut self.cells);
        cells.sort_by_key(|&(place, ..)| place);
        cells.dedup_by_key(|&mut (place, ..)| place);

        let (mut grid, mut next_row) = (Grid::default(), 0);
        for row in cells.chunk_by(|one, other| one.0.0 == other.0.0) {
            let (number, last_column) = row[row.len() - 1].0;
            self.spend(last_column.max(width) as usize)?;
            if grid.len() > MOST_ROWS {
                return Err(SheetError::TooManyRows { limit: MAX_SHEET_ROWS });
            } else if is_ruled && number > next_row || self.gaps.binary_search(&number).is_ok() {
                grid.add_gap();
            }
            next_row = number.saturating_add(1);
            let mut next_column = 0;
            let laid_out =
                row.iter().flat_map(|&((_, column), Range { start, end }, kind, is_copy)| {
                    let empty = column - std::mem::replace(&mut next_column, column + 1);
                    let cell =
                        Cell { text: &self.texts[start as usize..end as usize], kind, is_copy };
                    repeat_n(Cell::default(), empty as usize).chain([cell])
                });
            if let Some(added) = grid.add(next_row, laid_out) {
                let hidden = self.hidden_rows.partition_point(|rows| *rows.end() < number);
                added.is_hidden =
                    self.hidden_rows.get(hidden).is_some_and(|rows| rows.contains(&number));
                added.width = added.width.max(width as u16);
            }
        }
        Ok(grid)
    }

    /// The cells are in order. A region is filled only as far as other cells reach.
    fn fill_merged(&mut self, width: u32) -> Result<(), SheetError> {
        let (count, last_row) = (self.cells.len(), self.cells.last().map_or(0, |last| last.0.0));
        for (first, last) in std::mem::take(&mut self.merged) {
            let found = self.cells[..count].binary_search_by_key(&first, |&(place, ..)| place);
            let Ok((_, text, kind, _)) = found.map(|found| self.cells[found].clone()) else {
                continue;
            };
            for row in first.0..=last.0.min(last_row) {
                self.spend(1)?;
                for column in first.1..last.1.saturating_add(1).min(width) {
                    self.spend(text.len() + COPY_BYTES)?;
                    self.cells.push(((row, column), text.clone(), kind, true));
                }
            }
        }
        Ok(())
    }
}
