//! From one game to the next, and from one night to the next.

use super::{
    Bowler, Entry, Format, Line, MAX_GAMES, Night, NightError, Part, Planned, Play, has_begun,
    is_baker, is_waiting,
};
use pins_and_paws::bowling::Game;

const LONGEST_BREAK_HOURS: u32 = 8;

impl Night {
    /// A new night for one bowler with no name. Its first ball gives it a date.
    pub fn alone() -> Self {
        let mut night = Self { bowlers: vec![Bowler::default()], ..Self::default() };
        let card = Entry::new(Play::Balls(Game::new(night.rules)), 0);
        night.games.push(vec![Line::new(Some(0), None, card)]);
        night
    }

    /// A new night with this one's bowlers, teams, handicaps, rules and centre. Everyone bowls, except that
    /// teams begin with those who began this one. It has ten frames, so that a party's rules cost nobody their average.
    pub fn again(mut self) -> Self {
        self.rules.short = false;
        let (coming, first) = (self.coming_lines(), &self.games[0]);
        let sat_out = |line: &Line| {
            line.bowler.is_some()
                && self.is_team_play(first)
                && !first.iter().any(|other| {
                    other.bowler == line.bowler && !matches!(other.entry.play, Play::Out)
                })
        };
        let play = |line: &Line| match self.unbowled(line, &coming) {
            // Their team's line is a typed total, and no card to take turns at.
            Play::Baker if !is_baker(&coming) => Play::Out,
            _ if sat_out(line) => Play::Out,
            play => play,
        };
        self.games = vec![with_plays(&coming, &play)];
        (self.date, self.is_finished, self.next) = (None, false, None);
        for text in [&mut self.details.lanes, &mut self.details.oil, &mut self.details.note] {
            text.clear();
        }
        self.sheet.clear();
        self.bowlers.iter_mut().for_each(|bowler| bowler.planned.clear());
        // The next night may have nothing to do with the league that set this one up.
        self.format = Format { line_ups: Format::LEAGUE.line_ups, week: None, ..self.format };
        self.teams.truncate(self.teams_in_use());
        self
    }

    /// This new night, with its one game at another place in the series.
    ///
    /// # Errors
    /// If no night has so many games.
    pub fn starting_at(mut self, game: usize) -> Result<Self, NightError> {
        self.games.splice(..self.games.len() - 1, vec![Vec::new(); game.min(MAX_GAMES)]);
        self.checked()
    }

    /// The game to take up again: the last one, unless an earlier one is unfinished and it is not.
    pub fn current_game(&self) -> usize {
        self.games.iter().rposition(|lines| is_waiting(lines)).unwrap_or(self.games.len() - 1)
    }

    /// Whether anyone has bowled in it.
    pub fn has_begun(&self) -> bool {
        self.games.iter().any(|lines| has_begun(lines))
    }

    /// The names of the teams, or else of the bowlers, from the first ball until it is finished.
    pub fn resume(&self) -> Option<Vec<String>> {
        (self.has_begun() && !self.is_finished).then(|| {
            if self.teams.len() > 1 && self.teams.iter().all(|team| !team.name.is_empty()) {
                self.teams.iter().map(|team| team.name.clone()).collect()
            } else {
                self.names().map(str::to_owned).collect()
            }
        })
    }

    /// Adds a game to the series.
    ///
    /// # Errors
    /// If the night is full.
    pub fn add_game(&mut self) -> Result<(), NightError> {
        if self.games.len() == MAX_GAMES {
            return Err(NightError::GameCount { limit: MAX_GAMES });
        }
        self.games.push(self.coming_lines());
        (self.is_finished, self.next) = (false, None);
        Ok(())
    }

    /// Ends the night, without any last games that nobody bowled in.
    pub fn finish(&mut self) {
        let coming = self.coming_lines();
        self.games.truncate(self.games.iter().rposition(|lines| has_begun(lines)).unwrap_or(0) + 1);
        self.set_coming_lines(coming);
        self.is_finished = true;
    }

    /// Whether it was left between games for so long that nobody is coming back to it.
    pub fn has_lapsed(&self, idle_hours: u32) -> bool {
        let is_mid_game = self.games.iter().any(|lines| has_begun(lines) && is_waiting(lines));
        idle_hours >= LONGEST_BREAK_HOURS && !is_mid_game
    }

    /// For a source that does not say whether a night is finished.
    pub(super) fn finished_if_between_games(mut self) -> Self {
        self.is_finished = !self.games.iter().any(|lines| is_waiting(lines));
        self
    }

    /// Unless they were set, each has the part, team and handicap that it ended the last game
    /// with, or the part that was planned for it.
    pub(super) fn coming_lines(&self) -> Vec<Line> {
        let last = &self.games[self.games.len() - 1];
        let play = |line: &Line| match (&line.entry.play, self.planned_play(line, last)) {
            _ if line.entry.substitute.is_some() => Play::Out,
            _ if line.replaced(last).is_some_and(|card| !card.was_left()) => {
                self.unbowled(line, last)
            }
            (_, Some(planned)) => planned,
            (Play::Dropped(_) | Play::Out, _) if line.bowler.is_some() => Play::Out,
            (&Play::Absent(score), _) => Play::Absent(score),
            _ => self.unbowled(line, last),
        };
        self.next.clone().unwrap_or_else(|| with_plays(last, &play))
    }

    /// Says what part the bowler at this place among [`Night::names`] takes from a later game on.
    pub fn plan(&mut self, bowler: usize, planned: Planned) {
        self.bowlers.get_mut(bowler).into_iter().for_each(|bowler| bowler.planned.push(planned));
    }

    fn planned_play(&self, line: &Line, last: &[Line]) -> Option<Play> {
        let mut plans = self.bowlers[self.bowler_of(line)?].planned.iter();
        let planned = plans.find(|planned| usize::from(planned.game) == self.games.len())?;
        Some(match planned.part {
            Part::Bowling => self.unbowled(line, last),
            Part::Absent => Play::Absent(planned.score),
            Part::Out => Play::Out,
        })
    }

    pub(super) fn set_coming_lines(&mut self, lines: Vec<Line>) {
        self.next = None;
        self.next = Some(lines).filter(|lines| *lines != self.coming_lines());
    }

    /// What a line that takes part in a game begins it with.
    pub(super) fn unbowled(&self, line: &Line, game: &[Line]) -> Play {
        let is_member = |other: &Line| other.team == line.team && other.entry.play == Play::Baker;
        if line.bowler.is_some() && game.iter().any(|card| card.key() == (None, line.team)) {
            Play::Baker
        } else if line.team.is_some_and(|team| self.teams[usize::from(team)].typed)
            || (line.bowler.is_none() && !game.iter().any(is_member))
        {
            Play::Awaited
        } else {
            Play::Balls(Game::new(self.rules))
        }
    }
}

fn with_plays(lines: &[Line], play: &dyn Fn(&Line) -> Play) -> Vec<Line> {
    lines.iter().map(|line| line.with_play(play(line))).collect()
}
