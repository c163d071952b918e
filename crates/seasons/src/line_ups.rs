//! Who bowls for a team in a week.

use pins_and_paws::league::Season;
use pins_and_paws::league::names::{name_key, tidy_name};
use pins_and_paws::league::season::{Line, Match, Member, Score, Side};

use crate::Cell;
use crate::error::{Edited, found};
use crate::saved::{is_same, member, side, side_mut};

/// The top of the roster, without those who bowl for another team that week, and then vacancies.
pub(crate) fn usual_lines(season: &Season, week: usize, team: usize) -> Vec<Line> {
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

/// For a side whose scores a night is to hold. Its lines stay only to keep handicaps that were set by hand.
pub(crate) fn clear_scores(side: &mut Side) {
    if side.lines.iter().all(|line| line.handicap.is_none()) {
        side.lines.clear();
    }
    side.lines.iter_mut().for_each(|line| line.games.fill(Score::Awaited));
}

pub(crate) fn is_of(line: &Line, name: &str) -> bool {
    line.bowler.as_deref().is_some_and(|bowler| is_same(bowler, name))
}

/// Gives a line, with its scores, to another bowler or to a vacancy. Two of one team change places.
pub(crate) fn set_bowler(season: &mut Season, cell: Cell, name: Option<&str>) -> Edited {
    let lines = &mut side_mut(season, cell.week, cell.team)?.lines;
    let scores = found(lines.get(cell.line))?.games.clone();
    // A vacancy lasts for the whole match, so it cannot share a place.
    if name.is_none() && scores.contains(&Score::Out) {
        return remove_line(season, cell);
    }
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

/// The games of a line that shares a place go to the other, and a substitute's scores go back with
/// them. A whole place falls vacant, unless the team has one too many or it was vacant already.
pub(crate) fn remove_line(season: &mut Season, cell: Cell) -> Edited {
    let size = season.line_up_size();
    let lines = &mut side_mut(season, cell.week, cell.team)?.lines;
    found(lines.get(cell.line))?;
    let Line { bowler, games, .. } = lines.remove(cell.line);
    let has_place = |line: &Line, game: usize| line.games.get(game) != Some(&Score::Out);
    let mut short = Vec::new();
    for game in (0..games.len()).filter(|&game| games[game] != Score::Out) {
        // A substitute is listed under whom they replace.
        let nearest = [cell.line.checked_sub(1), Some(cell.line)].into_iter().flatten();
        let sitting_out = nearest
            .chain(0..lines.len())
            .find(|&line| lines.get(line).is_some_and(|line| !has_place(line, game)));
        if lines.iter().filter(|line| has_place(line, game)).count() < size {
            match sitting_out.filter(|_| games.contains(&Score::Out)) {
                Some(line) if games[..game].contains(&Score::Out) => {
                    lines[line].games[game] = games[game];
                }
                Some(line) => lines[line].games[game] = Score::Awaited,
                None => short.push(game),
            }
        }
    }
    if bowler.is_some() && short.len() == games.len() {
        lines.insert(cell.line, Line::default());
    }
    Ok(())
}

/// A bowler who was lent to another team `before`, and no longer is, fills the vacancy that they left.
pub(crate) fn return_lent_bowlers(before: &Season, after: &mut Season, week: usize) {
    let names = |season: &Season| -> Vec<(usize, String)> {
        let sides = season.weeks[week].matches.iter().flat_map(Match::sides);
        sides
            .flat_map(|side| {
                side.lines.iter().filter_map(|line| Some((side.team, line.bowler.clone()?)))
            })
            .collect()
    };
    let listed = names(after);
    for (team, name) in names(before) {
        let own_team = member(after, &name).and_then(|(own, _)| own).filter(|&own| own != team);
        let Some(own_team) =
            own_team.filter(|_| listed.iter().all(|(_, other)| !is_same(other, &name)))
        else {
            continue;
        };
        let usual = usual_lines(after, week, own_team);
        let Some(place) = usual.iter().position(|line| is_of(line, &name)) else { continue };
        let was_usual = side(after, week, own_team)
            .is_ok_and(|side| side.lines == usual_lines(before, week, own_team));
        let Ok(own) = side_mut(after, week, own_team) else { continue };
        if was_usual {
            own.lines = usual;
        } else if let Some(vacancy) = (place..own.lines.len())
            .chain(0..place)
            .find(|&line| own.lines.get(line).is_some_and(|line| line.bowler.is_none()))
        {
            own.lines[vacancy] = usual[place].clone();
        }
    }
}
