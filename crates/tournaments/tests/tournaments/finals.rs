use serde_json::json;
use tournaments::Scored;

use crate::{Desk, settings};

impl Desk {
    /// Each round's matches by their seeds.
    fn draw(&self) -> String {
        let rounds = self.view().draw.unwrap().rounds.into_iter().map(|round| {
            let matches = round.iter().map(|played| {
                let seeds = played.sides.each_ref().map(|side| match side.seed {
                    Some(seed) => (seed + 1).to_string(),
                    None => if side.is_bye { "bye" } else { "?" }.to_owned(),
                });
                seeds.join("v")
            });
            matches.collect::<Vec<_>>().join(" ")
        });
        rounds.collect::<Vec<_>>().join(" | ")
    }

    /// The first two cells of each row of the CSV.
    fn places(&self) -> String {
        let csv = self.saved.csv(&self.lanes);
        csv.lines()
            .skip(1)
            .map(|row| row.split(',').take(2).collect::<Vec<_>>().join("."))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

#[test]
fn a_stepladder_places_its_losers_as_they_fall() {
    let mut desk = Desk::qualified(json!({ "final": "stepladder", "cut": 4 }), 5);
    assert_eq!(desk.draw(), "3v4 | 2v? | 1v?");
    desk.play(("S3", "150"), ("S4", "160"));
    desk.play(("S2", "170"), ("S4", "170"));
    assert_eq!(desk.draw(), "3v4 | 2v4 | 1v?");
    assert_eq!(desk.places(), ".S1 .S2 .S4 4.S3 5.S5");

    desk.run(json!({ "matchRollOff": [desk.id("S2"), desk.id("S4"), false] }));
    assert!(desk.view().winners.is_empty());
    desk.play(("S1", "199"), ("S4", "200"));
    assert_eq!(desk.places(), "1.S4 2.S1 3.S2 4.S3 5.S5");
    assert_eq!(desk.names(&desk.view().winners), "S4");

    // The later matches wait for a first one that was corrected, and come back with it.
    desk.play(("S3", "161"), ("S4", "160"));
    assert_eq!((desk.draw(), desk.view().draw.unwrap().set_aside), ("3v4 | 2v3 | 1v?".into(), 2));
    desk.play(("S3", "151"), ("S4", "160"));
    assert_eq!(desk.names(&desk.view().winners), "S4");
}

#[test]
fn a_bracket_gives_its_top_seeds_the_byes() {
    assert_eq!(
        Desk::qualified(json!({ "final": "bracket" }), 9).draw(),
        "1v8 4v5 2v7 3v6 | ?v? ?v? | ?v?"
    );
    let mut desk = Desk::qualified(json!({ "final": "bracket", "matchGames": 2 }), 5);
    assert_eq!(desk.draw(), "1vbye 4v5 2vbye 3vbye | 1v? 2v3 | ?v?");
    desk.play(("S4", "200"), ("S5", "100"));
    assert_eq!(desk.draw(), "1vbye 4v5 2vbye 3vbye | 1v? 2v3 | ?v?");
    desk.play(("S4", "200 100"), ("S5", "100 201"));
    desk.play(("S1", "200 200"), ("S5", "100 100"));
    desk.play(("S2", "100 100"), ("S3", "201 -"));
    desk.play(("S1", "100 100"), ("S3", "150 150"));
    assert_eq!(desk.places(), "1.S3 2.S1 3.S2 3.S5 5.S4");
}

#[test]
fn a_match_counts_handicap_and_can_be_bowled_at_the_lane() {
    let rules =
        json!({ "games": 1, "final": "stepladder", "handicap": { "base": 200, "percent": 100 } });
    let mut desk = Desk::new(rules, "Ana 200\nBo 150");
    desk.score("Ana", "250");
    desk.score("Bo", "150");
    desk.run(json!({ "beginFinal": {} }));
    desk.bowl(Scored::Match(desk.id("Ana"), desk.id("Bo")), &[&[200, 151]]);
    assert_eq!(desk.names(&desk.view().winners), "Bo");
    assert_eq!(desk.refusal(desk.cell("Ana", Some("Bo"), 0, "210")), "score-is-from-lane");
    assert_eq!(desk.saved.published(&desk.lanes).view(&[]).winners, desk.view().winners);
}

#[test]
fn a_correction_asks_before_it_touches_a_final_that_has_begun() {
    let mut desk = Desk::qualified(json!({ "final": "stepladder", "cut": 3 }), 4);
    desk.score("S2", "260");
    assert_eq!(
        (desk.names(&desk.view().draw.unwrap().seeds), desk.view().new_seeds),
        ("S2 S1 S3".into(), None)
    );

    desk.play(("S1", "200"), ("S3", "100"));
    desk.score("S4", "235");
    assert_eq!(desk.names(&desk.view().draw.unwrap().seeds), "S2 S1 S3");
    assert_eq!(desk.names(&desk.view().new_seeds.unwrap()), "S2 S1 S4");
    assert_eq!(
        desk.refusal(json!({ "settings": settings(&json!({ "games": 1, "final": "bracket" })) })),
        "final-has-begun"
    );

    let mut kept = desk.clone();
    kept.run(json!({ "reseed": false }));
    assert_eq!((kept.places(), kept.view().new_seeds), (".S2 .S1 3.S3 4.S4".into(), None));
    kept.score("S4", "300");
    assert!(kept.view().new_seeds.is_some());

    desk.run(json!({ "reseed": true }));
    assert_eq!(
        (desk.names(&desk.view().draw.unwrap().seeds), desk.draw()),
        ("S2 S1 S4".into(), "2v3 | 1v?".into())
    );
}

#[test]
fn one_who_leaves_a_final_loses_their_next_match() {
    let mut desk = Desk::qualified(json!({ "final": "stepladder", "cut": 3 }), 3);
    desk.play(("S2", "200"), ("S3", "100"));
    desk.run(json!({ "withdraw": [desk.id("S3"), true] }));
    assert_eq!((desk.board(), desk.view().new_seeds), ("1.S1 2.S2 3.S3".into(), None));
    desk.run(json!({ "withdraw": [desk.id("S1"), true] }));
    assert_eq!(desk.places(), "1.S2 2.S1 3.S3");
}
