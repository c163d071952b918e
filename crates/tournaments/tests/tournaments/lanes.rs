use serde_json::json;
use tournaments::{LaneGames, Scored, tournament_of};

use crate::{Desk, settings};

impl Desk {
    fn lanes(&self) -> String {
        let lanes = self
            .view()
            .lanes
            .into_iter()
            .map(|lane| format!("{}: {}", lane.number, self.names(&lane.entrants)));
        lanes.collect::<Vec<_>>().join(", ")
    }

    fn typed_games(&self) -> usize {
        self.saved.typed_nights(&self.lanes).iter().map(|typed| typed.night.games().count()).sum()
    }
}

#[test]
fn entrants_are_spread_evenly_and_a_latecomer_takes_the_emptiest_lane() {
    let mut desk = Desk::new(json!({ "firstLane": 7 }), "Al, Bo, Cy, Di, Ed");
    assert_eq!(desk.lanes(), "7: Al Bo Cy, 8: Di Ed");
    desk.run(json!({ "enter": { "name": "Flo", "team": "", "division": "" } }));
    desk.run(json!({ "enter": { "id": desk.id("Al"), "name": "Al", "team": "", "division": "", "lane": 8 } }));
    desk.run(json!({ "settings": settings(&json!({ "firstLane": 1, "lanes": 2 })) }));
    assert_eq!(desk.lanes(), "1: Bo Cy, 2: Al Di Ed Flo");
    desk.run(json!({ "settings": settings(&json!({ "lanes": 4, "moves": true })) }));
    assert_eq!(desk.lanes(), "1: Al Bo, 2: Cy, 3: Di Ed, 4: Flo");
    assert_eq!(desk.view().lanes[1].in_games, [2, 4, 2]);

    // Once there are scores, nobody moves who need not.
    desk.score("Al", "100");
    desk.run(json!({ "settings": settings(&json!({ "lanes": 3 })) }));
    assert_eq!(desk.lanes(), "1: Al Bo, 2: Cy Flo, 3: Di Ed");
    assert_eq!(desk.bowl(Scored::Lane(1), &[&[100, 100]]).game_count(), 1);
    assert_eq!(
        desk.refusal(json!({ "settings": settings(&json!({ "lanes": 3, "firstLane": 2 })) })),
        "lanes-have-begun"
    );
}

#[test]
fn each_team_has_a_lane() {
    let mut desk = Desk::new(json!({}), "Owls: Al, Bo, Cy, Di, Ed\nFoxes: Flo\nCats: Gus, Hal");
    desk.run(json!({ "enter": { "name": "Ivy", "team": "owls", "division": "" } }));
    assert_eq!(desk.lanes(), "1: Al Bo Cy Di Ed Ivy, 2: Flo, 3: Gus Hal");
}

#[test]
fn a_lane_begins_after_the_typed_games_and_each_game_counts_once() {
    let mut desk = Desk::new(json!({ "games": 2 }), "Ana\nBo");
    desk.score("Ana", "100");
    desk.score("Bo", "110");
    desk.bowl(Scored::Lane(1), &[&[200, 150], &[300, 300]]);
    let totals = |desk: &Desk| {
        desk.view().entrants.iter().map(|entrant| entrant.total.unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((totals(&desk), desk.typed_games()), (vec![300, 260], 2));

    // The slip was typed before the lane's link came.
    let lanes = std::mem::take(&mut desk.lanes);
    desk.score("Ana", "100 201");
    desk.lanes = lanes;
    assert_eq!((totals(&desk), desk.typed_games()), (vec![300, 260], 2));
    assert_eq!(desk.view().entrants[0].games[1].typed, Some(201));
}

#[test]
fn a_name_that_is_not_entered_is_asked_about() {
    let mut desk = Desk::new(json!({ "games": 1 }), "Ana\nBo");
    let mut night = desk.bowl(Scored::Lane(1), &[&[200, 150]]);
    desk.run(
        json!({ "enter": { "id": desk.id("Ana"), "name": "Anna", "team": "", "division": "" } }),
    );
    let mut line_up = night.line_up(Some(0)).unwrap().line_up;
    line_up.bowlers[1].name = "Bobby".into();
    night = night.with_line_up(Some(0), &line_up).unwrap();
    desk.lanes = LaneGames::of("t_lane1", &night);
    assert_eq!(
        (desk.board(), desk.view().strangers),
        ("1.Anna -.Bo".into(), vec![("Bobby".into(), "t_lane1".into())])
    );

    assert_eq!(desk.refusal(json!({ "identify": ["Bobby", desk.id("Anna")] })), "already-on-lane");
    desk.run(json!({ "ignore": "Bobby" }));
    assert!(desk.view().strangers.is_empty());
    desk.run(json!({ "identify": ["Bobby", desk.id("Bo")] }));
    assert_eq!((desk.board(), desk.view().strangers.len()), ("1.Anna 2.Bo".into(), 0));
    assert!(!json!(desk.saved.published(&desk.lanes)).to_string().contains("Bobby"));
}

#[test]
fn only_a_tournament_makes_such_an_id() {
    assert_eq!(tournament_of(&Scored::Match(9, 3).night_id("t")), Some(("t", Scored::Match(3, 9))));
    for id in ["t", "_lane1", "t_lane01", "t_match9-3", "a.b_lane1", "people"] {
        assert_eq!(tournament_of(id), None, "{id}");
    }
}
