//! The standings of teams and bowlers.

use serde::Serialize;

use super::averages::Form;
use super::{
    LeagueAverage, Member, Pairing, Points, Season, SeasonRules, Team, TieBreak, Title, WeekResult,
};

/// How a season stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Standings {
    /// Over the whole season, in order of place.
    pub teams: Vec<TeamStanding>,
    /// Everyone on a roster, then the substitutes.
    pub bowlers: Vec<BowlerStanding>,
    /// None unless the season is split.
    pub halves: Vec<Half>,
    /// None until the season is over, and each half has its winner.
    pub champion: Option<Title>,
}

/// A part of a season that has standings of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Half {
    /// From 1.
    pub first_week: usize,
    /// From 1.
    pub last_week: usize,
    /// In order of place.
    pub teams: Vec<TeamStanding>,
    /// None until it is over.
    pub title: Option<Title>,
}

/// A team's points and pins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TeamStanding {
    /// Its name.
    pub name: String,
    /// Its place among the season's teams.
    pub team: usize,
    /// The points that it won.
    pub won: Points,
    /// Those that its opponents won, or that it forfeited.
    pub lost: Points,
    /// Those that nobody won.
    pub unearned: Points,
    /// The games that it has finished.
    pub games: u32,
    /// Their pins, with those of absentees and vacancies.
    pub pins: u32,
    /// The same, with handicap.
    pub pins_with_handicap: u32,
    /// Its pins over its games, with the fraction dropped.
    pub average: Option<u32>,
    /// Whether it shares the most points, which a roll-off would have to settle.
    pub is_tied_for_first: bool,
    /// Whether it has left the league.
    pub withdrawn: bool,
}

/// What a bowler has bowled, for any team.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BowlerStanding {
    /// As the roster has it.
    pub name: String,
    /// Their team's place among the season's teams. A substitute has none.
    pub team: Option<usize>,
    /// The games that they bowled.
    pub games: u32,
    /// The pins of those games.
    pub pins: u32,
    /// Their pins over their games, with the fraction dropped.
    pub average: Option<u16>,
    /// For the coming week. None while they have no league average.
    pub handicap: Option<i16>,
    /// What that comes from.
    pub league_average: Option<LeagueAverage>,
    /// Their best game.
    pub high_game: Option<u16>,
    /// Their best match in which they bowled every game.
    pub high_series: Option<u32>,
}

impl BowlerStanding {
    pub(super) fn of(
        (team, member): (Option<usize>, &Member),
        form: &Form,
        rules: &SeasonRules,
    ) -> Self {
        let (league_average, all) = (form.average(rules), form.all());
        Self {
            name: member.name.clone(),
            team,
            games: all.games,
            pins: all.pins,
            average: all.mean(),
            handicap: league_average.map(|average| average.handicap),
            league_average,
            high_game: form.scores.iter().max().copied(),
            high_series: form.high_series,
        }
    }
}

/// The teams over these weeks: by points won, then by the tie-break, then in their own order.
/// What was carried in counts if they are `from_start`.
pub(super) fn places(season: &Season, weeks: &[WeekResult], from_start: bool) -> Vec<TeamStanding> {
    let carried_in = |team: &Team| {
        let carried = team.carried.filter(|_| from_start).unwrap_or_default();
        let (won, lost, games, pins) =
            (carried.won, carried.lost, carried.games.into(), carried.pins);
        let pins_with_handicap = carried.pins_with_handicap.unwrap_or(pins);
        TeamStanding { won, lost, games, pins, pins_with_handicap, ..TeamStanding::default() }
    };
    let mut teams: Vec<_> = season.teams.iter().map(carried_in).collect();
    for side in weeks.iter().flat_map(|week| &week.matches).flat_map(|outcome| &outcome.sides) {
        let team = &mut teams[side.team];
        team.won += side.won;
        team.lost += side.lost;
        team.unearned += side.unearned;
        for game in side.games.iter().filter(|game| game.adds_to_totals()) {
            team.games += 1;
            team.pins += game.scratch;
            team.pins_with_handicap += game.total;
        }
    }
    let mut placed = Vec::<TeamStanding>::with_capacity(teams.len());
    for (team, standing) in teams.into_iter().enumerate() {
        let rank_key = |standing: &TeamStanding| match season.rules.tie_break {
            Some(TieBreak::ScratchPins) => (standing.won, standing.pins),
            _ => (standing.won, standing.pins_with_handicap),
        };
        let place = placed.partition_point(|above| rank_key(above) >= rank_key(&standing));
        let (name, withdrawn) = (season.teams[team].name.clone(), season.teams[team].withdrawn);
        let average = standing.pins.checked_div(standing.games);
        placed.insert(place, TeamStanding { name, team, average, withdrawn, ..standing });
    }
    let most = placed.first().map_or(Points::NONE, |first| first.won);
    let leaders = placed.partition_point(|standing| standing.won == most);
    if leaders > 1 && most > Points::NONE {
        placed[..leaders].iter_mut().for_each(|leader| leader.is_tied_for_first = true);
    }
    placed
}

pub(super) fn halves(season: &Season, weeks: &[WeekResult]) -> Vec<Half> {
    let mut halves = Vec::<Half>::new();
    for half in weeks.chunk_by(|_, next| !next.starts_half).filter(|half| half.len() < weeks.len())
    {
        let before = halves.last().map_or(0, |half| half.last_week);
        let teams = places(season, half, before == 0);
        halves.push(Half {
            first_week: before + 1,
            last_week: before + half.len(),
            teams,
            title: None,
        });
    }
    halves
}

/// First meets second, and so on, by the half that leads to this `week`. The last may have a bye.
/// Only the `weeks` that are bowled before it have matches.
pub(super) fn position_round(season: &Season, weeks: &[WeekResult], week: usize) -> Vec<Pairing> {
    let first = weeks[..week].iter().rposition(|week| week.starts_half).unwrap_or(0);
    let half = weeks[first..].chunk_by(|_, next| !next.starts_half).next().unwrap_or_default();
    let mut teams = places(season, half, first == 0);
    teams.retain(|standing| !standing.withdrawn);
    let pairing = |(pair, two): (usize, &[TeamStanding])| Pairing {
        teams: (two[0].team, two.get(1).map(|standing| standing.team)),
        pair,
    };
    teams.chunks(2).enumerate().map(pairing).collect()
}
