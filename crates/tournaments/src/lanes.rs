//! Who bowls on which lane.

use std::ops::Range;

use nights::night::MAX_BOWLERS;
use pins_and_paws::league::names::name_key;

use crate::error::{Checked, TournamentProblem};
use crate::saved::Entrant;
use crate::{Tournament, TournamentSettings};

const USUAL_ON_A_LANE: usize = 4;
/// A larger team is spread over lanes of its own.
const LARGEST_TEAM_ON_A_LANE: usize = 6;

impl TournamentSettings {
    pub(crate) fn lane_numbers(&self) -> Range<usize> {
        self.first_lane..self.first_lane + self.lanes.unwrap_or(1)
    }

    /// Where those who start on a lane bowl a game, from 0, if they move. The last pair is followed by the first.
    pub(crate) fn lane_in(&self, lane: usize, game: usize) -> usize {
        let lanes = self.lane_numbers();
        if !lanes.contains(&lane) {
            return lane;
        }
        lanes.start + (lane - lanes.start + 2 * game) % lanes.len()
    }
}

impl Tournament {
    /// Spreads the entrants evenly, in their order, with each team side by side.
    pub(crate) fn spread(&mut self) {
        let teams = self.groups(|entrant| &entrant.team);
        let count = self.entrants.len();
        let is_all_in_teams = teams.iter().map(|team| team.1.len()).sum::<usize>() == count;
        let largest = teams.iter().map(|team| team.1.len()).max().unwrap_or(0);
        let has_lane_each = is_all_in_teams && (3..=LARGEST_TEAM_ON_A_LANE).contains(&largest);
        let usual =
            if has_lane_each { teams.len() } else { count.div_ceil(USUAL_ON_A_LANE).max(1) };
        let (first, lanes) = (self.settings.first_lane, *self.settings.lanes.get_or_insert(usual));

        let mut order: Vec<_> = teams.iter().flat_map(|team| team.1.clone()).collect();
        order.extend((0..count).filter(|&place| self.entrants[place].team.is_empty()));
        for (turn, place) in order.into_iter().enumerate() {
            let team = teams.iter().position(|team| team.1.contains(&place));
            let own_lane =
                team.filter(|_| is_all_in_teams && lanes == teams.len() && largest <= MAX_BOWLERS);
            self.entrants[place].lane = first + own_lane.unwrap_or(turn * lanes / count);
        }
    }

    /// Moves only those whose lane has gone.
    pub(crate) fn close_up(&mut self) {
        let lanes = self.settings.lane_numbers();
        for place in 0..self.entrants.len() {
            if !lanes.contains(&self.entrants[place].lane) {
                self.entrants[place].lane = self.lane_for("");
            }
        }
    }

    /// The lane of their team, or else the emptiest.
    pub(crate) fn lane_for(&self, team: &str) -> usize {
        let is_mate =
            |other: &&Entrant| !team.is_empty() && name_key(&other.team) == name_key(team);
        let emptiest =
            || self.settings.lane_numbers().min_by_key(|&lane| self.on_lane(lane).count());
        self.entrants.iter().rfind(is_mate).map(|mate| mate.lane).or_else(emptiest).unwrap_or(1)
    }

    /// The places of those who have this lane, with any who withdrew.
    pub(crate) fn listed_on(&self, lane: usize) -> impl Iterator<Item = usize> {
        (0..self.entrants.len()).filter(move |&place| self.entrants[place].lane == lane)
    }

    /// The places of those who bowl there.
    pub(crate) fn on_lane(&self, lane: usize) -> impl Iterator<Item = usize> {
        self.listed_on(lane).filter(|&place| !self.entrants[place].withdrawn)
    }

    /// All the tournament's lanes, and any other that someone was left on by a merge.
    pub(crate) fn lanes_in_use(&self) -> Vec<usize> {
        let mut lanes: Vec<_> = self
            .settings
            .lane_numbers()
            .chain(self.entrants.iter().map(|entrant| entrant.lane))
            .collect();
        store::sort_by_key(&mut lanes, |&lane| lane);
        lanes.dedup();
        lanes
    }

    pub(crate) fn check_lanes(&self) -> Checked {
        let full =
            self.settings.lane_numbers().find(|&lane| self.on_lane(lane).count() > MAX_BOWLERS);
        full.map_or(Ok(()), |lane| {
            Err(TournamentProblem::LaneIsFull { lane, limit: MAX_BOWLERS }.into())
        })
    }

    /// Each team or division, under its first spelling, with its entrants' places.
    pub(crate) fn groups(&self, name_of: fn(&Entrant) -> &String) -> Vec<(String, Vec<usize>)> {
        let (mut keys, mut groups) = (Vec::new(), Vec::<(String, Vec<usize>)>::new());
        for (place, name) in
            self.entrants.iter().map(name_of).enumerate().filter(|(_, name)| !name.is_empty())
        {
            let key = name_key(name);
            match keys.iter().position(|known| *known == key) {
                Some(group) => groups[group].1.push(place),
                None => {
                    keys.push(key);
                    groups.push((name.clone(), vec![place]));
                }
            }
        }
        groups
    }
}
