//! Who has won each half, and the season.

use serde::Serialize;

use super::{Season, Standings, Team, TeamStanding, WeekResult};

/// First place in a half or a season that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Title {
    /// Their places among the season's teams. If there are several, a roll-off decides.
    pub contenders: Vec<usize>,
    /// None while a roll-off is awaited.
    pub winner: Option<usize>,
}

impl Title {
    fn among(
        contenders: Vec<usize>,
        season: &Season,
        has_won: &dyn Fn(&Team) -> bool,
    ) -> Option<Self> {
        let wins = |&&team: &&usize| contenders.len() == 1 || has_won(&season.teams[team]);
        let mut winners = contenders.iter().filter(wins).copied();
        let winner = winners.next().filter(|_| winners.next().is_none());
        (!contenders.is_empty()).then_some(Self { contenders, winner })
    }

    /// Also moves the winner of a roll-off to the top of the `table`.
    fn of(
        table: &mut [TeamStanding],
        weeks: &[WeekResult],
        season: &Season,
        has_won: &dyn Fn(&Team) -> bool,
    ) -> Option<Self> {
        (weeks.iter().any(|week| week.has_begun) && weeks.iter().all(is_over)).then_some(())?;
        // A team that left later keeps a half that it bowled to the end.
        let last =
            weeks.iter().rfind(|week| week.has_begun).filter(|_| weeks.len() < season.weeks.len());
        let sides =
            || last.iter().flat_map(|week| &week.matches).flat_map(|outcome| &outcome.sides);
        let is_in =
            |row: &&TeamStanding| !row.withdrawn || sides().any(|side| side.team == row.team);
        let most = table.iter().find(is_in)?.won;
        let leaders = table.iter().filter(is_in).filter(|row| row.won == most);
        let title = Self::among(leaders.map(|row| row.team).collect(), season, has_won)?;
        let place = table.iter().position(|row| Some(row.team) == title.winner);
        if let Some(place) = place.filter(|&place| table[place].is_tied_for_first) {
            (0..place).rev().for_each(|above| table.swap(above, above + 1));
            table.iter_mut().for_each(|row| row.is_tied_for_first = false);
        }
        Some(title)
    }
}

/// A bye holds nothing up.
fn is_over(week: &WeekResult) -> bool {
    let is_unpaired = week.position_round && week.matches.is_empty();
    !is_unpaired
        && week.matches.iter().all(|outcome| outcome.is_decided || outcome.sides.len() == 1)
}

pub(super) fn award(standings: &mut Standings, season: &Season, weeks: &[WeekResult]) {
    let won_final = &|team: &Team| team.won_final;
    if standings.halves.is_empty() {
        standings.champion = Title::of(&mut standings.teams, weeks, season, won_final);
        return;
    }
    for (number, half) in (1..).zip(&mut standings.halves) {
        let weeks = &weeks[half.first_week - 1..half.last_week];
        half.title =
            Title::of(&mut half.teams, weeks, season, &|team| team.won_roll_offs.contains(&number));
    }
    let winners = standings.halves.iter().map(|half| half.title.as_ref()?.winner);
    standings.champion = winners.collect::<Option<Vec<_>>>().and_then(|winners| {
        let contends = |team: &usize| winners.contains(team) && !season.teams[*team].withdrawn;
        Title::among((0..season.teams.len()).filter(contends).collect(), season, won_final)
    });
}
