use pins_and_paws::league::SeasonError;
use pins_and_paws::league::season::Fault;
use serde::Serialize;

/// Why a tournament, or a change to one, was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TournamentError {
    /// A name or a number is wrong.
    #[error(transparent)]
    Fault(#[from] SeasonError),
    #[error(transparent)]
    Problem(#[from] TournamentProblem),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify, thiserror::Error)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
// The page words each problem from its code.
#[error("The tournament was not changed.")]
pub enum TournamentProblem {
    DamagedTournament {},
    /// The entrant, the game or the match has gone, as by a change in another tab.
    NotInTournament {},
    /// A `text` on the list's `line` is neither a name nor anybody's average.
    UnreadEntrant {
        line: u32,
        text: String,
    },
    NotPins {
        text: String,
    },
    /// The score is that of a night, and is changed there.
    ScoreIsFromLane {},
    /// One who has a score is withdrawn, and not removed.
    EntrantHasBowled {
        name: String,
    },
    /// The `game`, from 1, would be dropped with its scores.
    GameHasScores {
        game: usize,
    },
    LaneIsFull {
        lane: usize,
        limit: usize,
    },
    /// The entrant called `name` has games of their own in that night.
    AlreadyOnLane {
        name: String,
    },
    /// A lane's night is known by its number, which must then stay.
    LanesHaveBegun {},
    /// The qualifying games, the kind of final and the length of its matches are fixed.
    FinalHasBegun {},
}

impl From<Fault> for TournamentError {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault.into())
    }
}

pub(crate) type Checked<T = ()> = Result<T, TournamentError>;

pub(crate) fn found<T>(place: Option<T>) -> Checked<T> {
    Ok(place.ok_or(TournamentProblem::NotInTournament {})?)
}
