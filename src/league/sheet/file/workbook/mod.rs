//! Chooses a workbook's tab, and has it read as text.

mod archive;
mod book;
mod grid;
mod ods;

use std::panic::{AssertUnwindSafe, catch_unwind};

use self::book::{Book, Tab};
use super::{Decoded, Host, SheetError};
use crate::league::sheet::problem::{RowCause, quote};
use crate::league::sheet::{Reading, SheetOptions};

/// The most bytes that a workbook may unpack to, and that its tabs may make as text.
const MOST_UNPACKED_BYTES: u32 = 64_000_000;
/// The most cells that the tabs of an xls or ods workbook may span, which `calamine` lays out whole.
const MOST_CELLS: u32 = 2_000_000;

const TOO_LARGE: SheetError = SheetError::WorkbookTooLarge { limit: MOST_UNPACKED_BYTES };
const TOO_MANY_CELLS: SheetError = SheetError::TooManyCells { limit: MOST_CELLS };
const DAMAGED: SheetError = SheetError::DamagedFile {};

pub(super) fn read(
    bytes: &[u8],
    options: &SheetOptions,
    host: &mut dyn Host,
) -> Result<Reading, SheetError> {
    let mut book = surviving(|| Book::open(bytes))?;
    let tabs = book.tabs();
    let names: Vec<String> = tabs.iter().map(|tab| tab.name.clone()).collect();
    let mut read_tab = |name: &str, options: &SheetOptions| {
        let text = surviving(|| book.text_of(name))?;
        let decoded = Decoded::made(text, grid::SEPARATOR).normalised();
        let mut reading = decoded.read(options, &mut |share| host.progress(share))?;
        reading.outline.tab = Some(name.to_owned());
        Ok(reading)
    };
    let mut reading = match &options.tab {
        Some(name) if names.contains(name) => read_tab(name, options)?,
        Some(name) => return Err(SheetError::UnknownTab { tab: quote(name), tabs: names }),
        None => read_likeliest(&tabs, options, &mut read_tab)?,
    };
    reading.outline.tabs = names;
    Ok(reading)
}

/// `calamine` panics on some broken files. In WebAssembly, where that cannot be caught, the caller
/// starts the module afresh.
fn surviving<T>(step: impl FnOnce() -> Result<T, SheetError>) -> Result<T, SheetError> {
    catch_unwind(AssertUnwindSafe(step)).unwrap_or(Err(DAMAGED))
}

type ReadTab<'a> = dyn FnMut(&str, &SheetOptions) -> Result<Reading, SheetError> + 'a;

/// Reads the first visible tab that has games, or else the first that has anything.
fn read_likeliest(
    tabs: &[Tab],
    options: &SheetOptions,
    read_tab: &mut ReadTab,
) -> Result<Reading, SheetError> {
    // What the caller says of columns is meant for one tab, and must not make games on another.
    let unguided = SheetOptions { columns: Vec::new(), ..options.clone() };
    let has_games = |reading: &Reading| reading.games().len() > 0;
    let merit = |reading: &Reading| {
        let is_blank = reading.problems().len() == 0 && reading.outline.tables.is_empty();
        (has_games(reading), has_games(reading) || !is_blank)
    };
    let (mut best, mut others) = (None::<Reading>, Vec::new());
    for Tab { name, is_visible } in tabs {
        let reading = match read_tab(name, &unguided) {
            Err(SheetError::NotASheet { .. }) => continue,
            // A tab that cannot be read must not keep an earlier one's games out.
            Err(_) if !is_visible || best.as_ref().is_some_and(has_games) => {
                others.push(name.clone());
                continue;
            }
            outcome => outcome?,
        };
        if *is_visible && best.as_ref().is_none_or(|best| merit(&reading) > merit(best)) {
            best = Some(reading);
        } else if has_games(&reading) {
            others.push(name.clone());
        }
    }
    let mut reading = best.ok_or(DAMAGED)?;
    if let Some(name) = reading.outline.tab.clone().filter(|_| !options.columns.is_empty()) {
        reading = read_tab(&name, options)?;
    }
    if !others.is_empty() {
        reading.report(RowCause::OtherTabs { tabs: others }, 1, false);
    }
    Ok(reading)
}
