//! A row for each frame or for each ball, so that a game takes many rows.

use std::collections::HashMap;

use pins_and_paws::bowling::{FRAMES, Game};

use pins_and_paws::league::names::name_key;

use super::trial::Trial;
use super::{Clues, Proof, Proposal};
use crate::ColumnRole::{self, Bowler, BowlersGame, Frame, FrameNumber, Series, Throw, Unused};
use crate::grid::Row;
use crate::headings::{Heading, Meaning};
use crate::problem::Fault;
use crate::reading::Gatherer;
use crate::rows::{Entry, Fields, Reader, Section, balls, slot};
use crate::tables::Table;

/// Enough for a game of each of a pair's bowlers, ball by ball.
const TRIED_ROWS: usize = 400;
const MOST_TRIED_COLUMNS: usize = 20;
/// The fill balls may count as frames.
const LAST_FRAME: u32 = 12;
const MOST_BALLS: usize = 3;

pub(super) fn propose(clues: &Clues) -> Option<Proposal> {
    let table = clues.table;
    let frames =
        table.columns().take(MOST_TRIED_COLUMNS).find(|&column| counts_frames(table, column));
    let is_ball_number = |column: usize| {
        matches!(
            table.headings[column].stem.as_str(),
            "ball" | "roll" | "throw" | "shot" | "rollnumber" | "ballnumber"
        )
    };
    if frames.is_none()
        && !table
            .columns()
            .any(|column| is_ball_number(column) && table.contents[column].highest > 10)
    {
        return None;
    }
    let is_free = |&column: &usize| {
        let contents = &table.contents[column];
        clues.roles[column] == Unused
            && Some(column) != frames
            && contents.words == 0
            && contents.filled > 0
            && (contents.highest as usize > MOST_BALLS || contents.numbers < contents.filled)
    };
    let free: Vec<usize> = table.columns().filter(is_free).take(MOST_TRIED_COLUMNS).collect();
    let is_ball = |column: usize, ball: usize| {
        let heading = &table.headings[column];
        ["first", "second", "third"][ball - 1] == heading.stem
            || heading.number == Some(ball as u8)
                && matches!(heading.meaning, Meaning::Roll | Meaning::Unknown | Meaning::Counter)
    };
    let mut balls: Vec<usize> = (1..=MOST_BALLS)
        .map_while(|ball| table.columns().find(|&column| is_ball(column, ball)))
        .collect();
    let fill = balls
        .last()
        .map(|last| last + 1)
        .filter(|&next| table.headings.get(next).is_some_and(|next| !next.is_known()));
    balls.extend(
        fill.filter(|&next| {
            balls.len() == 2 && table.contents[next].filled * 5 <= table.sample.len()
        }),
    );
    let owned: Vec<usize> =
        free.iter().copied().filter(|&column| table.headings[column].owner().is_some()).collect();

    let mut candidates = vec![(balls.clone(), Throw)];
    candidates.extend((owned.len() > 1 && !clues.has(Bowler)).then_some((owned, BowlersGame)));
    candidates.extend(
        [Throw, Frame]
            .into_iter()
            .flat_map(|role| free.iter().map(move |&column| (vec![column], role))),
    );
    let tried =
        candidates.into_iter().filter(|(columns, _)| !columns.is_empty()).map(|(columns, role)| {
            let mut proposal = clues.propose(&columns, role, Proof::Balls, reader);
            frames.iter().for_each(|&frames| proposal.roles[frames] = FrameNumber);
            (Trial::of(table, &proposal, TRIED_ROWS), proposal)
        });
    let tried: Vec<_> = tried.collect();
    let is_named =
        frames.is_some_and(|frames| table.headings[frames].meaning == Meaning::Holds(FrameNumber));
    let (trial, mut best) =
        tried.into_iter().rev().max_by_key(|(trial, _)| (trial.with_balls, trial.games.len()))?;
    // The last game may have been cut off by the trial, and not by the file.
    if trial.games.is_empty() || trial.games.len() * 3 < trial.refused {
        best.doubts = is_named.then(|| best.game_columns())?;
    }
    (is_named || trial.with_balls > 0).then_some(best)
}

/// Whether a column runs from 1 to 10, and again.
fn counts_frames(table: &Table, column: usize) -> bool {
    let (heading, contents) = (&table.headings[column], &table.contents[column]);
    let mut numbers = table.sample.iter().filter_map(|row| frame_in(*row, column));
    let mut last = 0;
    let is_named = heading.meaning == Meaning::Holds(FrameNumber);
    (is_named || !heading.is_known())
        && contents.words == 0
        && contents.highest <= LAST_FRAME
        && numbers.clone().any(|frame| is_named || frame == FRAMES)
        && (is_named
            || numbers.all(|frame| {
                [1, last, last + 1].contains(&frame) && {
                    last = frame;
                    true
                }
            }))
}

