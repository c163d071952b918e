//! The season that follows this one.

use pins_and_paws::calendar::Day;
use pins_and_paws::league::season::{BowlerStanding, Member, Team};
use pins_and_paws::league::{Season, standings};

use crate::error::Edited;
use crate::saved::is_same;
use crate::{NightStore, SavedSeason, SeasonPlan};

impl SavedSeason {
    /// The same rules, shape and teams, with final averages as entering ones. The bowlers of a team
    /// that withdrew are substitutes.
    pub fn next_plan(&self, today: Day, store: &NightStore) -> Edited<SeasonPlan> {
        let season = self.resolve(store).season;
        let returning = |((_, member), last): ((_, &Member), BowlerStanding)| {
            let mut member = member.clone();
            (member.entering, member.carried) = (last.average.or(member.entering), None);
            (last.team.filter(|&team| !season.teams[team].withdrawn), member)
        };
        let members: Vec<_> =
            season.members().zip(standings(&season)?.bowlers).map(returning).collect();
        let roster = |team| {
            members.iter().filter(move |(own, _)| *own == team).map(|(_, member)| member.clone())
        };
        let teams = season.teams.iter().enumerate().filter(|(_, team)| !team.withdrawn);
        let last_day =
            season.weeks.iter().filter_map(|week| Day::parse(week.date.as_deref()?)).max();
        Ok(SeasonPlan {
            name: season.name.clone(),
            rosters: String::new(),
            teams: teams.map(|(place, team)| Team::new(&team.name, roster(Some(place)))).collect(),
            substitutes: roster(None).collect(),
            rules: season.rules,
            first_date: last_day.and_then(|day| day.after(7)).max(Some(today)),
            weeks: Some(season.weeks.len()).filter(|&weeks| weeks > 0),
            halves: season.weeks.iter().skip(1).any(|week| week.starts_half),
            position_rounds: season.weeks.last().is_some_and(|week| week.position_round),
        })
    }
}

/// Adds pasted rosters to those that were carried over. A bowler who is in both moves, and keeps
/// their average unless another is given.
pub(crate) fn add_rosters(season: &mut Season, mut teams: Vec<Team>, mut substitutes: Vec<Member>) {
    for pasted in teams.iter_mut().flat_map(|team| &mut team.bowlers).chain(&mut substitutes) {
        for roster in
            season.teams.iter_mut().map(|team| &mut team.bowlers).chain([&mut season.substitutes])
        {
            if let Some(place) = roster.iter().position(|known| is_same(&known.name, &pasted.name))
            {
                let known = roster.remove(place);
                (pasted.entering, pasted.division) =
                    (pasted.entering.or(known.entering), known.division);
            }
        }
    }
    let carried_over = season.teams.len();
    for team in teams {
        match season.teams[..carried_over].iter_mut().find(|known| is_same(&known.name, &team.name))
        {
            Some(known) => known.bowlers.extend(team.bowlers),
            None => season.teams.push(team),
        }
    }
    season.substitutes.extend(substitutes);
}
