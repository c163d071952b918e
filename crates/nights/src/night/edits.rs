//! What the history changes about a night.

use super::{Bowler, Line, Night, NightError, Place, Play, checks};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::names::name_key;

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

    /// Renames each bowler whose name is a spelling of `from`, and says whether there was one.
    /// They are still known by the old name. A merger may leave two bowlers with one name.
    ///
    /// # Errors
    /// If the new name is too long.
    pub fn rename(&mut self, from: &str, to: &str) -> Result<bool, NightError> {
        let to = checks::name(to)?;
        let (old_key, new_key) = (name_key(from), name_key(&to));
        let mut found = false;
        for bowler in self.bowlers.iter_mut().filter(|bowler| name_key(&bowler.name) == old_key) {
            bowler.formerly.push(std::mem::replace(&mut bowler.name, to.clone()));
            bowler.formerly.retain(|former| !former.is_empty() && name_key(former) != new_key);
            found = true;
        }
        Ok(found)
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
