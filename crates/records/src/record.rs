//! What an entry holds, opened.

use std::error::Error;

use formats::{Json, ThreeWay};
use matches::saved;
use matches::table::Table;
use nights::night::{self, Night};
use seasons::SavedSeason;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::Raw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Night,
    Match,
    Season,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Night(Box<Night>),
    Match(Box<Table>),
    Season(Box<SavedSeason>),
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
            Kind::Season => seasons::open(&data).map(|saved| Self::Season(saved.into())),
        }
        .ok()
    }

    /// The record with the changes of both sides, or `None` if they conflict.
    pub fn combine(ThreeWay { base, sides }: ThreeWay<&Self>) -> Option<Self> {
        match sides {
            [Self::Night(one), Self::Night(other)] => {
                let base = if let Some(Self::Night(base)) = base { Some(&**base) } else { None };
                Night::combine(ThreeWay { base, sides: [one, other] })
                    .map(|night| Self::Night(night.into()))
            }
            [Self::Match(one), Self::Match(other)] => {
                let base = if let Some(Self::Match(base)) = base { Some(&**base) } else { None };
                Table::combine(ThreeWay { base, sides: [one, other] })
                    .map(|saved| Self::Match(saved.into()))
            }
            [Self::Season(one), Self::Season(other)] => {
                let base = if let Some(Self::Season(base)) = base { Some(&**base) } else { None };
                SavedSeason::combine(ThreeWay { base, sides: [one, other] })
                    .map(|season| Self::Season(season.into()))
            }
            _ => None,
        }
    }

    pub fn content(&self) -> Content {
        let (data, resume) = match self {
            Self::Night(night) => (to_raw_value(&night.record()), night.resume()),
            Self::Match(table) => (to_raw_value(table.saved()), table.resume().map(Vec::from)),
            Self::Season(saved) => (to_raw_value(saved), None),
        };
        Content { data: data.expect("a record is plain data"), resume }
    }

    pub(crate) fn has_play_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Night(one), Self::Night(other)) => one.has_play_of(other),
            (Self::Match(one), Self::Match(other)) => one.has_play_of(other),
            (Self::Season(one), Self::Season(other)) => one.has_play_of(other),
            _ => false,
        }
    }

    /// Whether nobody has bowled or moved in it.
    pub(crate) fn is_unplayed(&self) -> bool {
        match self {
            Self::Night(night) => night.is_empty(),
            Self::Match(table) => !table.has_begun(),
            Self::Season(_) => false,
        }
    }
}
