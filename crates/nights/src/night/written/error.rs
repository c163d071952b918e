use std::fmt;

use serde::Serialize;

use pins_and_paws::bowling::BowlingError;

/// Why a written night was refused. `path` names the part at fault, such as `night.bowlers[1].games[0]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
pub enum WrittenError {
    InvalidInput {
        path: String,
        expected: String,
    },
    /// The balls of this `game`, from 1, of the bowler or the team called `name` are impossible.
    IllegalGame {
        path: String,
        name: String,
        game: usize,
        cause: BowlingError,
    },
}

impl fmt::Display for WrittenError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::InvalidInput { path, expected } => {
                write!(f, "{path} is not valid. Expected {expected}.")
            }
            Self::IllegalGame { path, cause, .. } => write!(f, "{path}: {cause}"),
        }
    }
}

impl std::error::Error for WrittenError {}
