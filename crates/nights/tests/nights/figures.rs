//! What a serious bowler reads from the history.

use nights::history::{Figures, Finding, History, HistoryFilter, Practice, SeasonKind};
use nights::night::{Night, NightDetails, Part, Play};
use pins_and_paws::bowling::{Ball, Game, PinSet, Rules};

use crate::history::{filter, night, totals};
use crate::totals::typed;
use crate::two_teams::{match_of, play};
use crate::{MARKS, at, changed, game, night_with};

pub fn history_of(nights: impl IntoIterator<Item = Night>) -> History {
    let mut history = History::default();
    (0..).zip(nights).for_each(|(order, night)| history.put(&order.to_string(), order, night));
    history
}

fn figures(nights: impl IntoIterator<Item = Night>) -> Figures {
    history_of(nights).figures(&HistoryFilter::default(), None)
}

pub fn anas(date: &str, label: &str, plays: Vec<Play>) -> Night {
    night("Ana", date, label, Rules::default(), plays)
}

#[test]
fn each_game_of_the_series_and_each_ball_has_its_average() {
    let mut first = anas("2025-01-02", "", totals(&[100, 150, 200]));
    let mut second = typed("2025-01-09", &[("Ana", 0, &[121, 0, 180, 90])]).unwrap();
    first.set_ball(at(0, 0), "Spare ball").unwrap();
    first.set_ball(at(0, 2), "zen").unwrap();
    second.set_ball(at(0, 2), "Zen").unwrap();
    let Figures { by_game, balls, .. } = figures([first, second]);
    let by_game: Vec<_> =
        by_game.lines.iter().map(|row| (row.of, row.games, row.average)).collect();
    assert_eq!(by_game, [(1, 2, 110), (2, 1, 150), (3, 2, 190), (4, 1, 90)]);
    let balls: Vec<_> =
        balls.lines.iter().map(|ball| (ball.of.as_str(), ball.average, ball.high)).collect();
    assert_eq!(balls, [("Zen", 190, 200), ("Spare ball", 100, 100)]);
}

#[test]
fn a_breakdown_names_the_line_that_loses_most_pins_against_the_others() {
    let labels = |nights: &[(&str, &[u16])]| {
        let nights = nights.iter().map(|(label, scores)| anas("2025-01-02", label, totals(scores)));
        let labels = figures(nights).labels;
        (labels.lines.into_iter().map(|line| line.of).collect::<Vec<_>>(), labels.finding)
    };
    let (names, finding) =
        labels(&[("Mon", &[170; 3]), ("", &[190; 6]), ("Tue", &[184; 3]), ("Once", &[180])]);
    assert_eq!(names, ["", "Tue", "Once", "Mon"]);
    assert_eq!(finding, Finding::Weakest { line: 3, others: 187, gap: 17 });
    assert_eq!(labels(&[("Mon", &[170; 3]), ("Tue", &[172; 3])]).1, Finding::Even);
    assert_eq!(labels(&[("Mon", &[100; 2]), ("Tue", &[200; 9])]).1, Finding::TooFewGames);
    assert_eq!(
        labels(&[("Mon", &[100; 2]), ("Tue", &[200; 3]), ("Wed", &[200; 3])]).1,
        Finding::TooFewGames
    );
}

#[test]
fn centres_and_oils_count_only_the_nights_that_name_one() {
    let at_centre = |centre: &str, oil: &str, score| {
        let mut night = anas("2025-01-02", "", totals(&[score]));
        let details =
            NightDetails { centre: centre.into(), oil: oil.into(), ..NightDetails::default() };
        night.set_details(&details).unwrap();
        night
    };
    let Figures { centres, oils, .. } = figures([
        at_centre("Star", "", 100),
        at_centre("STAR", "Shark", 120),
        at_centre("", "", 300),
    ]);
    let lines = [centres, oils].map(|breakdown| {
        breakdown.lines.into_iter().map(|line| (line.of, line.average)).collect::<Vec<_>>()
    });
    assert_eq!(lines, [[("STAR".into(), 110)], [("Shark".into(), 120)]]);
}

#[test]
fn an_open_frame_costs_what_a_spare_would_have_scored_more() {
    // The spares score 19 and 10, and the open frames 9, 8 and 6.
    let Figures { stats, opens_a_game, cost_of_open, .. } =
        figures([anas("", "", vec![Play::Balls(game(MARKS)), Play::Total(99)])]);
    assert_eq!((stats.open_frames.made, stats.open_frames.tries), (3, 10));
    assert_eq!((opens_a_game, cost_of_open), (Some(3.0), Some(7)));
}

#[test]
fn no_game_counts_toward_two_600_series() {
    let counts = |scores: &[u16]| {
        let feats = figures([anas("2025-01-02", "", totals(scores))]).feats;
        (feats.games_of_200, feats.series_of_600)
    };
    assert_eq!(counts(&[200, 200, 199]), (2, 0));
    assert_eq!(counts(&[100, 200, 200, 200, 200, 200]), (5, 1));
    assert_eq!(counts(&[200; 6]), (6, 2));
    assert_eq!(counts(&[300; 100]), (100, 33));
}

#[test]
fn a_streak_ends_with_its_game_and_counts_once() {
    let cards = ["XXXXXXXXXXXX", "X X 9- X X 9- X 9- 9- XXX", MARKS, "X X X X"];
    let streaks =
        figures([anas("", "", cards.map(|marks| Play::Balls(game(marks))).into())]).feats.streaks;
    let streaks: Vec<_> = streaks.iter().map(|streak| (streak.strikes, streak.times)).collect();
    assert_eq!(streaks, [(2, 2), (3, 2), (12, 1)]);
}

