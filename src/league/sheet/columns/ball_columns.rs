//! Finds the columns that hold a game's frames or balls, if any do.

use super::{Column, Field, Heading, Role};
use crate::bowling::{FRAMES, Rules};
use crate::league::sheet::cell::{is_likely_score, is_marks, whole_number};
use crate::league::sheet::row::balls;

/// Fewer numbered columns than this are games of a series, not frames or balls.
const FEWEST_FRAMES: usize = 9;
const MOST_FRAMES: usize = 12;
const MOST_BALLS: usize = 21;

/// Says whether there are any. If not, no column is left with a frame's or a ball's role.
pub(super) fn find(columns: &mut [Column], rows: usize, rules: Rules) -> bool {
    name_numbers(columns);
    spread_merged_frames(columns);
    tell_balls_from_leaves(columns);
    if !is_layout(columns) {
        forget(columns);
        find_by_contents(columns, rows, rules);
    }
    let places: Vec<usize> = (0..columns.len()).filter(|&at| columns[at].holds_balls()).collect();
    if places.len() < FEWEST_FRAMES {
        return false;
    }
    let cells = |row| places.iter().map(|&at| columns[at].contents.cell(row)).collect::<Vec<_>>();
    let kinds: Vec<RowKind> = (0..rows).map(|row| RowKind::of(&cells(row), rules)).collect();
    let count = |kind| kinds.iter().filter(|&&it| it == kind).count();
    let are_totals = count(RowKind::Totals) > 0
        && count(RowKind::Totals) * 3 >= rows
        && count(RowKind::Marks) == 0;
    let has_total = columns.iter().any(|it| it.is(Field::Total) && it.contents.filled > 0);
    let is_unsure = if are_totals {
        count(RowKind::Digits) + count(RowKind::Running) > 0
    } else {
        !has_total && count(RowKind::Marks) == 0 && count(RowKind::Digits) > 0
            || !has_total && minus_may_have_moved(columns, &places, rows)
    };
    for &at in &places {
        columns[at].is_unsure = is_unsure;
    }
    if are_totals {
        forget(columns);
    }
    !are_totals
}

/// What a row under numbered headings holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    Marks,
    /// Frames such as `45` and `81`, which could as well be totals.
    Digits,
    Running,
    Totals,
    Unclear,
}

impl RowKind {
    fn of(cells: &[&str], rules: Rules) -> Self {
        let filled = || cells.iter().filter(|cell| !cell.is_empty());
        if filled().any(|cell| whole_number(cell).is_none() && is_marks(cell))
            || filled().next().is_some()
                && filled()
                    .all(|cell| whole_number(cell) <= Some(10) && whole_number(cell).is_some())
        {
            Self::Marks
        } else if cells.len() <= MOST_FRAMES && balls::by_frame(cells, rules, None).is_ok() {
            Self::Digits
        } else if balls::running_total(cells).is_some() {
            Self::Running
        } else if filled().filter(|cell| is_likely_score(cell)).count() * 2 > filled().count() {
            Self::Totals
        } else {
            Self::Unclear
        }
    }
}

/// A spreadsheet saves `9-` as `-9`. After a spare that changes the score.
fn minus_may_have_moved(columns: &[Column], places: &[usize], rows: usize) -> bool {
    let cells = |row| places.iter().map(move |&at| columns[at].contents.cell(row));
    let ends_in_miss = |cell: &str| matches!(cell.as_bytes(), [b'1'..=b'9', b'-']);
    let matters = |row| {
        cells(row)
            .zip(cells(row).skip(1))
            .any(|(before, cell)| before.ends_with('/') && balls::is_negative(cell))
    };
    let is_game =
        |row| balls::by_frame(&cells(row).collect::<Vec<_>>(), Rules::default(), None).is_ok();
    (0..rows).any(|row| matters(row) && is_game(row))
        && !(0..rows).flat_map(cells).any(ends_in_miss)
}

fn count(columns: &[Column], wanted: impl Fn(Role) -> bool) -> usize {
    columns.iter().filter(|column| wanted(column.role)).count()
}

fn is_layout(columns: &[Column]) -> bool {
    count(columns, |role| matches!(role, Role::Ball { .. })) >= FEWEST_FRAMES
        || count(columns, |role| matches!(role, Role::Roll(_))) >= FEWEST_FRAMES
        || count(columns, |role| matches!(role, Role::Frame(_))) >= FEWEST_FRAMES
}

