//! The bowlers' awards, as they stand.

use serde::Serialize;

use super::{BowlerStanding, HighList, Highs, Member, Season, Standings};
use crate::league::names::name_key;

/// The best of one kind in one division.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Award {
    /// Empty for the bowlers who are in none.
    pub division: String,
    /// What it is for.
    pub kind: AwardKind,
    /// Places among the standings' `bowlers`. Those who are level share it.
    pub bowlers: Vec<usize>,
    /// The pins. An average, or a gain in one, has two decimals, and the rest are dropped.
    pub figure: f64,
}

// Its figure is never NaN.
impl Eq for Award {}

/// What an award is for, in the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum AwardKind {
    /// The highest average.
    Average,
    /// The highest scratch series.
    Series,
    /// The highest scratch game.
    Game,
    /// The highest series with handicap.
    HandicapSeries,
    /// The highest game with handicap.
    HandicapGame,
    /// The greatest gain over an entering average.
    MostImproved,
}

impl AwardKind {
    const ALL: [Self; 6] = [
        Self::Average,
        Self::Series,
        Self::Game,
        Self::HandicapSeries,
        Self::HandicapGame,
        Self::MostImproved,
    ];

    /// In hundredths of a pin.
    fn figure(self, member: &Member, bowler: &BowlerStanding, highs: &Highs) -> Option<u32> {
        let average = (100 * bowler.pins).checked_div(bowler.games)?;
        let best = |list: &HighList| list.first().map(|high| 100 * high.pins);
        match self {
            Self::Average => Some(average),
            Self::Series => best(&highs.series),
            Self::Game => best(&highs.game),
            Self::HandicapSeries => best(&highs.handicap_series),
            Self::HandicapGame => best(&highs.handicap_game),
            Self::MostImproved => {
                average.checked_sub(100 * u32::from(member.entering?)).filter(|&gain| gain > 0)
            }
        }
    }
}

pub(super) fn least_games(season: &Season, standings: &Standings) -> u32 {
    let most = standings.teams.iter().map(|team| team.games).max().unwrap_or(0);
    season.rules.award_games.map_or((2 * most).div_ceil(3), u32::from)
}

/// Division by division, in the order of the rosters.
pub(super) fn of(season: &Season, standings: &Standings, highs: &[Highs]) -> Vec<Award> {
    let (rules, least) = (&season.rules, least_games(season, standings));
    let members: Vec<_> = season.members().map(|(_, member)| member).collect();
    let mut divisions = Vec::<(String, Vec<usize>)>::new();
    for bowler in (0..members.len()).filter(|&bowler| standings.bowlers[bowler].games >= least) {
        let key = name_key(&members[bowler].division);
        match divisions.iter_mut().find(|(known, _)| *known == key) {
            Some((_, field)) => field.push(bowler),
            None => divisions.push((key, vec![bowler])),
        }
    }
    let is_given = |kind: &AwardKind| {
        rules.handicap.is_some()
            || !matches!(kind, AwardKind::HandicapSeries | AwardKind::HandicapGame)
    };
    let mut awards = Vec::new();
    for (_, mut field) in divisions {
        let division = &members[field[0]].division;
        for kind in AwardKind::ALL.into_iter().filter(is_given) {
            let figure = |&bowler: &usize| {
                kind.figure(members[bowler], &standings.bowlers[bowler], &highs[bowler])
            };
            let Some(best) = field.iter().filter_map(figure).max() else { continue };
            let bowlers: Vec<_> =
                field.iter().copied().filter(|bowler| figure(bowler) == Some(best)).collect();
            field.retain(|bowler| !rules.one_award_each || figure(bowler) != Some(best));
            awards.push(Award {
                division: division.clone(),
                kind,
                bowlers,
                figure: f64::from(best) / 100.0,
            });
        }
    }
    awards
}
