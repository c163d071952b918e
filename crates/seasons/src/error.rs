use pins_and_paws::league::SeasonError;
use pins_and_paws::league::season::Fault;
use serde::Serialize;

/// Why a change to a season was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    /// The season would have been wrong.
    #[error(transparent)]
    Season(#[from] SeasonError),
    #[error(transparent)]
    Edit(#[from] EditProblem),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify, thiserror::Error)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
// The page words each problem from its code.
#[error("The season was not changed.")]
pub enum EditProblem {
    DamagedSeason {},
    /// The week, the team or the line has gone, as by a change in another tab.
    NoSuchPlace {},
    NotAScore {
        text: String,
    },
    /// A pasted `row`, from 1, has more scores than fit, or no line to go to.
    RowDoesNotFit {
        row: usize,
    },
    /// A pasted name is not that of any bowler of the week's teams.
    UnknownName {
        name: String,
    },
    /// A bowler or a team cannot leave the league, since a week counts them.
    HasBowled {
        name: String,
    },
    /// It would take away, or wrongly place, what has been entered.
    WeekHasBegun {},
    /// The side's scores are those of a night, and are changed there.
    ScoredAtLane {},
    /// The night's teams do not meet in that week.
    NightDoesNotFit {},
    /// Two of a night's unknown names are said to be one bowler.
    ChosenTwice {
        name: String,
    },
    /// The rosters, or the sheet, name fewer than two teams.
    TooFewTeams {},
    /// The game on a sheet's `line` has no team, no bowler, or neither a date nor a week.
    RowLacks {
        line: u32,
    },
    /// A `text` on a roster's `line` is neither a name nor anybody's average.
    UnreadRoster {
        line: u32,
        text: String,
    },
    /// The opponent on a sheet's `line` is none of its teams, or met another team that week.
    WrongOpponent {
        line: u32,
        name: String,
    },
}

impl From<Fault> for EditError {
    fn from(fault: Fault) -> Self {
        Self::Season(fault.into())
    }
}

pub(crate) type Edited<T = ()> = Result<T, EditError>;

pub(crate) fn found<T>(place: Option<T>) -> Edited<T> {
    Ok(place.ok_or(EditProblem::NoSuchPlace {})?)
}
