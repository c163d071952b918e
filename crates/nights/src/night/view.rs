//! What the lane shows of a night.

use serde::Serialize;

use super::{Bowler, Entry, LineUp, MAX_BOWLERS, Night, NightError, Play};
use pins_and_paws::bowling::Ball;

/// One game of a night, with the totals of the whole series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NightView {
    /// The game's place in the series.
    pub game: usize,
    /// How many games the series has.
    pub game_count: usize,
    /// How many bowlers the line-up may have.
    pub most_bowlers: usize,
    /// Who bowls next, unless the game is over.
    pub turn: Option<usize>,
    /// The bowlers with the best total, handicap included, among those who can win.
    pub leaders: Vec<usize>,
    /// The bowlers' names, while the night is there to be carried on.
    pub resume: Option<Vec<String>>,
    /// Who plays, and under which rules.
    pub line_up: LineUp,
    /// The bowlers, in the line-up's order.
    pub bowlers: Vec<BowlerView>,
    /// The teams, in the line-up's order.
    pub teams: Vec<TeamView>,
}

/// A bowler of a [`NightView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BowlerView {
    /// Their card in this game, if its balls are known.
    pub card: Option<CardView>,
    /// Their totals in each game that they have a part in.
    pub games: Vec<Option<Totals>>,
    /// The sum of those.
    pub series: Totals,
    /// Whether they have bowled in any game, and so cannot be taken out of the night.
    pub has_bowled: bool,
}

/// A card of a [`BowlerView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CardView {
    /// The balls so far.
    pub balls: Vec<Ball>,
    /// Whether it waits for a ball.
    pub in_play: bool,
    /// The best scratch score still possible.
    pub max: u16,
}

/// A team of a [`NightView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct TeamView {
    /// Its totals in each game.
    pub games: Vec<Totals>,
    /// The sum of those.
    pub series: Totals,
    /// Whether no team has a better total in this game, handicap included.
    pub leads: bool,
}

/// A score without and with handicap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Totals {
    /// The pins alone.
    pub scratch: u32,
    /// The pins and the handicap.
    pub total: u32,
}

impl Entry {
    /// Its score without and with handicap.
    pub fn totals(&self) -> Totals {
        let scratch = self.scratch().into();
        Totals { scratch, total: scratch + u32::from(self.handicap) }
    }
}

impl Night {
    /// One game of the night as the lane shows it.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn view(&self, game: usize) -> Result<NightView, NightError> {
        self.check_game(game)?;
        Ok(NightView {
            game,
            game_count: self.game_count(),
            most_bowlers: MAX_BOWLERS,
            turn: self.turn(game),
            leaders: self.leaders(game),
            resume: self.resume(),
            line_up: self.line_up(game),
            bowlers: self.bowlers.iter().map(|bowler| bowler.view(game)).collect(),
            teams: self.team_views(game),
        })
    }

    /// The places in the line-up of each team's bowlers.
    pub(crate) fn team_members(&self) -> Vec<Vec<usize>> {
        let mut members = vec![Vec::new(); self.teams.len()];
        for (place, bowler) in self.bowlers.iter().enumerate() {
            if let Some(team) = bowler.team {
                members[usize::from(team)].push(place);
            }
        }
        members
    }

    fn leaders(&self, game: usize) -> Vec<usize> {
        let total = |entry: Option<&Entry>| {
            entry.filter(|entry| entry.contends()).map(|entry| entry.totals().total)
        };
        let best = self.entries(game).filter_map(total).max();
        let totals = self.entries(game).map(total).enumerate();
        totals.filter(|&(_, total)| best.is_some() && total == best).map(|(at, _)| at).collect()
    }

    fn team_views(&self, game: usize) -> Vec<TeamView> {
        let view = |members: Vec<usize>| {
            let totals_in = |game: usize| {
                let entries = members.iter().flat_map(|&place| &self.bowlers[place].games[game]);
                sum(entries.map(Entry::totals))
            };
            let games: Vec<_> = (0..self.game_count()).map(totals_in).collect();
            TeamView { series: sum(games.iter().copied()), games, leads: false }
        };
        let mut teams: Vec<_> = self.team_members().into_iter().map(view).collect();
        let best = teams.iter().map(|team| team.games[game].total).max();
        for team in &mut teams {
            team.leads = Some(team.games[game].total) == best;
        }
        teams
    }
}

impl Bowler {
    fn view(&self, game: usize) -> BowlerView {
        let card = self.games[game].as_ref().and_then(|entry| {
            let game = entry.game()?;
            let max =
                if matches!(entry.play, Play::Dropped(_)) { game.total() } else { game.max() };
            Some(CardView {
                balls: game.balls().collect(),
                in_play: entry.in_play().is_some(),
                max,
            })
        });
        let games: Vec<_> =
            self.games.iter().map(|entry| entry.as_ref().map(Entry::totals)).collect();
        let series = sum(games.iter().flatten().copied());
        BowlerView { card, games, series, has_bowled: self.has_bowled() }
    }
}

fn sum(parts: impl Iterator<Item = Totals>) -> Totals {
    parts.fold(Totals::default(), |sum, part| Totals {
        scratch: sum.scratch + part.scratch,
        total: sum.total + part.total,
    })
}
