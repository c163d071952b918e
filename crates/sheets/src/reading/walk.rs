//! Goes down a grid's tables, has each read by its layout, and sees that no row is passed over.

use std::collections::HashSet;
use std::rc::Rc;

use super::{Gatherer, TOO_MANY_ROWS};
use crate::ColumnRole::{Bowler, BowlersGame, Unused};
use crate::grid::{Grid, Row};
use crate::headings::Meaning;
use crate::layouts::{self, Proof, Proposal};
use crate::problem::{RowCause, quote};
use crate::rows::Section;
use crate::tables::captions::{self, Captions};
use crate::tables::{self, Block, Table};
use crate::{SampleRow, Sheet, SheetColumn, SheetError, SheetOptions, SheetTable, text};

const MOST_NAMED_COLUMNS: usize = 30;
const SAMPLED_TABLES: usize = 100;
const FIRST_SAMPLE_ROWS: usize = 5;
const MOST_SAMPLE_ROWS: usize = 12;

/// Gives the sheet's tables and titles.
pub fn walk(
    grid: &Grid,
    options: &SheetOptions,
    found: &mut Gatherer,
) -> Result<Sheet, SheetError> {
    let (tables, blocks) = tables::cut(grid, options.rules.unwrap_or_default());
    let mut proposals: Vec<Proposal> = tables.iter().map(layouts::pick).collect();
    for &crate::ColumnChoice { table, column, role } in &options.columns {
        let proposal = proposals
            .get_mut(table as usize)
            .filter(|proposal| (column as usize) < proposal.roles.len());
        let proposal = proposal.ok_or(SheetError::NoSuchColumn { table, column })?;
        proposal.choose(&tables[table as usize], column as usize, role);
    }

    let mut outline = Sheet::default();
    let sections = sections(&tables, &mut proposals, &blocks, &mut outline, found);
    let mut readers: Vec<_> =
        tables.iter().zip(&proposals).map(|(table, proposal)| proposal.reader(table)).collect();
    for (table, section) in &sections {
        let (games, faults) = (found.games.len(), found.faults.len());
        readers[*table].iter_mut().for_each(|read| read(section, found));
        if found.is_full() {
            return Err(TOO_MANY_ROWS);
        }
        account_for(section, (games, faults), found);
        if proposals[*table].doubts.is_empty() {
            proposals[*table].doubts.append(&mut found.doubts);
        }
        found.doubts.clear();
    }

    found.faults.sort_by_key(|reported| reported.row);
    let chosen: HashSet<usize> =
        options.columns.iter().map(|choice| choice.table as usize).collect();
    for (place, (table, proposal)) in tables.iter().zip(&proposals).enumerate() {
        let doubts = if chosen.contains(&place) { &[] } else { &*proposal.doubts };
        let sample =
            if place < SAMPLED_TABLES { sample(table, proposal, found) } else { Vec::new() };
        outline.tables.push(shown(table, proposal, doubts, sample));
    }
    for (table, shown) in tables.iter().zip(&outline.tables) {
        let unsure = (1..).zip(&shown.columns).filter(|(_, column)| column.unsure);
        let name = |(number, column): (u32, &SheetColumn)| match column.heading.as_str() {
            "" => format!("#{number}"),
            heading => heading.to_owned(),
        };
        let columns: Vec<String> = unsure.take(MOST_NAMED_COLUMNS).map(name).collect();
        if !columns.is_empty() {
            found.warn(table.first_row(), RowCause::UnsureLayout { columns }.into(), None);
        }
    }
    let columns = outline.tables.last().into_iter().flat_map(|table| &table.columns);
    let unused = columns.filter(|column| column.role == Unused && !column.heading.is_empty());
    outline.unused_columns = unused.map(|column| column.heading.clone()).collect();
    if found.is_full() { Err(TOO_MANY_ROWS) } else { Ok(outline) }
}

