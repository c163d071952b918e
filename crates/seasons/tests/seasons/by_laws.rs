use nights::night::Night;

use super::*;

fn with_rules(saved: &SavedSeason, changed: Value) -> SavedSeason {
    let mut rules = serde_json::to_value(saved.season().rules).unwrap();
    rules.as_object_mut().unwrap().extend(changed.as_object().unwrap().clone());
    after(saved, json!({ "setRules": { "name": "", "rules": rules } }))
}

fn reassembled(saved: &SavedSeason) -> SavedSeason {
    let (again, clashes) =
        SavedSeason::from_fields(&saved.fields(), &|name| vec![name.into()]).unwrap();
    assert!(clashes.is_empty());
    again
}

#[test]
fn every_by_law_and_fact_is_stored() {
    let rules = json!({
        "handicap": { "base": 160, "percent": 80, "max": 5, "negative": true }, "teamHandicap": { "percent": 50 },
        "points": { "game": 1, "series": 1, "pinsForPoint": 50 }, "absentPercent": 90, "maxDrop": 0,
        "tieBreak": "scratch-pins", "awardGames": 0, "oneAwardEach": true, "legalLineUp": 0,
    });
    let mut saved = with_rules(&league(), rules);
    let ana = json!({ "was": "Ana", "name": "Ana", "entering": 150, "division": "Women", "carried": { "games": 3, "pins": 400 } });
    for command in [
        json!({ "setRoster": { "team": 0, "name": "Owls", "rows": [ana], "carried": { "won": 2.5 } } }),
        json!({ "setHandicap": [cell(0, 0, 0), 0] }),
        json!({ "setHandicap": [cell(3, 1, 0), -4] }),
        json!({ "setRollOff": { "half": 1, "winner": 2 } }),
        json!({ "setRollOff": { "half": null, "winner": 1 } }),
    ] {
        let next = after(&saved, command);
        assert_ne!(next, saved);
        saved = next;
    }
    assert_eq!(reassembled(&saved), saved);
}

#[test]
fn a_roll_off_has_one_winner() {
    let set = |saved: &SavedSeason, half: Value, winner: Value| {
        after(saved, json!({ "setRollOff": { "half": half, "winner": winner } }))
    };
    let saved =
        set(&set(&set(&league(), json!(1), json!(0)), json!(2), json!(0)), json!(1), json!(1));
    let won: Vec<_> = saved.season().teams.iter().map(|team| &team.won_roll_offs[..]).collect();
    assert_eq!(won, [&[2][..], &[1], &[], &[]]);
    assert_eq!(set(&set(&league(), Value::Null, json!(0)), Value::Null, Value::Null), league());
}

#[test]
fn the_lane_has_the_sheets_handicaps_and_one_set_by_hand_outlasts_it() {
    let rules = json!({ "handicap": { "base": 155, "percent": 100, "negative": true } });
    let saved = after(&with_rules(&league(), rules), json!({ "setHandicap": [cell(0, 0, 0), 33] }));
    let mut store = NightStore::default();
    let mut night: Night = saved.night_for(0, 0, "Vacancy", &store).unwrap();
    let bowlers = night.line_up(Some(0)).unwrap().line_up.bowlers;
    assert_eq!(bowlers.iter().map(|bowler| bowler.handicap).collect::<Vec<_>>(), [33, -5, -15, 0]);

    night.set_total(nights::night::Place { game: 0, line: 0 }, 140).unwrap();
    store.put("n", Some(&night));
    let count =
        serde_json::from_value(json!({ "countNight": { "week": 0, "night": "n" } })).unwrap();
    let season = reassembled(&saved.apply(count, &store).unwrap()).resolve(&store).season;
    assert_eq!(lines(&season, 0, 0), "Ana 140 ? ?, Bo ? ? ?");
    assert_eq!(season.weeks[0].matches[0].sides.0.lines[0].handicap, Some(33));
}

#[test]
fn examples_come_from_the_leagues_own_averages() {
    let rules = json!({
        "handicap": { "base": 160, "percent": 90, "max": 50, "negative": true }, "teamHandicap": { "percent": 50 },
        "points": { "game": 1, "series": 1, "pinsForPoint": 50 }, "absentPercent": 90, "maxDrop": 10,
    });
    let shown = with_rules(&league(), rules).examples(&NightStore::default()).unwrap();
    assert_eq!((shown.lowest.name.as_str(), shown.lowest.handicap), ("Ivy", 50));
    let best = shown.highest;
    assert_eq!(
        (best.name.as_str(), best.handicap, best.absent_score, best.least_average),
        ("Cy", -9, 153, 160)
    );
    let worst = shown.weakest;
    assert_eq!(
        (worst.name.as_str(), worst.average, worst.target, shown.team_handicap),
        ("Moles", 240, 220, 40)
    );
    assert_eq!((worst.series, f64::from(worst.pin_points)), (936, 18.0));
}
