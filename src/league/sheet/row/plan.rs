//! Where a row has each thing, once its columns have their roles.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::bowling::FRAMES;
use crate::league::sheet::columns::{Column, FIELDS, Field, Heading, Part, Role};
use crate::league::sheet::grid::Row;
use crate::league::sheet::{cell, dates};

/// More games than this on a row are a season's, unless their headings call them games.
const LONGEST_UNNAMED_SERIES: usize = 8;

/// Where the games of a table are. A column that it lacks is `None`.
pub enum Layout<'a> {
    /// A column for each ball of each frame. The tenth has those of any later frames too.
    Balls(Vec<Vec<Option<usize>>>),
    /// A column for each ball, in the order bowled.
    Rolls(Vec<Option<usize>>),
    /// A column for each frame.
    Frames(Vec<Option<usize>>),
    /// A column with the whole game's marks, and another with its total.
    Whole(usize),
    /// Columns that each hold a game, from left to right.
    Games(Vec<GameColumn<'a>>),
}

pub struct GameColumn<'a> {
    pub index: usize,
    pub bowler: &'a str,
    pub date: &'a str,
    /// Whether the next column names its ball.
    pub has_ball: bool,
    /// Whether it has totals, and no game that is written out.
    pub is_of_totals: bool,
    /// Which of the row's series it is in, and its place there.
    pub place: Option<(usize, u8)>,
}

pub struct Plan<'a> {
    fields: [Option<usize>; FIELDS],
    pub layout: Layout<'a>,
    /// The frame, the ball and the column of each leave.
    pub leaves: Vec<(u8, u8, usize)>,
    pub frame_bowlers: Vec<(u8, usize)>,
    /// Each column of sums, with those that it adds up.
    pub sums: Vec<(usize, Vec<usize>)>,
    /// The columns that no other part shares, or all of them if there is no other part.
    pub own: Range<usize>,
    /// How many columns the whole table has.
    pub width: usize,
    pub is_standings: bool,
    /// Whether its rows or columns are several nights, which no one date above it can be for.
    pub spans_nights: bool,
    /// A typical good score in it.
    pub level: f64,
}

impl<'a> Plan<'a> {
    /// `above` is the row over the header.
    pub fn of(all: &[Column<'a>], part: &Part, above: &Spans<'a>) -> Self {
        let columns: Vec<&Column> = part.columns.iter().map(|&at| &all[at]).collect();
        let (mut fields, mut leaves, mut frame_bowlers) = ([None; FIELDS], Vec::new(), Vec::new());
        for &&Column { index, role, .. } in &columns {
            match role {
                Role::Field(field, _) => fields[field as usize] = Some(index),
                Role::Leave { frame, ball } => leaves.push((frame, ball, index)),
                Role::FrameBowler(frame) => frame_bowlers.push((frame, index)),
                _ => {}
            }
        }
        leaves.truncate(64);
        frame_bowlers.truncate(64);
        let games: Vec<&Column> = columns.iter().copied().filter(|it| it.holds_games()).collect();
        let sums = sums(&columns);
        let total = fields[Field::Total as usize].or(sums.first().map(|sum| sum.0));
        let layout = ball_layout(&columns).unwrap_or_else(|| match *games {
            [only] if only.holds_marks() && total.is_some() => Layout::Whole(only.index),
            _ => Layout::Games(game_columns(
                all,
                &games,
                above,
                fields[Field::Bowler as usize].is_some(),
            )),
        });
        fields[Field::Total as usize] = total;
        let has_weeks = columns.iter().any(|it| it.is(Field::Series) && it.varies());
        Self {
            spans_nights: has_weeks
                || games.len() > 1 && games.iter().all(|it| it.heading.names_a_night()),
            level: games.iter().map(|it| it.level()).fold(0.0, f64::max),
            own: part.own.clone(),
            width: all.len(),
            is_standings: part.is_standings,
            fields,
            layout,
            leaves,
            frame_bowlers,
            sums,
        }
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.fields[field as usize]
    }

    pub fn cell<'r>(&self, row: Row<'r>, field: Field) -> &'r str {
        self.column(field).map_or("", |column| row.cell(column))
    }

    /// The date of a row that has its year, month and day apart.
    pub fn date_in_parts(&self, row: Row) -> Option<String> {
        let parts = [Field::Year, Field::Month, Field::Date].map(|it| self.cell(row, it));
        (!parts.contains(&"") && cell::whole_number(parts[2]) <= Some(31)).then(|| parts.join("-"))
    }

    pub fn game_columns(&self) -> &[GameColumn<'a>] {
        if let Layout::Games(columns) = &self.layout { columns } else { &[] }
    }

    pub fn has_games(&self) -> bool {
        !matches!(&self.layout, Layout::Games(columns) if columns.is_empty())
    }

    pub fn names_bowlers(&self) -> bool {
        self.column(Field::Bowler).is_some()
            || !self.frame_bowlers.is_empty()
            || self.game_columns().iter().any(|it| !it.bowler.is_empty())
    }
}

/// For each column, the cell over the header that spans it. Empty unless the games have several.
pub struct Spans<'a>(Vec<&'a str>);

