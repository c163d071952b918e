//! Two versions of a night that were changed apart.

use formats::ThreeWay;
use nights::night::{Entry, Night, Part, Play};
use pins_and_paws::bowling::Rules;
use pins_and_paws::calendar::Day;
use serde_json::{Value, json};

use crate::{MARKS, at, balls, bowler, changed, night_of, night_with, reopened};

type Change<'a> = &'a dyn Fn(&mut Night);

fn after(night: &Night, changes: &[Change]) -> Night {
    let mut night = night.clone();
    changes.iter().for_each(|change| change(&mut night));
    night
}

/// The result, which must not depend on which side is which.
fn combined(base: Option<&Night>, one: &Night, other: &Night) -> Option<Night> {
    let result = Night::combine(ThreeWay { base, sides: [one, other] });
    assert_eq!(result, Night::combine(ThreeWay { base, sides: [other, one] }));
    result
}

fn apart(base: &Night, one: Change, other: Change) -> Option<Night> {
    combined(Some(base), &after(base, &[one]), &after(base, &[other]))
}

fn series(totals: &[u16]) -> Night {
    let games = totals.iter().map(|&total| Entry::new(Play::Total(total), 0));
    Night::of_games("Ana", None, "", Rules::default(), games).unwrap()
}

fn set(bowler: usize, game: usize, marks: &str) -> impl Fn(&mut Night) {
    move |night| night.set_balls(at(bowler, game), &balls(marks)).unwrap()
}

#[test]
fn any_two_changes_that_do_not_touch_are_both_made() {
    let base = after(
        &night_with(&[MARKS, "9- 8/ 7", "X X"]),
        &[&|it| it.add_game().unwrap(), &set(0, 1, "5/"), &set(1, 1, "44"), &set(2, 1, "1")],
    );
    let changes: [Change; 10] = [
        &|it| it.set_label("League").unwrap(),
        &|it| it.set_date(Day::new(2026, 1, 2)),
        &|night| assert_eq!(night.rename("Bo", "Bob"), Ok(true)),
        &set(1, 0, "9- 8/ 72 X"),
        &set(0, 1, "5/ X"),
        &|it| it.set_total(at(2, 1), 150).unwrap(),
        &|it| it.remove_game(at(0, 0)).unwrap(),
        &|it| *it = changed(it, 1, |line_up| line_up.bowlers[1].handicap = 30).unwrap(),
        &|it| *it = changed(it, 1, |line_up| line_up.bowlers.push(bowler("Di"))).unwrap(),
        &|it| *it = changed(it, 1, |line_up| line_up.bowlers.swap(0, 2)).unwrap(),
    ];
    for (first, one) in changes.iter().enumerate() {
        for (second, other) in changes.iter().enumerate().skip(first + 1) {
            let both = after(&base, &[one, other]);
            assert_eq!(apart(&base, one, other), Some(both), "changes {first} and {second}");
        }
        assert_eq!(apart(&base, one, one), Some(after(&base, &[one])), "change {first} twice");
    }
}

#[test]
fn a_night_that_continues_another_replaces_it_even_with_no_base() {
    let early = night_with(&["X 7", "9-"]);
    let late = after(&early, &[&set(0, 0, MARKS), &|it| it.add_game().unwrap(), &set(1, 1, "X")]);
    assert_eq!(combined(None, &early, &late).as_ref(), Some(&late));
    assert_eq!(combined(Some(&night_of(&["Ana", "Bo"])), &early, &late), Some(late));
    assert_eq!(combined(None, &series(&[160]), &series(&[150, 160])), Some(series(&[150, 160])));
    let bowled = after(&night_with(&[MARKS]), &[&Night::finish]);
    assert_eq!(combined(None, &series(&[167]), &bowled), Some(bowled));
}

#[test]
fn a_corrected_frame_goes_with_later_balls() {
    let base = night_with(&["X 7"]);
    let result = apart(&base, &set(0, 0, "9/ 7"), &set(0, 0, "X 72 8"));
    assert_eq!(result, Some(night_with(&["9/ 72 8"])));
}

#[test]
fn games_are_followed_when_others_are_deleted_around_them() {
    let base = series(&[150, 160, 170]);
    let [first, last] = [series(&[160, 170]), series(&[150, 160])];
    assert_eq!(combined(Some(&base), &first, &last), Some(series(&[160])));
    assert_eq!(
        combined(Some(&base), &first, &series(&[150, 160, 175, 180])),
        Some(series(&[160, 175, 180]))
    );
    assert!(combined(Some(&first), &series(&[160]), &series(&[170])).unwrap().is_empty());
    // Putting a game back is a change like any other.
    assert_eq!(combined(Some(&first), &base, &series(&[165, 170])), Some(series(&[150, 165, 170])));
}

