//! Who takes the points of one game or series.

use serde::Serialize;

use super::Points;

/// A team's game or series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Contest {
    /// The pins so far, with those of absentees and vacancies.
    pub scratch: u32,
    /// The handicaps that go with them.
    pub handicap: i32,
    /// The two together, or 0 if that is less.
    pub total: u32,
    /// Whether no score is awaited.
    pub is_complete: bool,
    /// With no opponent, the scratch total that earns the points.
    pub target: Option<u32>,
    /// None until it is decided.
    pub verdict: Option<Verdict>,
    /// What it gave the team.
    pub points: Points,
    /// If it was forfeited, why. It then has no pins. A series is forfeited with all its games.
    pub forfeit: Option<Forfeit>,
    /// How many cards count in a game.
    pub cards: usize,
}

impl Contest {
    /// Whether it belongs among its team's games, pins and highs.
    pub(crate) fn adds_to_totals(&self) -> bool {
        self.is_complete && self.forfeit.is_none()
    }
}

/// How a game or a series ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// More pins than the opponent, or as many as the target.
    Won,
    /// As many as the opponent.
    Tied,
    /// Fewer than the opponent, or forfeited.
    Lost,
    /// Fewer than the target.
    Unearned,
}

/// Why a game was forfeited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Forfeit {
    /// It was recorded as forfeited.
    Declared,
    /// Too few bowled it.
    LineUp,
}

/// What a team, or one place in its order, has in a game or a series.
#[derive(Clone, Copy, Default)]
pub(super) struct Effort {
    pub presence: Presence,
    pub scratch: u32,
    pub handicap: i32,
    /// None if no average is known.
    pub target: Option<u32>,
    pub is_open: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Presence {
    #[default]
    Forfeited,
    /// The team is there, and nobody bowls at this place.
    Absent,
    Bowling,
}

impl Effort {
    /// A game that was missed counts 0, and lowers no target.
    pub fn series(games: impl Iterator<Item = Self> + Clone, has_ended: bool) -> Self {
        let usual_target = games.clone().filter_map(|game| game.target).max();
        let mut series = Self { is_open: !has_ended, ..Self::default() };
        for game in games {
            series.presence = series.presence.max(game.presence);
            series.scratch += game.scratch;
            series.handicap += game.handicap;
            series.is_open |= game.is_open;
            if let Some(target) = game.target.or(usual_target) {
                *series.target.get_or_insert(0) += target;
            }
        }
        series
    }

    fn total(&self) -> u32 {
        self.scratch.saturating_add_signed(self.handicap)
    }
}

/// The best total takes the `stake`, and a tie splits it. With nobody to beat, it has to be earned.
pub(super) fn decide(efforts: &[Effort], stake: Points) -> Vec<Contest> {
    let bowling = || efforts.iter().filter(|effort| effort.presence == Presence::Bowling);
    let best = bowling().map(Effort::total).max();
    let leaders = bowling().filter(|effort| Some(effort.total()) == best).count();
    let is_open = efforts.iter().any(|effort| effort.is_open);
    let has_opponent =
        efforts.iter().filter(|effort| effort.presence > Presence::Forfeited).count() > 1;
    let is_unopposed = bowling().count() == 1;

    let contest = |effort: &Effort| {
        let &Effort { presence, scratch, handicap, target, .. } = effort;
        let verdict = match presence {
            Presence::Forfeited if !effort.is_open => Some(Verdict::Lost),
            _ if is_open => None,
            Presence::Absent if !has_opponent => Some(Verdict::Unearned),
            Presence::Forfeited | Presence::Absent => Some(Verdict::Lost),
            _ if is_unopposed && Some(scratch) < target => Some(Verdict::Unearned),
            _ if Some(effort.total()) < best => Some(Verdict::Lost),
            _ if leaders > 1 => Some(Verdict::Tied),
            _ => Some(Verdict::Won),
        };
        let has_points = matches!(verdict, Some(Verdict::Won | Verdict::Tied));
        Contest {
            scratch,
            handicap,
            total: effort.total(),
            is_complete: !effort.is_open,
            target: target.filter(|_| is_unopposed && presence == Presence::Bowling),
            verdict,
            points: if has_points { stake.share(leaders) } else { Points::NONE },
            ..Contest::default()
        }
    };
    efforts.iter().map(contest).collect()
}
