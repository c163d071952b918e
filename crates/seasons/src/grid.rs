//! A week as its grid shows it: a team with no lines yet has its roster's.

use pins_and_paws::league::season::{Match, Side, WeeklySheet};
use pins_and_paws::league::{Season, weekly_sheet};
use serde::{Deserialize, Serialize};

use crate::counting::{CountedNight, NightStore, Resolved};
use crate::error::{EditProblem, Edited, found};
use crate::line_ups::{return_lent_bowlers, usual_lines};
use crate::saved::{member, side, side_mut};
use crate::{SavedSeason, typed};

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct WeekGrid {
    /// The sheet that follows the week, with the matches of no other.
    pub sheet: WeeklySheet,
    pub nights: Vec<CountedNight>,
}

/// One score of a week. All four count from 0.
#[derive(Clone, Copy, Debug, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct Cell {
    pub week: usize,
    pub team: usize,
    pub line: usize,
    pub game: usize,
}

impl SavedSeason {
    pub fn grid(&self, week: usize, store: &NightStore) -> Edited<WeekGrid> {
        let Resolved { season, mut nights } = self.laid_out(week, store)?;
        let mut sheet = weekly_sheet(&season, Some(week + 1))?;
        let others = sheet.weeks.iter_mut().enumerate().filter(|(index, _)| *index != week);
        others.for_each(|(_, other)| other.matches.clear());
        nights.retain(|link| link.week == week);
        Ok(WeekGrid { sheet, nights })
    }

    /// The whole season, in which a `week` has its pairings and each of its teams a line-up.
    pub(crate) fn laid_out(&self, week: usize, store: &NightStore) -> Edited<Resolved> {
        let Resolved { mut season, nights } = self.resolve(store);
        let written = found(season.weeks.get(week))?;
        if written.position_round && written.matches.is_empty() {
            season.weeks[week].matches = position_round(&season, week)?;
        }
        let sides = season.weeks[week].matches.iter().flat_map(Match::sides);
        let unset = sides.filter(|side| side.lines.is_empty() && !side.forfeit);
        for team in unset.map(|side| side.team).collect::<Vec<_>>() {
            side_mut(&mut season, week, team)?.lines = usual_lines(&season, week, team);
        }
        Ok(Resolved { season, nights })
    }

    /// Changes a week as it is laid out, and stores what then differs from that.
    pub(crate) fn edit_week(
        &mut self,
        week: usize,
        store: &NightStore,
        change: &mut dyn FnMut(&mut Season) -> Edited,
    ) -> Edited {
        let before = self.laid_out(week, store)?.season;
        let mut after = before.clone();
        change(&mut after)?;
        return_lent_bowlers(&before, &mut after, week);
        let mut matches = after.weeks[week].matches.clone();
        for written in &mut matches {
            let has_begun = written.has_begun();
            for edited in written.sides_mut() {
                let was_changed = side(&before, week, edited.team)?.lines != edited.lines;
                let stored = side(&self.season, week, edited.team).map(|side| side.lines.clone());
                let is_all_vacant = edited.lines.iter().all(|line| line.bowler.is_none());
                if self.link(week, edited.team).is_some() {
                    if was_changed {
                        return Err(EditProblem::ScoredAtLane {}.into());
                    }
                    edited.lines = stored.unwrap_or_default();
                } else if is_all_vacant && has_begun {
                    // Nothing will ever be typed for it, and its opponent's points wait for its lines.
                } else if !was_changed {
                    edited.lines = stored.unwrap_or_default();
                } else if edited.lines == usual_lines(&after, week, edited.team) {
                    edited.lines.clear();
                }
            }
        }
        let lines = matches.iter().flat_map(Match::sides).flat_map(|side| &side.lines);
        for name in lines.filter_map(|line| line.bowler.as_deref()) {
            if member(&self.season, name).is_none() {
                self.season
                    .substitutes
                    .extend(member(&after, name).map(|(_, member)| member.clone()));
            }
        }
        self.season.weeks[week].matches = matches;
        Ok(())
    }

    /// A position round that has nothing in it goes on following the standings.
    pub(crate) fn reopen_round(&mut self, week: usize, store: &NightStore) -> Edited {
        let held = &self.season.weeks[week];
        if held.position_round && !self.has_begun(week) {
            let mut open = self.resolve(store).season;
            open.weeks[week].matches.clear();
            if held.matches == position_round(&open, week)? {
                self.season.weeks[week].matches.clear();
            }
        }
        Ok(())
    }
}

fn position_round(season: &Season, week: usize) -> Edited<Vec<Match>> {
    let paired = weekly_sheet(season, Some(week + 1))?.weeks.swap_remove(week).matches;
    let unbowled = paired.iter().map(|outcome| {
        let side = |at: usize| outcome.sides.get(at).map(|result| Side::new(result.team, []));
        Match::new(side(0).unwrap_or_default(), side(1))
    });
    Ok(unbowled.collect())
}

pub(crate) fn type_score(season: &mut Season, cell: Cell, text: &str) -> Edited {
    let not_a_score = || EditProblem::NotAScore { text: text.trim().chars().take(40).collect() };
    let line = found(side_mut(season, cell.week, cell.team)?.lines.get_mut(cell.line))?;
    *found(line.games.get_mut(cell.game))? = typed::score(text).ok_or_else(not_a_score)?;
    Ok(())
}
