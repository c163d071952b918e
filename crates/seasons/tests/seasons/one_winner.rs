//! Random matches, scored at the lane and counted by the season.

use nights::night::{LineUpBowler, Night, Part, Place, PlayState};
use pins_and_paws::bowling::Ball;
use pins_and_paws::league::season::Points;
use pins_and_paws::league::weekly_sheet;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use seasons::{NightStore, SavedSeason};
use serde_json::json;

use super::lane::{count, store_of};
use super::plan;

const ROSTERS: &str = "Owls: Ana 150, Bo 160, Cy 140\nFoxes: Di 170, Ed 130\nSubs: Sam 180";

fn league(random: &mut TestRng, has_by_laws: bool) -> SavedSeason {
    let mut plan = plan(ROSTERS);
    if has_by_laws {
        let terms = json!({ "base": 155, "percent": 100, "max": 20, "negative": true });
        plan.rules.handicap = serde_json::from_value(terms).unwrap();
        plan.rules.team_handicap = serde_json::from_value(json!({ "percent": 50 })).unwrap();
        (plan.rules.absent_percent, plan.rules.points.pins_for_point) = (Some(90), Some(50));
    }
    let points = &mut plan.rules.points;
    [points.game, points.series, points.bowler_game, points.bowler_series] =
        [(); 4].map(|()| Points::new(f64::from(random.random_range(0..4)) / 2.0).unwrap());
    plan.season().unwrap()
}

/// Someone is absent, leaves, or gives their place to Sam, before their first ball or after it.
fn disrupt(night: &Night, game: usize, random: &mut TestRng) -> Option<Night> {
    let mut line_up = night.line_up(Some(game)).unwrap().line_up;
    let place = random.random_range(0..line_up.bowlers.len());
    let has_sam = line_up.bowlers.iter().any(|bowler| bowler.name == "Sam");
    let bowler = &mut line_up.bowlers[place];
    (bowler.part == Part::Bowling).then_some(())?;
    match random.random_range(0..3) {
        0 => bowler.part = Part::Absent,
        1 if !has_sam => {
            bowler.part = Part::Out;
            let sam = LineUpBowler {
                name: "Sam".into(),
                handicap: if line_up.format.team_handicap.is_some() { -25 } else { 36 },
                average: Some(180),
                team: bowler.team,
                replaces: bowler.id,
                ..LineUpBowler::default()
            };
            line_up.bowlers.insert(place + 1, sam);
        }
        _ => bowler.part = Part::Out,
    }
    night.with_line_up(Some(game), &line_up).ok()
}

fn bowl_games(mut night: Night, random: &mut TestRng) -> Night {
    for game in 0..random.random_range(3..5) {
        if game > 0 {
            night.add_game().unwrap();
        }
        for is_first_ball in [true, false] {
            if random.random_bool(0.3) {
                night = disrupt(&night, game, random).unwrap_or(night);
            }
            let lines = night.view(game).unwrap().lines;
            for line in (0..lines.len()).filter(|&line| lines[line].state == PlayState::Bowling) {
                let place = Place { line, game };
                match is_first_ball {
                    true => night.bowl(place, Ball::Pins(10)).unwrap(),
                    false => night.set_total(place, 10 * random.random_range(12..20)).unwrap(),
                }
            }
        }
    }
    night
}

#[test]
fn the_lane_the_recap_and_the_season_give_the_same_points() {
    let (mut forfeits, mut shared) = (0, 0);
    for (seed, has_by_laws) in (0..=255).flat_map(|seed| [(seed, false), (seed, true)]) {
        let random = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let saved = league(random, has_by_laws);
        let night =
            bowl_games(saved.night_for(0, 0, "Vacancy", &NightStore::default()).unwrap(), random);
        let store = store_of(&night);
        let sheet = weekly_sheet(&count(&saved, 0, &store).resolve(&store).season, None).unwrap();
        let outcome = &sheet.weeks[0].matches[0];

        let in_season: Vec<_> = outcome.sides.iter().map(|side| side.won).collect();
        let at_lane: Vec<_> = night.view(0).unwrap().teams.iter().map(|team| team.points).collect();
        assert_eq!((&at_lane, outcome.is_decided), (&in_season, true), "seed {seed}: {night:?}");
        for recap in [night.recap(), night.written().recap().unwrap()] {
            for team in recap.groups.iter().flat_map(|group| &group.team) {
                assert_eq!(team.overall.points, in_season[usize::from(team.team)], "seed {seed}");
            }
        }
        for side in &outcome.sides {
            assert_eq!(side.won + side.lost + side.unearned, outcome.stake + side.pin_points);
            forfeits += side.games.iter().filter(|game| game.forfeit.is_some()).count();
        }
        shared += night.games().filter(|game| game.entry.shared_from().is_some()).count();
    }
    assert!(forfeits > 20 && shared > 20, "{forfeits} forfeits, {shared} shared cards");
}
