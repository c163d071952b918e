//! What the lane and the scoreboard show of a night.

use serde::Serialize;

use super::moment::strikes_in_a_row;
use super::play::credits;
use super::standings::{Standings, leaders};
use super::{
    Line, Moment, Night, NightError, Play, PlayState, Totals, WonOn, is_bowled_out, is_over,
};
use pins_and_paws::bowling::{BallChoices, Game, Rules, Scorecard};
use pins_and_paws::calendar::Day;

/// One game of a night.
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NightView {
    /// The game's place in the series.
    pub game: usize,
    /// The places of the games that there are.
    pub games: Vec<usize>,
    pub date: Option<Day>,
    pub label: String,
    pub rules: Rules,
    /// The bowlers' names, of which some may be empty.
    pub names: Vec<String>,
    pub lines: Vec<LineView>,
    /// The teams that take part in this game.
    pub teams: Vec<TeamView>,
    pub side_by_side: bool,
    pub won_on: WonOn,
    /// Whether anyone has bowled in the night.
    pub has_begun: bool,
    /// Whether this game has all its balls and totals.
    pub is_over: bool,
    /// Whether the night is finished, or its match has no game left.
    pub is_decided: bool,
    /// Whether a change of line-up is meant for the game to come, since this is the last and has no ball left.
    pub is_between_games: bool,
    pub is_finished: bool,
    /// Who is playing, while the night is there to be carried on.
    pub resume: Option<Vec<String>>,
}

/// A line of a [`NightView`].
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LineView {
    /// Their place among the names. None for a team's own line.
    pub bowler: Option<usize>,
    pub team: Option<u8>,
    pub state: PlayState,
    pub totals: Totals,
    /// Their scratch pins in the series, up to and with this game.
    pub series: u32,
    pub card: Option<CardView>,
    /// On a Baker card, the bowler of each frame.
    pub credits: Vec<usize>,
    /// Whether it bowls next on its lane.
    pub is_up: bool,
    /// Whether it has won this game, where bowlers play for themselves.
    pub has_won: bool,
}

/// The balls of a [`LineView`].
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
pub struct CardView {
    pub scorecard: Scorecard,
    pub choices: Option<BallChoices>,
    /// That of the last ball, and how many strikes in a row it makes.
    pub moment: Option<Moment>,
    pub strikes: usize,
}

/// A team of a [`NightView`].
#[derive(Clone, Debug, PartialEq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TeamView {
    pub team: u8,
    pub name: String,
    pub totals: Totals,
    /// Its pins and handicap in the whole series.
    pub series: u32,
    /// How far it is ahead of the best other team, unless a total is still awaited.
    pub margin: Option<i32>,
    /// Its points or its games won, over the whole night.
    pub points: f32,
    pub has_won: bool,
    pub has_won_match: bool,
}

impl Night {
    /// One game of the night.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn view(&self, game: usize) -> Result<NightView, NightError> {
        let (lines, standings) = (self.lines(game)?, self.standings());
        let leads = leaders(lines);
        let line_view = |(place, line): (usize, &Line)| {
            let theirs =
                self.games[..=game].iter().flatten().filter(|other| other.key() == line.key());
            let credits = if line.bowler.is_none() { credits(lines, line, 10) } else { Vec::new() };
            LineView {
                bowler: self.bowler_of(line),
                team: line.team,
                state: line.entry.state(),
                totals: line.entry.totals(),
                series: theirs.map(|other| other.entry.totals().scratch).sum(),
                card: line.entry.game().map(CardView::of),
                credits: credits.iter().map(|&id| self.place_of(id)).collect(),
                is_up: self.turn(game, line.team) == Some(place),
                has_won: is_over(lines) && leads(line),
            }
        };
        Ok(NightView {
            game,
            games: self.held_games().collect(),
            date: self.date,
            label: self.label.clone(),
            rules: self.rules,
            names: self.names().map(str::to_owned).collect(),
            lines: lines.iter().enumerate().map(line_view).collect(),
            teams: self.team_views(game, &standings),
            side_by_side: self.format.side_by_side,
            won_on: self.format.won_on,
            has_begun: self.has_begun(),
            is_over: is_over(lines),
            is_decided: standings.is_decided,
            is_between_games: is_bowled_out(lines) && game + 1 == self.games.len(),
            is_finished: self.is_finished,
            resume: self.resume(),
        })
    }

    /// The places of the games that anyone has a part in, and that of the last.
    pub(super) fn held_games(&self) -> impl Iterator<Item = usize> {
        (0..self.games.len()).filter(|&game| {
            game + 1 == self.games.len() || self.games[game].iter().any(|line| line.entry.counts())
        })
    }

    fn team_views(&self, game: usize, standings: &Standings) -> Vec<TeamView> {
        let is_awaited =
            self.games[game].iter().any(|line| matches!(line.entry.play, Play::Awaited));
        let playing =
            || standings.games[game].iter().enumerate().filter(|(_, result)| result.takes_part);
        let mut views = Vec::new();
        for (team, result) in playing() {
            let rivals = playing().filter(|&(rival, _)| rival != team && !is_awaited);
            let best_rival = rivals.map(|(_, rival)| rival.totals.total as i32).max();
            views.push(TeamView {
                team: team as u8,
                name: self.teams[team].name.clone(),
                totals: result.totals,
                series: standings.series[team].totals.total,
                margin: best_rival.map(|best| result.totals.total as i32 - best),
                points: standings.overall[team].points,
                has_won: result.has_won,
                has_won_match: standings.overall[team].has_won,
            });
        }
        views
    }
}

impl CardView {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            scorecard: game.scorecard(),
            choices: game.position().choices(),
            moment: Moment::of(game),
            strikes: strikes_in_a_row(game),
        }
    }
}
