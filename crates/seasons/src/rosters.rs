//! Changes to who is in the league. Weeks that have been bowled keep their line-ups.

use pins_and_paws::league::Season;
use pins_and_paws::league::names::tidy_name;
use pins_and_paws::league::season::{Carried, Member, Team, TeamCarried};
use serde::Deserialize;

use crate::SavedSeason;
use crate::error::{EditProblem, Edited, found};
use crate::saved::{is_same, sides_mut};

#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct RosterForm {
    /// One past the last for a new team, and none for the substitutes.
    #[tsify(type = "number | null")]
    pub team: Option<usize>,
    pub name: String,
    pub rows: Vec<RosterRow>,
    #[serde(default)]
    pub carried: TeamCarried,
}

#[derive(Clone, Debug, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct RosterRow {
    /// Their name until now; none for one who joins, who may be a substitute.
    #[tsify(type = "string | null")]
    pub was: Option<String>,
    pub name: String,
    #[tsify(type = "number | null")]
    pub entering: Option<u16>,
    #[serde(default)]
    pub division: String,
    #[serde(default)]
    pub carried: Carried,
}

impl SavedSeason {
    /// `whole` is the season with its nights' scores. Whoever leaves a team becomes a substitute.
    pub(crate) fn set_roster(&mut self, form: RosterForm, whole: &Season) -> Edited {
        let RosterForm { team, name, mut rows, carried } = form;
        if team == Some(self.season.teams.len()) {
            self.season.teams.push(Team::default());
            self.pair_coming_weeks()?;
        }
        rows.iter_mut().for_each(|row| row.name = tidy_name(&row.name));
        rows.retain(|row| row.was.is_some() || row.entering.is_some() || !row.name.is_empty());
        let before = match team {
            Some(team) => found(self.season.teams.get(team))?.bowlers.clone(),
            None => whole.substitutes.clone(),
        };

        for leaver in before {
            let stays =
                |row: &RosterRow| is_same(row.was.as_ref().unwrap_or(&row.name), &leaver.name);
            match team {
                _ if rows.iter().any(stays) => {}
                Some(_) => self.season.substitutes.push(leaver),
                None if has_bowled(whole, &leaver.name) => {
                    return Err(EditProblem::HasBowled { name: leaver.name }.into());
                }
                None => self.take_off_line_ups(&leaver.name),
            }
        }
        self.rename_bowlers(&rows);

        let substitutes = &mut self.season.substitutes;
        let member = |RosterRow { was, name, entering, division, carried }| {
            let joins = |member: &Member| was.is_none() && is_same(&member.name, &name);
            let known = substitutes.iter().position(joins).map(|at| substitutes.remove(at));
            let mut member = known.unwrap_or_default();
            member.name = name;
            member.entering = entering.or(member.entering);
            member.carried = given(carried).or(member.carried);
            member.division = given(tidy_name(&division)).unwrap_or(member.division);
            member
        };
        let members: Vec<_> = rows.into_iter().map(member).collect();
        match team {
            Some(team) => {
                let team = &mut self.season.teams[team];
                (team.name, team.bowlers) = (tidy_name(&name), members);
                team.carried = given(carried);
            }
            None => self.season.substitutes = members,
        }
        Ok(())
    }

    /// All at once, so that two bowlers can exchange names.
    fn rename_bowlers(&mut self, rows: &[RosterRow]) {
        let renames = rows.iter().filter_map(|row| Some([row.was.clone()?, row.name.clone()]));
        let renames: Vec<_> = renames.filter(|[was, name]| was != name).collect();
        let lines = sides_mut(&mut self.season).flat_map(|side| &mut side.lines);
        let names = lines.filter_map(|line| line.bowler.as_mut());
        let others = self.renamed.iter_mut().chain(&mut self.ids.members).map(|[_, name]| name);
        for name in names.chain(others) {
            if let Some([_, new]) = renames.iter().find(|[was, _]| is_same(was, name)) {
                name.clone_from(new);
            }
        }
        if !self.nights.is_empty() {
            self.renamed.extend(renames);
        }
    }

    fn take_off_line_ups(&mut self, name: &str) {
        for side in sides_mut(&mut self.season) {
            side.lines
                .retain(|line| !line.bowler.as_ref().is_some_and(|bowler| is_same(bowler, name)));
        }
    }
}

fn given<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

fn has_bowled(season: &Season, name: &str) -> bool {
    let sides =
        season.weeks.iter().flat_map(|week| &week.matches).flat_map(|fixture| fixture.sides());
    let mut lines = sides.filter(|side| side.has_scores()).flat_map(|side| &side.lines);
    lines.any(|line| line.bowler.as_ref().is_some_and(|bowler| is_same(bowler, name)))
}
