//! Goes down a grid's tables, and gives each row what the rows around it say of it.

mod figures;
mod team_rows;
mod written_once;

use std::borrow::Cow;
use std::collections::HashMap;

use self::written_once::WrittenOnce;
use super::captions::{Captions, lone_name};
use super::columns::{Columns, Field, Heading, Role};
use super::grid::{Grid, Parting, Row};
use super::problem::{RowCause, quote};
use super::reading::Gatherer;
use super::row::{self, Entry, Plan, Spans, bare, headed};
use super::summary::Likeness;
use super::tables::{self, Block, Table, is_caption};
use super::{ColumnChoice, SheetError, SheetOptions, cell, dates, outline};
use crate::bowling::Rules;

const ROWS_BETWEEN_REPORTS: usize = 1000;
/// Looking for teams takes a pass down the whole block for each side.
const MOST_SIDES_WITH_TEAMS: usize = 64;
const ROWS_JUDGED: usize = 60;

/// Hands every row of the grid to `found`, in the file's order.
pub(super) fn walk(
    grid: &Grid,
    options: &SheetOptions,
    found: &mut Gatherer,
    progress: &mut dyn FnMut(f64),
) -> Result<(), SheetError> {
    let tables = tables::find(grid);
    let mut choices = HashMap::<usize, Vec<ColumnChoice>>::new();
    options.columns.iter().for_each(|&it| choices.entry(it.table as usize).or_default().push(it));
    let mut blocks: Vec<(usize, &Block)> = tables
        .iter()
        .enumerate()
        .flat_map(|(place, it)| it.blocks.iter().map(move |it| (place, it)))
        .collect();
    blocks.sort_by_key(|(_, block)| block.rows.start);

    let rules = options.rules.unwrap_or_default();
    let mut walk = Walk {
        grid,
        rules,
        found,
        progress,
        captions: Captions::default(),
        has_lone_names: has_lone_names(grid),
    };
    let mut open = HashMap::new();
    for (place, block) in blocks {
        let table = &tables[place];
        let judged = open
            .entry(place)
            .or_insert_with(|| walk.judge(table, choices.get(&place).map_or(&[], Vec::as_slice)));
        walk.read(place, block, judged)?;
        if table.blocks.last().is_some_and(|last| std::ptr::eq(last, block)) {
            open.remove(&place);
        }
    }
    let has_column = |it: &&ColumnChoice| {
        found
            .tables
            .get(it.table as usize)
            .is_some_and(|table| (it.column as usize) < table.columns.len())
    };
    match options.columns.iter().find(|it| !has_column(it)) {
        Some(&ColumnChoice { table, column, .. }) => {
            Err(SheetError::NoSuchColumn { table, column })
        }
        None => Ok(()),
    }
}

struct Walk<'w, 'a> {
    grid: &'a Grid,
    rules: Rules,
    found: &'w mut Gatherer,
    progress: &'w mut dyn FnMut(f64),
    captions: Captions,
    has_lone_names: bool,
}

/// A table whose columns have their roles. It has none if each row is read by its own shape.
struct Judged<'a> {
    columns: Columns<'a>,
    /// By part.
    written_once: Vec<WrittenOnce>,
}

/// One part of a table, on its way down a block.
struct Side<'a> {
    plan: Plan<'a>,
    written_once: WrittenOnce,
    team_rows: Vec<bool>,
    last: Last<'a>,
}

/// What the nearest rows above have written.
#[derive(Default)]
struct Last<'a> {
    bowler: String,
    date: Cow<'a, str>,
}

