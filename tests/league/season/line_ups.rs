//! Legal line-ups, forfeits, and those who do not bowl.

use pins_and_paws::league::season::{Fault, Forfeit, Points, Season, SideResult};
use pins_and_paws::league::{standings, weekly_sheet};

use super::{bowl, league, points_of};

const FOXES: &str = "Di 150 150 150, Ed 150 150 150, Fay 150 150 150";

/// A scratch league in which everyone averages 150.
fn trios() -> Season {
    let mut season =
        league(&["Owls: Ana 150, Bo 150, Cy 150, Sam 150", "Foxes: Di 150, Ed 150, Fay 150"]);
    season.rules.handicap = None;
    season
}

fn owls(season: &Season) -> SideResult {
    weekly_sheet(season, Some(1)).unwrap().weeks[0].matches[0].sides[0].clone()
}

/// The Owls' games, pins and pins with handicap.
fn owls_totals(season: &Season) -> [u32; 3] {
    let teams = standings(season).unwrap().teams;
    let owls = teams.iter().find(|team| team.team == 0).unwrap();
    [owls.games, owls.pins, owls.pins_with_handicap]
}

fn with_individual_points() -> Season {
    let mut season = trios();
    let points = &mut season.rules.points;
    [points.game, points.series] = [Points::NONE; 2];
    [points.bowler_game, points.bowler_series] = [Points::ONE; 2];
    season
}

#[test]
fn a_team_that_is_all_absent_forfeits_even_on_a_bye() {
    for opponent in [None, Some("Di 100 100 100, Ed 100 100 100, Fay 100 100 100")] {
        let mut season = trios();
        bowl(&mut season, "Ana a a a, Bo a a a, Cy a a a", opponent);
        assert_eq!((points_of(&season)[0], owls_totals(&season)), ([0.0, 4.0, 0.0], [0; 3]));
        assert!(owls(&season).forfeit);
    }
}

#[test]
fn half_the_line_up_must_bowl_each_game() {
    let lines = ["Ana", "Bo", "Cy", "Sam", "Di"];
    for (size, least) in [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3)] {
        for present in 0..=size {
            let line = |place: usize| {
                format!("{} 150 150 {}", lines[place], if place < present { "150" } else { "a" })
            };
            let mut season = trios();
            bowl(&mut season, &(0..size).map(line).collect::<Vec<_>>().join(", "), None);
            let forfeits: Vec<_> = owls(&season).games.iter().map(|game| game.forfeit).collect();
            let last = (present < least).then_some(Forfeit::LineUp);
            assert_eq!(forfeits, [None, None, last], "{present} of {size}");
        }
    }
}

#[test]
fn a_forfeit_is_known_before_the_other_scores_and_a_league_can_set_its_own_least() {
    let mut season = trios();
    bowl(&mut season, "Ana a ? ?, vacancy, Cy ? ? ?", Some(""));
    assert_eq!(owls(&season).games[0].forfeit, Some(Forfeit::LineUp));
    season.rules.legal_line_up = Some(0);
    assert_eq!(owls(&season).games[0].forfeit, None);
}

#[test]
fn a_forfeited_game_counts_0_in_the_series_and_its_bowlers_keep_their_pins() {
    let mut season = trios();
    bowl(&mut season, "Ana 300 300 300, Bo 200 200 200, Cy 200 200 200", Some(FOXES));
    season.weeks[0].matches[0].sides.0.forfeited_games = vec![2];
    // 1,400 beats 1,350, and the Foxes earn the second game with 450 against 420.
    assert_eq!(points_of(&season), [[3.0, 1.0, 0.0], [1.0, 3.0, 0.0]]);
    assert_eq!(owls_totals(&season), [2, 1400, 1400]);
    let sheet = weekly_sheet(&season, None).unwrap();
    assert_eq!((sheet.standings.bowlers[0].games, sheet.team_highs.series.len()), (3, 1));

    season.weeks[0].matches[0].sides.0.forfeit = true;
    assert_eq!((points_of(&season)[0], owls_totals(&season)), ([0.0, 4.0, 0.0], [0; 3]));
    let sheet = weekly_sheet(&season, None).unwrap();
    assert_eq!((sheet.team_highs.game.len(), sheet.standings.bowlers[0].pins), (1, 900));

    season.weeks[0].matches[0].sides.0.forfeited_games = vec![4];
    let out_of_range = Fault::OutOfRange { what: "forfeitedGames", least: 1, most: 3 };
    assert_eq!(standings(&season).unwrap_err().fault, out_of_range);
}

#[test]
fn the_bowler_opposite_an_absentee_or_a_vacancy_must_earn_their_points() {
    for missing in ["Cy a a a", "vacancy"] {
        let mut season = with_individual_points();
        let owls = format!("Ana 200 200 200, Bo 200 200 200, {missing}");
        bowl(&mut season, &owls, Some("Di 1 1 1, Ed 1 1 1, Fay 140 139 100"));
        assert_eq!(points_of(&season), [[8.0, 4.0, 0.0], [1.0, 8.0, 3.0]], "{missing}");
    }
}

#[test]
fn a_forfeited_game_loses_its_individual_points() {
    let mut season = with_individual_points();
    bowl(&mut season, "Ana 300 300 300, Bo 300 300 a, Cy 300 300 a", Some(FOXES));
    assert_eq!(points_of(&season), [[9.0, 3.0, 0.0], [3.0, 9.0, 0.0]]);
}

#[test]
fn a_team_counts_no_more_cards_than_it_has_places() {
    let mut season = trios();
    season.rules.line_up = Some(3);
    bowl(&mut season, "Ana 149 149 149, Bo 150 150 150, Cy 150 150 150, Sam 99 - -", Some(FOXES));
    assert_eq!(points_of(&season)[0], [0.0, 4.0, 0.0]);
    assert!(owls(&season).lines[3].games[0].is_surplus);
    assert_eq!(standings(&season).unwrap().bowlers[3].pins, 99);
}

#[test]
fn a_card_that_was_shared_or_left_counts_for_the_team_alone() {
    let mut season = trios();
    bowl(&mut season, "Ana 150 s160 u40, Bo 150 150 150, Cy 150 150 150", Some(FOXES));
    let ana = &standings(&season).unwrap().bowlers[0];
    assert_eq!((owls_totals(&season)[1], ana.games, ana.pins), (1250, 1, 150));
    let file = serde_json::to_string(&season).unwrap();
    assert!(file.contains(r#"[150,{"shared":160},{"left":40}]"#), "{file}");
    assert_eq!(serde_json::from_str::<Season>(&file).unwrap(), season);
}

#[test]
fn an_absentee_or_a_vacancy_gives_their_place_to_one_who_bowls() {
    for missing in ["Bo a a a", "vacancy"] {
        let mut season = trios();
        season.rules.line_up = Some(3);
        let lines = format!("Ana a a a, {missing}, Cy 200 200 200, Sam 200 200 200");
        bowl(&mut season, &lines, Some(FOXES));
        assert_eq!((points_of(&season)[0], owls_totals(&season)[1]), ([4.0, 0.0, 0.0], 1620));
        let surplus = owls(&season).lines.into_iter().map(|line| line.games[0].is_surplus);
        assert!(surplus.eq([false, true, false, false]));
    }
}
