//! From a written night to its recap.

use std::fmt;

use super::game::{DetailedGame, FinishedBy, WrittenGame};
use super::{WrittenBowler, WrittenError, WrittenNight};
use crate::night::checks::{self, MAX_TEAM_SCORE};
use crate::night::{
    Bowler, BowlerId, Entry, Format, Line, MAX_BOWLERS, MAX_GAMES, MAX_TEAMS, Night, Play, Recap,
    Substitute, Team, WonOn,
};
use pins_and_paws::bowling::{FRAMES, Game, PERFECT_GAME, Rules};
use pins_and_paws::league::MAX_HANDICAP;
use pins_and_paws::league::names::MAX_NAME_LENGTH;

type Checked<T> = Result<T, WrittenError>;

impl WrittenNight {
    /// Its games, series and totals, and who has won.
    ///
    /// # Errors
    /// If any part is impossible, or past a night's limits.
    pub fn recap(&self) -> Checked<Recap> {
        // Someone who bowled for two teams is two bowlers here, so this night stays unseen.
        let mut night = Night {
            label: name(&self.label, "night", ".label")?,
            date: checks::day(self.date.as_deref())
                .map_err(|_| invalid("night", ".date", &"a day such as 2024-02-15"))?,
            rules: self.rules.unwrap_or_default(),
            format: self.format()?,
            is_finished: !self.unfinished,
            ..Night::default()
        };
        at_most(self.teams.len(), MAX_TEAMS, "night", ".teams")?;
        let mut cards = Vec::new();
        for (place, team) in (0..).zip(&self.teams) {
            let path = &format!("night.teams[{place}]");
            night.teams.push(Team { name: name(&team.name, path, ".name")?, typed: false });
            let first = night.bowlers.len() as BowlerId;
            add_bowlers(&mut night, &mut cards, &team.bowlers, Some(place), path)?;
            let row = Row {
                path,
                name: &team.name,
                bowler: None,
                team: Some(place),
                handicap: team.handicap,
                members: first..night.bowlers.len() as BowlerId,
            };
            row.add_games(&mut cards, &team.games, night.rules)?;
        }
        add_bowlers(&mut night, &mut cards, &self.bowlers, None, "night")?;
        for card in cards {
            card.add_to(&mut night);
        }
        Ok(night.recap())
    }

    fn format(&self) -> Checked<Format> {
        let Self { games, line_ups, team_handicap, week, .. } = *self;
        let usual = Format { games, line_ups, team_handicap, week, ..Format::default() };
        if !usual.is_valid() {
            return Err(invalid(
                "night",
                ".lineUps",
                &"at least one place, and a vacancy of 300 at most",
            ));
        }
        match (self.won_on, self.points) {
            (None | Some(WonOn::Points), Some(points)) => Some(usual.with_points(points))
                .filter(Format::is_valid)
                .ok_or_else(|| invalid("night", ".points", &"wholes or halves")),
            (won_on, None) => Ok(Format { won_on: won_on.unwrap_or(usual.won_on), ..usual }),
            _ => Err(invalid("night", ".wonOn", &"\"points\", since points are given")),
        }
    }
}

fn add_bowlers(
    night: &mut Night,
    cards: &mut Vec<WrittenCard>,
    bowlers: &[WrittenBowler],
    team: Option<u8>,
    path: &str,
) -> Checked<()> {
    at_most(bowlers.len(), MAX_BOWLERS, path, ".bowlers")?;
    for (place, bowler) in bowlers.iter().enumerate() {
        let (path, id) = (&format!("{path}.bowlers[{place}]"), night.bowlers.len() as BowlerId);
        let WrittenBowler { name: written, handicap, games } = bowler;
        night.bowlers.push(Bowler { id, name: name(written, path, ".name")?, ..Bowler::default() });
        Row { path, name: written, bowler: Some(id), team, handicap: *handicap, members: 0..0 }
            .add_games(cards, games, night.rules)?;
    }
    Ok(())
}

/// A line, and where it goes.
struct WrittenCard {
    game: usize,
    line: Line,
    position: Option<u8>,
    finished_by: Option<FinishedBy>,
}

impl WrittenCard {
    fn add_to(mut self, night: &mut Night) {
        if let Some(FinishedBy { name, frame }) = self.finished_by {
            let id = night.bowlers.len() as BowlerId;
            night.bowlers.push(Bowler { id, name, ..Bowler::default() });
            self.line.entry.substitute = Some(Substitute { bowler: id, frame: Some(frame) });
        }
        night.games.resize_with(night.games.len().max(self.game + 1), Vec::new);
        night.games[self.game].push(self.line);
    }
}

/// The owner of a list of games: a bowler, or a team.
struct Row<'a> {
    path: &'a str,
    name: &'a str,
    bowler: Option<BowlerId>,
    team: Option<u8>,
    handicap: i16,
    /// Those who may be credited with its frames.
    members: std::ops::Range<BowlerId>,
}

