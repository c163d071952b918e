//! A team that leaves in mid-season. What it has bowled stands, and its opponents have byes.

use pins_and_paws::league::season::{Match, Pairing, Side, Week};
use pins_and_paws::league::{Season, schedule};

use crate::SavedSeason;
use crate::error::{Edited, found};
use crate::saved::has_team;

impl SavedSeason {
    /// Forfeits that were entered ahead for the team go too.
    pub(crate) fn set_withdrawn(&mut self, team: usize, withdrawn: bool) -> Edited {
        found(self.season.teams.get_mut(team))?.withdrawn = withdrawn;
        if !withdrawn {
            return self.refill_byes(team);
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

    /// In every week that is not over.
    fn refill_byes(&mut self, team: usize) -> Edited {
        let rounds = schedule(self.season.teams.len(), self.season.weeks.len())?;
        let mut turn = 0;
        for week in 0..self.season.weeks.len() {
            let Week { matches, position_round, .. } = &self.season.weeks[week];
            let usual = if *position_round { &[][..] } else { &rounds[turn] };
            turn += usize::from(!position_round);
            let is_awaited = |side: &Side| {
                !side.forfeit && !side.has_scores() && self.link(week, side.team).is_none()
            };
            let is_open = |fixture: &Match| {
                fixture.sides.1.is_some()
                    && fixture.points.is_none()
                    && fixture.sides().any(is_awaited)
            };
            let is_over = self.is_bowled(week) && !matches.iter().any(is_open);
            let is_unpaired = *position_round && matches.is_empty();
            if !is_over && !is_unpaired && !matches.iter().any(|fixture| has_team(fixture, team)) {
                put_back(&mut self.season.weeks[week].matches, team, usual);
            }
        }
        Ok(())
    }
}

/// Where a week has several byes, or a pair of lanes to spare, the `usual` round tells which was the team's.
fn put_back(matches: &mut Vec<Match>, team: usize, usual: &[Pairing]) {
    let pair_at = |place: usize| matches[place].pair.map_or(place, usize::from);
    let is_free = |pair: &usize| (0..matches.len()).all(|place| pair_at(place) != *pair);
    let own =
        usual.iter().position(|Pairing { teams, .. }| teams.0 == team || teams.1 == Some(team));
    let usual_bye = usual.iter().position(|pairing| pairing.teams.1.is_none());
    let byes = (0..matches.len()).filter(|&place| matches[place].sides.1.is_none());
    let bye =
        byes.min_by_key(|&place| (Some(pair_at(place)) != own, Some(pair_at(place)) == usual_bye));
    let free = own.filter(is_free);
    let back = Side::new(team, []);
    if let Some(place) = bye.filter(|_| free.is_none()) {
        let rival = matches[place].sides.0.clone();
        let is_left = usual
            .get(pair_at(place))
            .is_some_and(|Pairing { teams, .. }| teams.0 == team || teams.1 == Some(rival.team));
        matches[place].sides = if is_left { (back, Some(rival)) } else { (rival, Some(back)) };
    } else {
        let pair = free.or_else(|| (0..).find(is_free)).unwrap_or(0);
        let place = (0..matches.len()).filter(|&place| pair_at(place) < pair).count();
        matches.insert(place, Match::new(back, None));
        matches[place].pair = pair.try_into().ok();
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
