use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use pins_and_paws::league::season::{
    CountedAs, Line, Match, Member, Points, Score, Season, Side, Team, Week, WeeklySheet,
};
use pins_and_paws::league::{schedule, standings, weekly_sheet};

/// A season in which everything has been bowled, made from a supply of random numbers.
fn season_of(teams: usize, weeks: usize, supply: &[u16]) -> Season {
    let mut supply = supply.iter().cycle();
    let mut below = |limit: u16| supply.next().unwrap() % limit;
    let mut season = Season::default();
    let mut halves = || Points::new(f64::from(below(5)) / 2.0).unwrap();
    let points = &mut season.rules.points;
    [points.game, points.series, points.bowler_game, points.bowler_series] =
        [(); 4].map(|()| halves());
    season.rules.handicap = season.rules.handicap.filter(|_| below(4) > 0);
    season.rules.rolling_games = Some(below(8)).filter(|&games| games > 2);
    season.rules.line_up = Some(below(4) as u8).filter(|&places| places > 0);
    let is_dated = below(2) == 0;
    for team in 0..teams {
        let member = |place| {
            Member::new(
                format!("{team}/{place}"),
                Some(below(400)).filter(|&average| average <= 300),
            )
        };
        season.teams.push(Team::new(team.to_string(), (0..3).map(member)));
    }
    for pairings in schedule(teams, weeks).unwrap() {
        let mut week = Week::new(pairings.into_iter().map(Match::from));
        week.starts_half = below(4) == 0;
        week.date = Some(format!("2027-01-{}", 10 + below(9))).filter(|_| is_dated && below(5) > 0);
        for Side { team, lines, forfeit, forfeited_games, .. } in
            week.matches.iter_mut().flat_map(Match::sides_mut)
        {
            *forfeit = below(12) == 0;
            forfeited_games.extend((1..=3).filter(|_| below(20) == 0));
            for place in 0..=below(3) {
                let score = |_| match below(10) {
                    0 => Score::Absent,
                    1 if place > 0 => Score::Out,
                    2 => [Score::Shared(150), Score::Left(40), Score::Pins(150)]
                        [usize::from(below(3))],
                    _ => Score::Pins(50 * below(7)),
                };
                let line = Line::new(format!("{team}/{place}"), (0..3).map(score));
                lines.push(if below(8) == 0 { Line::default() } else { line });
            }
        }
        season.weeks.push(week);
    }
    season
}

fn seasons() -> impl Strategy<Value = Season> {
    (2..8_usize, 1..7_usize, prop::collection::vec(any::<u16>(), 997))
        .prop_map(|(teams, weeks, supply)| season_of(teams, weeks, &supply))
}

/// The sheet after the week that is bowled last.
fn whole_sheet(season: &Season) -> WeeklySheet {
    let last = weekly_sheet(season, Some(0)).unwrap().order.last().copied();
    weekly_sheet(season, last).unwrap()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_point_is_won_lost_or_unearned(season in seasons()) {
        let sheet = whole_sheet(&season);
        prop_assert_eq!((sheet.weeks.len(), sheet.standings.teams.len()), (season.weeks.len(), season.teams.len()));
        let mut stakes = vec![Points::NONE; season.teams.len()];
        for outcome in sheet.weeks.iter().flat_map(|week| &week.matches) {
            prop_assert!(outcome.is_decided);
            for side in &outcome.sides {
                prop_assert_eq!(side.won + side.lost + side.unearned, outcome.stake);
                let contests = side.games.iter().chain([&side.series]).map(|contest| contest.points);
                prop_assert_eq!(side.won, contests.chain(side.lines.iter().map(|line| line.points)).sum());
                stakes[side.team] += outcome.stake;
                let places = season.rules.line_up.map_or(3, usize::from);
                prop_assert!(side.games.iter().all(|game| game.cards <= places));
            }
            if let [left, right] = &outcome.sides[..] {
                prop_assert!(left.won <= right.lost && right.won <= left.lost);
                let mut scores = outcome.sides.iter().flat_map(|side| &side.lines).flat_map(|line| &line.games);
                let is_plain = left.games.iter().zip(&right.games).all(|(one, other)| one.cards == other.cards && one.cards == left.games[0].cards && one.forfeit.or(other.forfeit).is_none());
                if is_plain && scores.all(|score| score.kind == CountedAs::Bowled) {
                    prop_assert_eq!((left.won, left.lost), (right.lost, right.won));
                }
            }
        }
        for team in &sheet.standings.teams {
            prop_assert_eq!(team.won + team.lost + team.unearned, stakes[team.team]);
            let halves = sheet.standings.halves.iter().flat_map(|half| &half.teams);
            let won: Points = halves.filter(|standing| standing.team == team.team).map(|standing| standing.won).sum();
            prop_assert!(sheet.standings.halves.is_empty() || won == team.won);
        }
        prop_assert_eq!(standings(&season).unwrap(), sheet.standings);
    }

    #[test]
    fn a_correction_changes_nothing_that_was_bowled_before_its_week(season in seasons(), week: prop::sample::Index, pins in 0..=300_u16) {
        let (week, mut corrected) = (week.index(season.weeks.len()), season.clone());
        let lines = corrected.weeks[week].matches[0].sides_mut().flat_map(|side| &mut side.lines);
        lines.flat_map(|line| &mut line.games).take(2).for_each(|score| *score = pins.into());
        let [before, after] = [&season, &corrected].map(whole_sheet);
        for &earlier in before.order.iter().take_while(|&&number| number != week + 1) {
            prop_assert_eq!(&before.weeks[earlier - 1], &after.weeks[earlier - 1]);
            prop_assert_eq!(weekly_sheet(&season, Some(earlier)).unwrap(), weekly_sheet(&corrected, Some(earlier)).unwrap());
        }
        prop_assert_eq!(&before.weeks[week].matches[1..], &after.weeks[week].matches[1..]);
        let dates = before.order.iter().filter_map(|number| season.weeks[number - 1].date.as_ref());
        prop_assert!(dates.is_sorted());
    }

    #[test]
    fn a_season_survives_its_file(season in seasons()) {
        let file = serde_json::to_string(&season).unwrap();
        prop_assert_eq!(serde_json::from_str::<Season>(&file).unwrap(), season);
    }
}
