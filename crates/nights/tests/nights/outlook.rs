use nights::night::{Night, Part};
use nights::outlook::{Contender, Forecast, Past, Profile, final_scores};
use pins_and_paws::bowling::{Ball, Game, NoTap, Rules, Scoring};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::{at, changed, night_with};

const PERFECT: &str = "XXXXXXXXXXXX";

fn profile_of(text: &str, times: usize) -> Profile {
    let mut profile = Profile::default();
    (0..times).for_each(|_| profile.add(&Game::parse(text, Rules::default()).unwrap()));
    profile
}

fn mean(profile: &Profile, rules: Rules) -> f64 {
    let chances = final_scores(&Game::new(rules), |position, pins| profile.chance(position, pins));
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    chances.iter().enumerate().map(|(score, chance)| score as f64 * chance).sum()
}

fn outlooks(night: &Night) -> Vec<Contender> {
    let pasts = vec![Past::default(); night.names().count()];
    Forecast::new(pasts).outlook(night, 0).unwrap().contenders.into_iter().flatten().collect()
}

fn past_with(profile: Profile) -> Past {
    let mut past = Past::default();
    past.profile = profile;
    past
}

#[test]
fn equal_weights_count_the_legal_games_of_each_score() {
    let counts = final_scores(&Game::new(Rules::default()), |_, _| 1u64);
    assert_eq!(counts.iter().sum::<u64>(), 66u64.pow(9) * 241);
    assert_eq!((0..=300).max_by_key(|&score| counts[score]), Some(77));
}

#[test]
#[ignore = "needs ../shared"]
fn equal_weights_give_the_published_counts() {
    let counts = final_scores(&Game::new(Rules::default()), |_, _| 1u64);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/score-distribution.csv");
    let table = std::fs::read_to_string(path).expect(path);
    let ours: Vec<_> =
        counts.iter().enumerate().map(|(score, count)| format!("{score},{count}")).collect();
    assert_eq!(ours, table.lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn the_default_bowler_averages_what_the_manual_says_and_yields_to_history() {
    assert_eq!(mean(&Profile::default(), Rules::default()).round(), 126.0);
    assert!(mean(&profile_of(PERFECT, 30), Rules::default()) > 270.0);
    assert!(mean(&profile_of(&"3- ".repeat(10), 30), Rules::default()) < 40.0);
}

fn finish(mut game: Game, profile: &Profile, random: &mut TestRng) -> u16 {
    while !game.is_complete() {
        let (position, mut draw) = (game.position(), random.random::<f64>());
        let pins = (0..position.pins_up()).find(|&pins| {
            draw -= profile.chance(position, pins);
            draw < 0.0
        });
        game.bowl(Ball::Pins(pins.unwrap_or(position.pins_up()))).unwrap();
    }
    game.total()
}

fn share_the_win(wins: &mut [f64], totals: &[u16]) {
    let best = totals.iter().max().unwrap();
    let winners = totals.iter().filter(|&total| total == best).count() as f64;
    for (wins, _) in wins.iter_mut().zip(totals).filter(|(_, total)| *total == best) {
        *wins += 1.0 / winners;
    }
}

#[test]
fn the_chances_agree_with_simulation_under_every_kind_of_rule() {
    const RUNS: u32 = 30_000;
    const HANDICAPS: [u16; 3] = [0, 25, 50];
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, &[7; 16]);
    let histories =
        [profile_of("X 8/ 72 X 6/", 4), Profile::default(), profile_of("61 7- 8/ 53", 3)];
    for rules in [
        Rules::default(),
        Rules::default().with_no_tap(NoTap::new(9)),
        Rules::default().with_scoring(Scoring::CurrentFrame),
    ] {
        let night = changed(&night_with(&["X 7/ 81 X X 7", "72 8/ X 6/", "X 53"]), 0, |line_up| {
            line_up.rules = rules;
            for (place, bowler) in line_up.bowlers.iter_mut().enumerate() {
                bowler.handicap = HANDICAPS[place] as i16;
            }
            line_up.bowlers.push(crate::bowler("Di"));
            let absent = &mut line_up.bowlers[3];
            (absent.part, absent.score) = (Part::Absent, Some(170));
        })
        .unwrap();
        let games: Vec<_> = night.games().filter_map(|game| game.entry.game()).collect();
        let mut profiles = histories.clone();
        profiles.iter_mut().zip(&games).for_each(|(profile, game)| profile.add(game));

        let mut wins = [0.0; 3];
        for _ in 0..RUNS {
            let totals = [0, 1, 2].map(|place| {
                finish(games[place].clone(), &profiles[place], &mut random) + HANDICAPS[place]
            });
            share_the_win(&mut wins, &totals);
        }

        let pasts = histories.iter().cloned().chain([Profile::default()]).map(past_with);
        let contenders = Forecast::new(pasts.collect()).outlook(&night, 0).unwrap().contenders;
        assert_eq!(contenders[3], None);
        for (contender, wins) in contenders.iter().zip(wins) {
            let exact = contender.unwrap().chance;
            let error = (exact * (1.0 - exact) / f64::from(RUNS)).sqrt();
            assert!((wins / f64::from(RUNS) - exact).abs() < 4.0 * error, "{rules:?}: {exact}");
        }
    }
}

#[test]
fn a_tie_is_shared_and_a_lost_game_has_no_chance() {
    let thousandths = |cards| -> Vec<_> {
        outlooks(&night_with(cards))
            .iter()
            .map(|contender| (contender.chance * 1000.0).round())
            .collect()
    };
    assert_eq!(thousandths(&[PERFECT, PERFECT, "X 9"]), [500.0, 500.0, 0.0]);
    assert_eq!(thousandths(&["7", "7", "7", "7"]), [250.0; 4]);
}

#[test]
fn passing_the_leader_takes_one_pin_more_than_a_tie() {
    let mut night = night_with(&["", &"-- ".repeat(9), "X", "X X"]);
    night = changed(&night, 0, |line_up| {
        line_up.bowlers[1].handicap = 20;
        line_up.bowlers[3].part = Part::Out;
    })
    .unwrap();
    for (leader, expected) in
        [(49, [(0, true), (30, true), (40, true)]), (50, [(0, true), (31, false), (41, true)])]
    {
        night.set_total(at(0, 0), leader).unwrap();
        let needs: Vec<_> = outlooks(&night)
            .iter()
            .map(|contender| (contender.to_pass, contender.can_pass))
            .collect();
        assert_eq!(needs, expected);
    }
}
