//! A match as the page stores it: the record, and who played it how.

use formats::match_record::{self, RecordOf};
use formats::{Stored, UnknownVersion};
use pins_and_paws::calendar::Day;
use pins_and_paws::jungle::opponent::Skill;
use pins_and_paws::jungle::{JungleError, Level, MatchRecord, Seat};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::away::Away;
use crate::journey::Rival;
use crate::table::Table;

const VERSION: u32 = 2;
/// The most characters in a player's name.
pub const MAX_PLAYER_NAME: usize = 100;

/// What this release stores.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct SavedMatch {
    version: u32,
    /// The setup and every action.
    pub record: MatchRecord,
    /// By seat. The page has a word of its own for an empty name.
    pub names: [String; 2],
    /// Absent between friends.
    pub computer: Option<ComputerPlayer>,
    /// Who gave up.
    pub resigned: Option<Seat>,
    /// The day whose deal this is.
    pub daily: Option<Day>,
    /// Whether the deal or the match came in a link.
    pub shared: bool,
    /// Whether a hint or a suggested draft was asked for, or a move taken back.
    pub helped: bool,
    /// Only in a match that is played by link.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub away: Option<Away>,
    /// Whether a match by link has a letter that the friend has not been sent.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[tsify(optional)]
    pub unsent: bool,
}

/// The computer's place in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct ComputerPlayer {
    /// Where it sits.
    pub seat: Seat,
    /// How well it plays.
    pub level: Level,
    /// Only on the journey. It then plays as this rival does, and `level` is the nearest to that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub rival: Option<Rival>,
}

impl ComputerPlayer {
    pub(crate) fn skill(self) -> Skill {
        self.rival.map_or(self.level.skill(), Rival::skill)
    }
}

/// Version 1 is the same without `away`, and knows only the classic table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version2 {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    /// A format of its own.
    #[serde(rename = "record")]
    _record: IgnoredAny,
    names: [String; 2],
    computer: Option<ComputerPlayer>,
    resigned: Option<Seat>,
    daily: Option<Day>,
    shared: bool,
    helped: bool,
    #[serde(default)]
    away: Option<Away>,
    #[serde(default)]
    unsent: bool,
}

/// Replays a stored match, and checks everything else against its record.
pub fn open<S>(stored: &S) -> Result<Table, S::Error>
where
    S: Stored<Error: From<SavedMatchError> + From<JungleError>>,
{
    let Version2 { names, computer, resigned, daily, shared, helped, away, unsent, .. } =
        match stored.version()? {
            1 | 2 => stored.read()?,
            version => Err(JungleError::from(UnknownVersion { version, supported: VERSION }))?,
        };
    let game = match_record::open(&RecordOf(stored))?;
    let saved = SavedMatch::of(game.record().clone());
    Ok(Table::checked(
        SavedMatch { names, computer, resigned, daily, shared, helped, away, unsent, ..saved },
        game,
    )?)
}

impl SavedMatch {
    /// A match between two friends with no names.
    pub(crate) fn of(record: MatchRecord) -> Self {
        let (names, computer, resigned, daily, shared, helped) = Default::default();
        Self {
            version: VERSION,
            record,
            names,
            computer,
            resigned,
            daily,
            shared,
            helped,
            away: None,
            unsent: false,
        }
    }
}

/// Why a saved match cannot be opened or changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify, thiserror::Error)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
pub enum SavedMatchError {
    /// A name has more than `limit` characters.
    #[error("The name of {seat} is too long. Use at most {limit} characters.")]
    NameTooLong { seat: Seat, limit: usize },
    /// A player gave up a match that was already over.
    #[error("The match ended before {seat} gave up. Use an unedited copy.")]
    ResignedAfterEnd { seat: Seat },
    /// Its deal is not that of the day that it names.
    #[error("The match is not the deal of the day it names. Use an unedited copy.")]
    WrongDay {},
    /// No move of the battle is there to be taken back.
    #[error("There is no move to take back.")]
    NothingToTakeBack {},
    /// In a match by link, it is the friend's turn.
    #[error("It is the friend's turn. Wait for their link.")]
    FriendsTurn {},
    /// The letter is for a match that is not here.
    #[error("The match is not here. Open the link where it was played.")]
    LetterWithoutMatch {},
    /// The letter was written from this very seat.
    #[error("This link is your own. Send it to your friend.")]
    OwnLetter {},
    /// The letter holds nothing that the match lacks. It is `old` if the friend has moved since.
    #[error("The match already has all that this link holds.")]
    LetterSeen { old: bool },
    /// The letter does not continue the match, or moves for the wrong player.
    #[error("The moves do not follow from this match. Ask for the link again.")]
    LetterDiffers {},
    /// Two people answered one invitation, and this letter is from or for the later one.
    #[error("Someone else answered the invitation first, so the seat is taken.")]
    SeatTaken {},
    /// Both friends invited the other to a rematch, and it is this device's invitation that counts.
    #[error("You both asked for a rematch, and yours counts. Send your invitation.")]
    BothInvited {},
    /// Either player can still win.
    #[error("The match is not decided. Play on, or give up.")]
    NotDecided {},
    /// The draft that the letter shows is not the one that was sealed.
    #[error("The friend's draft is not the one that the invitation sealed.")]
    DraftChanged {},
    /// The rules refuse its record, or an action.
    #[serde(untagged)]
    #[error(transparent)]
    Rules(#[from] JungleError),
}
