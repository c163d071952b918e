//! A line-up that changes during a night leaves the finished games as they were.

use nights::history::History;
use nights::night::{LineUp, LineUpBowler, LineUpTeam, Night, NightError, Part, PlayState};
use pins_and_paws::bowling::Scoring;

use crate::two_teams::{between_games, match_of, member, play, standing, team_totals, who_bowls};
use crate::{MARKS, at, balls, bowler, changed, line_up, night_with, reopened, team};

/// A and B have beaten C, 200 to 180.
fn after_one_game() -> Night {
    let mut night = match_of("AB", "C", |_| {});
    play(&mut night, &[100, 100, 180]);
    night
}

fn with_d_added() -> Night {
    between_games(&after_one_game(), |line_up| {
        line_up.bowlers.push(LineUpBowler { handicap: 40, ..member("D", 1) })
    })
}

#[test]
fn one_who_sits_out_the_first_game_joins_with_their_handicap() {
    let mut night = match_of("AB", "CD", |line_up| {
        (line_up.bowlers[3].handicap, line_up.bowlers[3].part) = (40, Part::Out);
    });
    play(&mut night, &[100, 100, 180]);
    let mut night = reopened(night.record()).unwrap();
    night.add_game().unwrap();
    let mut night = changed(&night, 1, |line_up| line_up.bowlers[3].part = Part::Bowling).unwrap();
    play(&mut night, &[100, 100, 90, 90]);
    assert_eq!([0, 1].map(|game| team_totals(&night, game)), [[200, 180], [200, 220]]);
    assert_eq!(standing(&night), [(1.0, false), (1.0, false)]);
}

#[test]
fn one_who_is_added_at_game_over_begins_with_the_next_game() {
    let mut night = reopened(with_d_added().record()).unwrap();
    let view = night.view(0).unwrap();
    assert!(view.is_over && view.is_between_games && view.teams[0].has_won);
    assert_eq!(team_totals(&night, 0), [200, 180]);
    night.add_game().unwrap();
    assert_eq!((who_bowls(&night, 1), team_totals(&night, 1)), ("ABCD".into(), vec![0, 40]));
}

#[test]
fn to_be_out_of_an_earlier_game_is_not_to_be_out_of_this_one() {
    let mut night = with_d_added();
    night.add_game().unwrap();
    let joined = changed(&night, 0, |line_up| line_up.bowlers[3].part = Part::Bowling).unwrap();
    assert_eq!(team_totals(&joined, 0), [200, 220]);
    let night = changed(&joined, 0, |line_up| line_up.bowlers[3].part = Part::Out).unwrap();
    assert_eq!((team_totals(&night, 0), who_bowls(&night, 1)), (vec![200, 180], "ABCD".into()));
}

#[test]
fn one_who_is_marked_out_at_game_over_misses_the_next_game() {
    let mut night = between_games(&after_one_game(), |line_up| line_up.bowlers[1].part = Part::Out);
    assert_eq!(night.line_up(None).unwrap().line_up.bowlers[1].part, Part::Out);
    night.add_game().unwrap();
    assert_eq!((team_totals(&night, 0), who_bowls(&night, 1)), (vec![200, 180], "AC".into()));
}

#[test]
fn one_who_finishes_first_and_leaves_keeps_that_game_and_misses_the_next() {
    let mut night = match_of("AB", "C", |_| {});
    night.set_balls(at(1, 0), &balls(MARKS)).unwrap();
    let gone = changed(&night, 0, |line_up| line_up.bowlers[1].part = Part::Out).unwrap();
    assert_eq!(changed(&gone, 0, |line_up| line_up.bowlers[1].part = Part::Bowling), Ok(night));

    let mut night = changed(&gone, 0, |line_up| line_up.bowlers[0].handicap = 3).unwrap();
    play(&mut night, &[100, 180]);
    night.add_game().unwrap();
    assert_eq!((team_totals(&night, 0), who_bowls(&night, 1)), (vec![270, 180], "AC".into()));
}

#[test]
fn a_handicap_changed_at_game_over_is_for_the_next_game() {
    let mut night = between_games(&after_one_game(), |line_up| line_up.bowlers[2].handicap = 30);
    play(&mut night, &[100, 100, 180]);
    assert_eq!([0, 1].map(|game| team_totals(&night, game)), [[200, 180], [200, 210]]);
}

#[test]
fn a_change_of_team_in_the_third_game_leaves_the_first() {
    let mut night = after_one_game();
    play(&mut night, &[110, 110, 190]);
    night.add_game().unwrap();
    let mut night = changed(&night, 2, |line_up| line_up.bowlers[2].team = Some(0)).unwrap();
    // The Foxes now list nobody, so their total is typed.
    play(&mut night, &[100, 100, 180, 250]);
    let totals = [0, 1, 2].map(|game| team_totals(&night, game));
    assert_eq!(totals, [vec![200, 180], vec![220, 190], vec![380, 250]]);
}

#[test]
fn a_night_can_be_carried_on_between_games() {
    let night = reopened(after_one_game().record()).unwrap();
    assert_eq!(night.resume().unwrap(), ["Owls", "Foxes"]);
}

