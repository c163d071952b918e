//! Chooses a workbook's tabs, and has them read.

mod archive;
mod book;
mod ods;
mod xlsx;

use std::panic::{AssertUnwindSafe, catch_unwind};

use html_escape::decode_html_entities;
use quick_xml::events::BytesStart;

use self::book::{Book, TOO_SHORT, Tab};
use super::Host;
use crate::grid::Grid;
use crate::problem::quote;
use crate::{Reading, RowCause, SheetError, SheetOptions};

/// The most bytes that a workbook may unpack to, and that its tabs may take up as grids.
const MOST_UNPACKED_BYTES: u32 = 64_000_000;
/// The most cells that the tabs of an xls or ods workbook may span, which `calamine` lays out whole.
const MOST_CELLS: u32 = 2_000_000;

const TOO_LARGE: SheetError = SheetError::WorkbookTooLarge { limit: MOST_UNPACKED_BYTES };
const TOO_MANY_CELLS: SheetError = SheetError::TooManyCells { limit: MOST_CELLS };
const DAMAGED: SheetError = SheetError::DamagedFile {};

/// What a first reading of a tab has shown.
struct Survey<'a> {
    tab: &'a Tab,
    /// In order of weight: proven games, any games, and anything at all.
    merit: [bool; 3],
    has_games: bool,
    /// Those over the games of its first table that has any.
    headings: Vec<String>,
}

pub fn read(
    bytes: &[u8],
    options: &SheetOptions,
    host: &mut dyn Host,
) -> Result<Reading, SheetError> {
    let is_archive = bytes.len() > TOO_SHORT && bytes.starts_with(b"PK");
    let bytes = if is_archive { archive::without_timestamps(bytes)? } else { bytes.into() };
    let mut book = surviving(|| Book::open(&bytes))?;
    let tabs = book.tabs();
    let names: Vec<String> = tabs.iter().map(|tab| tab.name.clone()).collect();
    if let Some(name) = options.tab.as_ref().filter(|name| !names.contains(name)) {
        return Err(SheetError::UnknownTab { tab: quote(name), tabs: names });
    }

    // What the caller says of columns is meant for one tab, and must not make games on another.
    let unguided = SheetOptions { columns: Vec::new(), ..options.clone() };
    let is_asked_for = |tab: &Tab| options.tab.as_ref() == Some(&tab.name);
    let (mut surveys, mut grids) = (Vec::<Survey>::new(), Vec::new());
    for tab in
        tabs.iter().filter(|tab| options.all_tabs || options.tab.is_none() || is_asked_for(tab))
    {
        let surveyed = surviving(|| book.grid(&tab.name)).and_then(|grid| match tabs.len() {
            1 => Ok((Survey::unread(tab), grid)),
            _ => Ok((Survey::of(tab, &Reading::of(&grid, &unguided, &mut |_| {})?), grid)),
        });
        // A tab that cannot be read must not keep another's games out.
        let is_needed = is_asked_for(tab)
            || options.tab.is_none()
                && tab.is_visible
                && !surveys.iter().any(|survey| survey.merit[1]);
        let (survey, grid) = match surveyed {
            Err(_) if !is_needed => (Survey::unread(tab), Grid::default()),
            outcome => outcome?,
        };
        surveys.push(survey);
        grids.push(grid);
    }
    let rank = |survey: &Survey| (is_asked_for(survey.tab), survey.tab.is_visible, survey.merit);
    let chosen =
        (0..surveys.len()).rev().max_by_key(|&place| rank(&surveys[place])).ok_or(DAMAGED)?;
    let is_like = |&place: &usize| {
        let Survey { tab, merit, headings, .. } = &surveys[place];
        place == chosen || tab.is_visible && merit[1] && *headings == surveys[chosen].headings
    };
    let like: Vec<usize> = (0..surveys.len()).filter(is_like).collect();
    let read = if options.all_tabs { like.clone() } else { vec![chosen] };
    let name = |&place: &usize| surveys[place].tab.name.clone();

    let mut grid = Grid::default();
    match *read {
        [only] => grid = grids.swap_remove(only),
        _ => read.iter().for_each(|place| grid.add_tab(&name(place), &grids[*place])),
    }
    drop(grids);
    let mut reading = Reading::of(&grid, options, &mut |share| host.progress(share))?;
    let others =
        (0..surveys.len()).filter(|place| surveys[*place].has_games && !read.contains(place));
    let others: Vec<String> = others.map(|place| name(&place)).collect();
    if !others.is_empty() && options.tab.is_none() {
        reading.report(RowCause::OtherTabs { tabs: others }, 1);
    }
    reading.outline.like_tabs = like.iter().map(name).collect();
    (reading.outline.tab, reading.outline.tabs) = (Some(name(&chosen)), names);
    Ok(reading)
}

impl<'a> Survey<'a> {
    fn of(tab: &'a Tab, reading: &Reading) -> Self {
        let (tables, has_games) = (&reading.outline.tables, reading.games().len() > 0);
        let is_unsure = tables.iter().flat_map(|table| &table.columns).any(|column| column.unsure);
        let with_games = tables
            .iter()
            .find(|table| table.columns.iter().any(|column| column.role.holds_games()));
        let columns = with_games
            .into_iter()
            .flat_map(|table| &table.columns)
            .filter(|column| column.role.holds_games());
        let headings = columns
            .map(|column| column.heading.to_lowercase())
            .filter(|heading| !heading.is_empty());
        let merit = [has_games && !is_unsure, has_games, !tables.is_empty()];
        Self { tab, merit, has_games, headings: headings.collect() }
    }

    /// It may have games, for all that is known.
    fn unread(tab: &'a Tab) -> Self {
        Self { tab, merit: [false; 3], has_games: true, headings: Vec::new() }
    }
}

/// `calamine` panics on some broken files. In WebAssembly, where that cannot be caught, the caller
/// starts the module afresh.
fn surviving<T>(step: impl FnOnce() -> Result<T, SheetError>) -> Result<T, SheetError> {
    catch_unwind(AssertUnwindSafe(step)).unwrap_or(Err(DAMAGED))
}

/// By its name without a prefix.
fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let mut attributes = attributes.with_checks(false).flatten();
    let found = attributes.find(|attribute| attribute.key.local_name().into_inner() == name)?;
    Some(decode_html_entities(&found.value).into_owned())
}
