//! A whole night at a glance. The screen, the print, the picture and a link all show this.

use serde::Serialize;

use super::standings::{Standings, TeamResult, leaders};
use super::{Line, LineKey, Night, PlayState, Totals, WonOn, has_begun, is_over, is_team_play};
use pins_and_paws::bowling::{Ball, Frame, Game, Rules};
use pins_and_paws::calendar::Day;

/// Every list of results has one for each of `games`.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Recap {
    pub date: Option<Day>,
    pub label: String,
    pub rules: Rules,
    pub won_on: WonOn,
    pub names: Vec<String>,
    /// The places of the games that were bowled in.
    pub games: Vec<usize>,
    pub has_handicaps: bool,
    pub is_decided: bool,
    /// Each team, and then those with none.
    pub groups: Vec<RecapGroup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct RecapGroup {
    pub team: Option<RecapTeam>,
    pub rows: Vec<RecapRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct RecapTeam {
    pub team: u8,
    pub name: String,
    pub games: Vec<Option<RecapResult>>,
    pub series: RecapResult,
    /// All its points, and whether it has won the match.
    pub overall: RecapResult,
}

/// What one bowler bowled for one team, or the team's own line.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct RecapRow {
    /// Their place among the names.
    pub bowler: Option<usize>,
    pub games: Vec<Option<RecapGame>>,
    pub series: RecapResult,
}

#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct RecapGame {
    pub result: RecapResult,
    pub state: PlayState,
    pub frames: Option<Vec<Frame>>,
    pub balls: Vec<Ball>,
    /// On a Baker card, the bowler of each frame.
    pub credits: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecapResult {
    pub totals: Totals,
    pub has_won: bool,
    pub points: f32,
}

impl From<TeamResult> for RecapResult {
    fn from(TeamResult { totals, has_won, points, .. }: TeamResult) -> Self {
        Self { totals, has_won, points }
    }
}

impl Night {
    pub fn recap(&self) -> Recap {
        let standings = self.standings();
        let games: Vec<_> =
            (0..self.games.len()).filter(|&game| has_begun(&self.games[game])).collect();
        let teams = (0..).take(self.teams.len()).map(Some).chain([None]);
        let groups = teams.map(|team| RecapGroup {
            team: team.map(|team| self.recap_team(team, &games, &standings)),
            rows: self.recap_rows(team, &games),
        });
        let mut groups: Vec<_> = groups.filter(|group| !group.rows.is_empty()).collect();
        if standings.is_decided && !games.iter().any(|&game| is_team_play(&self.games[game])) {
            mark_best_series(groups.iter_mut().flat_map(|group| &mut group.rows).collect());
        }
        let mut rows = groups.iter().flat_map(|group| &group.rows);
        Recap {
            date: self.date,
            label: self.label.clone(),
            rules: self.rules,
            won_on: self.format.won_on,
            names: self.names().map(str::to_owned).collect(),
            has_handicaps: rows.any(|row| row.series.totals.handicap > 0),
            is_decided: standings.is_decided,
            games,
            groups,
        }
    }

    fn recap_team(&self, team: u8, games: &[usize], standings: &Standings) -> RecapTeam {
        let place = usize::from(team);
        let results = games.iter().map(|&game| standings.games[game][place]);
        RecapTeam {
            team,
            name: self.teams[place].name.clone(),
            games: results.map(|result| result.takes_part.then(|| result.into())).collect(),
            series: standings.series[place].into(),
            overall: standings.overall[place].into(),
        }
    }

    fn recap_rows(&self, team: Option<u8>, games: &[usize]) -> Vec<RecapRow> {
        let row = |key: LineKey| {
            let in_game = |&game: &usize| {
                let lines = &self.games[game];
                let is_theirs =
                    |line: &&Line| line.key() == key && line.team == team && line.entry.counts();
                lines.iter().find(is_theirs).map(|line| self.recap_game(line, lines))
            };
            let games: Vec<_> = games.iter().map(in_game).collect();
            let totals = games.iter().flatten().map(|game| game.result.totals).sum();
            let series = RecapResult { totals, has_won: false, points: 0.0 };
            let bowler = key.0.map(|id| self.place_of(id));
            games.iter().any(Option::is_some).then_some(RecapRow { bowler, games, series })
        };
        let bowlers = self.bowlers.iter().map(|bowler| (Some(bowler.id), None));
        bowlers.chain([(None, team)]).filter_map(row).collect()
    }

    fn recap_game(&self, line: &Line, lines: &[Line]) -> RecapGame {
        let has_won = is_over(lines) && leaders(lines)(line);
        RecapGame {
            result: RecapResult { totals: line.entry.totals(), has_won, points: 0.0 },
            state: line.entry.state(),
            frames: line.entry.game().map(Game::scorecard).map(|card| card.frames),
            balls: line.entry.game().map_or_else(Vec::new, |game| game.balls().collect()),
            credits: line.credits.iter().map(|&id| self.place_of(id)).collect(),
        }
    }
}

/// An absentee's scores win nothing.
fn mark_best_series(rows: Vec<&mut RecapRow>) {
    let bowled = |row: &RecapRow| -> u32 {
        let games = row.games.iter().flatten().filter(|game| game.state != PlayState::Absent);
        games.map(|game| game.result.totals.total).sum()
    };
    let best = rows.iter().map(|row| bowled(row)).max().filter(|_| rows.len() > 1);
    for row in rows {
        row.series.has_won = Some(bowled(row)) == best;
    }
}
