//! The leaderboards, the cut and the seeds.

use std::cmp::Reverse;

use pins_and_paws::league::leaderboard::{Rank, rank, series};
use pins_and_paws::league::season::Score;
use serde::Serialize;

use crate::saved::{Entrant, Id};
use crate::scoring::Counted;

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// Those with no score and those who withdrew come last, with no place.
    pub rows: Vec<BoardRow>,
    /// Whether all who have a place have as many games. If not, they are placed by their pins a game.
    pub is_even: bool,
    /// How many rows are above the cut line.
    pub cut_after: Option<usize>,
}

#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BoardRow {
    pub name: String,
    /// Their place among the entrants. A team has none.
    pub entrant: Option<usize>,
    pub place: Option<usize>,
    pub is_tied: bool,
    /// Those that were missed count, with no pins.
    pub games: u32,
    pub pins: u32,
    pub total: u32,
    /// The total for each game.
    pub average: f64,
    /// Against as many games at the pace of the last who goes through.
    pub over_cut: Option<i32>,
}

/// A tie across the cut, once every score is in.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CutTie {
    /// Places among the entrants.
    pub among: Vec<usize>,
    pub winners: Vec<usize>,
    /// How many of them go through.
    pub places: usize,
}

impl CutTie {
    pub fn is_settled(&self) -> bool {
        self.winners.len() == self.places
    }
}

impl Counted<'_> {
    pub fn games(
        &self,
        entrant: usize,
        against: Option<Id>,
    ) -> impl Iterator<Item = Score> + Clone {
        (0..self.all.settings.length(against))
            .map(move |game| self.all.entrants[entrant].score(against, game))
    }

    /// The places of those who still owe a qualifying game.
    pub fn awaited(&self) -> Vec<usize> {
        let owes = |&place: &usize| {
            !self.all.entrants[place].withdrawn
                && self.games(place, None).any(|score| score == Score::Awaited)
        };
        (0..self.all.entrants.len()).filter(owes).collect()
    }

    fn row(&self, entrant: usize) -> BoardRow {
        let scores = self.games(entrant, None);
        let (pins, total) = series(scores.clone().map(Score::pins), self.handicaps[entrant]);
        let games = scores.filter(|&score| score != Score::Awaited).count() as u32;
        BoardRow {
            name: self.all.entrants[entrant].name.clone(),
            entrant: Some(entrant),
            games,
            pins,
            total,
            ..BoardRow::default()
        }
    }

    /// Of two who tie, the one with the higher game is listed and seeded first.
    pub fn board(&self, mut entrants: Vec<usize>, cut: Option<usize>) -> Board {
        let high = |place| {
            self.games(place, None)
                .map(|score| series([score.pins()].into_iter(), self.handicaps[place]).1)
                .max()
        };
        store::sort_by_key(&mut entrants, |&place| Reverse(high(place)));
        // One who leaves after bowling in the final has used their place.
        let is_gone = |entrant: &Entrant| entrant.withdrawn && !entrant.has_bowled(true);
        let (gone, rest): (Vec<_>, Vec<_>) =
            entrants.into_iter().partition(|&place| is_gone(&self.all.entrants[place]));
        let mut board = placed(rest.into_iter().map(|place| self.row(place)).collect(), cut);
        board.rows.extend(gone.into_iter().map(|place| self.row(place)));
        board
    }

    /// The games of one who withdrew stay with their team.
    pub fn teams(&self) -> Option<Board> {
        let team = |(name, entrants): (String, Vec<usize>)| {
            entrants.into_iter().map(|place| self.row(place)).fold(
                BoardRow { name, ..BoardRow::default() },
                |sum, row| BoardRow {
                    games: sum.games + row.games,
                    pins: sum.pins + row.pins,
                    total: sum.total + row.total,
                    ..sum
                },
            )
        };
        let teams = self.all.groups(|entrant| &entrant.team);
        (teams.len() > 1).then(|| placed(teams.into_iter().map(team).collect(), None))
    }

    /// Everyone's board, with the winners of any roll-off above the cut line.
    pub fn qualifying(&self) -> (Board, Option<CutTie>) {
        let cut = self.all.settings.cut();
        let mut board = self.board((0..self.all.entrants.len()).collect(), cut);
        let (Some(cut), Some(end)) = (cut, board.cut_after) else { return (board, None) };
        if end == cut || !self.awaited().is_empty() {
            return (board, None);
        }
        let start = board.rows.iter().take_while(|row| row.over_cut > Some(0)).count();
        let among: Vec<_> = board.rows[start..end].iter().filter_map(|row| row.entrant).collect();
        let id = |place: usize| self.all.entrants[place].id;
        // A roll-off says nothing of someone who was not in it.
        let [bowled, won] = &self.all.roll_off;
        let stands = among.iter().all(|&place| bowled.contains(&id(place)));
        let winners = won.iter().filter_map(|&winner| {
            among.iter().copied().find(|&place| stands && id(place) == winner)
        });
        let tie =
            CutTie { winners: winners.take(cut - start).collect(), among, places: cut - start };
        if tie.is_settled() {
            let mut tied: Vec<_> = board.rows.drain(start..end).collect();
            let turn =
                |row: &BoardRow| tie.winners.iter().position(|&winner| Some(winner) == row.entrant);
            store::sort_by_key(&mut tied, |row| turn(row).unwrap_or(tie.places));
            for row in &mut tied {
                row.place = Some(start + 1 + turn(row).unwrap_or(tie.places));
                row.is_tied = turn(row).is_none() && end > cut + 1;
            }
            board.rows.splice(start..start, tied);
            board.cut_after = Some(cut);
        }
        (board, Some(tie))
    }

    /// Those who go through, best first, once that is known.
    pub fn seeds(&self, (board, tie): &(Board, Option<CutTie>)) -> Option<Vec<usize>> {
        let cut = self.all.settings.cut()?;
        let seeds: Vec<_> =
            board.rows.iter().take(cut).filter_map(|row| row.place.and(row.entrant)).collect();
        let is_known = self.awaited().is_empty() && tie.as_ref().is_none_or(CutTie::is_settled);
        (is_known && seeds.len() > 1).then_some(seeds)
    }
}

fn placed(rows: Vec<BoardRow>, cut: Option<usize>) -> Board {
    let (begun, waiting): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.games > 0);
    let cut = cut.filter(|&cut| cut < begun.len());
    let ranks = rank(&begun.iter().map(|row| (row.total, row.games)).collect::<Vec<_>>(), cut);
    let row = |&Rank { index, place, over_cut }: &Rank| BoardRow {
        place: Some(place),
        is_tied: ranks.iter().filter(|other| other.place == place).count() > 1,
        average: f64::from(begun[index].total) / f64::from(begun[index].games),
        over_cut,
        ..begun[index].clone()
    };
    Board {
        is_even: begun.iter().all(|row| row.games == begun[0].games),
        cut_after: cut.map(|cut| ranks.iter().filter(|rank| rank.place <= cut).count()),
        rows: ranks.iter().map(row).chain(waiting).collect(),
    }
}
