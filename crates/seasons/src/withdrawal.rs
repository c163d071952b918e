//! A team that leaves in mid-season. What it has bowled stands, and its opponents have byes.

use pins_and_paws::league::Season;
use pins_and_paws::league::season::{Match, Side};

use crate::SavedSeason;
use crate::error::{Edited, found};
use crate::saved::has_team;

impl SavedSeason {
    /// Forfeits that were entered ahead for the team go too. If it comes back, the coming weeks are paired again.
    pub(crate) fn set_withdrawn(&mut self, team: usize, withdrawn: bool) -> Edited {
        found(self.season.teams.get_mut(team))?.withdrawn = withdrawn;
        if !withdrawn {
            return self.pair_coming_weeks();
        }
        for week in 0..self.season.weeks.len() {
            let is_ahead = !self.is_bowled(week);
            let is_at_lane =
                |fixture: &Match| fixture.sides().any(|side| self.link(week, side.team).is_some());
            let is_open =
                |fixture: &Match| is_ahead || !(fixture.has_begun() || is_at_lane(fixture));
            if self.season.weeks[week]
                .matches
                .iter()
                .any(|fixture| has_team(fixture, team) && is_open(fixture))
            {
                take_out(&mut self.season.weeks[week].matches, team);
            }
        }
        Ok(())
    }
}

/// For a week that has just been paired.
pub(crate) fn without_withdrawn(season: &Season, mut matches: Vec<Match>) -> Vec<Match> {
    for team in (0..season.teams.len()).filter(|&team| season.teams[team].withdrawn) {
        take_out(&mut matches, team);
    }
    matches
}

/// The other matches keep their lanes.
fn take_out(matches: &mut Vec<Match>, team: usize) {
    let remaining = |(place, fixture): (u8, Match)| {
        let mut sides = fixture.sides().filter(|side: &&Side| side.team != team).cloned();
        let mut kept = Match::new(sides.next()?, sides.next());
        (kept.pair, kept.points) = (fixture.pair.or(Some(place)), fixture.points.clone());
        Some(kept)
    };
    *matches = (0..).zip(std::mem::take(matches)).filter_map(remaining).collect();
}
