//! Chooses a workbook's tab, and has it read as text.

mod archive;
mod book;
mod grid;
mod ods;

use self::book::{Book, Tab};
use super::{Decoded, Host, SheetError};
use crate::league::sheet::problem::{Fault, RowCause, quote};
use crate::league::sheet::{Sheet, SheetOptions};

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
) -> Result<Sheet, SheetError> {
    let mut book = Book::open(bytes)?;
    let tabs = book.tabs();
    let names: Vec<String> = tabs.iter().map(|tab| tab.name.clone()).collect();
    let mut read_tab = |name: &str, options: &SheetOptions| {
        let decoded = Decoded::made(book.text_of(name)?, grid::SEPARATOR).with_accents_joined(host);
        let sheet = decoded.read(options, &mut |share| host.progress(share))?;
        Ok(Sheet { tab: Some(name.to_owned()), ..sheet })
    };
    let sheet = match &options.tab {
        Some(name) if names.contains(name) => read_tab(name, options)?,
        Some(name) => return Err(SheetError::UnknownTab { tab: quote(name), tabs: names }),
        None => read_likeliest(&tabs, options, &mut read_tab)?,
    };
    Ok(Sheet { tabs: names, ..sheet })
}

type ReadTab<'a> = dyn FnMut(&str, &SheetOptions) -> Result<Sheet, SheetError> + 'a;

/// Reads the first visible tab that has games, or else the first that has anything.
fn read_likeliest(
    tabs: &[Tab],
    options: &SheetOptions,
    read_tab: &mut ReadTab,
) -> Result<Sheet, SheetError> {
    // What the caller says of columns is meant for one tab, and must not make games on another.
    let unguided = SheetOptions { columns: Vec::new(), ..options.clone() };
    let merit = |sheet: &Sheet| {
        let has_games = !sheet.games.is_empty();
        (has_games, has_games || !sheet.problems.is_empty() || !sheet.tables.is_empty())
    };
    let (mut best, mut others) = (None::<Sheet>, Vec::new());
    for Tab { name, is_visible } in tabs {
        let sheet = match read_tab(name, &unguided) {
            Err(SheetError::NotASheet { .. }) => continue,
            // A tab that cannot be read must not keep an earlier one's games out.
            Err(_) if !is_visible || best.as_ref().is_some_and(|best| merit(best).0) => {
                others.push(name.clone());
                continue;
            }
            outcome => outcome?,
        };
        if *is_visible && best.as_ref().is_none_or(|best| merit(&sheet) > merit(best)) {
            best = Some(sheet);
        } else if merit(&sheet).0 {
            others.push(name.clone());
        }
    }
    let mut sheet = best.ok_or(DAMAGED)?;
    if let Some(name) = sheet.tab.clone().filter(|_| !options.columns.is_empty()) {
        sheet = read_tab(&name, options)?;
    }
    if !others.is_empty() {
        sheet
            .problems
            .insert(0, Fault::from(RowCause::OtherTabs { tabs: others }).on_line(1, false));
    }
    Ok(sheet)
}
