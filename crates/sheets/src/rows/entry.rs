//! What a row says of its games, such as whose they are and when they were bowled.

use std::borrow::Cow;
use std::ops::Range;

use pins_and_paws::bowling::{self, FRAMES, Game, Rules};
use pins_and_paws::league::MAX_HANDICAP;
use pins_and_paws::league::names::name_key;

use super::{leaves, total};
use crate::ColumnRole::{self, *};
use crate::grid::{Cell, Row};
use crate::headings::{Heading, Meaning, is_among};
use crate::problem::{Fault, RowCause, quote};
use crate::tables::Table;
use crate::tables::captions::Captions;
use crate::{dates, text};

/// The roles that are kept as text.
pub const DETAILS: [ColumnRole; 9] =
    [Label, Team, Centre, Lanes, Oil, Ball, Note, Series, Opponent];

pub fn slot(role: ColumnRole) -> usize {
    DETAILS.iter().position(|&detail| detail == role).expect("the role is a detail")
}

/// Texts are as they are written.
#[derive(Clone, Default)]
pub struct Entry<'a> {
    pub bowler: Cow<'a, str>,
    pub date: Cow<'a, str>,
    pub details: [Cow<'a, str>; DETAILS.len()],
    /// Who bowled each frame, if it is a Baker game.
    pub baker: Vec<&'a str>,
    pub number: Option<u8>,
    pub handicap: Option<u16>,
    pub average: Option<u16>,
    pub rules: Rules,
    /// Whether the row itself has these, and does not take them from above.
    pub has_own_name: bool,
    pub has_own_date: bool,
    /// Whether its week has no other games of the bowler's to make a series with.
    pub is_alone: bool,
    /// A word in place of a date or a number, which may say that the row sums up others.
    pub remark: &'a str,
    /// The cell that says that the bowler was absent.
    pub absence: Option<&'a str>,
    /// Whether it names its rules, as only a program's rows do.
    pub is_from_program: bool,
    /// What is wrong without keeping its games out, with the column at fault.
    pub warnings: Vec<(Fault, Option<usize>)>,
}

impl<'a> Entry<'a> {
    pub fn under(captions: &'a Captions, rules: Rules) -> Self {
        let (bowler, date) = (captions.bowler.as_str().into(), captions.date.as_str().into());
        let mut entry = Self { bowler, date, rules, ..Self::default() };
        for (role, text) in
            [(Series, &captions.week), (Lanes, &captions.lanes), (Team, &captions.team)]
        {
            entry.details[slot(role)] = text.as_str().into();
        }
        entry
    }

    fn warn(&mut self, cause: RowCause) {
        self.warnings.push((cause.into(), None));
    }
}

struct Field<'a> {
    column: usize,
    role: ColumnRole,
    /// How many of the sample's cells are empty, if a value is written once for the rows below it.
    carried: usize,
    above: Cell<'a>,
}

/// Reads the entries of a table's rows, in order.
pub struct Fields<'a> {
    table: &'a Table<'a>,
    fields: Vec<Field<'a>>,
    leaves: Vec<usize>,
    caption_date: String,
}

impl<'a> Fields<'a> {
    /// For the games of some `columns`. Tables side by side share what only the first has.
    pub fn new(table: &'a Table<'a>, roles: &[ColumnRole], columns: Range<usize>) -> Self {
        const MOST_SHARED: usize = 30;
        let is_shared = |&column: &usize| {
            matches!(roles[column], Bowler | Date | Series | Label | Centre | Lanes | Oil | Number)
                && !roles[columns.clone()].contains(&roles[column])
        };
        let shared = (0..columns.start.min(MOST_SHARED)).filter(is_shared);
        let is_field = |&column: &usize| {
            let is_for_one_game =
                matches!(roles[column], Ball | Absent) && table.headings[column].number.is_some();
            !roles[column].holds_games()
                && !matches!(roles[column], Unused | Sum | FrameNumber | Leave)
                && !is_for_one_game
        };
        let field = |column: usize| {
            let (role, above) = (roles[column], Cell::default());
            let may_carry =
                matches!(role, Bowler | Date | Team | Series | Lanes | Opponent | Number);
            // One value to the right of the names may be the only one that is known.
            let is_lone = table.contents[column].filled < 2 && roles[..column].contains(&Bowler);
            let may_carry =
                may_carry && !is_lone && (role != Number || roles.contains(&FrameNumber));
            Field {
                column,
                role,
                carried: if may_carry { written_once(table, column) } else { 0 },
                above,
            }
        };
        let mut fields: Vec<_> =
            shared.chain(columns.clone()).filter(is_field).map(field).collect();
        // A surname is joined to a name, and a year to a day.
        fields.sort_by_key(|field| {
            let meaning = table.headings[field.column].meaning;
            (field.role == Surname, meaning == Meaning::Year, meaning == Meaning::Month)
        });
        let leaves = columns.filter(|&column| roles[column] == Leave).collect();
        Self { table, fields, leaves, caption_date: String::new() }
    }

