//! Where and on what a night was bowled, and with which ball each game was.

use serde::{Deserialize, Serialize};

use super::{Line, Night, NightError, Place, checks};
use pins_and_paws::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, tidy_name};

/// What a night may record of itself. Each is one line of text, and empty if it is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct NightDetails {
    /// The bowling centre.
    pub centre: String,
    /// The lanes, as written.
    pub lanes: String,
    /// The oil pattern.
    pub oil: String,
    /// The bowler's own words, which no link carries.
    pub note: String,
}

/// The details, and the balls of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct DetailsForm {
    pub details: NightDetails,
    /// By line; none where no bowler has a game of their own.
    pub balls: Vec<Option<String>>,
}

impl NightDetails {
    pub(super) fn check(&self) -> Result<(), NightError> {
        for name in [&self.centre, &self.lanes, &self.oil] {
            checks::length(name, MAX_NAME_LENGTH)?;
        }
        checks::length(&self.note, MAX_NOTE_LENGTH)
    }
}

impl Night {
    /// Its centre, lanes, oil pattern and note.
    pub fn details(&self) -> &NightDetails {
        &self.details
    }

    /// Sets all four, tidied.
    ///
    /// # Errors
    /// If one is too long.
    pub fn set_details(&mut self, details: &NightDetails) -> Result<(), NightError> {
        let NightDetails { centre, lanes, oil, note } = details;
        let [centre, lanes, oil, note] = [centre, lanes, oil, note].map(|text| tidy_name(text));
        let details = NightDetails { centre, lanes, oil, note };
        details.check().map(|()| self.details = details)
    }

    /// Names the ball that a game was bowled with.
    ///
    /// # Errors
    /// If nobody bowls there, or the name is too long.
    pub fn set_ball(&mut self, place: Place, ball: &str) -> Result<(), NightError> {
        let entry = &mut self.line_mut(place)?.entry;
        if !entry.takes_ball() {
            return Err(NightError::NotBowling {});
        }
        entry.ball = checks::name(ball)?;
        Ok(())
    }

    /// # Errors
    /// If there is no such game.
    pub fn details_form(&self, game: usize) -> Result<DetailsForm, NightError> {
        let ball = |Line { bowler, entry, .. }: &Line| {
            (bowler.is_some() && entry.takes_ball()).then(|| entry.ball.clone())
        };
        let balls = self.lines(game)?.iter().map(ball).collect();
        Ok(DetailsForm { details: self.details.clone(), balls })
    }

    /// # Errors
    /// If a text is too long, or a ball is given for a line that takes none.
    pub fn with_details(mut self, game: usize, form: &DetailsForm) -> Result<Self, NightError> {
        self.set_details(&form.details)?;
        for (line, ball) in form.balls.iter().enumerate() {
            ball.iter().try_for_each(|ball| self.set_ball(Place { line, game }, ball))?;
        }
        Ok(self)
    }
}
