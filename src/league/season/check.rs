//! What makes a season valid.

use super::{
    Carried, Fault, Line, MAX_BOWLERS, MAX_GAMES, MAX_LINES, MAX_TEAMS, MAX_WEEKS, Match, Member,
    SEASON_VERSION, Season, SeasonError, SeasonRules, Side, TeamCarried, Week,
};
use crate::bowling::PERFECT_GAME;
use crate::calendar::Day;
use crate::league::handicap::{HIGHEST_PERCENT, MAX_HANDICAP};
use crate::league::names::{MAX_NAME_LENGTH, MAX_NOTE_LENGTH, name_key};

const MOST_GAMES: u16 = (MAX_GAMES * MAX_WEEKS) as u16;

type Checked<T = ()> = Result<T, SeasonError>;

/// The place of each name in its list, under any spelling.
#[derive(Default)]
pub(super) struct NameIndex(Vec<(String, usize)>);

impl NameIndex {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.search(&name_key(name)).ok().map(|found| self.0[found].1)
    }

    fn add(&mut self, name: &str) -> Checked {
        length(name, MAX_NAME_LENGTH)?;
        let key = name_key(name);
        require(!key.is_empty(), Fault::MissingName {})?;
        let free = self.search(&key).err().ok_or(Fault::RepeatedName {})?;
        self.0.insert(free, (key, self.0.len()));
        Ok(())
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }
}

/// Checks all but the weeks, and returns the bowlers in the order of [`Season::members`].
pub(super) fn league(season: &Season) -> Checked<NameIndex> {
    match season.version {
        SEASON_VERSION => {}
        version @ 0 => return Err(Fault::UnknownVersion { version }.into()),
        version => return Err(Fault::NewerVersion { version, supported: SEASON_VERSION }.into()),
    }
    length(&season.name, MAX_NAME_LENGTH)?;
    rules(&season.rules)?;
    within("teams", season.teams.len(), 0, MAX_TEAMS)?;
    within("weeks", season.weeks.len(), 0, MAX_WEEKS)?;
    within("bowlers", season.members().count(), 0, MAX_BOWLERS)?;

    let (mut teams, mut bowlers) = <(NameIndex, NameIndex)>::default();
    for team in &season.teams {
        let TeamCarried { games, pins, pins_with_handicap, .. } = team.carried.unwrap_or_default();
        let most = MAX_LINES * usize::from(PERFECT_GAME + MAX_HANDICAP);
        let carried = carried(games, pins.max(pins_with_handicap.unwrap_or(0)), most);
        teams.add(&team.name).and(carried).map_err(|error| error.of_team(&team.name))?;
    }
    for (team, Member { name, entering, division, carried: before }) in season.members() {
        let entering = within("entering", entering.unwrap_or(0).into(), 0, PERFECT_GAME.into());
        let Carried { games, pins } = before.unwrap_or_default();
        let rest = length(division, MAX_NAME_LENGTH).and(carried(games, pins, PERFECT_GAME.into()));
        bowlers.add(name).and(entering).and(rest).map_err(|error| SeasonError {
            team: team.map(|team| season.teams[team].name.clone()),
            ..error.of_bowler(Some(name))
        })?;
    }
    Ok(bowlers)
}

fn carried(games: u16, pins: u32, most_in_a_game: usize) -> Checked {
    within("carriedGames", games.into(), (pins > 0).into(), MOST_GAMES.into())?;
    within("carriedPins", pins as usize, (games > 0).into(), usize::from(games) * most_in_a_game)
}