fn frame_in(row: Row, column: usize) -> Option<u8> {
    let cell = row.cell(column);
    let number = cell.whole().or_else(|| Heading::of(cell.text).number.map(u32::from))?;
    (1..=LAST_FRAME).contains(&number).then(|| (number as u8).min(FRAMES))
}

/// A game whose rows are being gathered.
struct Open<'s> {
    row: Row<'s>,
    entry: Entry<'s>,
    /// Each cell, with its frame if the table has them.
    cells: Vec<(Option<u8>, &'s str)>,
}

pub(super) fn reader<'a>(table: &'a Table<'a>, roles: &[ColumnRole]) -> Option<Reader<'a>> {
    let with = |role| table.columns().filter(|&column| roles[column] == role).collect::<Vec<_>>();
    let (frames, mut throws, owned) = (with(FrameNumber).pop(), with(Throw), with(BowlersGame));
    throws.sort_by_key(|&column| table.headings[column].number.unwrap_or(u8::MAX));
    let are_balls = (1..=MOST_BALLS).contains(&throws.len());
    // Each bowler's columns, and that bowler if a heading names them.
    let tracks: Vec<(Vec<usize>, &str)> = match () {
        () if are_balls => vec![(throws, "")],
        () if with(Frame).len() == 1 => vec![(with(Frame), "")],
        () if frames.is_some() && !owned.is_empty() => owned
            .into_iter()
            .take(MOST_TRIED_COLUMNS)
            .map(|column| (vec![column], table.headings[column].text))
            .collect(),
        () => return None,
    };
    let mut fields = Fields::new(table, roles, table.columns());
    Some(Box::new(move |section: &Section<'a>, found: &mut Gatherer| {
        let (mut open, mut frame) = (HashMap::new(), None);
        for row in section.rows() {
            let entry = fields.read(row, &section.captions);
            if found.is_full() || !found.admit(row, &entry, false) {
                continue;
            }
            if let Some(column) = frames.filter(|&column| !row.cell(column).is_empty()) {
                frame = frame_in(row, column);
            }
            for (columns, owner) in tracks.iter().filter(|_| frames.is_none() || frame.is_some()) {
                if columns.iter().all(|&column| row.own(column).is_empty()) {
                    continue;
                }
                let bowler = if owner.is_empty() { entry.bowler.clone() } else { (*owner).into() };
                let key = (
                    name_key(&bowler),
                    entry.date.clone(),
                    entry.number,
                    entry.details[slot(Series)].clone(),
                );
                let begun = || Open {
                    row,
                    entry: Entry { bowler: bowler.clone(), ..entry.clone() },
                    cells: Vec::new(),
                };
                let game = open.entry(key).or_insert_with(begun);
                if game.cells.last().is_some_and(|&(last, _)| last > frame) {
                    std::mem::replace(game, begun()).close(are_balls, found);
                }
                game.cells.extend(columns.iter().map(|&column| (frame, row.own(column).value())));
                found.use_row(row.index);
            }
        }
        let mut open: Vec<Open> = open.into_values().collect();
        open.sort_by(|one, other| {
            (one.row.index, &one.entry.bowler).cmp(&(other.row.index, &other.entry.bowler))
        });
        open.into_iter().for_each(|game| game.close(are_balls, found));
    }))
}

impl Open<'_> {
    fn close(mut self, are_balls: bool, found: &mut Gatherer) {
        let cells: Vec<&str> = self.cells.iter().map(|&(_, cell)| cell).collect();
        match balls::running_total(&cells).filter(|_| !are_balls) {
            Some(total) => found.add(self.row, &mut self.entry, total, None, None),
            None => match self.play(&cells, are_balls) {
                Ok(game) => found.add(self.row, &mut self.entry, game.total(), Some(&game), None),
                Err(fault) => found.leave_out(self.row, &self.entry, fault, None),
            },
        }
    }

    fn play(&self, cells: &[&str], are_balls: bool) -> Result<Game, Fault> {
        let of_frame =
            |frame| self.cells.iter().filter(move |cell| cell.0 == Some(frame)).map(|cell| cell.1);
        match self.cells[0].0 {
            None if are_balls => balls::by_roll(cells, self.entry.rules, None),
            None => balls::by_frame(cells, self.entry.rules, None),
            // The empty cell at each frame's end stops a frame from taking the next one's ball.
            Some(_) if are_balls => {
                let frames = (1..=FRAMES)
                    .map(|frame| of_frame(frame).filter(|cell| !cell.is_empty()).chain([""]));
                balls::by_ball(frames, self.entry.rules)
            }
            Some(_) => {
                let frames: Vec<String> = (1..=FRAMES)
                    .map(|frame| of_frame(frame).collect::<Vec<_>>().join(" "))
                    .collect();
                balls::by_frame(
                    &frames.iter().map(String::as_str).collect::<Vec<_>>(),
                    self.entry.rules,
                    None,
                )
            }
        }
    }
}
