//! A night of bowling: its bowlers, their teams and a series of games. It is the one stored unit
//! of bowling, so a lone game and the rows of an imported sheet are nights too.
//!
//! Each game has its own lines, which say who bowled it, for which team and with what handicap.
//! A game keeps its place in the series for good, and a bowler their id.
//!
//! A [`Night`] is always valid, and a refused edit leaves it as it was. Lines, teams and games
//! are counted from 0. [`open`] reads its stored form.
//!
//! ```
//! use pins_and_paws::bowling::{Game, Rules};
//! use nights::night::{Entry, Night, Play};
//!
//! let rules = Rules::default();
//! let games = [Play::Balls(Game::parse("X 7/ 9-", rules)?), Play::Total(180)];
//! let entries = games.map(|play| Entry::new(play, 27));
//! let night = Night::of_games("Ana", None, "practice", rules, entries)?;
//!
//! let finals: Vec<_> = night.games().map(|game| game.entry.final_score()).collect();
//! assert_eq!(finals, [None, Some(180)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checks;
mod command;
mod details;
mod division;
mod edits;
mod entry;
mod error;
mod format;
mod imported;
mod line_up;
mod listed_names;
mod moment;
mod packed;
mod play;
mod recap;
mod series;
mod sharing;
mod standings;
mod stored;
mod substitution;
mod text;
mod totals;
mod view;
mod written;

pub use checks::day;
pub use command::{Command, CommandError, Correction, Outcome, Verb};
pub use details::{DetailsForm, NightDetails};
pub use division::Division;
pub use entry::{Entry, Play, PlayState, Totals};
pub use error::NightError;
pub use format::Format;
pub(crate) use imported::{Card, ImportedNight};
pub use line_up::{LineUp, LineUpBowler, LineUpForm, LineUpTeam, Part, Planned};
pub use listed_names::listed_names;
pub use moment::Moment;
pub use pins_and_paws::league::scoring::WonOn;
pub use recap::{Recap, RecapResult};
pub(crate) use standings::Contest;
pub use standings::Waiting;
pub use stored::{NightRecord, open};
pub use substitution::Substitute;
pub use totals::{TypedNight, TypedSeries};
pub use view::{CardView, LineView, NightView, TeamView};
pub use written::{WrittenError, WrittenNight};

use serde::{Deserialize, Serialize};

use pins_and_paws::bowling::{Rules, Throw};
use pins_and_paws::calendar::Day;

/// The most bowlers in a night, substitutes included.
pub const MAX_BOWLERS: usize = 24;
/// The most teams in a night.
pub const MAX_TEAMS: usize = 8;
/// The most games in a night.
pub const MAX_GAMES: usize = 100;

/// A valid night.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Night {
    date: Option<Day>,
    label: String,
    details: NightDetails,
    rules: Rules,
    format: Format,
    is_finished: bool,
    teams: Vec<Team>,
    bowlers: Vec<Bowler>,
    /// Never empty.
    games: Vec<Vec<Line>>,
    /// The lines of the game to come, unless they follow from the last one.
    next: Option<Vec<Line>>,
    /// Begins with `series` if a sheet said that its games were bowled together.
    sheet: String,
}

type BowlerId = u32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Bowler {
    id: BowlerId,
    name: String,
    /// The names that they had before they were renamed in the history.
    formerly: Vec<String>,
    /// What a league already knows of their later games.
    planned: Vec<Planned>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Team {
    name: String,
    /// Whether its scores are typed as totals.
    typed: bool,
}

/// One bowler's part in one game, or a team's own: its Baker card, or its typed total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    bowler: Option<BowlerId>,
    team: Option<u8>,
    pub entry: Entry,
    /// On a Baker card, who bowled each frame that has begun.
    credits: Vec<BowlerId>,
}

/// One line of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The line's place in the game.
    pub line: usize,
    /// The game's place in the series.
    pub game: usize,
}

/// An item of [`Night::games`] or [`Night::team_games`].
#[derive(Clone, Copy, Debug)]
pub struct NightGame<'a> {
    /// Where it is in the night.
    pub place: Place,
    /// The place of its bowler among [`Night::names`], or that of its team.
    pub owner: usize,
    /// Their name, empty if none was given.
    pub name: &'a str,
    /// What was bowled.
    pub entry: &'a Entry,
}

impl Night {
    /// One bowler's finished night. The name and the label may be empty.
    ///
    /// # Errors
    /// If there are no games or more than [`MAX_GAMES`], or any part is invalid.
    pub fn of_games(
        name: &str,
        date: Option<Day>,
        label: &str,
        rules: Rules,
        games: impl IntoIterator<Item = Entry>,
    ) -> Result<Self, NightError> {
        Self {
            date,
            label: checks::name(label)?,
            rules,
            bowlers: vec![Bowler { name: checks::name(name)?, ..Bowler::default() }],
            games: games.into_iter().map(|entry| vec![Line::new(Some(0), None, entry)]).collect(),
            ..Self::default()
        }
        .finished_if_between_games()
        .checked()
    }

    /// The day, if it is known.
    pub fn date(&self) -> Option<Day> {
        self.date
    }

    /// A league's name or the like; empty if there is none.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The rules of every game in the night.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The week of a league, from 1, that it was set up for.
    pub fn week(&self) -> Option<u8> {
        self.format.week
    }

