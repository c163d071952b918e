//! From a scheduled match to a night at the lane, and from a night to its week.

use nights::night::{Format, LineUp, LineUpBowler, LineUpTeam, Night, NightDetails, Part, WonOn};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::season::{CountedAs, LineResult, SideResult, WeeklySheet};
use pins_and_paws::league::{Season, weekly_sheet};
use serde::Serialize;

use crate::counting::{NightState, NightStore, Scores};
use crate::error::{EditProblem, Edited, found};
use crate::saved::{NightLink, has_team, match_mut, team_named};
use crate::{SavedSeason, WeekGrid};

/// A week in which a night's teams meet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub week: usize,
    pub date: Option<String>,
    pub teams: Vec<String>,
    /// Whether the night would stand in place of scores that count now.
    pub replaces: bool,
}

impl SavedSeason {
    /// An unbowled night with a match's line-ups and handicaps. `vacancy` is the page's word for one.
    pub fn night_for(
        &self,
        week: usize,
        team: usize,
        vacancy: &str,
        store: &NightStore,
    ) -> Edited<Night> {
        let WeekGrid { sheet, .. } = self.grid(week, store)?;
        let mut matches = sheet.weeks[week].matches.iter();
        let outcome =
            found(matches.find(|outcome| outcome.sides.iter().any(|side| side.team == team)))?;
        let mut line_up = LineUp { label: sheet.name.clone(), ..LineUp::default() };
        let mut vacancies = (1..).map(|count| format!("{vacancy} {count}"));
        for (place, side) in (0..).zip(outcome.sides.iter().filter(|side| !side.forfeit)) {
            let name = self.season.teams[side.team].name.clone();
            line_up.teams.push(LineUpTeam { name, ..LineUpTeam::default() });
            for line in &side.lines {
                let name = line.bowler.map(|bowler| sheet.standings.bowlers[bowler].name.clone());
                let name = name.or_else(|| vacancies.next()).unwrap_or_default();
                line_up.bowlers.push(LineUpBowler { name, team: Some(place), ..first_game(line) });
            }
        }
        line_up.format = format(&sheet);
        let lanes = format!("{}-{}", outcome.lane, outcome.lane + 1);
        let made = Night::new(&line_up).and_then(|mut night| {
            night.set_details(&NightDetails { lanes, ..NightDetails::default() }).map(|()| night)
        });
        Ok(made.map_err(|_| EditProblem::NightDoesNotFit {})?)
    }

    /// The weeks that a night may belong to, likeliest first.
    pub fn offers(&self, night: &Night, store: &NightStore) -> Edited<Vec<Offer>> {
        let (season, night) = (self.resolve(store).season, Scores::of(night));
        let teams: Vec<_> =
            self.teams_of(&season, &night).into_iter().map(|(_, team)| team).collect();
        let mut offers = Vec::<(_, Offer)>::new();
        let begun = season.weeks.iter().rposition(|week| week.has_begun()).map(|last| last + 1);
        for (week, result) in weekly_sheet(&season, begun)?.weeks.into_iter().enumerate() {
            let ours = |side: &&SideResult| teams.contains(&side.team);
            let Some(sides) = result.matches.iter().map(|outcome| &outcome.sides).find(|sides| {
                !teams.is_empty() && sides.iter().filter(ours).count() == teams.len()
            }) else {
                continue;
            };
            let replaces = sides.iter().filter(ours).any(|side| has_scores(&side.lines));
            let day = result.date.as_deref().and_then(Day::parse);
            let days_off = day.zip(night.date).map(|(one, other)| one.days_from(other));
            // A night that is sent again belongs where it was put, whichever week is nearer.
            let mut counted =
                teams.iter().filter_map(|&team| store.0.get(&self.link(week, team)?.night));
            let has_it = night.date.is_some() && counted.any(|other| other.date == night.date);
            let merit = (!has_it, days_off.unwrap_or(u32::MAX), replaces);
            let names = sides.iter().map(|side| season.teams[side.team].name.clone()).collect();
            let offer = Offer { week, date: result.date, teams: names, replaces };
            offers.insert(offers.partition_point(|(other, _)| *other <= merit), (merit, offer));
        }
        Ok(offers.into_iter().map(|(_, offer)| offer).collect())
    }

