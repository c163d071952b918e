//! From a scheduled match to a night at the lane.

use nights::night::{Format, LineUp, LineUpBowler, LineUpTeam, Night, NightDetails, Part, Planned};
use pins_and_paws::league::season::{CountedAs, Forfeit, LineResult, SideResult};
use pins_and_paws::league::weekly_sheet;

use crate::SavedSeason;
use crate::counting::NightStore;
use crate::error::{EditProblem, Edited, found};
use crate::line_ups::usual_lines;
use crate::saved::{side, side_mut};

impl SavedSeason {
    /// An unbowled night with a match's rules, line-ups and handicaps. `vacancy` is the page's word for one.
    pub fn night_for(
        &self,
        week: usize,
        team: usize,
        vacancy: &str,
        store: &NightStore,
    ) -> Edited<Night> {
        let mut season = self.laid_out(week, store)?.season;
        // A team that has forfeited may list nobody, and has to be at the lane to sit its games out.
        for listed in 0..season.teams.len() {
            if side(&season, week, listed).is_ok_and(|side| side.lines.is_empty()) {
                side_mut(&mut season, week, listed)?.lines = usual_lines(&season, week, listed);
            }
        }
        let sheet = weekly_sheet(&season, Some(week + 1))?;
        let mut matches = sheet.weeks[week].matches.iter();
        let outcome =
            found(matches.find(|outcome| outcome.sides.iter().any(|side| side.team == team)))?;
        let rules = self.season.rules;
        let format = Format {
            games: rules.games,
            line_ups: rules.line_ups(),
            team_handicap: rules.team_handicap,
            week: Some(week as u8 + 1),
            ..Format::LEAGUE
        };
        let mut line_up = LineUp {
            label: sheet.name.clone(),
            format: format.with_points(rules.points),
            ..LineUp::default()
        };
        let (mut vacancies, mut plans) =
            ((1..).map(|count| format!("{vacancy} {count}")), Vec::new());
        for (place, side) in (0..).zip(&outcome.sides) {
            let name = self.season.teams[side.team].name.clone();
            line_up.teams.push(LineUpTeam { name, ..LineUpTeam::default() });
            for line in &side.lines {
                let name = line.bowler.map(|bowler| sheet.standings.bowlers[bowler].name.clone());
                let parts: Vec<_> =
                    (0..rules.games).map(|game| part_in(side, line, game)).collect();
                let changes = parts.windows(2).filter(|two| two[0].part != two[1].part);
                plans.extend(changes.map(|two| (line_up.bowlers.len(), two[1])));
                line_up.bowlers.push(LineUpBowler {
                    name: name.or_else(|| vacancies.next()).unwrap_or_default(),
                    team: Some(place),
                    handicap: line.handicap,
                    part: parts[0].part,
                    score: Some(parts[0].score),
                    average: line.average.map(|average| average.value),
                    ..LineUpBowler::default()
                });
            }
        }
        let lanes = format!("{}-{}", outcome.lane, outcome.lane + 1);
        let made = Night::new(&line_up).and_then(|mut night| {
            plans.into_iter().for_each(|(bowler, planned)| night.plan(bowler, planned));
            night.set_details(&NightDetails { lanes, ..NightDetails::default() }).map(|()| night)
        });
        Ok(made.map_err(|_| EditProblem::NightDoesNotFit {})?)
    }
}

/// A team sits out a game that it has given up.
fn part_in(side: &SideResult, line: &LineResult, game: u8) -> Planned {
    let counted = line.games[usize::from(game)];
    let part = match counted.kind {
        _ if side.games[usize::from(game)].forfeit == Some(Forfeit::Declared) => Part::Out,
        CountedAs::Absent | CountedAs::Vacancy => Part::Absent,
        CountedAs::Out => Part::Out,
        _ => Part::Bowling,
    };
    Planned { game, part, score: counted.pins }
}
