use serde::Serialize;

use pins_and_paws::bowling::BowlingError;

/// Why a written night was refused. `path` names the part at fault, such as `night.bowlers[1].games[0]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify, thiserror::Error)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
pub enum WrittenError {
    #[error("{path} is not valid. Expected {expected}.")]
    InvalidInput { path: String, expected: String },
    /// The balls of this `game`, from 1, of the bowler or the team called `name` are impossible.
    #[error("{path}: {cause}")]
    IllegalGame { path: String, name: String, game: usize, cause: BowlingError },
}
