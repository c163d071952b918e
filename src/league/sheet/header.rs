//! Recognises a header row, and finds the columns that hold each part of a game.

use super::cell;
use super::role::{Field, Role};
use crate::bowling::FRAMES;

/// Fewer numbered columns than this are games of a series, not frames or balls.
const FEWEST_FRAMES: usize = 9;
const MOST_FRAMES: usize = 12;

/// Where the games of a sheet are. A column that the header lacks is `None`.
pub(super) enum Layout {
    /// A column for each ball of each frame. The tenth has those of any later frames too.
    Balls(Vec<Vec<Option<usize>>>),
    /// A column for each ball, in the order bowled.
    Rolls(Vec<Option<usize>>),
    /// A column for each frame.
    Frames(Vec<Option<usize>>),
    /// A column for each game of a series.
    Series(Vec<usize>),
    /// Columns of which one may hold the whole game.
    Whole(Vec<usize>),
}

pub(super) struct Header {
    roles: Vec<Role>,
    fields: Vec<(Field, usize)>,
    pub layout: Layout,
    /// The frame, the ball and the column of each leave.
    pub leaves: Vec<(u8, u8, usize)>,
}

impl Header {
    /// `above` is the header of the row just before, if the headings take two rows.
    pub fn read(cells: &[&str], above: Option<&Self>, is_first: bool) -> Option<Self> {
        if cells.contains(&"0") {
            return None;
        }
        let mut roles: Vec<Role> = cells.iter().map(|heading| Role::of(heading)).collect();
        let named = count(&roles, |role| matches!(role, Role::Field(..) | Role::Game));
        let has_values = cells.iter().zip(&roles).any(|(cell, role)| {
            *role == Role::Unknown
                && cell.contains(char::is_numeric)
                && !cell.contains(char::is_alphabetic)
                || *role == Role::Unknown && cell.len() > 8 && cell::is_marks(cell)
        });
        let headings = count(&roles, |role| role != Role::Blank);
        if headings < 2 || has_values && (named < 2 || !is_first) {
            return None;
        }
        let names_balls = above.is_some() && names_each_frames_balls(&roles);
        let is_numbered = name_numbers(&mut roles, named > 0);
        let has_numbers = count(&roles, |role| matches!(role, Role::Number(_))) > 0;
        let alone = Self::with_roles(roles.clone());
        let has_games = match alone.layout {
            Layout::Whole(_) => {
                (alone.column(Field::Total).is_some() || roles.contains(&Role::Game))
                    && (named >= 2 || is_first && above.is_none() && !has_numbers)
            }
            _ => is_numbered || !has_numbers || named >= 2,
        };
        match above {
            Some(above) if has_games || names_balls => {
                inherit(&mut roles, &above.roles);
                Some(Self::with_roles(roles))
            }
            _ => has_games.then_some(alone),
        }
    }

    fn with_roles(mut roles: Vec<Role>) -> Self {
        spread_merged_frames(&mut roles);
        if count(&roles, |role| matches!(role, Role::Ball { .. } | Role::Frame(_))) == 0 {
            // With no other column for a ball, `Frame1Ball1Pins` is its count.
            for role in &mut roles {
                if let Role::Leave { frame, ball } = *role {
                    *role = Role::Ball { frame, ball };
                }
            }
        }
        let (mut ranked, mut leaves) = (Vec::<(Field, usize, usize)>::new(), Vec::new());
        for (column, role) in roles.iter().enumerate() {
            match *role {
                Role::Field(field, rank) => match ranked.iter_mut().find(|best| best.0 == field) {
                    Some(best) if rank < best.1 => *best = (field, rank, column),
                    Some(_) => {}
                    None => ranked.push((field, rank, column)),
                },
                Role::Leave { frame, ball } => leaves.push((frame, ball, column)),
                _ => {}
            }
        }
        let fields = ranked.into_iter().map(|(field, _, column)| (field, column)).collect();
        Self { layout: layout(&roles), roles, fields, leaves }
    }

    pub fn width(&self) -> usize {
        self.roles.len()
    }

    pub fn column(&self, field: Field) -> Option<usize> {
        self.fields.iter().find(|(listed, _)| *listed == field).map(|&(_, column)| column)
    }

    pub fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or(Role::Blank)
    }

    /// How many columns have a known meaning.
    pub fn known_columns(&self) -> usize {
        count(&self.roles, |role| !matches!(role, Role::Blank | Role::Unknown))
    }
}