    pub fn column_of(&self, role: ColumnRole) -> Option<usize> {
        self.fields.iter().find(|field| field.role == role).map(|field| field.column)
    }

    pub fn carries(&self, role: ColumnRole) -> bool {
        self.fields.iter().any(|field| field.role == role && field.carried > 1)
    }

    pub fn read<'s>(&mut self, row: Row<'a>, captions: &'s Captions) -> Entry<'s>
    where
        'a: 's,
    {
        let mut entry = Entry::under(captions, self.table.rules);
        let is_new_day = self.caption_date != captions.date;
        self.caption_date.clone_from(&captions.date);
        let is_named = self.column_of(Bowler).is_some_and(|column| !row.cell(column).is_empty());
        let (mut names, mut date_parts, mut frame_bowlers) = (0, 0, Vec::new());
        for Field { column, role, carried, above } in &mut self.fields {
            let own = row.cell(*column);
            let is_carried = *carried > usize::from(!is_named) && !(is_new_day && *role == Date);
            if !text::is_ditto(own.text) && (!own.is_empty() || !is_carried) {
                *above = own;
            }
            let (cell, heading) = (*above, &self.table.headings[*column]);
            if cell.has_failed() {
                entry.has_own_name |= *role == Bowler;
                let cause = RowCause::UnreadCell { text: quote(cell.text) };
                let matters = matches!(role, Bowler | Surname | Date | Handicap | Team | Absent);
                entry.warnings.extend(matters.then(|| (cause.into(), Some(*column))));
                continue;
            } else if cell.is_empty() || cell.is_blank() && *role != Note {
                continue;
            }
            match role {
                Bowler | Surname => {
                    let first = std::mem::take(&mut entry.bowler);
                    entry.bowler = if names > 0 {
                        format!("{first} {}", cell.text).into()
                    } else {
                        cell.text.into()
                    };
                    (names, entry.has_own_name) =
                        (names + 1, entry.has_own_name || !own.is_empty());
                }
                Date => {
                    add_to_date(&mut entry, cell, heading, date_parts);
                    (date_parts, entry.has_own_date) = (date_parts + 1, !own.is_empty());
                }
                FrameBowler => frame_bowlers.push((heading.frame_and_ball(), cell.text)),
                _ => read_field(&mut entry, (*column, *role), cell, heading),
            }
        }
        if !entry.has_own_name && !entry.has_own_date && entry.remark.is_empty() {
            entry.remark = row.filled().next().unwrap_or_default().text;
        }
        name_frames(&mut entry, frame_bowlers);
        entry
    }

    /// Adds the pins that the row says were left standing.
    pub fn add_leaves(&self, row: Row, game: &mut Game, entry: &mut Entry) {
        let mut written = Vec::new();
        for &column in self.leaves.iter().take_while(|&&column| column < row.length) {
            let text = row.own(column).value();
            match self.table.headings[column].frame_and_ball() {
                Some((frame, ball)) => written.push((frame, ball, text)),
                None => written.extend(leaves::split(text)),
            }
        }
        entry.warnings.extend(leaves::add(game, written.into_iter()).map(|fault| (fault, None)));
    }
}

/// A column is written once if no value is repeated in the row below, and many cells are empty.
fn written_once(table: &Table, column: usize) -> usize {
    let cells = || table.sample.iter().map(|row| row.own(column));
    let repeats = cells().zip(cells().skip(1)).any(|(one, next)| !one.is_empty() && one == next);
    let empty = cells().filter(|cell| cell.is_empty()).count();
    if repeats || empty * 3 < table.sample.len() { 0 } else { empty }
}

