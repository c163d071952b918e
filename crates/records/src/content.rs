//! What a record holds, opened.

use std::error::Error;

use formats::{Clash, Json, NamesOf};
use matches::puzzles::PuzzleProgress;
use matches::saved;
use matches::table::Table;
use nights::night::{self, Night};
use seasons::SavedSeason;
use serde_json::value::to_raw_value;
use store::{Change, Fields};
use tournaments::Tournament;

use crate::{Kind, Raw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Night(Box<Night>),
    Match(Box<Table>),
    Season(Box<SavedSeason>),
    Tournament(Box<Tournament>),
    Puzzles(PuzzleProgress),
}

impl Content {
    /// `None` if it is damaged, or from a newer release.
    pub fn open(kind: Kind, text: &str) -> Option<Self> {
        let data = Json::<Box<dyn Error>> { text, misshapen: Box::from };
        match kind {
            Kind::Night => night::open(&data).ok().map(Self::from),
            Kind::Match => saved::open(&data).ok().map(|table| Self::Match(table.into())),
            Kind::Season => seasons::open(&data).ok().map(|saved| Self::Season(saved.into())),
            Kind::Tournament => {
                tournaments::open(&data).ok().map(|saved| Self::Tournament(saved.into()))
            }
            Kind::Puzzles => serde_json::from_str(text).ok().map(Self::Puzzles),
            Kind::People | Kind::Imports | Kind::Unreadable => None,
        }
    }

    pub(crate) fn from_fields(
        kind: Kind,
        fields: &Fields,
        names_of: NamesOf,
    ) -> Option<(Self, Vec<Clash>)> {
        match kind {
            Kind::Night => Night::from_fields(fields, names_of)
                .ok()
                .map(|(night, clashes)| (night.into(), clashes)),
            Kind::Match => Some((Self::Match(Table::from_fields(fields)?.into()), Vec::new())),
            Kind::Season => {
                let (saved, clashes) = SavedSeason::from_fields(fields, names_of).ok()?;
                Some((Self::Season(saved.into()), clashes))
            }
            Kind::Tournament => Tournament::from_fields(fields, names_of)
                .map(|(saved, clashes)| (Self::Tournament(saved.into()), clashes)),
            Kind::Puzzles => Some((Self::Puzzles(PuzzleProgress::from_fields(fields)), Vec::new())),
            Kind::People | Kind::Imports | Kind::Unreadable => None,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Night(_) => Kind::Night,
            Self::Match(_) => Kind::Match,
            Self::Season(_) => Kind::Season,
            Self::Tournament(_) => Kind::Tournament,
            Self::Puzzles(_) => Kind::Puzzles,
        }
    }

    pub fn fields(&self) -> Fields {
        match self {
            Self::Night(night) => night.record().fields(),
            Self::Match(table) => table.fields(),
            Self::Season(saved) => saved.fields(),
            Self::Tournament(saved) => saved.fields(),
            Self::Puzzles(progress) => progress.fields(),
        }
    }

    /// What to write so that `before` becomes this, with the fields of both that bear on it.
    pub(crate) fn changes_from(
        &self,
        held: &Fields,
        before: Option<&Self>,
    ) -> (Vec<Change>, [Fields; 2]) {
        if let (Self::Season(after), Some(Self::Season(before))) = (self, before) {
            return after.changes_from(held, before);
        }
        let (old, new) = (before.map(Self::fields).unwrap_or_default(), self.fields());
        let changes = match self {
            Self::Night(night) if before.is_some() => night.changes_from(held, &old, &new),
            // The days of a streak that has ended stay, since another device may fill the gap.
            Self::Puzzles(_) => store::changes(held, &Fields::default(), &new),
            _ => store::changes(held, &old, &new),
        };
        (changes, [old, new])
    }

    pub fn data(&self) -> Raw {
        let data = match self {
            Self::Night(night) => to_raw_value(&night.record()),
            Self::Match(table) => to_raw_value(table.saved()),
            Self::Season(saved) => to_raw_value(saved),
            Self::Tournament(saved) => to_raw_value(saved),
            Self::Puzzles(progress) => to_raw_value(progress),
        };
        data.expect("a record is plain data")
    }

    /// The players' names, while there is something to carry on.
    pub(crate) fn resume(&self) -> Option<Vec<String>> {
        match self {
            Self::Night(night) => night.resume(),
            Self::Match(table) => table.resume().map(Vec::from),
            Self::Season(_) | Self::Tournament(_) | Self::Puzzles(_) => None,
        }
    }

    pub fn into_night(self) -> Option<Night> {
        if let Self::Night(night) = self { Some(*night) } else { None }
    }
}

impl From<Night> for Content {
    fn from(night: Night) -> Self {
        Self::Night(night.into())
    }
}