#[test]
fn a_game_that_one_side_gave_up_on_can_be_bowled_by_the_other() {
    let base = after(&night_with(&[MARKS, MARKS]), &[&|it| it.add_game().unwrap()]);
    let bowled = after(&base, &[&set(0, 1, "X")]);
    assert_eq!(apart(&base, &Night::finish, &set(0, 1, "X")), Some(bowled));

    let base = night_with(&["X", "7"]);
    let leave: Change = &|it| *it = changed(it, 0, |all| all.bowlers[1].part = Part::Out).unwrap();
    assert_eq!(apart(&base, leave, &set(1, 0, "72")), Some(night_with(&["X", "72"])));
}

#[test]
fn one_thing_changed_in_two_ways_is_a_conflict() {
    let base = night_with(&["X", "7"]);
    let conflicts: [(Change, Change); 6] = [
        (&set(0, 0, "X 72"), &set(0, 0, "X 81")),
        (&set(0, 0, "9/"), &set(0, 0, "8/")),
        (&set(0, 0, "X 72"), &|it| it.set_total(at(0, 0), 150).unwrap()),
        (&set(0, 0, "X 72"), &|it| it.remove_game(at(0, 0)).unwrap()),
        (&|night| assert_eq!(night.rename("Bo", "Bob"), Ok(true)), &|night| {
            assert_eq!(night.rename("Bo", "Rob"), Ok(true))
        }),
        (&|it| it.set_label("A").unwrap(), &|it| it.set_label("B").unwrap()),
    ];
    for (place, (one, other)) in conflicts.into_iter().enumerate() {
        assert_eq!(apart(&base, one, other), None, "conflict {place}");
    }
}

#[test]
fn with_no_base_nothing_is_guessed() {
    assert_eq!(combined(None, &series(&[150, 160]), &series(&[150, 165])), None);
    assert_eq!(combined(None, &series(&[150, 160]), &series(&[160, 170])), None);
    let renamed =
        after(&series(&[155]), &[&|night| assert_eq!(night.rename("Ana", "Anna"), Ok(true))]);
    assert_eq!(combined(None, &series(&[150]), &renamed), None);
}

#[test]
fn a_game_that_each_side_has_in_another_place_does_not_come_in_twice() {
    let [base, one, other] = [&[120][..], &[150, 120], &[120, 150]].map(series);
    assert_eq!(combined(Some(&base), &one, &other), None);

    let base = night_with(&["", ""]);
    assert_eq!(apart(&base, &set(0, 0, "X"), &set(1, 0, "X")), Some(night_with(&["X", "X"])));
}

#[test]
fn a_deleted_game_keeps_its_place_whichever_version_deleted_it() {
    let base = series(&[150, 160, 170]);
    let remove = |game| move |it: &mut Night| it.remove_game(at(0, game)).unwrap();
    assert_eq!(apart(&base, &remove(0), &remove(2)), Some(after(&base, &[&remove(0), &remove(2)])));
    let closed_up = series(&[160, 170]);
    assert_eq!(combined(Some(&base), &closed_up, &after(&base, &[&remove(0)])), Some(closed_up));
}

fn version_1(cards: &[(&str, &str)]) -> Night {
    let bowler =
        |&(name, balls): &(&str, &str)| json!({ "name": name, "games": [{ "balls": balls }] });
    let bowlers: Vec<Value> = cards.iter().map(bowler).collect();
    reopened(
        json!({ "version": 1, "label": "", "rules": {}, "teams": ["Unused"], "bowlers": bowlers }),
    )
    .unwrap()
}

fn cards(night: Option<Night>) -> Vec<String> {
    let night = night.unwrap();
    night.games().map(|it| format!("{} {}", it.name, it.entry.game().unwrap())).collect()
}

#[test]
fn bowlers_who_moved_in_version_1_are_followed_by_name() {
    let base = version_1(&[("Ana", "10"), ("Bo", "10")]);
    let bowled = after(&base, &[&set(1, 0, "X 7")]);
    let swapped = version_1(&[("Bo", "10"), ("Ana", "10")]);
    assert_eq!(cards(combined(Some(&base), &swapped, &bowled)), ["Bo X 7", "Ana X"]);
    let without_ana = version_1(&[("Bo", "10")]);
    assert_eq!(cards(combined(Some(&base), &without_ana, &bowled)), ["Bo X 7"]);
}

#[test]
fn a_bowler_who_was_added_in_each_version_comes_in_once() {
    let base = version_1(&[("Ana", "10")]);
    let added = changed(&base, 0, |it| it.bowlers.push(bowler("Bo"))).unwrap();
    let [old, new] = [version_1(&[("Ana", "10"), ("Bo", "7")]), after(&added, &[&set(1, 0, "72")])];
    assert_eq!(cards(combined(Some(&base), &old, &new)), ["Ana X", "Bo 72"]);
}

#[test]
fn a_team_that_nobody_is_in_survives_a_merge() {
    let [early, late] = ["10", "10 7"].map(|balls| version_1(&[("Ana", balls)]));
    assert_eq!(combined(None, &early, &late), Some(late));
}