impl Row<'_> {
    fn add_games(
        &self,
        cards: &mut Vec<WrittenCard>,
        games: &[Option<WrittenGame>],
        rules: Rules,
    ) -> Checked<()> {
        at_most(games.len(), MAX_GAMES, self.path, ".games")?;
        self.handicap(self.handicap, self.path)?;
        for (place, game) in games.iter().enumerate() {
            let card = self.card(game.as_ref(), place, rules)?;
            cards.insert(cards.partition_point(|other| other.position <= card.position), card);
        }
        Ok(())
    }

    fn card(&self, game: Option<&WrittenGame>, place: usize, rules: Rules) -> Checked<WrittenCard> {
        let path = &format!("{}.games[{place}]", self.path);
        let play = |game: &WrittenGame| self.play(game, place, rules, path);
        let line = |play, handicap| Line::new(self.bowler, self.team, Entry::new(play, handicap));
        let Some(WrittenGame::Detailed(detailed)) = game else {
            return Ok(WrittenCard {
                game: place,
                line: line(game.map_or(Ok(Play::Out), play)?, self.handicap),
                position: None,
                finished_by: None,
            });
        };
        let DetailedGame {
            game,
            left,
            absent,
            awaited,
            handicap,
            bowled_by,
            finished_by,
            average,
            position,
        } = &**detailed;
        let play = match (game, left, *absent, awaited) {
            (Some(game), None, None, false) => play(game)?,
            (None, Some(left), None, false) => match play(left)? {
                Play::Balls(game) if !game.is_complete() => Play::Dropped(game),
                _ => return Err(invalid(path, ".left", &"the balls of an unfinished game")),
            },
            (None, None, Some(score), false) => {
                Play::Absent(self.pins(score, PERFECT_GAME, path, ".absent")?)
            }
            (None, None, None, true) => Play::Awaited,
            _ => return Err(invalid(path, "", &"exactly one of game, left, absent and awaited")),
        };
        let handicap = handicap.unwrap_or(self.handicap);
        let mut line = line(play, self.handicap(handicap, path)?);
        at_most(bowled_by.len(), FRAMES.into(), path, ".bowledBy")?;
        for &member in bowled_by {
            line.credits.push(self.members.clone().nth(member as usize).ok_or_else(|| {
                invalid(path, ".bowledBy", &"places among the bowlers of this card's team, from 0")
            })?);
        }
        line.entry.average = average
            .map(|average| self.pins(average, PERFECT_GAME, path, ".average"))
            .transpose()?;
        let finished_by = finished_by.as_ref().map(|FinishedBy { name: written, frame }| {
            let is_frame = (1..=FRAMES).contains(frame).then_some(*frame);
            let frame = is_frame
                .ok_or_else(|| invalid(path, ".finishedBy.frame", &"a frame from 1 to 10"))?;
            Ok(FinishedBy { name: name(written, path, ".finishedBy.name")?, frame })
        });
        Ok(WrittenCard {
            game: place,
            line,
            position: *position,
            finished_by: finished_by.transpose()?,
        })
    }

    fn play(&self, game: &WrittenGame, place: usize, rules: Rules, path: &str) -> Checked<Play> {
        let bowled = match game {
            WrittenGame::Marks(text) => Game::parse(text, rules),
            WrittenGame::Balls(balls) => Game::from_balls(balls.iter().copied(), rules),
            WrittenGame::Total(total) => {
                return self.pins(*total, PERFECT_GAME, path, "").map(Play::Total);
            }
            WrittenGame::Detailed(_) => {
                return Err(invalid(path, "", &"notation, balls or a total inside it"));
            }
        };
        bowled.map(Play::Balls).map_err(|cause| WrittenError::IllegalGame {
            path: path.to_owned(),
            name: self.name.to_owned(),
            game: place + 1,
            cause,
        })
    }

    fn handicap(&self, pins: i16, path: &str) -> Checked<i16> {
        self.pins(pins.unsigned_abs(), MAX_HANDICAP, path, ".handicap").map(|_| pins)
    }

    /// A score or a handicap. `most` is a bowler's limit.
    fn pins(&self, pins: u16, most: u16, path: &str, key: &str) -> Checked<u16> {
        let most = if self.bowler.is_some() { most } else { MAX_TEAM_SCORE };
        if pins > most {
            return Err(invalid(path, key, &format_args!("a whole number from 0 to {most}")));
        }
        Ok(pins)
    }
}

fn name(written: &str, path: &str, key: &str) -> Checked<String> {
    checks::name(written)
        .map_err(|_| invalid(path, key, &format_args!("{MAX_NAME_LENGTH} characters at most")))
}

fn at_most(count: usize, most: usize, path: &str, key: &str) -> Checked<()> {
    if count > most {
        return Err(invalid(path, key, &format_args!("a list of {most} at most")));
    }
    Ok(())
}

fn invalid(path: &str, key: &str, expected: &dyn fmt::Display) -> WrittenError {
    WrittenError::InvalidInput { path: format!("{path}{key}"), expected: expected.to_string() }
}