    /// The bowlers' names. A name may be empty.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.bowlers.iter().map(|bowler| bowler.name.as_str())
    }

    /// Each name that a bowler had before a rename, with the one that they have now.
    pub fn renames(&self) -> impl Iterator<Item = (&str, &str)> {
        self.bowlers.iter().flat_map(|Bowler { name, formerly, .. }| {
            formerly.iter().map(|former| (former.as_str(), name.as_str()))
        })
    }

    /// The earliest known name of the bowler at this place among [`Night::names`].
    pub(crate) fn first_name(&self, owner: usize) -> &str {
        let Bowler { name, formerly, .. } = &self.bowlers[owner];
        formerly.first().unwrap_or(name)
    }

    /// How many places the series has. A game that was deleted leaves its place empty.
    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// Every bowler's game that holds a ball or a score, bowler by bowler, in the order bowled.
    pub fn games(&self) -> impl Iterator<Item = NightGame<'_>> {
        self.bowlers.iter().enumerate().flat_map(|(owner, Bowler { id, name, .. })| {
            self.games_of((Some(*id), None), owner, name)
        })
    }

    /// The place and the score of each finished game of the bowler at this place among [`Night::names`].
    pub(crate) fn final_scores(&self, owner: usize) -> Vec<(usize, u16)> {
        let theirs = self.games_of((Some(self.bowlers[owner].id), None), owner, "");
        theirs.filter_map(|game| Some((game.place.game, game.entry.final_score()?))).collect()
    }

    /// Every game that belongs to a whole team: Baker cards and typed totals.
    pub fn team_games(&self) -> impl Iterator<Item = NightGame<'_>> {
        (0..).zip(&self.teams).flat_map(|(team, Team { name, .. })| {
            self.games_of((None, Some(team)), team.into(), name)
        })
    }

    /// The frames of a Baker card, each with its bowler's place among [`Night::names`].
    pub fn credited_frames(&self, place: Place) -> impl Iterator<Item = (usize, &[Throw])> {
        self.line(place).into_iter().flat_map(|line| {
            let frames = line.entry.game().into_iter().flat_map(|game| game.frames());
            line.credits.iter().map(|&id| self.place_of(id)).zip(frames)
        })
    }

    /// The name of the team that a line counts for.
    pub fn team_of(&self, place: Place) -> Option<&str> {
        Some(&self.teams[usize::from(self.line(place).ok()?.team?)].name)
    }

    /// Whether no ball and no score is left in it.
    pub fn is_empty(&self) -> bool {
        self.games.iter().flatten().all(|line| line.entry.is_blank())
    }

    fn games_of<'a>(
        &'a self,
        key: LineKey,
        owner: usize,
        name: &'a str,
    ) -> impl Iterator<Item = NightGame<'a>> {
        self.games.iter().enumerate().filter_map(move |(game, lines)| {
            let line = lines.iter().position(|line| line.key() == key && !line.entry.is_blank())?;
            Some(NightGame { place: Place { line, game }, owner, name, entry: &lines[line].entry })
        })
    }

    pub(crate) fn lines(&self, game: usize) -> Result<&[Line], NightError> {
        self.games.get(game).map(Vec::as_slice).ok_or(NightError::NoSuchGame {})
    }

    fn line(&self, place: Place) -> Result<&Line, NightError> {
        self.lines(place.game)?.get(place.line).ok_or(NightError::NoSuchGame {})
    }

    fn line_mut(&mut self, place: Place) -> Result<&mut Line, NightError> {
        let line = self.games.get_mut(place.game).and_then(|lines| lines.get_mut(place.line));
        line.ok_or(NightError::NoSuchGame {})
    }

    /// The place of a line's bowler among [`Night::names`].
    pub(crate) fn bowler_of(&self, line: &Line) -> Option<usize> {
        line.bowler.map(|id| self.place_of(id))
    }

    /// How many teams there are up to the last that has a line.
    fn teams_in_use(&self) -> usize {
        let lines = self.games.iter().chain(&self.next).flatten();
        lines.filter_map(|line| line.team).max().map_or(0, |last| usize::from(last) + 1)
    }

    fn place_of(&self, id: BowlerId) -> usize {
        self.bowlers.iter().take_while(|bowler| bowler.id != id).count()
    }
}

/// What tells a line from the others of its game: its bowler, or else its team.
type LineKey = (Option<BowlerId>, Option<u8>);

impl Line {
    fn new(bowler: Option<BowlerId>, team: Option<u8>, entry: Entry) -> Self {
        Self { bowler, team, entry, credits: Vec::new() }
    }

    /// The same bowler, team, handicap and average, in another game.
    fn with_play(&self, play: Play) -> Self {
        let entry = Entry { average: self.entry.average, ..Entry::new(play, self.entry.handicap) };
        Self::new(self.bowler, self.team, entry)
    }

    /// Everyone who bowls any of it, or is to.
    fn bowlers(&self) -> impl Iterator<Item = BowlerId> {
        let substitute = self.entry.substitute.map(|substitute| substitute.bowler);
        self.bowler.into_iter().chain(substitute).chain(self.credits.iter().copied())
    }

    fn key(&self) -> LineKey {
        (self.bowler, self.team.filter(|_| self.bowler.is_none()))
    }
}

/// Whether anyone has bowled in a game.
fn has_begun(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.entry.was_bowled())
}

fn is_baker(lines: &[Line]) -> bool {
    lines.iter().any(|line| matches!(line.entry.play, Play::Baker))
}

/// Whether a game still waits for a ball or a total.
fn is_waiting(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.entry.is_waiting())
}

pub(crate) fn is_over(lines: &[Line]) -> bool {
    has_begun(lines) && !is_waiting(lines)
}

/// Whether a game's last ball has been bowled, though totals may still be awaited.
fn is_bowled_out(lines: &[Line]) -> bool {
    has_begun(lines) && lines.iter().all(|line| line.entry.in_play().is_none())
}