impl<'a> Spans<'a> {
    pub fn of(above: Option<Row<'a>>, columns: &[Column]) -> Self {
        let Some(above) = above.filter(|row| row.filled().nth(1).is_some()) else {
            return Self(Vec::new());
        };
        let mut spanning = "";
        let over = |column: &Column| {
            spanning =
                Some(above.cell(column.index)).filter(|it| !it.is_empty()).unwrap_or(spanning);
            spanning
        };
        let spans: Vec<&str> = columns.iter().map(over).collect();
        let over_games = columns.iter().filter(|it| it.holds_games()).map(|it| spans[it.index]);
        let are_several = over_games.filter(|it| !it.is_empty()).collect::<HashSet<_>>().len() > 1;
        let games: Vec<&Column> = columns.iter().filter(|it| it.holds_games()).collect();
        // A title in several cells takes no notice of where a series begins.
        let cuts_series = games.windows(2).any(|pair| {
            let [one, next] = [pair[0], pair[1]].map(|it| &it.heading);
            one.stem == next.stem
                && one.number < next.number
                && one.role == Role::Game
                && spans[pair[0].index] != spans[pair[1].index]
        });
        Self(if are_several && !cuts_series { spans } else { Vec::new() })
    }

    fn over(&self, column: &Column) -> &'a str {
        self.0.get(column.index).copied().unwrap_or("")
    }
}

fn game_columns<'a>(
    all: &[Column],
    games: &[&Column<'a>],
    above: &Spans<'a>,
    has_names: bool,
) -> Vec<GameColumn<'a>> {
    let goes_on = |one: &&Column, next: &&Column| {
        let (one_heading, next_heading) = (&one.heading, &next.heading);
        above.over(one) == above.over(next)
            && match (one_heading.number, next_heading.number) {
                (Some(number), Some(next)) => {
                    one_heading.stem == next_heading.stem
                        && (next > number
                            || next + 1 == number && games[0].heading.number > Some(1))
                }
                _ => true,
            }
    };
    let mut owned = HashMap::<&str, usize>::new();
    for game in games.iter().filter(|it| it.role == Role::BowlersGame) {
        *owned.entry(game.heading.owner()).or_default() += 1;
    }
    // `Ana 1,Ana 2,Ben 1,Ben 2` are two bowlers' series, but `Lane 1,Lane 2` are two names.
    let is_owned = |it: &Column| {
        it.role == Role::BowlersGame
            && owned.len() > 1
            && !owned.contains_key("")
            && owned[it.heading.owner()] > 1
    };
    let mut columns = Vec::new();
    for (series, group) in games.chunk_by(goes_on).enumerate() {
        let is_apart = |it: &&Column| {
            it.role == Role::BowlersGame && !is_owned(it)
                || it.heading.names_a_night()
                || dates::is_day_heading(it.heading.text)
        };
        let is_series = group.len() > 1
            && !group.iter().any(is_apart)
            && group.len()
                <= if group[0].heading.role == Role::Game { 100 } else { LONGEST_UNNAMED_SERIES };
        let is_reversed = group[0].heading.number > group[group.len() - 1].heading.number;
        for (place, column) in group.iter().enumerate() {
            let (over, own) = (above.over(column), column.heading.text);
            let day = [own, over].into_iter().find_map(|text| Some(&text[dates::find(text)?]));
            let is_name = !has_names
                && day.is_none()
                && cell::is_name(over)
                && Heading::of(over).role == Role::Unknown
                && !over.contains(char::is_numeric);
            let number = if is_reversed { group.len() - place } else { place + 1 };
            columns.push(GameColumn {
                index: column.index,
                has_ball: all.get(column.index + 1).is_some_and(|it| it.role == Role::GamesBall),
                is_of_totals: column.level() > 0.0 && !column.holds_marks(),
                bowler: if is_owned(column) {
                    column.heading.owner()
                } else if column.role == Role::BowlersGame {
                    own
                } else if is_name {
                    over
                } else {
                    ""
                },
                date: day.unwrap_or(if dates::is_day_heading(own) { own } else { "" }),
                place: is_series.then_some((series, number as u8)),
            });
        }
    }
    columns
}

/// A sum that was not proven is that of the games since the last one, or else of all.
fn sums(columns: &[&Column]) -> Vec<(usize, Vec<usize>)> {
    let (mut sums, mut since) = (Vec::<(usize, Vec<usize>)>::new(), Vec::new());
    for column in columns {
        if column.holds_games() {
            since.push(column.index);
        } else if column.role == Role::Sum {
            let since = std::mem::take(&mut since);
            sums.push((
                column.index,
                if column.summed.is_empty() { since } else { column.summed.clone() },
            ));
        }
    }
    if let Some((_, summed)) = sums.first_mut().filter(|sum| sum.1.is_empty()) {
        *summed = since;
    }
    sums
}

fn ball_layout<'a>(columns: &[&Column]) -> Option<Layout<'a>> {
    let columns: Vec<&Column> = columns.iter().copied().filter(|it| it.holds_balls()).collect();
    let column = |wanted: Role| columns.iter().find(|it| it.role == wanted).map(|it| it.index);
    let count = |columns: &[Option<usize>]| columns.iter().flatten().count();
    if columns.is_empty() {
        return None;
    }
    let mut balls: Vec<Vec<_>> = (1..=FRAMES)
        .map(|frame| (1..=3).map(|ball| column(Role::Ball { frame, ball })).collect())
        .collect();
    let later = (11..=12)
        .flat_map(|frame| (1..=3).filter_map(move |ball| column(Role::Ball { frame, ball })));
    if let Some(tenth) = balls.last_mut() {
        tenth.retain(Option::is_some);
        tenth.extend(later.map(Some));
    }
    let rolls: Vec<_> = (1..=21).map(|roll| column(Role::Roll(roll))).collect();
    let frames: Vec<_> = (1..=12).map(|frame| column(Role::Frame(frame))).collect();
    Some(if count(&balls.concat()) >= count(&rolls).max(count(&frames)) {
        Layout::Balls(balls)
    } else if count(&rolls) >= count(&frames) {
        Layout::Rolls(rolls)
    } else {
        Layout::Frames(frames)
    })
}