impl<'a> Walk<'_, 'a> {
    fn judge(&mut self, table: &Table, choices: &[ColumnChoice]) -> Judged<'a> {
        let (grid, block) = (self.grid, &table.blocks[0]);
        let mut columns = Columns { all: Vec::new(), parts: Vec::new() };
        if table.has_header() || self.is_of_totals(table) {
            columns = Columns::of(grid, table, self.rules, choices);
        }
        let spans = Spans::of(block.above(grid), &columns.all);
        let plans: Vec<Plan> =
            columns.parts.iter().map(|part| Plan::of(&columns.all, part, &spans)).collect();
        let mut written_once: Vec<_> =
            plans.iter().map(|plan| WrittenOnce::of(plan, table.rows(grid))).collect();
        if grid.parting == Parting::Diary {
            written_once.fill(WrittenOnce { bowler: false, date: true });
        } else if self.has_lone_names
            && choices.is_empty()
            && !plans.iter().any(Plan::names_bowlers)
        {
            columns.all.iter_mut().filter(|it| it.holds_games()).for_each(|it| it.is_unsure = true);
        }
        let line = grid.row(block.header.unwrap_or(block.rows.start)).line;
        self.found.add_table(outline::table(line, &columns.all));
        Judged { columns, written_once }
    }

    /// Whether rows with no header have more figures than a row can explain for itself.
    fn is_of_totals(&self, table: &Table) -> bool {
        let rows = || table.rows(self.grid).take(ROWS_JUDGED).filter(|&row| !is_caption(row));
        let is_unread = |row: &Row| {
            row.filled().any(cell::is_likely_score)
                && !bare::read(&row.cells().collect::<Vec<_>>(), self.rules)
                    .only_score()
                    .is_some_and(Result::is_ok)
        };
        self.grid.parting == Parting::Diary
            || !rows().any(row::has_marks) && rows().filter(is_unread).count() * 2 > rows().count()
    }

    fn read(&mut self, table: usize, block: &Block, judged: &Judged<'a>) -> Result<(), SheetError> {
        let (grid, Columns { all, parts }) = (self.grid, &judged.columns);
        let spans = Spans::of(block.above(grid), all);
        let side = |(place, (part, &written_once))| {
            let plan = Plan::of(all, part, &spans);
            let rows = block.rows.clone().take_while(|_| place < MOST_SIDES_WITH_TEAMS);
            let team_rows = team_rows::find(&plan, rows.map(|it| grid.row(it)));
            Side { plan, written_once, team_rows, last: Last::default() }
        };
        let mut sides: Vec<Side> =
            parts.iter().zip(&judged.written_once).enumerate().map(side).collect();
        if sides.iter().any(|side| side.plan.has_games()) {
            sides.retain(|side| side.plan.has_games());
        } else {
            sides.truncate(1);
        }
        let takes_names =
            self.has_lone_names && !sides.iter().any(|side| side.plan.names_bowlers());
        for row in block.captions.clone().map(|index| grid.row(index)) {
            self.take_caption(row, takes_names);
            self.found.add_title(row.line);
        }

        let corner =
            block.header.map(|index| grid.row(index).cell(0)).filter(|_| !all[0].holds_games());
        if let Some(date) = corner.and_then(|text| Some(&text[dates::find(text)?])) {
            self.captions.date = date.to_owned();
        }

        let mut last = Last::default();
        let mut has_begun = block.header.is_some();
        for (place, row) in block.rows.clone().map(|index| grid.row(index)).enumerate() {
            let is_dashes = place == 0 && has_begun && row.cells().all(cell::is_blank);
            let may_be_caption = is_caption(row) && !is_empty_game(row, sides.first());
            if may_be_caption
                && (self.take_caption(row, takes_names)
                    || grid.parting == Parting::Diary && !hides_score(row)
                    || !has_begun && !sides.is_empty() && !hides_score(row))
            {
                self.found.add_title(row.line);
                sides.iter_mut().for_each(|side| side.last.date = Cow::default());
                last.date = Cow::default();
            } else if grid.parting == Parting::Diary && row.len() == 1 {
                self.found.add_problem(RowCause::NoGame {}, row.line);
            } else if sides.is_empty() {
                let entry = bare::read(&row.cells().collect::<Vec<_>>(), self.rules);
                if entry.has_no_game() && !has_begun && !row.stray_quote {
                    self.found.add_title(row.line);
                } else {
                    has_begun = true;
                    self.add(entry, row, &mut last, false);
                }
            } else if !is_dashes {
                has_begun = true;
                let problems = self.found.problem_count();
                let is_alone = sides.len() == 1;
                for side in
                    sides.iter_mut().take_while(|side| is_alone || side.plan.own.start < row.len())
                {
                    self.read_side(side, row, place);
                }
                self.found.add_sample(table, row, self.found.problem_count() > problems);
            }
            self.found.check_size()?;
            if (block.rows.start + place + 1).is_multiple_of(ROWS_BETWEEN_REPORTS) {
                (self.progress)((block.rows.start + place) as f64 / grid.len() as f64);
            }
        }
        self.found.end_block();
        Ok(())
    }

    fn take_caption(&mut self, row: Row, takes_names: bool) -> bool {
        let name = lone_name(row).filter(|_| takes_names);
        if let Some(name) = name {
            self.captions.bowler = name.to_owned();
        }
        self.captions.read(row) || name.is_some()
    }

    fn read_side(&mut self, side: &mut Side<'a>, row: Row<'a>, place: usize) {
        let Side { plan, written_once, team_rows, last } = side;
        let is_beside_others = plan.own.len() < plan.width;
        if is_beside_others
            && (plan.own.start..plan.own.end.min(row.len())).all(|it| row.cell(it).is_empty())
        {
            return;
        }
        let mut entry = headed::read(plan, row, self.rules);
        if team_rows.get(place) == Some(&true) && entry.summary < Likeness::Strong {
            let is_teams = plan.column(Field::Bowler).is_some() && !entry.bowler.is_empty();
            entry.leave_out(if is_teams { RowCause::TeamRow {} } else { RowCause::SummaryRow {} });
        } else if self.found.take_as_second_row(&entry, row.line) {
            return;
        } else if entry.summary < Likeness::Strong {
            let is_heading = entry.has_no_game()
                && (written_once.bowler && !entry.bowler.is_empty() && entry.date.is_empty());
            if entry.bowler.is_empty() || cell::is_ditto(&entry.bowler) {
                entry.bowler =
                    if written_once.bowler { last.bowler.clone() } else { String::new() };
            }
            if entry.date.is_empty() || cell::is_ditto(&entry.date) {
                entry.date = if written_once.date { last.date.clone() } else { Cow::default() };
            }
            if written_once.bowler {
                last.bowler.clone_from(&entry.bowler);
            }
            if is_heading {
                return self.found.add_title(row.line);
            }
        }
        for game in entry.games.iter_mut().filter(|_| is_beside_others) {
            game.column
                .get_or_insert(plan.game_columns().first().map_or(plan.own.start, |it| it.index));
        }
        self.add(entry, row, last, plan.spans_nights);
    }

    fn add(&mut self, mut entry: Entry<'a>, row: Row, last: &mut Last<'a>, spans_nights: bool) {
        if row.stray_quote {
            entry.warnings.push(RowCause::StrayQuote {}.into());
        }
        if cell::is_absence(&entry.bowler)
            && entry.bowler.len() > 3
            && !entry.names_rules
            && !entry.has_balls()
        {
            entry.leave_out(RowCause::AbsentScore { text: quote(&entry.bowler) });
        }
        if self.found.take_as_second_row(&entry, row.line) {
            return;
        }
        // A date over some rows holds until one of them has its own.
        let is_under_date = last.date.is_empty() && !spans_nights;
        if !entry.date.is_empty() && entry.summary < Likeness::Strong {
            last.date.clone_from(&entry.date);
        }
        let date = if is_under_date { self.captions.date.as_str() } else { "" };
        self.found.add(entry, row.line, &self.captions.bowler, date);
    }
}

/// A bowler's name beside a date is a row with no game, and no caption.
fn is_empty_game(row: Row, side: Option<&Side>) -> bool {
    match side {
        Some(Side { plan, .. }) => {
            [Field::Bowler, Field::Date].iter().all(|&it| !plan.cell(row, it).is_empty())
        }
        None => {
            row.filled().count() == 2
                && Heading::of(row.cell(0)).role == Role::Unknown
                && cell::is_name(row.cell(0))
                && dates::find(row.cell(1)).is_some()
        }
    }
}

fn hides_score(row: Row) -> bool {
    row.filled().flat_map(|it| it.split(|c: char| !c.is_numeric())).any(cell::is_likely_score)
}

/// Whether lines that hold only a name stand over two or more stretches of rows.
fn has_lone_names(grid: &Grid) -> bool {
    let (mut stretches, mut is_named, mut are_months) = (0, false, true);
    for row in grid.rows().take(2000) {
        if let Some(name) = lone_name(row) {
            is_named = true;
            are_months &= dates::starts_with_month(name);
        } else if is_named
            && (!is_caption(row) || hides_score(row) && grid.parting == Parting::Diary)
        {
            (stretches, is_named) = (stretches + 1, false);
        }
    }
    stretches > 1 && !are_months
}
