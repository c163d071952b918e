//! Changes to the schedule.

use pins_and_paws::league::season::{Match, Week};
use pins_and_paws::league::{Season, schedule};

use crate::SavedSeason;
use crate::dates::next_date;
use crate::error::{EditProblem, Edited, found};
use crate::line_ups::is_of;
use crate::pairing::{next_week, pair_of};
use crate::saved::{side, side_mut, sides_mut};
use crate::withdrawal::without_withdrawn;

/// Gives each ordinary week from `first` on its matches. Position rounds take no turn in the round.
pub(crate) fn pair_weeks(season: &mut Season, first: usize) -> Edited {
    let (teams, count) = (season.teams.len(), season.weeks.len());
    let ordinary: Vec<_> = (0..count).filter(|&week| !season.weeks[week].position_round).collect();
    // With an even number of teams, a bye stands for a meeting with one that has withdrawn.
    let gone = season.teams.iter().position(|team| team.withdrawn).filter(|_| teams % 2 == 0);
    let bye = gone.unwrap_or(teams);
    let mut is_usual = true;
    for (turn, round) in schedule(teams, count)?.into_iter().take(ordinary.len()).enumerate() {
        let (index, round): (_, Vec<_>) =
            (ordinary[turn], round.into_iter().map(Match::from).collect());
        if index < first {
            let held = || season.weeks[index].matches.iter().map(|fixture| pair_of(fixture, bye));
            let is_held = |round: &[Match]| {
                round.iter().all(|fixture| held().any(|pair| pair == pair_of(fixture, bye)))
            };
            is_usual &= is_held(&round) || is_held(&without_withdrawn(season, round));
        } else {
            let earlier: Vec<_> =
                ordinary[..turn].iter().map(|&week| &season.weeks[week]).collect();
            let round = if is_usual { round } else { next_week(teams, bye, &earlier) };
            season.weeks[index].matches = without_withdrawn(season, round);
        }
    }
    Ok(())
}

impl SavedSeason {
    pub(crate) fn add_week(&mut self) -> Edited {
        let (mut week, count) = (Week::default(), self.season.weeks.len());
        week.date = next_date(&self.season.weeks);
        self.season.weeks.push(week);
        pair_weeks(&mut self.season, count)
    }

    pub(crate) fn remove_week(&mut self, week: usize) -> Edited {
        self.require_unbowled(week)?;
        self.season.weeks.remove(week);
        self.ids.weeks.remove(week);
        self.nights.iter_mut().filter(|link| link.week > week).for_each(|link| link.week -= 1);
        Ok(())
    }

    /// A week that becomes a position round gives its turn in the round to the next, and back. If
    /// the secretary has touched any later week, those all stay as they are.
    pub(crate) fn set_position_round(&mut self, week: usize, wanted: bool) -> Edited {
        if found(self.season.weeks.get(week))?.position_round == wanted {
            return Ok(());
        }
        self.require_unbowled(week)?;
        let mut untouched = self.season.clone();
        pair_weeks(&mut untouched, week + 1)?;
        let can_pair_later = untouched == self.season && self.first_free_week() <= week;

        let changed = &mut self.season.weeks[week];
        (changed.position_round, changed.matches) = (wanted, Vec::new());
        let mut paired = self.season.clone();
        pair_weeks(&mut paired, week)?;
        let end = if can_pair_later { paired.weeks.len() } else { week + 1 };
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

    /// After the number of teams has changed. Each keeps what was entered ahead for it.
    pub(crate) fn pair_coming_weeks(&mut self) -> Edited {
        let first = self.first_free_week();
        let coming = self.season.weeks[first..].iter_mut();
        let entered: Vec<_> = coming.map(|week| std::mem::take(&mut week.matches)).collect();
        pair_weeks(&mut self.season, first)?;
        for (week, matches) in (first..).zip(entered) {
            for held in matches.iter().flat_map(Match::sides) {
                if let Ok(paired) = side_mut(&mut self.season, week, held.team) {
                    paired.clone_from(held);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn remove_team(&mut self, team: usize) -> Edited {
        let name = found(self.season.teams.get(team))?.name.clone();
        let first = self.first_free_week();
        if (0..first).any(|week| side(&self.season, week, team).is_ok()) {
            return Err(EditProblem::HasBowled { name }.into());
        }
        self.set_withdrawn(team, true)?;
        let mut bowlers = self.season.teams.remove(team).bowlers;
        self.ids.teams.remove(team);
        // They may have stood in for another team.
        let lines: Vec<_> = sides_mut(&mut self.season).flat_map(|side| &side.lines).collect();
        bowlers.retain(|bowler| first > 0 || lines.iter().any(|line| is_of(line, &bowler.name)));
        self.season.substitutes.extend(bowlers);
        let places = sides_mut(&mut self.season).map(|side| &mut side.team);
        let places = places.chain(self.nights.iter_mut().map(|link| &mut link.team));
        places.filter(|place| **place > team).for_each(|place| *place -= 1);
        self.pair_coming_weeks()
    }

    fn first_free_week(&self) -> usize {
        (0..self.season.weeks.len()).rfind(|&week| self.is_bowled(week)).map_or(0, |last| last + 1)
    }

    fn require_unbowled(&self, week: usize) -> Edited {
        found(self.season.weeks.get(week))?;
        if self.has_begun(week) { Err(EditProblem::WeekHasBegun {}.into()) } else { Ok(()) }
    }
}
