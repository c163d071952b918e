use nights::night::{Night, Part, Place, TypedNight, TypedSeries};
use pins_and_paws::league::standings;
use seasons::{EditProblem, NightState, NightStore, SavedSeason};
use serde_json::{Value, json};

use super::{cell, league, lines, plan, typed};

pub fn store_of(night: &Night) -> NightStore {
    let mut store = NightStore::default();
    store.put("night", Some(night));
    store
}

pub fn apply(saved: &SavedSeason, command: Value, store: &NightStore) -> SavedSeason {
    saved.clone().apply(serde_json::from_value(command).unwrap(), store).unwrap()
}

pub fn count(saved: &SavedSeason, week: usize, store: &NightStore) -> SavedSeason {
    apply(saved, json!({ "countNight": { "week": week, "night": "night" } }), store)
}

/// Hares against Moles, after one game.
pub fn bowled() -> Night {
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
    let bowlers = line_up.bowlers.iter().map(|bowler| {
        (bowler.name.as_str(), bowler.handicap, bowler.part, bowler.average.unwrap())
    });
    let expected = [
        ("Ed", 72, Part::Bowling, 140),
        ("Flo", 81, Part::Absent, 130),
        ("Gus", 90, Part::Bowling, 120),
        ("Vacancy 1", 90, Part::Absent, 120),
    ];
    assert_eq!(bowlers.collect::<Vec<_>>(), expected);
    assert!(
        night.view(0).unwrap().lines.iter().map(|line| line.totals.scratch).eq([0, 120, 0, 120])
    );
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
fn a_captains_link_gives_the_scores_of_their_night() {
    let whole = |night: &Night| {
        let store = store_of(night);
        (league().offers(night, &store), count(&league(), 0, &store).resolve(&store).season)
    };
    assert_eq!(whole(&bowled().for_sharing()), whole(&bowled()));
}

#[test]
fn a_seasons_names_lose_what_would_reorder_the_text_after_them() {
    let season = typed(&league(), cell(2, 0, 0), "99").season().clone();
    let marked = json!(season)
        .to_string()
        .replace("\"Ed\"", "\"Ed\u{2069}\u{202e}\"")
        .replace("Hares", "\u{202e}Hares");
    assert_eq!(SavedSeason::new(serde_json::from_str(&marked).unwrap()).unwrap().season(), &season);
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
        offers.iter().map(|offer| offer.week).collect::<Vec<_>>()
    };
    assert_eq!(weeks(bowled()), [0, 3]);
    assert_eq!(weeks(night(["ana", "Bo"]))[..3], [1, 2, 0]);
    assert_eq!(weeks(night(["Ana", "Cy"])), [0; 0]);

    let store = store_of(&bowled());
    let moved = count(&count(&league(), 0, &store), 3, &store).resolve(&store).nights;
    assert_eq!(moved.iter().map(|link| link.week).collect::<Vec<_>>(), [3, 3]);
}

#[test]
fn a_captains_night_counts_under_another_file_until_that_says_otherwise() {
    let (mut night, first_game) = (bowled(), store_of(&bowled()));
    let captains = count(&league(), 0, &first_game);
    let published = SavedSeason::new(captains.resolve(&first_game).season).unwrap();
    night.add_game().unwrap();
    night.set_total(Place { line: 0, game: 1 }, 99).unwrap();
    let store = store_of(&night);
    let hares_after = |file: &SavedSeason| {
        let replaced = apply(&captains, json!({ "replace": file.season() }), &store);
        (lines(&replaced.resolve(&store).season, 0, 2), captains.lost_to(file.season(), &store))
    };
    for file in [&league(), &published] {
        assert_eq!(hares_after(file), ("Ed 150 99 ?, Flo 160 ? ?".into(), Some(0)));
    }
    let corrected = typed(&published, cell(2, 0, 0), "151");
    assert_eq!(hares_after(&corrected), ("Ed 151 ? ?, Flo 160 ? ?".into(), Some(2)));
    let vacated = apply(&published, json!({ "setBowler": [cell(2, 0, 0), null] }), &store);
    assert_eq!(hares_after(&vacated), ("vacancy, Flo 160 ? ?".into(), Some(2)));
    let swap = json!({ "swapTeams": { "week": 0, "teams": [1, 3] } });
    assert_eq!(hares_after(&apply(&league(), swap, &store)), (String::new(), Some(4)));
}

