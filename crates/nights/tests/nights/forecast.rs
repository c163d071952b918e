//! How an outlook is told: prospects, pace and personal bests.

use nights::history::History;
use nights::night::{Entry, Night, Play};
use nights::outlook::{Forecast, Outlook, Pace, Past, Prospect};
use pins_and_paws::bowling::{Ball, Rules};

use crate::two_teams::match_of;
use crate::{MARKS, at, changed, night_with};

fn outlook(night: &Night, scores: &[u16]) -> Outlook {
    let mut past = Past::default();
    scores.iter().for_each(|&score| past.add(score));
    Forecast::new(vec![past; night.names().count()]).outlook(night, 0).unwrap()
}

fn prospects(cards: &[&str]) -> Vec<Prospect> {
    outlook(&night_with(cards), &[])
        .contenders
        .iter()
        .flatten()
        .map(|contender| contender.prospect)
        .collect()
}

fn pace(card: &str, scores: &[u16]) -> Pace {
    outlook(&night_with(&[card]), scores).pace.unwrap()
}

fn gutters(frames: usize) -> String {
    "-- ".repeat(frames)
}

#[test]
fn a_win_is_certain_only_when_no_rival_can_even_tie() {
    let chaser = gutters(9);
    let leader = |last| format!("9- 9- 9- {last} {}", gutters(6));
    assert_eq!(prospects(&[&leader("4-"), &chaser]), [Prospect::Won, Prospect::Lost]);
    assert_eq!(prospects(&[&leader("3-"), &chaser]), [Prospect::Open; 2]);
}

#[test]
fn a_long_shot_gets_no_number_early_in_the_game() {
    assert_eq!(prospects(&["X X X", &gutters(3)]), [Prospect::Ahead, Prospect::Behind]);
    assert_eq!(prospects(&["72 72 72", "72 72 71"]), [Prospect::Open; 2]);
    assert_eq!(prospects(&[&"9- ".repeat(7), &gutters(7)]), [Prospect::Open; 2]);
}

#[test]
fn there_are_no_odds_before_a_game_after_it_or_in_team_play() {
    assert_eq!(prospects(&["", ""]), []);
    assert_eq!(prospects(&[MARKS, MARKS]), []);
    let mut night = match_of("A", "B", |_| {});
    night.bowl(at(0, 0), Ball::Pins(7)).unwrap();
    let outlook = outlook(&night, &[]);
    assert_eq!((outlook.contenders, outlook.pace), (vec![None; 2], None));
}

#[test]
fn a_pace_is_a_scratch_score_for_a_game_under_way() {
    assert_eq!([pace("", &[]).expected, pace(MARKS, &[]).expected], [None; 2]);
    let card = "XXXXXXXXXXX";
    assert!((295..300).contains(&pace(card, &[]).expected.unwrap()));
    let handicapped =
        changed(&night_with(&[card]), 0, |line_up| line_up.bowlers[0].handicap = 50).unwrap();
    assert_eq!(outlook(&handicapped, &[]).pace, Some(pace(card, &[])));
}

#[test]
fn the_score_that_raises_an_average_is_the_lowest_that_adds_a_pin() {
    let told = |card, scores| {
        let pace = pace(card, scores);
        (pace.average, pace.to_raise, pace.has_raised, pace.can_raise)
    };
    assert_eq!(told("X", &[150, 150, 152]), (Some(150), Some(152), false, true));
    assert_eq!(told(MARKS, &[165]), (Some(165), Some(167), true, true));
    assert_eq!(told(MARKS, &[166]), (Some(166), Some(168), false, false));
    assert_eq!(told("--", &[268]), (Some(268), Some(270), false, true));
    assert_eq!(told("--", &[269]), (Some(269), Some(271), false, false));
    assert_eq!(told("X", &[299]), (Some(299), None, false, false));
    assert_eq!(told("X", &[]), (None, None, false, false));
}

#[test]
fn a_personal_best_is_a_finished_game_that_beats_nine_earlier_ones() {
    let night = night_with(&["XXXXXXXXXXX", MARKS]);
    let bests = |scores| outlook(&night, scores).personal_bests;
    assert_eq!([bests(&[166; 9]), bests(&[167; 9]), bests(&[166; 8])], [vec![1], vec![], vec![]]);
}

#[test]
fn a_game_is_no_part_of_its_own_past() {
    let (mut history, night) = (History::default(), night_with(&[MARKS]));
    let earlier = vec![Entry::new(Play::Total(150), 0); 9];
    history.put("old", 0, Night::of_games("ANA", None, "", Rules::default(), earlier).unwrap());
    history.put("tonight", 1, night.clone());
    let outlook = history.forecast("tonight", &night, 0).unwrap().outlook(&night, 0).unwrap();
    assert_eq!((outlook.pace.unwrap().average, outlook.personal_bests), (Some(150), vec![0]));
}

#[test]
fn a_forecast_that_follows_a_game_says_what_a_new_one_would() {
    let mut night = night_with(&["X 7", "9-"]);
    let mut forecast = Forecast::new(vec![Past::default(); 2]);
    for (line, pins) in [(0, 3), (1, 10), (0, 4)] {
        night.bowl(at(line, 0), Ball::Pins(pins)).unwrap();
        assert_eq!(forecast.outlook(&night, 0), Ok(outlook(&night, &[])));
    }
    assert!(forecast.outlook(&night_with(&["X"]), 0).is_err());
}