/// Parts the blocks at their captions, and gives each part its table and what the lines above it say.
fn sections<'a>(
    tables: &[Table<'a>],
    proposals: &mut [Proposal],
    blocks: &[Block],
    outline: &mut Sheet,
    found: &mut Gatherer,
) -> Vec<(usize, Section<'a>)> {
    let (mut sections, mut captions, mut tab) =
        (Vec::<(usize, Section)>::new(), Captions::default(), None);
    // Each caption in a table, with whether it was understood, and whether it may be a name.
    let mut inside = Vec::new();
    for Block { table: place, titles, rows } in blocks {
        let (table, roles, mut follows_title) = (&tables[*place], &proposals[*place].roles, false);
        let grid = table.grid;
        let mut read = |row: Row, captions: &mut Captions, is_caption: bool| {
            if let Some(name) =
                grid.tab_of(row.index).filter(|name| tab.replace(*name) != Some(name))
            {
                *captions = Captions::default();
                match roles.contains(&Bowler) || name.contains(char::is_numeric) {
                    true => captions.begin_week(name),
                    false => captions.read_name(name),
                }
                captions.read_date(name);
            }
            is_caption && captions.read(row)
        };
        for row in titles.clone().map(|row| grid.row(row)) {
            read(row, &mut captions, true);
            outline.title_lines.push(row.facts.line);
        }
        // A header's first cell may hold the night's date, or a scorecard's bowler.
        if let Some(corner) =
            table.headings.first().filter(|corner| corner.meaning == Meaning::Unknown)
        {
            read(grid.row(rows.start.saturating_sub(1)), &mut captions, false);
            if !roles.first().is_some_and(|role| role.holds_games())
                && !captions.read_date(corner.text)
                && table.contents[0].filled == table.contents[0].row_labels
            {
                captions.read_name(corner.text);
            }
        }
        for row in rows.clone().map(|row| grid.row(row)) {
            let is_caption =
                if grid.is_diary { row.length == 1 } else { captions::is_caption(row, roles) };
            let name = is_caption.then(|| captions.lone_name.clone());
            let is_understood = read(row, &mut captions, is_caption);
            if let Some(name) = name {
                inside.push((*place, row, is_understood, captions.lone_name != name));
                let is_apart =
                    (row.index..rows.end).take(2).any(|row| grid.row(row).facts.follows_gap);
                follows_title = !is_understood && is_apart && row.index > rows.start;
            } else if let Some((_, open)) = sections.last_mut().filter(|(_, open)| {
                open.rows.end == row.index && grid.tab_of(row.index) == grid.tab_of(open.rows.start)
            }) {
                open.rows.end += 1;
            } else {
                captions.is_date_used = true;
                let (rows, captions) = (row.index..row.index + 1, Rc::new(captions.clone()));
                sections.push((*place, Section { grid, rows, captions, follows_title }));
            }
        }
    }

    let lone_names = || {
        sections
            .iter()
            .map(|(_, section)| &section.captions.lone_name)
            .filter(|name| !name.is_empty())
    };
    let has_several = lone_names().min() != lone_names().max();
    let takes_names: Vec<bool> = tables
        .iter()
        .zip(proposals)
        .map(|(table, proposal)| takes_lone_names(table, proposal, has_several))
        .collect();
    for (_, section) in sections
        .iter_mut()
        .filter(|(table, section)| takes_names[*table] && section.captions.bowler.is_empty())
    {
        let captions = Rc::make_mut(&mut section.captions);
        captions.bowler.clone_from(&captions.lone_name);
    }
    for (table, row, is_understood, is_name) in inside {
        let is_understood = is_understood || is_name && takes_names[table];
        let is_prose = tables[table].grid.is_diary
            && !row.cell(0).text.split(|c: char| !c.is_numeric()).any(text::is_likely_score);
        match tables[table].header {
            None if is_understood || is_prose => outline.title_lines.push(row.facts.line),
            Some(_) if is_understood => found.warn(row, RowCause::CaptionRow {}.into(), None),
            _ => found.skip(row, RowCause::NoGame {}),
        }
    }
    sections
}