/// A day is followed by its month and then its year, where they have columns of their own.
fn add_to_date<'a>(entry: &mut Entry<'a>, cell: Cell<'a>, heading: &Heading, parts: usize) {
    let (so_far, part) = (std::mem::take(&mut entry.date), cell.value());
    let is_figures = !so_far.contains(char::is_alphabetic) && cell.whole().is_some();
    entry.date = match (parts, heading.meaning) {
        (0, _) => part.into(),
        (_, Meaning::Month) if is_figures => format!("{part}-{so_far}").into(),
        (2, Meaning::Year) if is_figures => format!("{part}-{so_far}").into(),
        _ => format!("{so_far} {part}").into(),
    };
    if !part.contains(char::is_numeric) && parts == 0 {
        entry.remark = cell.text;
    }
}

fn read_field<'a>(
    entry: &mut Entry<'a>,
    (column, role): (usize, ColumnRole),
    cell: Cell<'a>,
    heading: &Heading,
) {
    let text = || quote(cell.text);
    match role {
        Number => {
            let number = cell
                .whole()
                .map_or_else(|| Heading::of(cell.text).number, |number| number.try_into().ok());
            entry.number = number.filter(|number| (1..100).contains(number));
            entry.remark = if number.is_none() { cell.text } else { entry.remark };
        }
        Handicap => match cell.whole().and_then(|pins| pins.try_into().ok()) {
            Some(pins @ ..=MAX_HANDICAP) => entry.handicap = Some(pins),
            _ => entry.warn(RowCause::BadHandicap { text: text() }),
        },
        Average => {
            entry.average = cell.number().and_then(|average| total(&average.trunc().to_string()))
        }
        Absent if says_absent(heading, cell) => entry.absence = Some(cell.text),
        Absent => {}
        Scoring | NoTap => match with_rule(entry.rules, role, cell) {
            Some(rules) => (entry.rules, entry.is_from_program) = (rules, true),
            None => entry.warn(RowCause::BadRules { text: text() }),
        },
        Lanes => match dates::lanes(cell) {
            Some(lanes) => entry.details[slot(Lanes)] = lanes,
            None => {
                entry.warnings.push((RowCause::UnreadCell { text: text() }.into(), Some(column)))
            }
        },
        _ => entry.details[slot(role)] = cell.text.into(),
    }
    let is_remark = |note: &str| text::is_absence(note.strip_suffix(" score").unwrap_or(note));
    if role == Note && is_remark(cell.text) {
        entry.absence = Some(cell.text);
    }
}

pub fn says_absent(heading: &Heading, cell: Cell) -> bool {
    let flag = text::yes_or_no(cell.text);
    let is_initial = cell.text.len() == 1 && is_among("a b v", &cell.text.to_lowercase());
    match heading.meaning {
        _ if cell.is_blank() => false,
        _ if text::is_absence(cell.text) || is_initial => true,
        Meaning::Present => flag == Some(false),
        _ => flag == Some(true),
    }
}

fn with_rule(rules: Rules, role: ColumnRole, cell: Cell) -> Option<Rules> {
    Some(match (role, text::words(text::start_of(cell.text, 40)).concat().as_str()) {
        (Scoring, "traditional") => rules.with_scoring(bowling::Scoring::Traditional),
        (Scoring, "currentframe") => rules.with_scoring(bowling::Scoring::CurrentFrame),
        (Scoring, _) => return None,
        _ if text::yes_or_no(cell.text) == Some(false) => rules.with_no_tap(None),
        _ => rules.with_no_tap(Some(bowling::NoTap::new(cell.whole()?.try_into().ok()?)?)),
    })
}

/// One name over all the frames is the game's bowler, and several make a Baker game.
fn name_frames<'a>(entry: &mut Entry<'a>, bowlers: Vec<(Option<(u8, u8)>, &'a str)>) {
    let Some(&(_, first)) = bowlers.first() else { return };
    let is_other = |name: &str| name != first && name_key(name) != name_key(first);
    if entry.is_from_program || bowlers.iter().any(|(_, name)| is_other(name)) {
        let is_of = |place: usize, frame| {
            bowlers[place].0.map_or(place + 1, |(frame, _)| frame.into()) == frame
        };
        let name = |frame| {
            (0..bowlers.len())
                .find(|&place| is_of(place, frame))
                .map_or("", |place| bowlers[place].1)
        };
        (entry.baker, entry.bowler) = ((1..=FRAMES.into()).map(name).collect(), "".into());
    } else if !entry.has_own_name {
        entry.bowler = first.into();
    }
    entry.has_own_name = true;
}
