//! What the history changes about a night.

use super::{Bowler, Line, Night, NightError, Place, Play, checks};
use pins_and_paws::bowling::Game;
use pins_and_paws::calendar::Day;

impl Night {
    /// Sets the day.
    pub fn set_date(&mut self, date: Option<Day>) {
        self.date = date;
    }

    /// Sets the label.
    ///
    /// # Errors
    /// If it is too long.
    pub fn set_label(&mut self, label: &str) -> Result<(), NightError> {
        self.label = checks::name(label)?;
        Ok(())
    }

    /// Gives each bowler with no name this one.
    ///
    /// # Errors
    /// If it is too long.
    pub fn name_the_nameless(&mut self, name: &str) -> Result<(), NightError> {
        let name = checks::name(name)?;
        let nameless = self.bowlers.iter_mut().filter(|bowler| bowler.name.is_empty());
        nameless.for_each(|bowler| bowler.name.clone_from(&name));
        Ok(())
    }

    /// This night with a game that [`Night::only`] took from it, unless another has its place.
    pub fn with_game(&self, part: &Self) -> Option<Self> {
        let (mut night, game) = (self.clone(), part.games.len() - 1);
        let card = part.games[game].iter().rfind(|line| !line.entry.is_blank())?;
        night.games.resize(night.games.len().max(game + 1), Vec::new());
        for line in &part.games[game] {
            let is_same = |other: &&Line| other.key() == line.key();
            let usual = self.games.iter().flatten().rfind(is_same);
            match night.games[game].iter_mut().find(|held| held.key() == line.key()) {
                Some(held) if held.key() != card.key() || held.entry.play == card.entry.play => {}
                Some(held) if held.entry.is_blank() && held.entry.play != Play::Baker => {
                    *held = Line { team: held.team, ..card.clone() };
                }
                Some(_) => return None,
                None => {
                    let team = usual.map_or(line.team, |usual| usual.team);
                    night.games[game].push(Line { team, ..line.clone() });
                }
            }
            for id in line.bowlers().filter(|&id| self.place_of(id) == self.bowlers.len()) {
                if night.place_of(id) == night.bowlers.len() {
                    night.bowlers.push(part.bowlers[part.place_of(id)].clone());
                }
            }
        }
        night.checked().ok()
    }

    /// Whether this is `earlier`, with more balls in the one game that each has.
    pub fn continues(&self, earlier: &Self) -> bool {
        let [Some(later_card), Some(card)] = [self, earlier].map(Self::only_card) else {
            return false;
        };
        self.names().eq(earlier.names())
            && self.rules == earlier.rules
            && later_card.throws().starts_with(card.throws())
    }

    /// This night with the balls of one that [`continues`](Night::continues) it.
    #[must_use]
    pub fn with_balls_of(mut self, later: &Self) -> Self {
        let place = self.games().next().map(|game| game.place);
        if let Some((place, card)) = place.zip(later.only_card()) {
            self.set_play(place, Play::Balls(card.clone())).ok();
        }
        self
    }

    fn only_card(&self) -> Option<&Game> {
        let mut games = self.games();
        games.next().filter(|_| games.next().is_none())?.entry.game()
    }

    /// Takes out one game. The others keep their places, and its bowler has sat this one out.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn remove_game(&mut self, place: Place) -> Result<(), NightError> {
        self.set_play(place, Play::Out)?;
        let entry = &mut self.line_mut(place)?.entry;
        (entry.ball, entry.substitute) = (String::new(), None);
        let is_held = |lines: &Vec<Line>| lines.iter().any(|line| line.entry.counts());
        self.games.truncate(self.games.iter().rposition(is_held).unwrap_or(0) + 1);
        Ok(())
    }

    /// One game, as a night of its own in which it has the same place.
    pub fn only(&self, place: Place) -> Option<Self> {
        let (lines, mut line) = (self.lines(place.game).ok()?, self.line(place).ok()?.clone());
        if line.entry.is_blank() {
            return None;
        }
        let is_member = |other: &&Line| other.entry.play == Play::Baker && other.team == line.team;
        let mut kept = Vec::new();
        let mut teams = Vec::new();
        if let (None, Some(team)) = line.key() {
            kept.extend(lines.iter().filter(is_member).cloned());
            teams.extend_from_slice(&self.teams[..=usize::from(team)]);
        } else {
            line.team = None;
        }
        kept.push(line);

        let is_named = |Bowler { id, .. }: &&Bowler| {
            kept.iter().any(|line| line.bowlers().any(|bowler| bowler == *id))
        };
        let mut bowlers: Vec<_> = self.bowlers.iter().filter(is_named).cloned().collect();
        if bowlers.is_empty() {
            bowlers.push(Bowler::default());
        }
        let mut games = vec![Vec::new(); place.game];
        games.push(kept);
        let (date, label, rules) = (self.date, self.label.clone(), self.rules);
        let details = self.details.clone();
        Some(
            Self { date, label, details, rules, teams, bowlers, games, ..Self::default() }
                .finished_if_between_games(),
        )
    }
}
