use serde_json::json;

use super::*;

fn season() -> Season {
    let mut season = league(&["A: Ana 190, Al 100, Amy 150", "B: Bo 150, Bea 150"]);
    bowl(
        &mut season,
        "Ana 200 200 201, Al 150 150 150, Amy a a 290",
        Some("Bo 200 200 200, Bea 140 140 140"),
    );
    season
}

/// Each award as `division kind: names figure`.
fn awards(season: &Season) -> Vec<String> {
    let sheet = weekly_sheet(season, None).unwrap();
    let name = |&bowler: &usize| sheet.standings.bowlers[bowler].name.as_str();
    let brief = |award: &pins_and_paws::league::season::Award| {
        let names: Vec<_> = award.bowlers.iter().map(name).collect();
        format!("{}{:?} {} {}", award.division, award.kind, names.join("+"), award.figure)
    };
    sheet.awards.iter().map(brief).collect()
}

#[test]
fn awards_go_to_the_best_who_have_bowled_two_thirds_of_the_games() {
    let expected = [
        "Average Ana 200.33",
        "Series Ana 601",
        "Game Ana 201",
        "HandicapSeries Bo 789",
        "HandicapGame Bo 263",
        "MostImproved Al+Bo 50",
    ];
    assert_eq!(awards(&season()), expected);
    assert_eq!(weekly_sheet(&season(), None).unwrap().award_games, 2);
    assert_eq!(awards(&under(&season(), json!({ "awardGames": 1 })))[2], "Game Amy 290");
    assert!(awards(&under(&season(), json!({ "awardGames": 4 }))).is_empty());
}

#[test]
fn with_one_award_each_the_rest_pass_down() {
    let expected = ["Average Ana 200.33", "Series Bo 600", "Game Al 150", "HandicapSeries Bea 609"];
    assert_eq!(awards(&under(&season(), json!({ "oneAwardEach": true }))), expected);
}

#[test]
fn each_division_has_its_own_however_it_is_spelled() {
    let mut season = under(&season(), json!({ "handicap": null }));
    season.teams[0].bowlers[0].division = "Women ".into();
    season.teams[1].bowlers[1].division = "women".into();
    let women = [
        "Women Average Ana 200.33",
        "Women Series Ana 601",
        "Women Game Ana 201",
        "Women MostImproved Ana 10.33",
    ];
    let others = ["Average Bo 200", "Series Bo 600", "Game Bo 200", "MostImproved Al+Bo 50"];
    assert_eq!(awards(&season), [women, others].concat());
}