#[test]
fn a_game_is_won_against_the_best_rival_with_handicaps() {
    let bowlers: [(_, _, &[_]); 3] = [
        ("Ana", 20, &[150, 150, 150, 150, 150]),
        ("Bo", 0, &[169, 171, 170, 0, 100]),
        ("Cy", 0, &[100, 100, 100, 0, 100]),
    ];
    let absent =
        changed(&night_with(&[MARKS, ""]), 0, |line_up| line_up.bowlers[1].part = Part::Absent);
    let mut teams = match_of("AB", "CD", |line_up| line_up.bowlers[0].name = "Ana".into());
    play(&mut teams, &[100, 250, 170, 170]);
    play(&mut teams, &[250, 50, 170, 170]);
    play(&mut teams, &[100, 250, 170, 170]);
    let under_way = night_with(&[MARKS, "X"]);
    let history = history_of([typed("", &bowlers).unwrap(), absent.unwrap(), under_way, teams]);
    let results = history.figures(&filter(r#"{"bowler":"Ana"}"#), None).results;
    let counts = [results.alone, results.team].map(|record| [record.won, record.lost, record.tied]);
    assert_eq!(counts, [[2, 1, 1], [2, 1, 0]]);
}

#[test]
fn seasons_go_by_winter_by_either_year_or_by_label() {
    let history = history_of([
        anas("", "Cup", totals(&[90])),
        anas("2024-03-19", "League", totals(&[100])),
        anas("2024-03-20", "League", totals(&[120])),
        anas("2024-07-31", "cup", totals(&[140])),
        anas("2024-08-01", "League", totals(&[200, 200, 200])),
        anas("2025-01-01", "League", totals(&[160])),
        anas("2026-01-01", "Unfinished", vec![Play::Balls(game("X"))]),
    ]);
    let seasons = |kind| history.seasons(&HistoryFilter::default(), Rules::default(), kind);
    let years = |kind| -> Vec<_> {
        seasons(kind).iter().map(|season| (season.year.unwrap(), season.stats.games)).collect()
    };
    assert_eq!(years(SeasonKind::Winter), [(2023, 3), (2024, 4)]);
    assert_eq!(years(SeasonKind::Year), [(2024, 6), (2025, 1)]);
    assert_eq!(years(SeasonKind::SolarHijriYear), [(1402, 1), (1403, 6)]);
    let labels = seasons(SeasonKind::Label).into_iter();
    let labels: Vec<_> = labels
        .map(|season| (season.label, season.stats.average, season.feats.high_series))
        .collect();
    assert_eq!(labels, [("cup".into(), Some(115), None), ("League".into(), Some(163), Some(600))]);

    let kinds = |json| history.figures(&filter(json), None).season_kinds;
    assert_eq!(kinds(r#"{"from":"2024-08-01"}"#), [SeasonKind::Year]);
}

/// The pins of the spare to practise, or their number, after so many misses at each first ball.
fn practice(misses: &[(Ball, usize)]) -> Result<Vec<u8>, u8> {
    let firsts: Vec<_> = misses.iter().flat_map(|&(ball, times)| vec![ball; times]).collect();
    let card = |firsts: &[Ball]| {
        let mut game = Game::new(Rules::default());
        firsts
            .iter()
            .flat_map(|&first| [first, Ball::Pins(0)])
            .for_each(|ball| game.bowl(ball).unwrap());
        while game.bowl(Ball::Pins(10)).is_ok() {}
        Play::Balls(game)
    };
    match figures([anas("", "", firsts.chunks(10).map(card).collect())]).practice.unwrap() {
        Practice::Leave(leave) => Ok(leave.standing.iter().collect()),
        Practice::Kind(kind) => Err(kind.pins),
    }
}

#[test]
fn the_spare_to_practise_weighs_the_evidence() {
    let leave = |pins: &[u8]| Ball::Standing(PinSet::new(pins.iter().copied()).unwrap());
    let singles = (Ball::Pins(9), 80);
    assert_eq!(practice(&[singles, (leave(&[2, 4]), 1)]), Err(1));
    assert_eq!(practice(&[singles, (leave(&[2, 4]), 30)]), Err(1));
    assert_eq!(practice(&[singles, (leave(&[7]), 9)]), Err(1));
    assert_eq!(
        practice(&[singles, (leave(&[7]), 2), (leave(&[10]), 8), (leave(&[2, 4]), 30)]),
        Ok(vec![10])
    );
    assert_eq!(
        practice(&[(Ball::Pins(9), 2), (leave(&[2, 4, 5, 7, 8]), 3)]),
        Ok(vec![2, 4, 5, 7, 8])
    );
}

#[test]
fn the_usual_bowler_is_in_the_newest_night_and_in_more_than_anyone() {
    let usual = |nights: &[&str]| {
        let night = |names: &&str| {
            let bowlers: Vec<_> = names.split(' ').map(|name| (name, 0, &[100][..])).collect();
            typed("", &bowlers).unwrap()
        };
        history_of(nights.iter().map(night)).catalogue().usual_bowler
    };
    assert_eq!(usual(&["ana Bo", "Cy", "Di Ana"]), Some("Ana".into()));
    assert_eq!(usual(&["Ana Bo", "Ana Bo"]), None);
    assert_eq!(usual(&["Ana", "Ana", "Bo"]), None);
    assert_eq!(usual(&["Ana", "Bo", "Cy", "Ana"]), None);
    assert_eq!(usual(&[]), None);
}
