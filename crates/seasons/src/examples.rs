//! What a league's rules come to for its own bowlers, to be shown beside each rule.

use pins_and_paws::league::season::{BowlerStanding, Member, Points, TeamStanding};
use pins_and_paws::league::{handicap, weekly_sheet};
use serde::Serialize;

use crate::error::{Edited, found};
use crate::{NightStore, SavedSeason};

/// Stands in for the average of a bowler who has none.
const TYPICAL_AVERAGE: u16 = 150;

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleExamples {
    /// The bowlers with the lowest and the highest league average.
    pub lowest: BowlerExample,
    pub highest: BowlerExample,
    /// The teams with the lowest and the highest, added up.
    pub weakest: TeamExample,
    pub strongest: TeamExample,
    /// What the weakest gets against the strongest.
    pub team_handicap: u32,
    pub vacancy_handicap: i16,
    pub bye_less: u16,
    pub line_up: usize,
    pub legal_line_up: usize,
    pub award_games: u32,
    pub leaders: Vec<TeamStanding>,
}

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BowlerExample {
    pub name: String,
    pub games: u32,
    pub entering: u16,
    pub average: u16,
    pub handicap: i16,
    pub absent_score: u16,
    /// The least that their league average can be.
    pub least_average: u16,
}

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TeamExample {
    pub name: String,
    pub average: u32,
    /// What earns it a game with no opponent.
    pub target: u32,
    /// A series on its averages, with its bowlers' handicaps, and the Petersen points of that.
    pub series: u32,
    pub pin_points: Points,
}

impl SavedSeason {
    /// # Errors
    /// If the league has no team or no bowler.
    pub fn examples(&self, store: &NightStore) -> Edited<RuleExamples> {
        let season = self.resolve(store).season;
        let (sheet, rules, line_up) =
            (weekly_sheet(&season, None)?, season.rules, season.line_up_size());
        let handicap_of = |average: u16| {
            rules.handicap.and_then(|terms| handicap(average.into(), terms).ok()).unwrap_or(0)
        };
        let average_of = |bowler: &BowlerStanding| {
            bowler.league_average.map_or(TYPICAL_AVERAGE, |used| used.value)
        };
        let bowlers = || sheet.standings.bowlers.iter();
        let bowler = |(own, (_, member)): (&BowlerStanding, (_, &Member))| {
            let average = average_of(own);
            let entering = member.entering.unwrap_or(average);
            BowlerExample {
                name: own.name.clone(),
                games: own.games,
                entering,
                average,
                handicap: handicap_of(average),
                absent_score: rules.line_ups().absent_score(Some(average)),
                least_average: rules.least_average(entering),
            }
        };
        let team = |row: &TeamStanding| {
            let roster = bowlers().filter(|bowler| bowler.team == Some(row.team)).map(average_of);
            let averages: Vec<_> =
                roster.chain(std::iter::repeat(rules.vacancy)).take(line_up).collect();
            let sum = |of: &dyn Fn(u16) -> u16| {
                averages.iter().map(|&average| u32::from(of(average))).sum()
            };
            let series = u32::from(rules.games)
                * sum(&|average| average.saturating_add_signed(handicap_of(average)));
            TeamExample {
                name: row.name.clone(),
                average: sum(&|average| average),
                target: sum(&|average| rules.line_ups().target(average)),
                series,
                pin_points: rules.points.for_pins(series),
            }
        };
        let bowlers = || bowlers().zip(season.members()).map(bowler);
        let teams = || sheet.standings.teams.iter().map(team);
        let weakest = found(teams().min_by_key(|team| team.average))?;
        let strongest = found(teams().max_by_key(|team| team.average))?;
        Ok(RuleExamples {
            lowest: found(bowlers().min_by_key(|bowler| bowler.average))?,
            highest: found(bowlers().max_by_key(|bowler| bowler.average))?,
            team_handicap: rules
                .team_handicap
                .map_or(0, |terms| terms.pins(weakest.average, strongest.average)),
            weakest,
            strongest,
            vacancy_handicap: handicap_of(rules.vacancy),
            line_up,
            bye_less: rules.bye_allowance(),
            legal_line_up: rules.line_ups().least_bowlers(line_up),
            award_games: sheet.award_games,
            leaders: sheet.standings.teams.iter().take(2).cloned().collect(),
        })
    }
}
