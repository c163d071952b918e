//! What of a night leaves the device, in a link or in a web page.

use super::{Bowler, BowlerId, Entry, Line, Night, Play, Substitute, Team, has_begun};

impl Night {
    /// The night that its recap shows. It is built up from nothing, so that whatever a night comes to
    /// hold stays private until it is named here.
    pub fn for_sharing(&self) -> Self {
        let shown: Vec<_> = self
            .bowlers
            .iter()
            .map(|bowler| bowler.id)
            .filter(|&id| self.shows_bowler(id))
            .collect();
        let is_shown = |id: BowlerId| shown.contains(&id);
        // A bowler with no name is called by their place, so the places before theirs must stay.
        let keeps_places =
            self.bowlers.iter().any(|bowler| is_shown(bowler.id) && bowler.name.is_empty());
        let kept: Vec<_> =
            self.bowlers.iter().filter(|bowler| keeps_places || is_shown(bowler.id)).collect();
        let bowler = |&&Bowler { id, ref name, .. }: &&Bowler| Bowler {
            id,
            name: if is_shown(id) { name.clone() } else { String::new() },
            ..Bowler::default()
        };
        let shown_teams: Vec<_> = self
            .recap()
            .groups
            .iter()
            .filter_map(|group| Some(group.team.as_ref()?.team))
            .collect();
        let team = |(place, Team { name, typed }): (u8, &Team)| {
            if shown_teams.contains(&place) {
                Team { name: name.clone(), typed: *typed }
            } else {
                Team::default()
            }
        };
        let uses_averages = self.uses_averages();
        let line = |line @ Line { bowler, team, entry, credits }: &Line| {
            let finisher = |id| Substitute { bowler: id, frame: entry.shared_from() };
            let entry = Entry {
                average: entry.average.filter(|_| uses_averages && entry.counts()),
                substitute: line.finisher().map(finisher),
                ..Entry::new(entry.play.clone(), if entry.counts() { entry.handicap } else { 0 })
            };
            Line { credits: credits.clone(), ..Line::new(*bowler, *team, entry) }
        };
        let game = |lines: &Vec<Line>| {
            let is_kept = |line: &&Line| has_begun(lines) && line.bowler.is_none_or(is_shown);
            lines.iter().filter(is_kept).map(line).collect()
        };

        let last_game = self.games.iter().rposition(|lines| has_begun(lines)).unwrap_or(0);
        let mut games: Vec<Vec<_>> = self.games[..=last_game].iter().map(game).collect();
        // A team that has sat every game out still makes it a match.
        for team in self.games.iter().flatten().filter_map(|line| line.team) {
            if self.has_begun() && games.iter().flatten().all(|line| line.team != Some(team)) {
                games[last_game].push(Line::new(None, Some(team), Entry::new(Play::Out, 0)));
            }
        }
        let mut bowlers: Vec<_> = kept.iter().map(bowler).collect();
        if bowlers.is_empty() {
            bowlers.push(Bowler::default());
        }
        Self {
            date: self.date,
            label: self.label.clone(),
            rules: self.rules,
            format: self.format,
            is_finished: self.is_finished,
            teams: (0..).zip(&self.teams).map(team).collect(),
            bowlers,
            games,
            ..Self::default()
        }
    }

    fn shows_bowler(&self, id: BowlerId) -> bool {
        self.shown_lines().any(|line| {
            line.bowler == Some(id) || line.finisher() == Some(id) || line.credits.contains(&id)
        })
    }

    /// Those that have a cell in the recap.
    fn shown_lines(&self) -> impl Iterator<Item = &Line> {
        let begun = self.games.iter().filter(|lines| has_begun(lines));
        begun.flatten().filter(|line| line.entry.counts())
    }
}
