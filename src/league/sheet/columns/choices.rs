//! A column's role as callers know it, and the roles that they set.

use super::ball_columns::padded_ball;
use super::{Column, FIELDS, Field, Part, Role};
use crate::league::sheet::{ColumnChoice, ColumnRole};

const PADDED_BALLS: usize = 21;

const FIELD_ROLES: [(Field, ColumnRole); FIELDS] = [
    (Field::Bowler, ColumnRole::Bowler),
    (Field::Surname, ColumnRole::Surname),
    (Field::Date, ColumnRole::Date),
    (Field::Year, ColumnRole::Date),
    (Field::Month, ColumnRole::Date),
    (Field::Total, ColumnRole::Sum),
    (Field::Label, ColumnRole::Label),
    (Field::Team, ColumnRole::Team),
    (Field::Handicap, ColumnRole::Handicap),
    (Field::Scoring, ColumnRole::Scoring),
    (Field::NoTap, ColumnRole::NoTap),
    (Field::Leaves, ColumnRole::Leave),
    (Field::Series, ColumnRole::Series),
    (Field::Number, ColumnRole::Number),
    (Field::Centre, ColumnRole::Centre),
    (Field::Lanes, ColumnRole::Lanes),
    (Field::Oil, ColumnRole::Oil),
    (Field::Ball, ColumnRole::Ball),
    (Field::Note, ColumnRole::Note),
];

impl Role {
    pub fn shown(self) -> ColumnRole {
        match self {
            Self::Field(field, _) => FIELD_ROLES[field as usize].1,
            Self::Game => ColumnRole::Game,
            Self::BowlersGame => ColumnRole::BowlersGame,
            Self::GamesBall => ColumnRole::Ball,
            Self::Sum => ColumnRole::Sum,
            Self::Frame(_) => ColumnRole::Frame,
            Self::Roll(_) | Self::Ball { .. } => ColumnRole::Throw,
            Self::Leave { .. } => ColumnRole::Leave,
            Self::FrameBowler(_) => ColumnRole::FrameBowler,
            _ => ColumnRole::Unused,
        }
    }
}

/// Sets the chosen roles, and leaves each part with one column for each field.
pub(super) fn apply(columns: &mut [Column], parts: &[Part], choices: &[ColumnChoice]) {
    parts.iter().for_each(|part| keep_best_fields(columns, part));
    let mut changed = Vec::new();
    for &ColumnChoice { column, role, .. } in choices {
        let Some(column) = columns.get_mut(column as usize).filter(|it| it.role.shown() != role)
        else {
            continue;
        };
        changed.extend(
            [column.role.shown(), role]
                .into_iter()
                .filter(|it| !changed.contains(it))
                .collect::<Vec<_>>(),
        );
        column.role = match role {
            ColumnRole::Game => Role::Game,
            ColumnRole::BowlersGame => Role::BowlersGame,
            ColumnRole::Sum => Role::Sum,
            ColumnRole::Frame => Role::Frame(0),
            ColumnRole::Throw => Role::Roll(0),
            ColumnRole::FrameBowler => Role::FrameBowler(0),
            ColumnRole::Leave if !column.contents.cells().any(|it| it.contains('=')) => {
                Role::Leave { frame: 0, ball: 0 }
            }
            _ => FIELD_ROLES
                .iter()
                .find(|it| it.1 == role)
                .map_or(Role::Other, |it| Role::Field(it.0, 0)),
        };
    }
    for part in parts {
        keep_best_fields(columns, part);
        changed.iter().for_each(|&role| number_in_order(columns, part, role));
    }
    if changed.iter().any(|role| matches!(role, ColumnRole::Game | ColumnRole::BowlersGame)) {
        columns.iter_mut().for_each(|column| column.summed.clear());
    }
    if !choices.is_empty() {
        columns.iter_mut().for_each(|column| column.is_unsure = false);
    }
}

fn keep_best_fields(columns: &mut [Column], part: &Part) {
    let mut best = [None::<(u8, usize)>; FIELDS];
    for &at in &part.columns {
        let Role::Field(field, rank) = columns[at].role else { continue };
        let is_empty = columns[at].contents.filled == 0;
        let held = &mut best[field as usize];
        let beaten = match *held {
            Some((best, other))
                if (columns[other].contents.filled == 0, best) <= (is_empty, rank) =>
            {
                Some(at)
            }
            _ => held.replace((rank, at)).map(|(_, other)| other),
        };
        if let Some(at) = beaten {
            columns[at].role = Role::Other;
        }
    }
}

/// Frames, balls and leaves that a caller has named count from left to right.
fn number_in_order(columns: &mut [Column], part: &Part, role: ColumnRole) {
    let places: Vec<usize> = part
        .columns
        .iter()
        .copied()
        .filter(|&at| {
            columns[at].role.shown() == role && !matches!(columns[at].role, Role::Field(..))
        })
        .collect();
    for (place, &at) in (0..=u8::MAX - 1).zip(&places) {
        let (frame, ball) = match (columns[at].heading.role, padded_ball(place.min(20))) {
            (Role::Ball { frame, ball } | Role::Leave { frame, ball }, _) => (frame, ball),
            (_, Role::Ball { frame, ball }) if places.len() >= PADDED_BALLS - 1 => (frame, ball),
            _ => (place + 1, 1),
        };
        columns[at].role = match role {
            ColumnRole::Frame => Role::Frame(place + 1),
            ColumnRole::Throw => Role::Roll(place + 1),
            ColumnRole::Leave => Role::Leave { frame, ball },
            ColumnRole::FrameBowler => Role::FrameBowler(frame),
            _ => return,
        };
    }
}
