//! Another edition of a league's file takes the place of the one that is stored.

use pins_and_paws::league::Season;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Match, Score, Side};

use crate::saved::{NightLink, has_team, is_same, side, side_mut, team_named};
use crate::{NightStore, SavedSeason};

impl SavedSeason {
    /// How many scores and absences would no longer count if `file` took its place. `None` if that
    /// is another league's: it has another name, or few of these teams.
    pub fn lost_to(&self, file: &Season, store: &NightStore) -> Option<usize> {
        let known = self.season.teams.iter().filter(|it| team_named(file, &it.name).is_some());
        if !is_same(&self.season.name, &file.name) || 2 * known.count() < self.season.teams.len() {
            return None;
        }
        let mut replaced = self.clone();
        replaced.replace(file.clone(), store);
        let (before, after) = (self.resolve(store).season, replaced.resolve(store).season);
        let lost = before.weeks.iter().enumerate().map(|(index, week)| {
            let matches = after.weeks.get(index).map_or(&[][..], |it| &it.matches);
            let kept: Vec<_> = matches.iter().flat_map(Match::sides).flat_map(entered).collect();
            let held = week.matches.iter().flat_map(Match::sides).flat_map(entered);
            held.filter(|it| !kept.contains(it)).count()
        });
        Some(lost.sum())
    }

    /// A night goes on counting where `file` has the same meeting, and no score that the night lacks.
    pub(crate) fn replace(&mut self, mut file: Season, store: &NightStore) {
        let whole = self.resolve(store).season;
        self.nights.retain(|link| {
            let [Ok(filed), Ok(own)] = [&file, &whole].map(|it| side(it, link.week, link.team))
            else {
                return false;
            };
            let adds_nothing = entered(filed).all(|score| entered(own).any(|it| it == score));
            adds_nothing && !filed.forfeit && meeting(&file, link) == meeting(&whole, link)
        });
        for link in &self.nights {
            if let Ok(filed) = side_mut(&mut file, link.week, link.team) {
                filed.lines.clear();
            }
        }
        self.season = file;
    }
}

/// Each score and absence, with its bowler and its game.
fn entered(side: &Side) -> impl Iterator<Item = (String, usize, Score)> {
    side.lines.iter().flat_map(|line| {
        let bowler = name_key(line.bowler.as_deref().unwrap_or_default());
        let games = line.games.iter().enumerate();
        let games = games.filter(|(_, score)| matches!(score, Score::Pins(_) | Score::Absent));
        games.map(move |(game, &score)| (bowler.clone(), game, score))
    })
}

fn meeting(season: &Season, link: &NightLink) -> Option<Vec<(usize, String)>> {
    let met = season.weeks.get(link.week)?.matches.iter().find(|it| has_team(it, link.team))?;
    met.sides().map(|it| Some((it.team, name_key(&season.teams.get(it.team)?.name)))).collect()
}
