//! A week as its grid shows it: a team with no lines yet has its roster's.

use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Line, Match, Member, Score, Side, WeeklySheet};
use pins_and_paws::league::{Season, weekly_sheet};
use serde::{Deserialize, Serialize};

use crate::counting::{CountedNight, NightStore, Resolved};
use crate::error::{EditProblem, Edited, found};
use crate::saved::{is_same, member, side, side_mut};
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
    let paired = weekly_sheet(season, Some(week))?.weeks.swap_remove(week).matches;
    let unbowled = paired.iter().map(|outcome| {
        let side = |at: usize| outcome.sides.get(at).map(|result| Side::new(result.team, []));
        Match::new(side(0).unwrap_or_default(), side(1))
    });
    Ok(unbowled.collect())
}

/// The top of the roster, without those who bowl for another team that week, and then vacancies.
fn usual_lines(season: &Season, week: usize, team: usize) -> Vec<Line> {
    let others = season.weeks[week].matches.iter().flat_map(Match::sides);
    let others = others.filter(|side| side.team != team).flat_map(|side| &side.lines);
    let taken: Vec<_> = others.filter_map(|line| line.bowler.as_deref()).map(name_key).collect();
    let free =
        season.teams[team].bowlers.iter().filter(|bowler| !taken.contains(&name_key(&bowler.name)));
    let mut lines: Vec<_> = free.map(|bowler| unbowled(season, &bowler.name)).collect();
    lines.resize(season.line_up_size(), Line::default());
    lines
}

pub(crate) fn unbowled(season: &Season, name: &str) -> Line {
    Line::new(name, vec![Score::Awaited; season.rules.games.into()])
}

pub(crate) fn is_blank(line: &Line) -> bool {
    line.games.iter().all(|score| matches!(score, Score::Awaited | Score::Out))
}

pub(crate) fn is_of(line: &Line, name: &str) -> bool {
    line.bowler.as_deref().is_some_and(|bowler| is_same(bowler, name))
}

pub(crate) fn type_score(season: &mut Season, cell: Cell, text: &str) -> Edited {
    let not_a_score = || EditProblem::NotAScore { text: text.trim().chars().take(40).collect() };
    let line = found(side_mut(season, cell.week, cell.team)?.lines.get_mut(cell.line))?;
    *found(line.games.get_mut(cell.game))? = typed::score(text).ok_or_else(not_a_score)?;
    Ok(())
}

/// Gives a line, with its scores, to another bowler or to a vacancy. Two of one team change places.
pub(crate) fn set_bowler(season: &mut Season, cell: Cell, name: Option<&str>) -> Edited {
    let lines = &mut side_mut(season, cell.week, cell.team)?.lines;
    let scores = found(lines.get(cell.line))?.games.clone();
    if let Some(other) = lines.iter().position(|line| name.is_some_and(|name| is_of(line, name))) {
        lines.swap(cell.line, other);
        return Ok(());
    }
    let mut line = name.map(|name| line_for_bowler(season, cell.week, name)).unwrap_or_default();
    if line.games.len() == scores.len() {
        line.games = scores;
    }
    side_mut(season, cell.week, cell.team)?.lines[cell.line] = line;
    Ok(())
}

/// A bowler takes a line's place from the cell's game on.
pub(crate) fn substitute(season: &mut Season, cell: Cell, name: &str) -> Edited {
    if cell.game == 0 {
        return set_bowler(season, cell, Some(name));
    }
    let mut line = line_for_bowler(season, cell.week, name);
    let lines = &mut side_mut(season, cell.week, cell.team)?.lines;
    let replaced = found(lines.get_mut(cell.line))?;
    line.games.fill(Score::Out);
    let later = found(replaced.games.get_mut(cell.game..))?;
    later.swap_with_slice(&mut line.games[cell.game..]);
    lines.insert(cell.line + 1, line);
    Ok(())
}

/// A blank line for a bowler, who joins the substitutes if they are new. Where they were only
/// expected that week, they leave a vacancy.
pub(crate) fn line_for_bowler(season: &mut Season, week: usize, name: &str) -> Line {
    if member(season, name).is_none() {
        season.substitutes.push(Member::new(tidy_name(name), None));
    }
    let sides = season.weeks[week].matches.iter_mut().flat_map(Match::sides_mut);
    let lines = sides.flat_map(|side| &mut side.lines);
    lines
        .filter(|line| is_blank(line) && is_of(line, name))
        .for_each(|line| *line = Line::default());
    unbowled(season, member(season, name).map_or(name, |(_, member)| &member.name))
}
