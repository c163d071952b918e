use pins_and_paws::league::season::Member;
use pins_and_paws::league::{HandicapTerms, standings};

use super::{averages_of, bowl, league};

#[test]
fn an_entering_average_stands_for_nine_games() {
    let mut season = league(&["Owls: Ana 135"]);
    season.rules.handicap = Some(HandicapTerms::new(230, 90));
    for week in ["Ana 120 120 121", "Ana 124 124 124", "Ana 118 118 119", "Ana 200 200 200"] {
        bowl(&mut season, week, None);
    }
    assert_eq!(averages_of(&season), [(135, 85), (135, 85), (135, 85), (120, 99)]);
    let ana = &standings(&season).unwrap().bowlers[0];
    assert_eq!((ana.games, ana.pins, ana.average, ana.handicap), (12, 1688, Some(140), Some(81)));
    assert_eq!((ana.high_game, ana.high_series), (Some(200), Some(600)));
}

#[test]
fn a_newcomer_bowls_on_that_weeks_games_even_where_absent() {
    let mut season = league(&["Owls: Ana"]);
    season.rules.legal_line_up = Some(0);
    bowl(&mut season, "Ana a 100 111", None);
    bowl(&mut season, "Ana 200 200 200", None);
    assert_eq!(averages_of(&season), [(105, 103), (105, 103)]);
    assert_eq!(standings(&season).unwrap().teams[0].pins, 95 + 211 + 600);
}

#[test]
fn a_rolling_average_forgets_old_games() {
    let mut season = league(&["Owls: Ana"]);
    season.rules.rolling_games = Some(4);
    for week in ["Ana 100 100 100", "Ana 200 200 200", "Ana 150 150 150"] {
        bowl(&mut season, week, None);
    }
    assert_eq!(averages_of(&season), [(100, 108), (100, 108), (175, 40)]);
    assert_eq!(standings(&season).unwrap().bowlers[0].average, Some(150));
}

#[test]
fn before_any_game_only_an_entering_average_gives_a_handicap() {
    let mut season = league(&["Owls: Ana 150, Bo"]);
    season.rules.entering_games = 0;
    let figures = |season| {
        let bowlers = standings(season).unwrap().bowlers;
        bowlers.iter().map(|bowler| (bowler.average, bowler.handicap)).collect::<Vec<_>>()
    };
    assert_eq!(figures(&season), [(None, Some(63)), (None, None)]);
    let mut scratch = season.clone();
    scratch.rules.handicap = None;
    assert_eq!(figures(&scratch), [(None, Some(0)), (None, None)]);
}

#[test]
fn absentees_and_vacancies_count_for_the_team_alone() {
    let mut season = league(&["Owls: Ana 150, Bo, Cy 4"]);
    bowl(&mut season, "Ana a a a, Bo a a a, Cy a a a, vacancy", None);
    season.rules.legal_line_up = Some(0);
    let found = standings(&season).unwrap();
    let (scratch, handicap) = (140 + 120 + 120, 63 + 90 + 194 + 90);
    assert_eq!(found.teams[0].pins, 3 * scratch);
    assert_eq!(found.teams[0].pins_with_handicap, 3 * (scratch + handicap));
    assert_eq!(found.bowlers.len(), 3);
    assert!(found.bowlers.iter().all(|bowler| bowler.games == 0 && bowler.average.is_none()));
}

#[test]
fn a_substitute_keeps_one_average_for_any_team_and_any_spelling() {
    let mut season = league(&["Owls: Ana", "Foxes: Bo"]);
    season.substitutes.push(Member::new("Flo", None));
    bowl(&mut season, "Ana 90 90 90", Some("FLO 100 100 100"));
    bowl(&mut season, "flo 200 200 200", Some("Ana 90 90 90"));
    assert_eq!(averages_of(&season)[1], (100, 108));
    let flo = &standings(&season).unwrap().bowlers[2];
    assert_eq!((flo.name.as_str(), flo.team, flo.games, flo.average), ("Flo", None, 6, Some(150)));
}