fn forget(columns: &mut [Column]) {
    let is_numbered = |it: &&mut Column| {
        it.holds_balls() || matches!(it.role, Role::Number(_) | Role::Leave { .. })
    };
    columns.iter_mut().filter(is_numbered).for_each(|column| column.role = Role::Unknown);
}

/// Gives bare numbers their meaning, by how far they count.
fn name_numbers(columns: &mut [Column]) {
    let number = |column: &Column| if let Role::Number(it) = column.role { Some(it) } else { None };
    let highest = columns.iter().filter_map(number).max().unwrap_or(0);
    for column in columns {
        let frame_above = match Heading::of(column.above).role {
            Role::Frame(frame) | Role::Number(frame @ 1..=12) => Some(frame),
            _ => None,
        };
        column.role = match (column.role, frame_above, usize::from(highest)) {
            (Role::Number(ball @ 1..=3), Some(frame), ..=3)
            | (Role::Roll(ball @ 1..=3), Some(frame), _) => Role::Ball { frame, ball },
            (Role::Number(frame), _, FEWEST_FRAMES..=MOST_FRAMES) => Role::Frame(frame),
            (Role::Number(roll), _, 13..=MOST_BALLS) => Role::Roll(roll),
            (Role::Number(_), ..) => Role::Unknown,
            (role, ..) => role,
        };
    }
}

/// A heading that spans a frame's balls is saved as `1,,2,,` or as `1,1,2,2`.
fn spread_merged_frames(columns: &mut [Column]) {
    let Some(first) = columns.iter().position(|it| it.role == Role::Frame(1)) else { return };
    let role = |at: usize| columns.get(at).map(|column| column.role);
    let spans = |frame: u8| {
        let at = first + 2 * usize::from(frame - 1);
        role(at) == Some(Role::Frame(frame))
            && role(at + 1).is_none_or(|next| next == Role::Blank || next == Role::Frame(frame))
    };
    if !(1..=FRAMES).all(spans) {
        return;
    }
    for (place, column) in (0..MOST_BALLS as u8).zip(&mut columns[first..]) {
        if matches!(column.role, Role::Blank | Role::Frame(_)) {
            column.role = padded_ball(place);
        }
    }
}

/// The ball in this place, from 0, of a row with two cells a frame and three for the tenth.
pub(super) fn padded_ball(place: u8) -> Role {
    let frame = (place / 2 + 1).min(FRAMES);
    Role::Ball { frame, ball: place + 3 - 2 * frame }
}

fn tell_balls_from_leaves(columns: &mut [Column]) {
    let is_ball = |role| matches!(role, Role::Ball { .. });
    let frames = || columns.iter().filter(|it| matches!(it.role, Role::Frame(_)));
    let frames_hold_marks = frames().count() >= FEWEST_FRAMES
        && frames().any(|it| it.contents.cells().any(|cell| cell.contains(" / ")));
    let has_counts = count(columns, is_ball) + frames().count() > 0;
    for column in columns {
        column.role = match column.role {
            // Beside frames that hold the counts, `Frame 1 Throw 1` holds the pins left standing.
            Role::Ball { frame, ball } if frames_hold_marks => Role::Leave { frame, ball },
            // With no other column for a ball, `Frame1Ball1Pins` is its count.
            Role::Leave { frame, ball } if !has_counts => Role::Ball { frame, ball },
            role => role,
        };
    }
}

/// Under headings in any language, neighbouring columns whose rows are whole games.
fn find_by_contents(columns: &mut [Column], rows: usize, rules: Rules) {
    let may_hold = |it: &Column| {
        it.is_unexplained()
            && (it.heading.number.is_some() || it.heading.text.is_empty())
            && it.contents.cells().take(3).all(is_marks)
    };
    let stretches = columns.split_mut(|column| !may_hold(column));
    for stretch in stretches.filter(|it| (usize::from(FRAMES)..=MOST_BALLS + 1).contains(&it.len()))
    {
        let length = stretch.len().min(MOST_BALLS);
        let is_frames = length <= MOST_FRAMES;
        let is_game = |&row: &usize| {
            let cells: Vec<&str> =
                stretch[..length].iter().map(|it| it.contents.cell(row)).collect();
            balls::by_shape(&cells, rules, None).is_ok()
                || is_frames && balls::running_total(&cells).is_some()
        };
        if (0..rows).filter(is_game).count() * 2 >= rows.max(1) {
            for (place, column) in (1..).zip(&mut stretch[..length]) {
                column.role = if is_frames { Role::Frame(place) } else { Role::Roll(place) };
            }
            return;
        }
    }
}
