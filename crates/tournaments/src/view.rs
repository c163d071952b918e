//! All that the screens show.

use pins_and_paws::league::season::Score;
use serde::Serialize;

use crate::board::{Board, BoardRow, CutTie};
use crate::finals::Draw;
use crate::saved::Id;
use crate::scoring::Counted;
use crate::{LaneGames, Tournament, TournamentSettings};

/// A number that stands for an entrant is their place among `entrants`.
#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TournamentView {
    pub settings: TournamentSettings,
    /// How many go through.
    pub cut: Option<usize>,
    pub entrants: Vec<EntrantView>,
    pub lanes: Vec<TournamentLane>,
    pub board: Board,
    pub divisions: Vec<(String, Board)>,
    pub teams: Option<Board>,
    /// Those who still owe a qualifying game.
    pub awaited: Vec<usize>,
    pub tie: Option<CutTie>,
    pub draw: Option<Draw>,
    /// The seeds as the board now has them, if the final began with others.
    pub new_seeds: Option<Vec<usize>>,
    /// The name and the night of each who has scores and is not entered.
    pub strangers: Vec<(String, String)>,
    /// Those in first place, once it is over.
    pub winners: Vec<usize>,
    /// The names of the teams in first place, once the qualifying round is over.
    pub winning_teams: Vec<String>,
}

#[derive(Debug, Serialize, tsify::Tsify)]
pub struct EntrantView {
    pub id: u16,
    pub name: String,
    pub average: Option<u16>,
    pub handicap: i16,
    pub team: String,
    pub division: String,
    pub lane: usize,
    pub withdrawn: bool,
    pub games: Vec<ScoreCell>,
    /// With handicap, once there is a score.
    pub total: Option<u32>,
}

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct ScoreCell {
    pub score: Score,
    /// The id of the night that it is from.
    pub night: Option<String>,
    /// Another score that was typed for the same game, and does not count.
    pub typed: Option<u16>,
}

#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TournamentLane {
    pub number: usize,
    /// With those who withdrew.
    pub entrants: Vec<usize>,
    /// The lane of each game, if they move.
    pub in_games: Vec<usize>,
}

impl Counted<'_> {
    pub fn cells(&self, entrant: usize, against: Option<Id>) -> Vec<ScoreCell> {
        let cell = |(game, score): (usize, Score)| ScoreCell {
            score,
            night: self.sources.get(&(entrant, against, game)).map(|&night| night.to_owned()),
            typed: self.typed.entrants[entrant]
                .score(against, game)
                .pins()
                .filter(|&typed| Some(typed) != score.pins()),
        };
        self.games(entrant, against).enumerate().map(cell).collect()
    }
}

impl Tournament {
    pub fn view(&self, lanes: &[LaneGames]) -> TournamentView {
        let (counted, settings) = (self.counted(lanes), &self.settings);
        let qualifying = counted.qualifying();
        let (earned, awaited) = (counted.seeds(&qualifying), counted.awaited());
        let (draw, (board, tie)) = (counted.draw(earned.clone()), qualifying);
        let is_news = |seeds: &Vec<usize>| {
            draw.as_ref().is_some_and(|draw| draw.seeds != *seeds)
                && self.ids_of(seeds) != self.declined
        };
        let has_won = |row: &&BoardRow| row.place == Some(1) && awaited.is_empty();
        let teams = counted.teams();
        let winning_teams = teams
            .iter()
            .flat_map(|teams| &teams.rows)
            .filter(has_won)
            .map(|row| row.name.clone())
            .collect();
        let winners = match draw.as_ref().filter(|draw| !draw.rounds.is_empty()) {
            Some(draw) => draw
                .places
                .iter()
                .filter(|(place, _)| *place == 1)
                .map(|&(_, champion)| champion)
                .collect(),
            None => board.rows.iter().filter(has_won).filter_map(|row| row.entrant).collect(),
        };

        let entrant = |(place, entrant): (usize, &crate::saved::Entrant)| EntrantView {
            id: entrant.id,
            name: entrant.name.clone(),
            average: entrant.average,
            handicap: counted.handicaps[place],
            team: entrant.team.clone(),
            division: entrant.division.clone(),
            lane: entrant.lane,
            withdrawn: entrant.withdrawn,
            games: counted.cells(place, None),
            total: board
                .rows
                .iter()
                .find(|row| row.entrant == Some(place) && row.games > 0)
                .map(|row| row.total),
        };
        let lane = |number| TournamentLane {
            number,
            entrants: self.listed_on(number).collect(),
            in_games: (0..settings.games)
                .filter(|_| settings.moves)
                .map(|game| settings.lane_in(number, game))
                .collect(),
        };
        let divisions = self.groups(|entrant| &entrant.division).into_iter();
        TournamentView {
            settings: settings.clone(),
            cut: settings.cut(),
            entrants: self.entrants.iter().enumerate().map(entrant).collect(),
            lanes: self.lanes_in_use().into_iter().map(lane).collect(),
            divisions: divisions
                .map(|(name, entrants)| (name, counted.board(entrants, None)))
                .collect(),
            new_seeds: earned.filter(is_news),
            strangers: counted
                .strangers
                .iter()
                .map(|series| (series.name.clone(), series.night.clone()))
                .collect(),
            board,
            awaited,
            tie,
            draw,
            teams,
            winners,
            winning_teams,
        }
    }

    pub(crate) fn ids_of(&self, places: &[usize]) -> Vec<Id> {
        places.iter().map(|&place| self.entrants[place].id).collect()
    }
}