    /// Has a week count a night, in place of what its teams had there. A night counts in one week.
    pub(crate) fn count_night(&mut self, week: usize, id: &str, store: &NightStore) -> Edited {
        self.nights.retain(|link| link.night != id);
        let whole = self.laid_out(week, store)?.season;
        let teams = self.teams_of(&whole, found(store.0.get(id))?);
        let mut matches = whole.weeks[week].matches.iter();
        let met = matches.find(|fixture| {
            !teams.is_empty() && teams.iter().all(|&(_, team)| has_team(fixture, team))
        });
        met.ok_or(EditProblem::NightDoesNotFit {})?;
        self.edit_week(week, store, &mut |_| Ok(()))?;
        for (side, team) in teams {
            let sides = match_mut(&mut self.season, week, team)?.sides_mut();
            sides
                .filter(|side| side.team == team)
                .for_each(|side| (side.lines, side.forfeit) = (vec![], false));
            self.set_link(NightLink { week, team, night: id.to_owned(), side });
        }
        let counted = self.resolve(store).nights;
        match counted.iter().any(|link| link.night == id && link.state == NightState::Unfit) {
            true => Err(EditProblem::NightDoesNotFit {}.into()),
            false => Ok(()),
        }
    }

    /// Each side of a night that has bowlers, with the team that has its name or most of them.
    /// Nothing, if any side is no team's.
    fn teams_of(&self, season: &Season, night: &Scores) -> Vec<(Option<u8>, usize)> {
        let mut teams = Vec::new();
        let sides = (0..night.team_names.len() as u8).map(Some);
        for side in sides.chain(night.team_names.is_empty().then_some(None)) {
            let bowlers = night.bowlers.iter().filter(|bowler| bowler.scores(side, 1).is_some());
            let rosters: Vec<_> =
                bowlers.map(|bowler| self.known(season, &bowler.names)?.0).collect();
            let has_most = |team: &usize| {
                2 * rosters.iter().filter(|roster| **roster == Some(*team)).count() > rosters.len()
            };
            let named =
                side.and_then(|side| team_named(season, &night.team_names[usize::from(side)]));
            match named.or_else(|| rosters.iter().flatten().copied().find(has_most)) {
                _ if rosters.is_empty() => {}
                Some(team) if teams.iter().all(|&(_, other)| other != team) => {
                    teams.push((side, team))
                }
                _ => return Vec::new(),
            }
        }
        teams
    }
}

fn has_scores(lines: &[LineResult]) -> bool {
    lines.iter().flat_map(|line| &line.games).any(|game| game.kind == CountedAs::Bowled)
}

fn first_game(line: &LineResult) -> LineUpBowler {
    let part = match line.games[0].kind {
        CountedAs::Absent | CountedAs::Vacancy => Part::Absent,
        CountedAs::Out => Part::Out,
        _ => Part::Bowling,
    };
    let (handicap, score) = (line.handicap() as u16, line.games[0].pins);
    LineUpBowler { handicap, part, score, ..LineUpBowler::default() }
}

/// The lane knows only whole points for teams. Under other rules it shows pins, and the season the points.
fn format(WeeklySheet { rules, .. }: &WeeklySheet) -> Format {
    let points = rules.points;
    let all = [points.game, points.series, points.bowler_game, points.bowler_series];
    let league = Format { games: rules.games, ..Format::LEAGUE };
    match all.map(|stake| stake.whole().and_then(|whole| u8::try_from(whole).ok())) {
        [Some(game), Some(series), Some(0), Some(0)] => Format { points: [game, series], ..league },
        _ => Format { won_on: WonOn::Pins, ..league },
    }
}