fn rules(rules: &SeasonRules) -> Checked {
    let (base, percent) = rules.handicap.map_or((0, 0), |terms| (terms.base, terms.percent));
    let ranges = [
        ("games", rules.games.into(), 1, MAX_GAMES as u16),
        ("base", base, 0, PERFECT_GAME),
        ("percent", percent, 0, HIGHEST_PERCENT),
        ("absentLess", rules.absent_less, 0, PERFECT_GAME),
        ("vacancy", rules.vacancy, 0, PERFECT_GAME),
        ("byeLess", rules.bye_allowance(), 0, PERFECT_GAME),
        ("rollingGames", rules.rolling_games.unwrap_or(1), 1, MOST_GAMES),
        ("max", rules.handicap.and_then(|terms| terms.max).unwrap_or(0), 0, MAX_HANDICAP),
        ("percent", rules.team_handicap.map_or(0, |terms| terms.percent), 0, HIGHEST_PERCENT),
        ("absentPercent", rules.absent_percent.unwrap_or(0).into(), 0, 100),
        ("maxDrop", rules.max_drop.unwrap_or(0), 0, PERFECT_GAME),
        ("pinsForPoint", rules.points.pins_for_point.unwrap_or(1), 1, 1000),
        ("awardGames", rules.award_games.unwrap_or(0), 0, MOST_GAMES),
        ("lineUp", rules.line_up.unwrap_or(1).into(), 1, MAX_LINES as u16),
        (
            "legalLineUp",
            rules.legal_line_up.unwrap_or(0).into(),
            0,
            rules.line_up.map_or(MAX_LINES as u16, u16::from),
        ),
        ("firstLane", rules.first_lane.unwrap_or(1).into(), 1, u8::MAX.into()),
    ];
    for (what, value, least, most) in ranges {
        within(what, value.into(), least, most.into())?;
    }
    let points = rules.points;
    let all = [points.game, points.series, points.bowler_game, points.bowler_series];
    require(all.iter().all(|points| points.can_be_split()), Fault::UnevenPoints {})
}

/// Checks a week, and returns the bowler of each of its lines, in order. A vacancy has none.
pub(super) fn week(
    season: &Season,
    bowlers: &NameIndex,
    week: &Week,
) -> Checked<Vec<Option<usize>>> {
    require(
        week.date.as_deref().is_none_or(|date| Day::parse(date).is_some()),
        Fault::InvalidDate {},
    )?;
    let mut has_met = vec![false; season.teams.len()];
    let mut bowls_for = vec![None::<&str>; bowlers.0.len()];
    let mut found = Vec::new();
    for points in week.matches.iter().filter_map(|fixture| fixture.points.as_ref()) {
        length(&points.note, MAX_NOTE_LENGTH)?;
    }
    for &Side { team: index, ref lines, ref forfeited_games, .. } in
        week.matches.iter().flat_map(Match::sides)
    {
        let team = &season.teams.get(index).ok_or(Fault::UnknownTeam { index })?.name;
        require(!std::mem::replace(&mut has_met[index], true), Fault::TeamTwice {})
            .and(within("lines", lines.len(), 0, MAX_LINES))
            .and(forfeited_games.iter().try_for_each(|&game| {
                within("forfeitedGames", game.into(), 1, season.rules.games.into())
            }))
            .map_err(|error| error.of_team(team))?;
        for line in lines {
            let mut check = || {
                let known = |name| bowlers.find(name).ok_or(Fault::UnknownBowler {});
                let bowler = line.bowler.as_deref().map(known).transpose()?;
                match bowler.and_then(|bowler| bowls_for[bowler].replace(team)) {
                    Some(other) => Err(Fault::BowlerTwice { other: other.to_owned() }.into()),
                    None => scores(line, &season.rules).map(|()| bowler),
                }
            };
            found.push(
                check().map_err(|error| error.of_team(team).of_bowler(line.bowler.as_deref()))?,
            );
        }
    }
    Ok(found)
}

fn scores(Line { bowler, games, handicap }: &Line, rules: &SeasonRules) -> Checked {
    let limit = MAX_HANDICAP;
    require(handicap.unwrap_or(0).unsigned_abs() <= limit, Fault::InvalidHandicap { limit })?;
    let (found, expected) = (games.len(), if bowler.is_some() { rules.games.into() } else { 0 });
    require(found == expected, Fault::GameCount { found, expected })?;
    for (game, score) in (1..).zip(games) {
        let score = score.team_pins().unwrap_or(0);
        require(score <= PERFECT_GAME, Fault::InvalidScore { game, score })?;
    }
    Ok(())
}

#[doc(hidden)]
pub fn within(what: &'static str, value: usize, least: usize, most: usize) -> Checked {
    require((least..=most).contains(&value), Fault::OutOfRange { what, least, most })
}

fn length(text: &str, limit: usize) -> Checked {
    require(text.char_indices().nth(limit).is_none(), Fault::NameTooLong { limit })
}

fn require(holds: bool, otherwise: Fault) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
