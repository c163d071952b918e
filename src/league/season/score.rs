//! One score of the season file.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What stands for a bowler in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[cfg_attr(
    feature = "_typescript",
    tsify(type = r#"number | { shared: number } | { left: number } | "absent" | "out" | null"#)
)]
#[non_exhaustive]
pub enum Score {
    /// What they bowled.
    Pins(u16),
    /// Written `{ "shared": 170 }`. A substitute finished their card, so it is in nobody's average.
    Shared(u16),
    /// Written `{ "left": 45 }`. They left before the end, and it is in nobody's average.
    Left(u16),
    /// Written `"absent"`. The absentee's score counts for the team.
    Absent,
    /// Written `"out"`. Another bowler has their place.
    Out,
    /// Written `null`. It has not been entered, so the game is not decided.
    #[default]
    Awaited,
}

/// The written form of a score that counts for the team alone.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TeamScore {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shared: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    left: Option<u16>,
}

impl Score {
    /// What counts toward their average, if anything does.
    pub fn pins(self) -> Option<u16> {
        if let Self::Pins(pins) = self { Some(pins) } else { None }
    }

    /// What was bowled for the team, if anything was.
    pub fn team_pins(self) -> Option<u16> {
        match self {
            Self::Pins(pins) | Self::Shared(pins) | Self::Left(pins) => Some(pins),
            _ => None,
        }
    }

    /// Whether it is a score or an absence.
    pub fn is_entered(self) -> bool {
        !matches!(self, Self::Out | Self::Awaited)
    }
}

impl From<u16> for Score {
    fn from(pins: u16) -> Self {
        Self::Pins(pins)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Pins(pins) => serializer.serialize_u16(*pins),
            Self::Shared(_) => {
                TeamScore { shared: self.team_pins(), left: None }.serialize(serializer)
            }
            Self::Left(_) => {
                TeamScore { shared: None, left: self.team_pins() }.serialize(serializer)
            }
            Self::Absent => serializer.serialize_str("absent"),
            Self::Out => serializer.serialize_str("out"),
            Self::Awaited => serializer.serialize_none(),
        }
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ScoreVisitor)
    }
}

struct ScoreVisitor;

impl<'de> Visitor<'de> for ScoreVisitor {
    type Value = Score;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a whole score from 0 to 300, "absent", "out", null, or an object with shared or left"#)
    }

    fn visit_u64<E: de::Error>(self, pins: u64) -> Result<Score, E> {
        let too_many = |_| E::invalid_value(Unexpected::Unsigned(pins), &self);
        pins.try_into().map(Score::Pins).map_err(too_many)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Score, E> {
        match word {
            "absent" => Ok(Score::Absent),
            "out" => Ok(Score::Out),
            _ => Err(E::invalid_value(Unexpected::Str(word), &self)),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Score, A::Error> {
        match TeamScore::deserialize(MapAccessDeserializer::new(fields))? {
            TeamScore { shared: Some(pins), left: None } => Ok(Score::Shared(pins)),
            TeamScore { shared: None, left: Some(pins) } => Ok(Score::Left(pins)),
            _ => Err(de::Error::invalid_value(Unexpected::Map, &self)),
        }
    }

    fn visit_unit<E: de::Error>(self) -> Result<Score, E> {
        Ok(Score::Awaited)
    }
}