#[test]
fn a_finished_night_stays_finished_under_another_label() {
    let mut night = after_one_game();
    night.add_game().unwrap();
    night.finish();
    assert_eq!(changed(&night, 0, |line_up| line_up.label = "Cup".into()).unwrap().resume(), None);

    night.set_label("Cup").unwrap();
    assert_eq!((night.resume(), night.label()), (None, "Cup"));
}

#[test]
fn averages_are_looked_up_without_touching_typed_handicaps() {
    let mut night = match_of("A", "B", |line_up| line_up.bowlers[0].handicap = 25);
    play(&mut night, &[150, 160]);
    let mut history = History::default();
    history.put("n", 0, night.clone());
    let names = ["A", "Newcomer", " "].map(String::from);
    assert_eq!(history.averages(&names, night.rules()), [Some(150), None, None]);
    assert_eq!(line_up(&between_games(&night, |_| {}).again(), 0).bowlers[0].handicap, 25);
}

#[test]
fn other_rules_never_rescore_another_finished_game() {
    let rescored = |night: &Night, game| {
        changed(night, game, |line_up| {
            line_up.rules = line_up.rules.with_scoring(Scoring::CurrentFrame)
        })
    };
    let card = "7/ 9- ".repeat(5);
    let mut night = night_with(&[&card]);
    assert_eq!(rescored(&night, 0).unwrap().view(0).unwrap().lines[0].totals.total, 130);
    night.add_game().unwrap();
    assert_eq!(rescored(&night, 1), Err(NightError::RulesDoNotFit {}));
    night.set_balls(at(0, 1), &balls(&card)).unwrap();
    assert_eq!(rescored(&night, 1), Err(NightError::RulesDoNotFit {}));
}

#[test]
fn a_substitute_takes_a_place_from_the_next_game() {
    let mut night = between_games(&after_one_game(), |line_up| {
        line_up.bowlers[0].part = Part::Out;
        line_up.bowlers.insert(0, LineUpBowler { handicap: 15, ..member("S", 0) });
    });
    play(&mut night, &[120, 100, 180]);
    play(&mut night, &[130, 100, 180]);
    assert_eq!([0, 1, 2].map(|game| who_bowls(&night, game)), ["ABC", "SBC", "SBC"]);
    assert_eq!([0, 1].map(|game| team_totals(&night, game)), [[200, 180], [235, 180]]);
    let games: Vec<_> = night.games().map(|game| (game.name, game.place.game)).take(3).collect();
    assert_eq!(games, [("S", 1), ("S", 2), ("A", 0)]);
}

#[test]
fn only_one_whom_no_game_counts_can_be_removed() {
    let night = with_d_added();
    let form = night.line_up(None).unwrap();
    assert_eq!(form.needed, form.ids[..3]);
    assert_eq!(between_games(&night, |line_up| drop(line_up.bowlers.pop())), after_one_game());

    let mut without_a = form.line_up;
    without_a.bowlers.remove(0);
    let refusal = NightError::AlreadyBowled { name: "A".into() };
    assert_eq!(night.with_line_up(None, &without_a), Err(refusal));
}

#[test]
fn one_who_leaves_in_mid_game_keeps_their_pins_for_that_game_alone() {
    let mut night = match_of("AB", "C", |line_up| line_up.bowlers[1].handicap = 10);
    night.set_balls(at(1, 0), &balls("X 72")).unwrap();
    let mut night = changed(&night, 0, |line_up| line_up.bowlers[1].part = Part::Out).unwrap();
    play(&mut night, &[100, 180]);
    play(&mut night, &[100, 180]);
    assert_eq!(night.view(0).unwrap().lines[1].state, PlayState::Left);
    assert_eq!([0, 1].map(|game| team_totals(&night, game)), [[138, 180], [100, 180]]);
}

#[test]
fn a_game_that_only_awaits_totals_leaves_changes_to_the_next() {
    let typed = LineUpTeam { typed: true, ..team("Hawks") };
    let bowlers = vec![LineUpBowler { team: Some(0), ..bowler("Ana") }];
    let teams = vec![team("Owls"), typed];
    let mut night = Night::new(&LineUp { bowlers, teams, ..LineUp::default() }).unwrap();
    night.set_balls(at(0, 0), &balls("X 7/")).unwrap();
    assert!(!night.view(0).unwrap().is_between_games);
    night.set_balls(at(0, 0), &balls(MARKS)).unwrap();
    let view = night.view(0).unwrap();
    assert!(view.is_between_games && !view.is_over);

    let mut coming = night.line_up(None).unwrap().line_up;
    coming.bowlers[0].handicap = 40;
    let night = night.with_line_up(None, &coming).unwrap();
    let mut night = changed(&night, 0, |line_up| line_up.teams[1].handicap = 15).unwrap();
    night.add_game().unwrap();
    let handicaps = |game| -> Vec<_> {
        night.view(game).unwrap().lines.iter().map(|line| line.totals.handicap).collect()
    };
    assert_eq!((handicaps(0)[0], handicaps(1)[0]), (0, 40));
}