#[test]
fn an_older_file_says_what_it_lacks_and_another_leagues_is_no_edition_of_this_one() {
    let (saved, store) = (typed(&league(), cell(0, 0, 0), "99"), NightStore::default());
    assert_eq!(saved.lost_to(league().season(), &store), Some(1));
    let points = json!({ "won": [4, 0] });
    let rule = json!({ "week": 0, "team": 0, "forfeits": [[false], [true]], "points": points });
    let ruled = apply(&saved, json!({ "rule": rule }), &store);
    let lost = [&saved, &ruled].map(|file| ruled.lost_to(file.season(), &store));
    assert_eq!(lost, [Some(2), Some(0)]);
    let strangers = plan("Zebras: Ana\nYaks: Bo\nOwls: Cy").season().unwrap();
    assert_eq!(saved.lost_to(strangers.season(), &store), None);
}

fn with_game_bowled(mut night: Night, game: usize, total: u16) -> Night {
    if game > 0 {
        night.add_game().unwrap();
    }
    let lines = night.view(game).unwrap().lines;
    for line in (0..lines.len()).filter(|&line| lines[line].card.is_some()) {
        night.set_total(Place { line, game }, total).unwrap();
    }
    night
}

fn with_games_bowled(saved: &SavedSeason, team: usize, totals: &[u16]) -> Night {
    let night = saved.night_for(0, team, "Vacancy", &NightStore::default()).unwrap();
    totals.iter().zip(0..).fold(night, |night, (&total, game)| with_game_bowled(night, game, total))
}

#[test]
fn a_baker_game_unfits_a_night_only_if_it_is_one_of_the_match() {
    for (games, state) in [(2, NightState::Unfit), (3, NightState::Counted)] {
        let night = with_games_bowled(&league(), 0, &vec![150; games]);
        let saved = count(&league(), 0, &store_of(&night));
        let mut line_up = night.line_up(None).unwrap().line_up;
        line_up.baker = true;
        let set_up = night.with_line_up(None, &line_up).unwrap();
        for later in [with_game_bowled(set_up.clone(), games, 200), set_up] {
            let resolved = saved.resolve(&store_of(&later));
            assert_eq!(resolved.nights[0].state, state);
            let is_same = resolved.season == saved.resolve(&store_of(&night)).season;
            assert_eq!(is_same, state == NightState::Counted);
        }
    }
}

#[test]
fn a_team_with_no_opponent_has_its_target_and_points_at_the_lane() {
    let rule =
        json!({ "week": 0, "team": 0, "forfeits": [[], [true, true, true]], "points": null });
    for command in [json!({ "rule": rule }), json!({ "setWithdrawn": [1, true] })] {
        let saved = apply(&league(), command, &NightStore::default());
        assert_eq!(with_games_bowled(&saved, 0, &[]).view(0).unwrap().teams[0].target, Some(290));
        let night = with_games_bowled(&saved, 0, &[145, 144, 150]);
        let written = night.written().recap().unwrap();
        for recap in [night.recap(), night.for_sharing().recap(), written] {
            assert_eq!(f64::from(recap.groups[0].team.as_ref().unwrap().overall.points), 3.0);
        }
        let store = store_of(&night);
        let teams = standings(&count(&saved, 0, &store).resolve(&store).season).unwrap().teams;
        assert_eq!((teams[0].team, f64::from(teams[0].won)), (0, 3.0));
    }
}

#[test]
fn a_leagues_night_asks_for_averages_and_says_when_it_lacks_one() {
    let night = with_games_bowled(&league(), 2, &[]);
    let form = night.line_up(Some(0)).unwrap();
    assert!(form.asks_averages && !night.view(0).unwrap().lacks_average);
    assert!(!night.clone().again().line_up(Some(0)).unwrap().asks_averages);
    let mut line_up = form.line_up;
    line_up.bowlers[0].average = None;
    assert!(night.with_line_up(Some(0), &line_up).unwrap().view(0).unwrap().lacks_average);
}
