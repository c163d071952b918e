//! Changes to the schedule.

use pins_and_paws::calendar::Day;
use pins_and_paws::league::season::{Match, Week};
use pins_and_paws::league::{Season, schedule};

use crate::SavedSeason;
use crate::error::{EditProblem, Edited, found};
use crate::pairing::{next_week, pair_of};
use crate::saved::{side, sides_mut};

pub(crate) fn week_after(date: Option<&str>) -> Option<String> {
    Some(Day::parse(date?)?.after(7)?.to_string())
}

/// Gives each ordinary week from `first` on its matches. Position rounds take no turn in the round.
pub(crate) fn pair_weeks(season: &mut Season, first: usize) -> Edited {
    let (teams, weeks) = (season.teams.len(), &mut season.weeks);
    let ordinary: Vec<_> = (0..weeks.len()).filter(|&week| !weeks[week].position_round).collect();
    let mut is_usual = true;
    for (turn, round) in schedule(teams, weeks.len())?.into_iter().take(ordinary.len()).enumerate()
    {
        let (index, round): (_, Vec<_>) =
            (ordinary[turn], round.into_iter().map(Match::from).collect());
        if index < first {
            let held = || weeks[index].matches.iter().map(|fixture| pair_of(fixture, teams));
            is_usual &=
                round.iter().all(|fixture| held().any(|pair| pair == pair_of(fixture, teams)));
        } else if is_usual {
            weeks[index].matches = round;
        } else {
            let earlier: Vec<_> = ordinary[..turn].iter().map(|&week| &weeks[week]).collect();
            weeks[index].matches = next_week(teams, &earlier);
        }
    }
    Ok(())
}

impl SavedSeason {
    pub(crate) fn add_week(&mut self) -> Edited {
        let (mut week, count) = (Week::default(), self.season.weeks.len());
        week.date = week_after(self.season.weeks.last().and_then(|last| last.date.as_deref()));
        self.season.weeks.push(week);
        pair_weeks(&mut self.season, count)
    }

    pub(crate) fn remove_week(&mut self, week: usize) -> Edited {
        self.require_unbowled(week)?;
        self.season.weeks.remove(week);
        self.nights.iter_mut().filter(|link| link.week > week).for_each(|link| link.week -= 1);
        Ok(())
    }

    /// Each week takes the date of the next, so that later holidays stay free.
    pub(crate) fn skip_date(&mut self, week: usize) -> Edited {
        let later = found(self.season.weeks.get_mut(week..))?;
        for index in 0..later.len() {
            let own = later[index].date.take();
            let next = later.get(index + 1).and_then(|week| week.date.clone());
            later[index].date =
                next.filter(|next| Some(next) > own.as_ref()).or(week_after(own.as_deref()));
        }
        Ok(())
    }

    /// A week that becomes a position round gives its turn in the round to the next, and back.
    pub(crate) fn set_position_round(&mut self, week: usize, wanted: bool) -> Edited {
        if found(self.season.weeks.get(week))?.position_round == wanted {
            return Ok(());
        }
        self.require_unbowled(week)?;
        let changed = &mut self.season.weeks[week];
        (changed.position_round, changed.matches) = (wanted, Vec::new());
        let mut paired = self.season.clone();
        pair_weeks(&mut paired, week)?;
        let is_last_to_begin = self.first_free_week() <= week;
        let end = if is_last_to_begin { paired.weeks.len() } else { week + 1 };
        self.season.weeks[week..end].swap_with_slice(&mut paired.weeks[week..end]);
        Ok(())
    }

    /// Two teams change places in a week, each with its scores.
    pub(crate) fn swap_teams(&mut self, week: usize, teams: [usize; 2]) -> Edited {
        let [one, other] = teams.map(|team| side(&self.season, week, team).cloned());
        let swapped = [other?, one?];
        for written in &mut self.season.weeks[week].matches {
            let has_points = written.points.is_some();
            for side in written.sides_mut() {
                match teams.iter().position(|&team| team == side.team) {
                    Some(_) if has_points => return Err(EditProblem::WeekHasBegun {}.into()),
                    Some(at) => side.clone_from(&swapped[at]),
                    None => {}
                }
            }
        }
        Ok(())
    }

    /// After the number of teams has changed.
    pub(crate) fn pair_coming_weeks(&mut self) -> Edited {
        let first = self.first_free_week();
        self.season.weeks[first..].iter_mut().for_each(|week| week.matches.clear());
        pair_weeks(&mut self.season, first)
    }

    pub(crate) fn remove_team(&mut self, team: usize) -> Edited {
        let name = found(self.season.teams.get(team))?.name.clone();
        let first = self.first_free_week();
        if (0..first).any(|week| side(&self.season, week, team).is_ok()) {
            return Err(EditProblem::HasBowled { name }.into());
        }
        let bowlers = self.season.teams.remove(team).bowlers;
        // They may have stood in for another team.
        self.season.substitutes.extend(bowlers.into_iter().filter(|_| first > 0));
        let places = sides_mut(&mut self.season).map(|side| &mut side.team);
        let places = places.chain(self.nights.iter_mut().map(|link| &mut link.team));
        places.filter(|place| **place > team).for_each(|place| *place -= 1);
        self.pair_coming_weeks()
    }

    fn first_free_week(&self) -> usize {
        (0..self.season.weeks.len()).rfind(|&week| self.has_begun(week)).map_or(0, |last| last + 1)
    }

    fn require_unbowled(&self, week: usize) -> Edited {
        found(self.season.weeks.get(week))?;
        if self.has_begun(week) { Err(EditProblem::WeekHasBegun {}.into()) } else { Ok(()) }
    }
}
