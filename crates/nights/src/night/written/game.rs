//! One game of a written night.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::is_default;
use pins_and_paws::bowling::Ball;

/// Notation, a list of balls, a total, or a game with more to say.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(untagged)]
pub(super) enum WrittenGame {
    Marks(String),
    Balls(#[tsify(type = "readonly Ball[]")] Vec<Ball>),
    Total(u16),
    Detailed(Box<DetailedGame>),
}

/// Holds exactly one of `game`, `left`, `absent` and `awaited`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(super) struct DetailedGame {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string | readonly Ball[] | number")]
    pub game: Option<WrittenGame>,
    /// The balls of a game that the bowler left before its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string | readonly Ball[]")]
    pub left: Option<WrittenGame>,
    /// An absentee's score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub absent: Option<u16>,
    /// Whether its total is still to come.
    #[serde(skip_serializing_if = "is_default")]
    pub awaited: bool,
    /// The handicap of this game, where it is not that of the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub handicap: Option<i16>,
    /// On a Baker card, who bowled each frame: their place among the team's bowlers, from 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bowled_by: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finished_by: Option<FinishedBy>,
    /// The average against which a point is earned when nobody is opposite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub average: Option<u16>,
    /// Its place in this game's order, where that is not the order of the lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<u8>,
}

/// The substitute who finished a card, and the frame in which they came in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub(super) struct FinishedBy {
    pub name: String,
    pub frame: u8,
}

impl<'de> Deserialize<'de> for WrittenGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(GameVisitor)
    }
}

struct GameVisitor;

impl<'de> Visitor<'de> for GameVisitor {
    type Value = WrittenGame;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text such as \"X 7/ 9-\", a list of balls, a total, or an object")
    }

    fn visit_str<E>(self, text: &str) -> Result<WrittenGame, E> {
        Ok(WrittenGame::Marks(text.to_owned()))
    }

    // A total that is too high is refused later, with its limit.
    fn visit_u64<E: Error>(self, total: u64) -> Result<WrittenGame, E> {
        Ok(WrittenGame::Total(total.try_into().unwrap_or(u16::MAX)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, balls: A) -> Result<WrittenGame, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(balls)).map(WrittenGame::Balls)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<WrittenGame, A::Error> {
        Box::deserialize(MapAccessDeserializer::new(fields)).map(WrittenGame::Detailed)
    }
}
