//! The ids of a season's teams, weeks and bowlers. A season file has none, so they are kept beside it.
//! Each follows from what it names, so that two devices which add one thing add the same one.

use std::collections::{HashMap, HashSet};

use formats::fingerprint;
use pins_and_paws::league::Season;
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::season::{Match, Team, Week};
use serde::{Deserialize, Serialize};

use crate::SavedSeason;
use crate::saved::{member, team_named};

/// Each list is in the season's order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct SeasonIds {
    pub teams: Vec<String>,
    pub weeks: Vec<String>,
    /// Each with the bowler's name.
    pub members: Vec<[String; 2]>,
}

impl SavedSeason {
    pub fn ids(&self) -> &SeasonIds {
        &self.ids
    }

    /// Gives an id to whatever has none yet.
    pub(crate) fn complete_ids(&mut self) {
        let (season, SeasonIds { teams, weeks, members }) = (&self.season, &mut self.ids);
        if teams.is_empty() {
            teams.extend((0..season.teams.len()).map(|place| place.to_string()));
        }
        teams.resize(season.teams.len(), String::new());
        let mut taken = teams.iter().cloned().collect();
        for (id, team) in teams.iter_mut().zip(&season.teams).filter(|(id, _)| id.is_empty()) {
            *id = id_of_name(&team.name, &mut taken);
        }

        let next =
            weeks.iter().filter_map(|id| id.parse::<u32>().ok()).max().map_or(0, |last| last + 1);
        weeks.extend((next..).take(season.weeks.len()).map(|number| number.to_string()));
        weeks.truncate(season.weeks.len());

        let known: HashMap<_, _> =
            members.drain(..).map(|[id, name]| (name_key(&name), id)).collect();
        let mut taken = known.values().cloned().collect();
        for (_, member) in season.members() {
            let id = known.get(&name_key(&member.name)).cloned();
            members.push([
                id.unwrap_or_else(|| id_of_name(&member.name, &mut taken)),
                member.name.clone(),
            ]);
        }
    }

    /// For a season of version 1, which has no ids: takes those of an earlier version of itself, through
    /// a removed week or team and a renamed bowler.
    pub fn follow_ids(&mut self, earlier: &Self) {
        let mut matched = earlier.clone();
        matched.match_ids_to(&self.season);
        let mut ids = SeasonIds { teams: matched.ids.teams, ..SeasonIds::default() };

        let (weeks, mut next) = (&earlier.season.weeks, 0);
        for (place, week) in self.season.weeks.iter().enumerate() {
            let is_like =
                |other: &Week| other.date == week.date && pairings(other).eq(pairings(week));
            // Undated weeks repeat their pairings, so only as many are passed over as are missing.
            let missing = weeks.len().saturating_sub(next + self.season.weeks.len() - place);
            let reach = if week.date.is_some() { weeks.len() } else { missing + 1 };
            next += weeks.iter().skip(next).take(reach).position(is_like).unwrap_or(0);
            ids.weeks.extend(earlier.ids.weeks.get(next).cloned());
            next += 1;
        }

        ids.members.clone_from(&earlier.ids.members);
        for (id, team) in ids.teams.iter().zip(&self.season.teams) {
            let before = earlier.ids.teams.iter().position(|other| other == id);
            let before = before.into_iter().flat_map(|place| &earlier.season.teams[place].bowlers);
            for (was, now) in before.zip(&team.bowlers) {
                if member(&self.season, &was.name).is_none()
                    && member(&earlier.season, &now.name).is_none()
                {
                    let renamed = ids.members.iter_mut().filter(|[_, name]| *name == was.name);
                    renamed.for_each(|[_, name]| name.clone_from(&now.name));
                }
            }
        }
        self.ids = ids;
        self.complete_ids();
    }

    /// Before `file` takes the season's place. A team is the same if its name is, or else its place.
    pub(crate) fn match_ids_to(&mut self, file: &Season) {
        let id = |(place, team): (usize, &Team)| {
            let was_renamed = self
                .season
                .teams
                .get(place)
                .is_some_and(|held| team_named(file, &held.name).is_none());
            let held = team_named(&self.season, &team.name).or(was_renamed.then_some(place));
            held.map_or_else(String::new, |held| self.ids.teams[held].clone())
        };
        self.ids.teams = file.teams.iter().enumerate().map(id).collect();
    }
}

fn pairings(week: &Week) -> impl Iterator<Item = usize> {
    week.matches.iter().flat_map(Match::sides).map(|side| side.team)
}

fn id_of_name(name: &str, taken: &mut HashSet<String>) -> String {
    let first = fingerprint(name_key(name).bytes()) >> 32;
    let mut ids = (first..).map(|number| format!("{number:08x}"));
    ids.find(|id| taken.insert(id.clone())).unwrap_or_default()
}
