use nights::night::{Night, Part, Place, TypedNight, TypedSeries};
use pins_and_paws::league::standings;
use seasons::{EditProblem, NightState, NightStore, Resolved, SavedSeason};
use serde_json::{Value, json};

use super::{cell, league, lines, typed};

fn store_of(night: &Night) -> NightStore {
    let mut store = NightStore::default();
    store.put("night", Some(night));
    store
}

fn apply(saved: &SavedSeason, command: Value, store: &NightStore) -> SavedSeason {
    saved.clone().apply(serde_json::from_value(command).unwrap(), store).unwrap()
}

fn count(saved: &SavedSeason, week: usize, store: &NightStore) -> SavedSeason {
    apply(saved, json!({ "countNight": { "week": week, "night": "night" } }), store)
}

/// Hares against Moles, after one game.
fn bowled() -> Night {
    let mut night = league().night_for(0, 2, "Vacancy", &NightStore::default()).unwrap();
    for (line, total) in [150, 160, 170].into_iter().enumerate() {
        night.set_total(Place { line, game: 0 }, total).unwrap();
    }
    night
}

#[test]
fn a_match_goes_to_the_lane_with_its_line_ups_and_handicaps() {
    let saved = typed(&league(), cell(2, 1, 0), "a");
    let night = saved.night_for(0, 3, "Vacancy", &NightStore::default()).unwrap();
    let line_up = night.line_up(Some(0)).unwrap().line_up;
    let bowlers =
        line_up.bowlers.iter().map(|it| (it.name.as_str(), it.handicap, it.part, it.score));
    let expected = [
        ("Ed", 72, Part::Bowling, 0),
        ("Flo", 81, Part::Absent, 120),
        ("Gus", 90, Part::Bowling, 0),
        ("Vacancy 1", 90, Part::Absent, 120),
    ];
    assert_eq!(bowlers.collect::<Vec<_>>(), expected);
    assert_eq!((line_up.teams[1].name.as_str(), night.details().lanes.as_str()), ("Moles", "3-4"));
}

#[test]
fn a_nights_games_count_and_are_stored_only_there() {
    let (mut night, before) = (bowled(), typed(&league(), cell(2, 0, 0), "99"));
    let saved = count(&before, 0, &store_of(&night));
    assert_eq!(saved.season(), league().season());
    let whole = saved.resolve(&store_of(&night)).season;
    assert_eq!(
        [2, 3].map(|team| lines(&whole, 0, team)),
        ["Ed 150 ? ?, Flo 160 ? ?", "Gus 170 ? ?, vacancy"]
    );
    assert_eq!(standings(&whole).unwrap().teams[0].name, "Moles");

    night.set_total(Place { line: 0, game: 0 }, 200).unwrap();
    assert_eq!(standings(&saved.resolve(&store_of(&night)).season).unwrap().teams[0].name, "Hares");
    assert_eq!(saved.resolve(&NightStore::default()).nights[0].state, NightState::Missing);
    let typing = serde_json::from_value(json!({ "type": [cell(2, 0, 1), "1"] })).unwrap();
    assert_eq!(saved.apply(typing, &store_of(&night)), Err(EditProblem::ScoredAtLane {}.into()));
}

#[test]
fn a_night_still_counts_after_its_bowler_is_renamed_or_a_stranger_stands_in() {
    let night = bowled();
    let mut line_up = night.line_up(Some(0)).unwrap().line_up;
    line_up.bowlers[1].name = "Zed".into();
    let store = store_of(&night.with_line_up(Some(0), &line_up).unwrap());
    let rows = json!([{ "was": "Ed", "name": "Edward", "entering": 140 }]);
    let rename = json!({ "setRoster": { "team": 2, "name": "Hares", "rows": rows } });
    let whole = apply(&count(&league(), 0, &store), rename, &store).resolve(&store).season;
    assert_eq!(lines(&whole, 0, 2), "Edward 150 ? ?, Zed 160 ? ?");
    assert_eq!(whole.substitutes.last().unwrap().name, "Zed");
}

#[test]
fn a_captains_night_is_offered_to_the_weeks_in_which_its_teams_meet() {
    let series =
        |name: &str| TypedSeries { name: name.into(), handicap: 0, totals: vec![Some(150); 3] };
    let night = |names: [&str; 2]| {
        let (date, bowlers) = (Some("2026-12-25".into()), names.map(series).into());
        Night::of_totals(TypedNight { date, bowlers, ..TypedNight::default() }).unwrap()
    };
    let weeks = |night| {
        let offers = league().offers(&night, &NightStore::default()).unwrap();
        offers.iter().map(|it| it.week).collect::<Vec<_>>()
    };
    assert_eq!(weeks(bowled()), [0, 3]);
    assert_eq!(weeks(night(["ana", "Bo"]))[..3], [1, 2, 0]);
    assert_eq!(weeks(night(["Ana", "Cy"])), [0; 0]);

    let store = store_of(&bowled());
    let moved = count(&count(&league(), 0, &store), 3, &store).resolve(&store).nights;
    assert_eq!(moved.iter().map(|it| it.week).collect::<Vec<_>>(), [3, 3]);
}

#[test]
fn a_newer_file_takes_over_from_a_captains_night_once_it_has_that_match() {
    let store = store_of(&bowled());
    let captains = count(&league(), 0, &store);
    let after = |file: &SavedSeason| {
        let Resolved { season, nights } =
            apply(&captains, json!({ "replace": file.season() }), &store).resolve(&store);
        (lines(&season, 0, 0), lines(&season, 0, 2), nights.len())
    };
    let others = typed(&league(), cell(0, 0, 0), "99");
    assert_eq!(
        after(&others),
        ("Ana 99 ? ?, Bo ? ? ?".into(), "Ed 150 ? ?, Flo 160 ? ?".into(), 2)
    );

    let entered = SavedSeason::new(captains.resolve(&store).season).unwrap();
    assert_eq!(after(&entered), (String::new(), "Ed 150 ? ?, Flo 160 ? ?".into(), 0));
    let paired_again =
        apply(&league(), json!({ "swapTeams": { "week": 0, "teams": [1, 3] } }), &store);
    assert_eq!(after(&paired_again), (String::new(), String::new(), 0));
}
