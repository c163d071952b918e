//! The season's best games and series.

use serde::Serialize;

use super::{CountedAs, LineResult, WeekResult};

const LISTED: usize = 3;

/// The best scores of teams, or of bowlers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Highs {
    /// Scratch games.
    pub game: HighList,
    /// Scratch series.
    pub series: HighList,
    /// Games with handicap.
    pub handicap_game: HighList,
    /// Series with handicap.
    pub handicap_series: HighList,
}

/// The best three, each by another holder. Of equal scores the earlier comes first.
#[cfg_attr(feature = "_typescript", tsify::declare)]
pub type HighList = Vec<High>;

/// A high score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct High {
    /// A place among the season's teams, or among the standings' `bowlers`.
    pub holder: usize,
    /// The score.
    pub pins: u32,
    /// From 1.
    pub week: usize,
}

/// Those of the teams, and those of the bowlers. An absentee's score counts for the team alone.
pub(super) fn of(weeks: &[WeekResult], order: &[usize]) -> (Highs, Highs) {
    let (mut teams, mut bowlers) = <(Highs, Highs)>::default();
    for (week, result) in order.iter().map(|&index| (index + 1, &weeks[index])) {
        for side in result.matches.iter().flat_map(|outcome| &outcome.sides) {
            let games = side
                .games
                .iter()
                .map(|game| game.adds_to_totals().then_some([game.scratch, game.total]));
            teams.add(side.team, week, games);
            for (bowler, line) in side.lines.iter().filter_map(|line| Some((line.bowler?, line))) {
                bowlers.add(bowler, week, games_of(line));
            }
        }
    }
    (teams, bowlers)
}

/// Each bowler's own, by their place among so many.
pub(super) fn of_each(weeks: &[WeekResult], bowlers: usize) -> Vec<Highs> {
    let mut all = vec![Highs::default(); bowlers];
    let sides = weeks.iter().flat_map(|week| &week.matches).flat_map(|outcome| &outcome.sides);
    for line in sides.flat_map(|side| &side.lines) {
        line.bowler.into_iter().for_each(|bowler| all[bowler].add(bowler, 0, games_of(line)));
    }
    all
}

fn games_of(line: &LineResult) -> impl Iterator<Item = Option<[u32; 2]>> {
    line.games.iter().map(|game| {
        let pins = u32::from(game.pins);
        let total = pins.saturating_add_signed(line.handicap.into());
        (game.kind == CountedAs::Bowled).then_some([pins, total])
    })
}

impl Highs {
    /// Each game that counts is given without and with handicap.
    fn add(&mut self, holder: usize, week: usize, games: impl Iterator<Item = Option<[u32; 2]>>) {
        let high = |pins| High { holder, pins, week };
        let mut series = Some([0, 0]);
        for game in games {
            series = series.zip(game).map(|(sum, game)| [sum[0] + game[0], sum[1] + game[1]]);
            if let Some([scratch, total]) = game {
                offer(&mut self.game, high(scratch));
                offer(&mut self.handicap_game, high(total));
            }
        }
        if let Some([scratch, total]) = series {
            offer(&mut self.series, high(scratch));
            offer(&mut self.handicap_series, high(total));
        }
    }
}

fn offer(list: &mut HighList, high: High) {
    let place = list.partition_point(|above| above.pins >= high.pins);
    if place < LISTED && list[..place].iter().all(|above| above.holder != high.holder) {
        list.retain(|below| below.holder != high.holder);
        list.insert(place, high);
        list.truncate(LISTED);
    }
}
