//! One team's week in a sheet. A sheet's absences are no games, so they are found from the gaps.

use pins_and_paws::league::Season;
use pins_and_paws::league::season::{Fault, Line, MAX_GAMES, Score, Side};

use super::rows::LeagueRow;

pub(super) struct Bowled {
    pub team: usize,
    pub lane: Option<u8>,
    /// As the sheet names it, with the line that does.
    pub opponent: Option<(u32, String)>,
    /// Each bowler's place among all the names, and their games.
    lines: Vec<(usize, Vec<Score>)>,
}

impl Bowled {
    pub fn new(team: usize, lane: Option<u8>) -> Self {
        Self { team, lane, opponent: None, lines: Vec::new() }
    }

    pub fn has(&self, bowler: usize) -> bool {
        self.lines.iter().any(|(listed, _)| *listed == bowler)
    }

    pub fn games(&self) -> usize {
        self.lines.iter().map(|(_, games)| games.len()).max().unwrap_or(0)
    }

    /// The most who bowled in one game.
    pub fn size(&self) -> usize {
        let bowling = |game| {
            let scores = self.lines.iter().filter_map(|(_, games)| games.get(game));
            scores.filter(|score: &&Score| score.pins().is_some()).count()
        };
        (0..self.games()).map(bowling).max().unwrap_or(0)
    }

    pub fn add(&mut self, bowler: usize, row: &LeagueRow) -> Result<(), Fault> {
        if self.opponent.is_none() && !row.opponent.is_empty() {
            self.opponent = Some((row.line, row.opponent.clone()));
        }
        let line =
            self.lines.iter().position(|(listed, _)| *listed == bowler).unwrap_or(self.lines.len());
        if line == self.lines.len() {
            self.lines.push((bowler, Vec::new()));
        }
        let games = &mut self.lines[line].1;
        let is_free = |game: &usize| games.get(*game).is_none_or(|score| *score == Score::Out);
        let game = usize::from(row.number).checked_sub(1).filter(is_free).unwrap_or(games.len());
        if game >= MAX_GAMES {
            return Err(Fault::OutOfRange { what: "games", least: 1, most: MAX_GAMES });
        }
        games.resize(games.len().max(game + 1), Score::Out);
        games[game] = row.total.into();
        Ok(())
    }

    /// Where the team was short, a bowler who missed that game was absent; failing that a regular who
    /// bowled nowhere that `week`; and failing that there was a vacancy.
    pub fn side(
        &self,
        season: &Season,
        names: &[String],
        week: &[Self],
        filled: &mut usize,
    ) -> Side {
        let (games, size) = (usize::from(season.rules.games), season.line_up_size());
        let padded = |scores: &[Score]| [scores, &vec![Score::Out; games - scores.len()]].concat();
        let lines =
            self.lines.iter().map(|(bowler, scores)| Line::new(&names[*bowler], padded(scores)));
        let mut lines: Vec<_> = lines.collect();
        let has_bowled = |name: &String| {
            week.iter().flat_map(|side| &side.lines).any(|(bowler, _)| names[*bowler] == *name)
        };
        let regulars = season.teams[self.team].bowlers.iter().take(size);
        let mut missing = regulars.filter(|regular| !has_bowled(&regular.name));
        while lines.len() < size {
            let absentee = missing.next().map(|regular| Line::new(&regular.name, padded(&[])));
            *filled += if absentee.is_none() { games } else { 0 };
            lines.push(absentee.unwrap_or_default());
        }
        for game in 0..games {
            let placed = lines.iter().filter(|line| line.games.get(game) != Some(&Score::Out));
            let short = size.saturating_sub(placed.count());
            let scores = lines.iter_mut().filter_map(|line| line.games.get_mut(game));
            for score in scores.filter(|score| **score == Score::Out).take(short) {
                *score = if game < self.games() { Score::Absent } else { Score::Awaited };
                *filled += usize::from(*score == Score::Absent);
            }
        }
        Side::new(self.team, lines)
    }
}

/// Of equally common values, the largest.
pub(super) fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = Vec::<usize>::new();
    for value in values {
        counts.resize(counts.len().max(value + 1), 0);
        counts[value] += 1;
    }
    (0..counts.len()).max_by_key(|&value| counts[value]).unwrap_or(0)
}
