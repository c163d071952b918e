//! Accepting a captain's night.

use nights::night::{Night, Part, Place};
use pins_and_paws::calendar::Day;
use pins_and_paws::league::standings;
use seasons::{EditProblem, NightStore, SavedSeason};
use serde_json::json;

use super::lane::{apply, bowled, count, store_of};
use super::{after, cell, league, lines, typed};

fn points(saved: &SavedSeason, team: usize, store: &NightStore) -> f64 {
    let teams = standings(&saved.resolve(store).season).unwrap().teams;
    teams.iter().find(|standing| standing.team == team).unwrap().won.into()
}

fn with_flo_called(name: &str) -> Night {
    let mut line_up = bowled().line_up(Some(0)).unwrap().line_up;
    line_up.bowlers[1].name = name.into();
    bowled().with_line_up(Some(0), &line_up).unwrap()
}

#[test]
fn a_recorded_forfeit_stands() {
    let rule =
        json!({ "week": 0, "team": 2, "forfeits": [[], [true, true, true]], "points": null });
    let (saved, store) = (after(&league(), json!({ "rule": rule })), store_of(&bowled()));
    assert_eq!(points(&count(&league(), 0, &store), 3, &store), 1.0);
    assert_eq!(points(&count(&saved, 0, &store), 3, &store), 0.0);
    let teams = saved.effects_of_night(0, "night", &[], &store).unwrap().teams;
    let said = teams.iter().map(|team| (team.keeps_forfeit, f64::from(team.points_after)));
    assert!(said.eq([(false, 1.0), (true, 0.0)]));
}

#[test]
fn a_make_up_match_is_offered_to_the_week_that_the_captain_chose() {
    let mut night = bowled();
    night.set_date(Day::parse("2027-01-06"));
    let offers = league().offers(&night, &NightStore::default()).unwrap();
    assert!(offers.iter().map(|offer| offer.week).eq([0, 3]));
}

#[test]
fn an_unknown_name_is_asked_about_with_the_most_alike_first() {
    let store = store_of(&with_flo_called("Ivvy"));
    let effects =
        |names: &[[String; 2]]| league().effects_of_night(0, "night", names, &store).unwrap();
    let [stranger] = &effects(&[]).strangers[..] else { panic!() };
    assert_eq!((stranger.name.as_str(), stranger.candidates[0].as_str()), ("Ivvy", "Ivy"));
    assert!(!stranger.candidates.contains(&"Ed".into()));

    let names = [["Ivvy".to_owned(), "Ivy".to_owned()]];
    assert_eq!(effects(&names).strangers.len(), 1);
    let command = json!({ "countNight": { "week": 0, "night": "night", "names": names } });
    let whole = apply(&league(), command, &store).resolve(&store).season;
    assert_eq!(
        (lines(&whole, 0, 2), whole.substitutes.len()),
        ("Ed 150 ? ?, Ivy 160 ? ?".into(), 1)
    );
}

#[test]
fn the_offer_counts_the_scores_that_it_replaces_and_the_week_that_it_leaves() {
    let store = store_of(&bowled());
    let saved = typed(&typed(&league(), cell(2, 0, 0), "150"), cell(2, 1, 0), "99");
    let effects = count(&saved, 3, &store).effects_of_night(0, "night", &[], &store).unwrap();
    assert_eq!((effects.replaced, effects.leaves_week), (1, Some(3)));
}

#[test]
fn the_lane_takes_every_games_absences_and_substitutes_from_the_grid() {
    let saved = typed(&league(), cell(0, 0, 1), "a");
    let saved = after(&saved, json!({ "substitute": [cell(1, 0, 2), "Ivy"] }));
    let mut night = saved.night_for(0, 0, "Vacancy", &NightStore::default()).unwrap();
    for game in 0..3 {
        if game > 0 {
            night.add_game().unwrap();
        }
        let view = night.view(game).unwrap();
        for line in (0..view.lines.len()).filter(|&line| view.lines[line].card.is_some()) {
            night.set_total(Place { line, game }, 100).unwrap();
        }
    }
    assert_eq!(night.view(1).unwrap().lines[0].totals.scratch, 140);
    let store = store_of(&night);
    let whole = count(&saved, 0, &store).resolve(&store).season;
    assert_eq!(lines(&whole, 0, 0), "Ana 100 a 100, Bo 100 100 100");
    assert_eq!(lines(&whole, 0, 1), "Cy 100 100 -, Ivy - - 100, Di 100 100 100");
}

#[test]
fn an_unknown_absentee_is_asked_about_and_a_vacancy_is_not() {
    for vacancy in ["Vacancy", "جای خالی"] {
        let night = league().night_for(0, 2, vacancy, &NightStore::default()).unwrap();
        let mut line_up = night.line_up(Some(0)).unwrap().line_up;
        (line_up.bowlers[1].name, line_up.bowlers[1].part) = ("Floo".into(), Part::Absent);
        let mut night = night.with_line_up(Some(0), &line_up).unwrap();
        night.set_total(Place { line: 0, game: 0 }, 150).unwrap();
        let store = store_of(&night.for_sharing());
        let strangers = league().effects_of_night(0, "night", &[], &store).unwrap().strangers;
        let [stranger] = &strangers[..] else { panic!("{strangers:?}") };
        assert_eq!((stranger.name.as_str(), stranger.candidates[0].as_str()), ("Floo", "Flo"));
        let whole = count(&league(), 0, &store).resolve(&store).season;
        assert_eq!(lines(&whole, 0, 3), "Gus ? ? ?, vacancy");
    }
}

#[test]
fn one_bowler_cannot_be_the_answer_for_two_names() {
    let renamed = |name: &str| vec![name.to_owned(), name.replace("Ed", "Ivie")];
    let night = with_flo_called("Ivvy").record().open(&renamed).unwrap();
    let names = ["Ivvy", "Ivie"].map(|name| [name.to_owned(), "Ivy".to_owned()]);
    let refusal = league().effects_of_night(0, "night", &names, &store_of(&night));
    assert_eq!(refusal, Err(EditProblem::ChosenTwice { name: "Ivy".into() }.into()));
}
