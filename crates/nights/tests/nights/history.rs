use nights::history::{History, HistoryFilter, Practice};
use nights::night::{Entry, Night, Play};
use nights::outlook::{Forecast, Past};
use pins_and_paws::bowling::{Ball, Game, NoTap, PinSet, Rules};
use pins_and_paws::calendar::Day;

use crate::{MARKS, game, night_with};

pub fn night(name: &str, date: &str, label: &str, rules: Rules, plays: Vec<Play>) -> Night {
    let date = Day::parse(date);
    Night::of_games(name, date, label, rules, plays.into_iter().map(|play| Entry::new(play, 0)))
        .unwrap()
}

pub fn totals(scores: &[u16]) -> Vec<Play> {
    scores.iter().copied().map(Play::Total).collect()
}

fn no_tap() -> Rules {
    Rules::default().with_no_tap(NoTap::new(9))
}

fn sample() -> History {
    let plain = Rules::default();
    let mixed = vec![Play::Balls(game(MARKS)), Play::Absent(290), Play::Balls(game("X X X"))];
    let mut history = History::default();
    history.put("a", 1, night("Ana", "2024-01-10", "League", plain, totals(&[100, 150, 160, 170])));
    history.put("b", 2, night("ANA", "2024-02-10", "", plain, mixed));
    history.put("c", 3, night("Ana", "2024-03-10", "league", no_tap(), totals(&[280])));
    history.put("d", 4, night("Bo", "", "", plain, totals(&[200, 200, 200])));
    history
}

pub fn filter(json: &str) -> HistoryFilter {
    serde_json::from_str(json).unwrap()
}

#[test]
fn nights_are_found_by_bowler_label_and_date() {
    let ids = |json| {
        sample()
            .list(&filter(json), 10)
            .nights
            .into_iter()
            .map(|night| night.id)
            .collect::<String>()
    };
    assert_eq!(ids("{}"), "cbad");
    assert_eq!(ids(r#"{"bowler":"ana"}"#), "cba");
    assert_eq!(ids(r#"{"label":"LEAGUE"}"#), "ca");
    assert_eq!(ids(r#"{"label":""}"#), "bd");
    assert_eq!(ids(r#"{"from":"2024-02-10"}"#), "cb");
    assert_eq!(ids(r#"{"to":"2024-02-10"}"#), "ba");
}

#[test]
fn only_finished_games_under_one_set_of_rules_are_averaged() {
    let ana = filter(r#"{"bowler":"Ana"}"#);
    let figures = sample().figures(&ana, None);
    assert_eq!(
        (figures.stats.games, figures.stats.average, figures.stats.high),
        (5, Some(149), Some(170))
    );
    assert_eq!((figures.games_with_balls, figures.feats.high_series), (1, Some(480)));
    assert_eq!(figures.rule_sets, [Rules::default(), no_tap()]);
    assert_eq!(
        figures.trend.iter().map(|point| point.running).collect::<Vec<_>>(),
        [100, 125, 136, 145, 149]
    );
    assert_eq!(sample().figures(&ana, Some(no_tap())).stats.average, Some(280));
}

#[test]
fn the_standings_put_the_best_average_first() {
    let figures = sample().figures(&HistoryFilter::default(), None);
    let standings: Vec<_> =
        figures.bowlers.iter().map(|line| (line.of.as_str(), line.average)).collect();
    assert_eq!(standings, [("Bo", 200), ("ANA", 149)]);
}

#[test]
fn the_spare_to_practise_is_the_one_missed_most_that_is_no_split() {
    let frames: [(&[u8], u8); 10] = [
        (&[7], 1),
        (&[7], 1),
        (&[7], 0),
        (&[10], 0),
        (&[10], 0),
        (&[7, 10], 0),
        (&[7, 10], 0),
        (&[7, 10], 0),
        (&[7], 1),
        (&[2, 4], 0),
    ];
    let balls = frames.map(|(pins, second)| {
        [Ball::Standing(PinSet::new(pins.iter().copied()).unwrap()), Ball::Pins(second)]
    });
    let played = Game::from_balls(balls.concat(), Rules::default()).unwrap();
    let mut history = History::default();
    history.put("a", 1, night("Ana", "", "", Rules::default(), vec![Play::Balls(played)]));

    let figures = history.figures(&HistoryFilter::default(), None);
    let Some(Practice::Leave(leave)) = figures.practice else { panic!("{:?}", figures.practice) };
    assert_eq!(Some(leave.standing), PinSet::new([10]));
    assert_eq!((figures.spare_kinds[0].rate.made, figures.spare_kinds[0].rate.tries), (3, 6));
}

#[test]
fn a_long_trend_is_drawn_in_averages() {
    let mut history = History::default();
    for day in 1..=4 {
        let plays = totals(&[day * 50; 100]);
        history.put(
            &day.to_string(),
            0,
            night("Ana", &format!("2024-01-0{day}"), "", Rules::default(), plays),
        );
    }
    let figures = history.figures(&HistoryFilter::default(), None);
    assert_eq!((figures.games_a_point, figures.trend.len()), (3, 134));
    assert_eq!((figures.trend[0].score, figures.trend[133].score), (50, 200));
}

#[test]
fn a_bowlers_past_keeps_to_the_rules_asked_for() {
    let mut past = Past::default();
    [100, 150, 160, 170, 167].into_iter().for_each(|score| past.add(score));
    past.profile.add(&game(MARKS));
    let tonight = night_with(&["X 7"]);
    assert_eq!(
        sample().forecast("tonight", &tonight, 0).unwrap().outlook(&tonight, 0),
        Forecast::new(vec![past]).outlook(&tonight, 0)
    );
    let names = ["ana", "Bo"].map(String::from);
    assert_eq!(sample().averages(&names, Rules::default()), [Some(149), Some(200)]);
    assert_eq!(sample().averages(&names, no_tap()), [Some(280), None]);
}

#[test]
fn the_export_holds_the_finished_games_alone() {
    let unfinished = Play::Balls(game("X 7"));
    let plays = vec![Play::Absent(140), Play::Balls(game(MARKS)), unfinished, Play::Total(150)];
    let mut history = History::default();
    history.put("a", 0, night("Ana", "2024-02-15", "Cup", Rules::default(), plays));
    assert_eq!(
        history.export(&HistoryFilter::default()).lines().skip(1).collect::<Vec<_>>(),
        [
            format!("Ana,2024-02-15,Cup,167,0,{MARKS},,traditional,no,1,2,,,,,"),
            "Ana,2024-02-15,Cup,150,0,,,traditional,no,1,4,,,,,".into()
        ]
    );
}