/// A line that holds only a name says whose the rows below are, if they have no names of their own.
/// One such line may be any title, and over totals so may several.
fn takes_lone_names(table: &Table, proposal: &mut Proposal, has_several: bool) -> bool {
    let roles = &proposal.roles;
    let with_role = |role| (0..roles.len()).filter(move |&column| roles[column] == role);
    let is_named = with_role(Bowler).any(|column| table.contents[column].filled > 0)
        || with_role(BowlersGame).count() > 0;
    let is_scorecard = proposal.proof == Proof::Balls
        && table.contents.iter().any(|contents| contents.row_labels > 0);
    let is_sure = is_scorecard || with_role(Bowler).count() > 0 && !table.grid.is_diary;
    let takes_names = !is_named && !table.grid.is_diary && (is_sure || has_several);
    if takes_names && !is_sure && proposal.proof < Proof::Balls {
        proposal.doubts.extend(proposal.game_columns());
    }
    takes_names
}

/// Reports each of a section's rows that gave nothing, and what is to be said of the rows as written.
fn account_for(section: &Section, (games, faults): (usize, usize), found: &mut Gatherer) {
    #[derive(Clone, Copy, PartialEq)]
    enum Fate {
        PassedOver,
        Used,
        Games,
    }
    found.games[games..].sort_by_key(|game| game.row);
    let mut fates = vec![Fate::PassedOver; section.rows.len()];
    let place = |row: u32| row as usize - section.rows.start;
    found.games[games..]
        .iter()
        .filter(|game| game.total.is_some())
        .for_each(|game| fates[place(game.row)] = Fate::Games);
    found.used_rows.drain(..).for_each(|row| fates[place(row)] = Fate::Used);
    for reported in &found.faults[faults..] {
        let fate = &mut fates[place(reported.row)];
        *fate = if *fate == Fate::PassedOver { Fate::Used } else { *fate };
    }
    let mut was_repeated = false;
    for (row, fate) in section.rows().zip(fates) {
        let above = section.row(row.index.wrapping_sub(1));
        let is_repeated =
            fate == Fate::Games && above.is_some_and(|above| above.cells().eq(row.cells()));
        if fate == Fate::PassedOver {
            found.skip(row, RowCause::NoGame {});
        } else if !std::mem::replace(&mut was_repeated, is_repeated) && is_repeated {
            found.warn(row, RowCause::RepeatedRow {}.into(), None);
        }
        if row.facts.has_stray_quote {
            found.warn(row, RowCause::StrayQuote {}.into(), None);
        }
        if row.facts.is_hidden && !above.is_some_and(|above| above.facts.is_hidden) {
            let below = (row.index..).map_while(|row| section.row(row));
            let rows = below.take_while(|row| row.facts.is_hidden).count() as u32;
            found.warn(row, RowCause::HiddenRows { rows }.into(), None);
        }
    }
}

/// A table's first rows, and the first that have a problem. The problems are in order.
fn sample(table: &Table, proposal: &Proposal, found: &Gatherer) -> Vec<SampleRow> {
    let rows = table.blocks.iter().cloned().flatten().map(|row| table.grid.row(row));
    let has_problem = |row: &Row| {
        found.faults.binary_search_by_key(&(row.index as u32), |reported| reported.row).is_ok()
    };
    let rows = rows.filter(|row| !table.grid.is_diary || row.length > 1);
    let shown = rows.enumerate().filter(|(place, row)| {
        *place < FIRST_SAMPLE_ROWS && !proposal.roles.is_empty() || has_problem(row)
    });
    let as_written = |(_, row): (usize, Row)| {
        let cells =
            (0..table.headings.len().max(row.length)).map(|column| quote(row.cell(column).text));
        SampleRow { line: row.facts.line, cells: cells.collect() }
    };
    shown.take(MOST_SAMPLE_ROWS).map(as_written).collect()
}

fn shown(
    table: &Table,
    proposal: &Proposal,
    doubts: &[usize],
    sample: Vec<SampleRow>,
) -> SheetTable {
    let column = |(heading, &role): (&crate::headings::Heading, _)| {
        let heading = quote([heading.above, heading.text].join(" ").trim());
        SheetColumn { heading, role, unsure: false }
    };
    let mut columns: Vec<_> = table.headings.iter().zip(&proposal.roles).map(column).collect();
    doubts.iter().for_each(|&column| columns[column].unsure = true);
    SheetTable { line: table.first_row().facts.line, columns, sample }
}
