//! A column for each ball: `Frame 1 Ball 1`, `Roll 1`, or the boxes under a frame's number.

use pins_and_paws::bowling::FRAMES;

use super::{Clues, Proof, Proposal, trial};
use crate::ColumnRole::{self, Throw};
use crate::headings::{Heading, Meaning};
use crate::rows::{Reader, balls, cards};
use crate::tables::Table;

/// Two for each frame, and one for the fill ball.
const BOXES: usize = 21;
const FEWEST_ROLLS: usize = 12;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let may_be_ball = |&column: &usize| {
        let heading = &table.headings[column];
        heading.number.is_some()
            && matches!(
                heading.meaning,
                Meaning::Throw | Meaning::Roll | Meaning::Unknown | Meaning::Counter
            )
    };
    let numbered: Vec<usize> = table.columns().filter(may_be_ball).take(10 * BOXES).collect();
    let family = |&first: &usize| {
        let (heading, most) = (&table.headings[first], BOXES + 4);
        let is_like = |&other: &usize| table.headings[other].stem == heading.stem;
        let mut family: Vec<usize> = numbered.iter().copied().filter(is_like).take(most).collect();
        let is_first = family[0] == first && family.len() >= FEWEST_ROLLS;
        // The fill ball may have a name of its own.
        let next = family[family.len() - 1] + 1;
        let holds_balls = table
            .contents
            .get(next)
            .is_some_and(|next| next.highest <= 10 && next.words + next.dates == 0);
        family.extend(
            (family.len() == BOXES - 1 && holds_balls && !table.headings[next].is_known())
                .then_some(next),
        );
        is_first.then_some((family, matches!(heading.meaning, Meaning::Throw | Meaning::Roll)))
    };
    let mut candidates = boxes(table)
        .map(|boxes| (boxes, true))
        .into_iter()
        .chain(numbered.iter().filter_map(family));
    candidates.find_map(|(columns, is_plain)| {
        let holds_totals =
            !is_plain && columns.iter().any(|&column| table.contents[column].looks_like_scores());
        (!holds_totals).then(|| {
            trial::proven(clues, clues.propose(&columns, Throw, Proof::None, reader), is_plain)
        })?
    })
}

/// The columns of a scorecard whose frames' numbers each stand over two boxes.
fn boxes(table: &Table) -> Option<Vec<usize>> {
    let is_frame = |column: usize, frame: u8| {
        let heading = table.headings.get(column);
        heading
            .is_some_and(|heading| heading.number == Some(frame) && heading.outer_number.is_none())
    };
    let is_spanned = |column: usize| match table.headings.get(column) {
        Some(heading) => heading.text.is_empty() || heading.text == table.headings[column - 1].text,
        None => false,
    };
    let first = table.columns().find(|&first| {
        (1..=FRAMES).all(|frame| {
            let column = first + 2 * usize::from(frame - 1);
            is_frame(column, frame) && is_spanned(column + 1)
        })
    })?;
    Some((first..first + BOXES - usize::from(!is_spanned(first + BOXES - 1))).collect())
}

pub(super) fn reader<'a>(table: &'a Table<'a>, roles: &[ColumnRole]) -> Option<Reader<'a>> {
    let mut columns: Vec<usize> =
        table.columns().filter(|&column| roles[column] == Throw).collect();
    let heading = |column: usize| &table.headings[column];
    let has_frames = columns.iter().all(|&column| heading(column).outer_number.is_some());
    if has_frames {
        columns.sort_by_key(|&column| heading(column).frame_and_ball());
    }
    let first = heading(*columns.first()?);
    let is_in_order = first.outer_number.is_none()
        && columns.iter().all(|&column| !is_box(heading(column), first));
    let frame_of = |(place, &column): (usize, &usize)| match heading(column).outer_number {
        Some(frame) if has_frames => frame.min(FRAMES),
        _ => (place / 2 + 1).min(FRAMES.into()) as u8,
    };
    let frames: Vec<u8> = columns.iter().enumerate().map(frame_of).collect();
    let play: cards::Play = match is_in_order {
        true => Box::new(balls::by_roll),
        false => Box::new(move |cells, rules, _| {
            let end = |frame| frames.partition_point(|&other| other <= frame);
            balls::by_ball(
                (1..=FRAMES).map(|frame| cells[end(frame - 1)..end(frame)].iter().copied()),
                rules,
            )
        }),
    };
    Some(cards::reader(table, roles, columns, play))
}

/// Whether a heading is the empty or repeated one over a frame's second box.
fn is_box(heading: &Heading, first: &Heading) -> bool {
    first.number.is_some()
        && (heading.text.is_empty() || heading.text == first.text && !std::ptr::eq(heading, first))
}
