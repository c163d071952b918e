//! What the lane and the scoreboard show of a night.

use serde::Serialize;

use super::moment::strikes_in_a_row;
use super::play::credits;
use super::standings::{GameScore, Standings, is_win};
use super::{
    Line, Moment, Night, NightError, Play, PlayState, Totals, Waiting, WonOn, has_begun,
    is_bowled_out, is_over, is_waiting,
};
use pins_and_paws::bowling::{BallChoices, Game, Rules, Scorecard};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::scoring::{Contest, Points};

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
    /// How many frames a card has.
    pub frames: u8,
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
    /// Whether any game of the night is still to be bowled.
    pub is_under_way: bool,
    /// Whether teams meet in this game.
    pub is_team_play: bool,
    /// Whether this game comes after the match, and changes no point.
    pub is_extra: bool,
    /// Whether it is a league's match in which a bowler has no average.
    pub lacks_average: bool,
    /// An earlier game that holds up the result.
    pub waiting: Option<Waiting>,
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
    /// On a Baker card, or one that a substitute finishes, the bowler of each frame.
    pub credits: Vec<usize>,
    /// The place among the names of a substitute who has taken it over.
    pub finished_by: Option<usize>,
    /// Whether it bowls next on its lane.
    pub is_up: bool,
    /// Whether it has won this game, where bowlers play for themselves.
    pub has_won: bool,
    /// What it has won against those opposite.
    pub points: Points,
    /// Whether its team has no place for it.
    pub is_surplus: bool,
    /// Whether its bowler is finishing another's card.
    pub is_standing_in: bool,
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
    /// Its pins and handicap in the whole match.
    pub series: u32,
    /// How far it is ahead of the best other team, unless a total is still awaited.
    pub margin: Option<i32>,
    /// Its points or its games won, over the whole night.
    pub points: Points,
    /// Whether too few bowl this game for it to count.
    pub forfeits: bool,
    /// With nobody to beat, the scratch total that earns this game.
    pub target: Option<u32>,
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
        let score = self.game_score(&standings, game);
        let line_view = |(place, line): (usize, &Line)| {
            let theirs =
                self.games[..=game].iter().flatten().filter(|other| other.key() == line.key());
            let baker_credits =
                line.bowler.is_none().then(|| credits(lines, line, self.rules.frames().into()));
            let credits = baker_credits.or_else(|| line.shared_credits()).unwrap_or_default();
            LineView {
                bowler: self.bowler_of(line),
                team: line.team,
                state: line.entry.state(),
                totals: line.entry.totals(),
                series: theirs.map(|other| other.entry.totals().scratch).sum(),
                card: line.entry.game().map(CardView::of),
                credits: credits.iter().map(|&id| self.place_of(id)).collect(),
                finished_by: line.finisher().map(|id| self.place_of(id)),
                is_up: self.turn(game, line.team) == Some(place),
                has_won: score.winners[place],
                points: score.cards[place].points,
                is_surplus: score.cards[place].is_surplus,
                is_standing_in: line
                    .replaced(lines)
                    .is_some_and(|card| card.entry.shared_from().is_some()),
            }
        };
        Ok(NightView {
            game,
            games: self.held_games().collect(),
            date: self.date,
            label: self.label.clone(),
            rules: self.rules,
            frames: self.rules.frames(),
            names: self.names().map(str::to_owned).collect(),
            lines: lines.iter().enumerate().map(line_view).collect(),
            teams: self.team_views(game, &standings, &score),
            side_by_side: self.format.side_by_side,
            won_on: self.format.won_on,
            has_begun: self.has_begun(),
            is_over: is_over(lines),
            is_decided: standings.is_decided,
            is_between_games: is_bowled_out(lines) && game + 1 == self.games.len(),
            is_finished: self.is_finished,
            is_under_way: !self.is_finished && self.games.iter().any(|lines| is_waiting(lines)),
            is_team_play: self.is_team_play(lines),
            is_extra: standings.is_extra(game),
            lacks_average: self.lacks_average(&standings),
            waiting: self.waiting(&standings).filter(|waiting| waiting.game < game),
            resume: self.resume(),
        })
    }

    /// The places of the games that anyone has a part in, and that of the last.
    pub(super) fn held_games(&self) -> impl Iterator<Item = usize> {
        (0..self.games.len()).filter(|&game| {
            game + 1 == self.games.len() || self.games[game].iter().any(|line| line.entry.counts())
        })
    }

    fn team_views(&self, game: usize, standings: &Standings, score: &GameScore) -> Vec<TeamView> {
        let lines = &self.games[game];
        let is_awaited = lines.iter().any(|line| matches!(line.entry.play, Play::Awaited));
        let is_listed = |team| lines.iter().any(|line| line.team == Some(team));
        let teams = || (0..).zip(&score.teams);
        let playing =
            || teams().filter(|(_, contest)| contest.cards > 0 && contest.forfeit.is_none());
        let shown = teams().filter(|&(team, contest)| {
            contest.cards > 0 || (contest.forfeit.is_some() && is_listed(team))
        });
        let view = |(team, contest): (u8, &Contest)| {
            let rivals = playing()
                .filter(|&(rival, _)| rival != team && !is_awaited && contest.forfeit.is_none());
            let best_rival = rivals.map(|(_, rival)| rival.total as i32).max();
            let overall = &standings.teams[usize::from(team)];
            TeamView {
                team,
                name: self.teams[usize::from(team)].name.clone(),
                totals: (*contest).into(),
                series: overall.series.total,
                margin: best_rival.map(|best| contest.total as i32 - best),
                points: overall.won,
                forfeits: contest.forfeit.is_some(),
                target: contest.target,
                has_won: has_begun(lines) && is_win(contest.verdict),
                has_won_match: standings.is_match && overall.has_won,
            }
        };
        shown.map(view).collect()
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
