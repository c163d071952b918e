//! What an entry holds, opened.

use std::error::Error;

use formats::{Json, ThreeWay};
use matches::saved;
use matches::table::Table;
use nights::night::{self, Night};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::Raw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Night,
    Match,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Night(Box<Night>),
    Match(Box<Table>),
}

/// A record as it is stored.
#[derive(Debug, Serialize)]
pub struct Content {
    pub data: Raw,
    /// The players' names, while there is something to carry on.
    pub resume: Option<Vec<String>>,
}

impl Record {
    /// `None` if it is damaged, or from a newer release.
    pub fn open(kind: Kind, data: &RawValue) -> Option<Self> {
        let data = Json::<Box<dyn Error>> { text: data.get(), misshapen: Box::from };
        match kind {
            Kind::Night => night::open(&data).map(|night| Self::Night(night.into())),
            Kind::Match => saved::open(&data).map(|table| Self::Match(table.into())),
        }
        .ok()
    }

    /// The record with the changes of both sides, or `None` if they conflict.
    pub fn combine(ThreeWay { base, sides }: ThreeWay<&Self>) -> Option<Self> {
        match sides {
            [Self::Night(one), Self::Night(other)] => {
                let base = if let Some(Self::Night(base)) = base { Some(&**base) } else { None };
                Night::combine(ThreeWay { base, sides: [one, other] })
                    .map(|it| Self::Night(it.into()))
            }
            [Self::Match(one), Self::Match(other)] => {
                let base = if let Some(Self::Match(base)) = base { Some(&**base) } else { None };
                Table::combine(ThreeWay { base, sides: [one, other] })
                    .map(|it| Self::Match(it.into()))
            }
            _ => None,
        }
    }

    pub fn content(&self) -> Content {
        let (data, resume) = match self {
            Self::Night(night) => (to_raw_value(&night.record()), night.resume()),
            Self::Match(table) => (to_raw_value(table.saved()), table.resume().map(Vec::from)),
        };
        Content { data: data.expect("a record is plain data"), resume }
    }

    pub(crate) fn has_play_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Night(one), Self::Night(other)) => one.has_play_of(other),
            (Self::Match(one), Self::Match(other)) => one.has_play_of(other),
            _ => false,
        }
    }

    /// Whether nobody has bowled or moved in it.
    pub(crate) fn is_unplayed(&self) -> bool {
        match self {
            Self::Night(night) => night.is_empty(),
            Self::Match(table) => !table.has_begun(),
        }
    }
}