fn count(roles: &[Role], wanted: impl Fn(Role) -> bool) -> usize {
    roles.iter().filter(|&&role| wanted(role)).count()
}

/// Gives bare numbers their meaning if they count up from 1, which a game's balls never do.
fn name_numbers(roles: &mut [Role], has_names: bool) -> bool {
    let mut numbers: Vec<u8> = roles
        .iter()
        .filter_map(|role| if let Role::Number(number) = role { Some(*number) } else { None })
        .collect();
    let cells = numbers.len();
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    numbers.dedup();
    let counts_up = numbers.iter().zip(1..).all(|(&number, place)| number == place);
    let name: fn(u8) -> Role = match numbers.len() {
        _ if !counts_up => return false,
        2..FEWEST_FRAMES if has_names && cells == numbers.len() => Role::NumberedGame,
        FEWEST_FRAMES..=MOST_FRAMES => Role::Frame,
        13.. => Role::Roll,
        _ => return false,
    };
    for role in roles {
        if let Role::Number(number) = *role {
            *role = name(number);
        }
    }
    true
}

/// `1, 2, 1, 2, … 1, 2, 3`, which is no legal game.
fn names_each_frames_balls(roles: &[Role]) -> bool {
    let numbers = roles.iter().filter_map(|role| match role {
        Role::Number(ball) | Role::Roll(ball) | Role::Frame(ball) => Some(*ball),
        _ => None,
    });
    numbers.eq([1, 2].repeat(FRAMES.into()).into_iter().chain([3]))
}

/// Under a row that numbers the frames, a second row of headings only names their balls.
fn inherit(roles: &mut Vec<Role>, above: &[Role]) {
    roles.resize(roles.len().max(above.len()), Role::Blank);
    for (role, &above) in roles.iter_mut().zip(above) {
        let names_a_ball = matches!(above, Role::Ball { .. } | Role::Frame(_))
            && matches!(
                role,
                Role::Roll(1..=3) | Role::Number(1..=3) | Role::Frame(1..=3) | Role::Unknown
            );
        if *role == Role::Blank || names_a_ball {
            *role = above;
        }
    }
}

/// A heading that spans a frame's balls is saved as `1,,2,,` or as `1,1,2,2`.
fn spread_merged_frames(roles: &mut Vec<Role>) {
    let Some(first) = roles.iter().position(|&role| role == Role::Frame(1)) else { return };
    let spans = |frame: u8| {
        let at = first + 2 * usize::from(frame - 1);
        roles.get(at) == Some(&Role::Frame(frame))
            && roles
                .get(at + 1)
                .is_none_or(|&next| next == Role::Blank || next == Role::Frame(frame))
    };
    if !(1..=FRAMES).all(spans) {
        return;
    }
    roles.resize(roles.len().max(first + 21), Role::Blank);
    for (place, role) in (0..21).zip(&mut roles[first..]) {
        let frame = (place / 2 + 1).min(FRAMES);
        if matches!(role, Role::Blank | Role::Frame(_)) {
            *role = Role::Ball { frame, ball: place + 3 - 2 * frame };
        }
    }
}

/// The columns of numbered games, in the order bowled.
fn series(roles: &[Role]) -> Option<Vec<usize>> {
    let numbered = roles.iter().enumerate().filter_map(|(column, role)| match role {
        Role::NumberedGame(number) => Some((*number, column)),
        _ => None,
    });
    let (numbers, mut columns): (Vec<u8>, Vec<usize>) = numbered.unzip();
    if numbers.is_sorted_by(|earlier, later| earlier > later) {
        columns.reverse();
    }
    (!columns.is_empty()).then_some(columns)
}

fn layout(roles: &[Role]) -> Layout {
    let column = |wanted: Role| roles.iter().position(|&role| role == wanted);
    let all = |wanted: Role| (0..roles.len()).filter(move |&column| roles[column] == wanted);
    let is_layout = |columns: &[Option<usize>]| columns.iter().flatten().count() >= FEWEST_FRAMES;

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
    let frames: Vec<_> = (1..=MOST_FRAMES as u8).map(|frame| column(Role::Frame(frame))).collect();
    if is_layout(&balls.concat()) {
        Layout::Balls(balls)
    } else if is_layout(&rolls) {
        Layout::Rolls(rolls)
    } else if is_layout(&frames) {
        Layout::Frames(frames)
    } else if let Some(series) = series(roles) {
        Layout::Series(series)
    } else {
        Layout::Whole(all(Role::Game).collect())
    }
}
