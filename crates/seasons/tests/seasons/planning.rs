use pins_and_paws::league::standings;
use seasons::{EditProblem, SavedSeason, SeasonPlan};
use serde_json::json;

use super::{ROSTERS, after, attempt, cell, league, lines, plan, typed};

pub fn dates(saved: &SavedSeason) -> Vec<&str> {
    saved.season().weeks.iter().map(|week| &week.date.as_ref().unwrap()[5..]).collect()
}

#[test]
fn rosters_are_read_in_the_ways_that_people_write_them() {
    let expected = plan("Team 1: Ana Lee 150, Player 2\nFoxes: Cy 170").season().unwrap();
    assert_eq!(expected.season().teams[0].bowlers[1].name, "Player 2");
    for text in [
        "Team 1\nAna Lee 150\nPlayer 2\n\nFoxes\nCy, 170\n",
        "Team 1:\n Ana Lee (150)\n Player 2\nFoxes:\n Cy ۱۷۰",
        "Team\tBowler\tAverage\r\nTeam 1\tAna Lee\t150.6\r\n\tPlayer 2\t\r\nFoxes\tCy\t170",
        "Team 1,Ana Lee,150\nFoxes,Cy,170\nteam 1,Player 2,0",
        "Team 1\tAna Lee\t150\tPlayer 2\nFoxes\tCy\t170\tVacant",
    ] {
        assert_eq!(plan(text).season().as_ref(), Ok(&expected), "{text}");
    }
    for text in [
        "Owls: Ana",
        "Owls: Ana\nFoxes: ANA",
        "Owls: Ana, 150, 30\nFoxes: Cy",
        "Owls: Ana 301\nFoxes: Cy",
    ] {
        assert!(plan(text).season().is_err(), "{text}");
    }
}

#[test]
fn the_defaults_give_two_rounds_a_week_apart() {
    assert_eq!(dates(&league()), ["12-17", "12-24", "12-31", "01-07", "01-14", "01-21"]);
    assert_eq!(league().season().substitutes[0].name, "Ivy");

    let split =
        SeasonPlan { halves: true, position_rounds: true, ..plan(ROSTERS) }.season().unwrap();
    let (weeks, plain) = (&split.season().weeks, league());
    let kinds: Vec<_> = weeks.iter().map(|week| (week.position_round, week.starts_half)).collect();
    assert_eq!(
        (kinds.len(), kinds[3], kinds[4], kinds[7]),
        (8, (true, false), (false, true), (true, false))
    );
    assert_eq!(weeks[4].matches, plain.season().weeks[3].matches);
}

#[test]
fn a_skipped_date_moves_later_weeks_and_keeps_later_holidays_free() {
    let saved = after(&league(), json!({ "skipDate": 2 }));
    let saved = after(&saved, json!({ "skipDate": 1 }));
    assert_eq!(dates(&saved), ["12-17", "01-07", "01-14", "01-21", "01-28", "02-04"]);
    let saved = after(&after(&saved, json!({ "addWeek": {} })), json!({ "removeWeek": 0 }));
    assert_eq!(dates(&saved), ["01-07", "01-14", "01-21", "01-28", "02-04", "02-11"]);
}

#[test]
fn what_has_been_bowled_is_never_removed() {
    let saved = typed(&league(), cell(0, 0, 0), "150");
    let round = json!({ "setWeek": { "week": 0, "date": null, "positionRound": true, "startsHalf": false } });
    for command in [json!({ "removeWeek": 0 }), round] {
        assert_eq!(attempt(&saved, command), Err(EditProblem::WeekHasBegun {}.into()));
    }
    assert!(attempt(&saved, json!({ "removeTeam": 0 })).is_err());
    let mut rules = saved.season().rules;
    rules.games = 2;
    assert!(attempt(&saved, json!({ "setRules": { "name": "", "rules": rules } })).is_err());
    assert_eq!(
        after(&league(), json!({ "removeTeam": 0 })).season().weeks[0].matches[1].sides().count(),
        1
    );
}

#[test]
fn a_roster_changes_in_mid_season_and_earlier_weeks_stand() {
    let saved = typed(&typed(&league(), cell(0, 0, 0), "150"), cell(0, 1, 0), "160");
    let rows = json!([{ "was": "Ana", "name": "Anna", "entering": 150 }, { "was": null, "name": "ivy", "entering": null }]);
    let saved = after(&saved, json!({ "setRoster": { "team": 0, "name": "Owls", "rows": rows } }));
    assert_eq!(lines(saved.season(), 0, 0), "Anna 150 ? ?, Bo 160 ? ?");
    assert_eq!(saved.season().teams[0].bowlers[1].entering, Some(100));
    let bo = standings(saved.season()).unwrap().bowlers.pop().unwrap();
    assert_eq!((bo.name.as_str(), bo.team, bo.pins), ("Bo", None, 160));

    let emptied = attempt(&saved, json!({ "setRoster": { "team": null, "name": "", "rows": [] } }));
    assert_eq!(emptied, Err(EditProblem::HasBowled { name: "Bo".into() }.into()));
    let grown = after(&saved, json!({ "setRoster": { "team": 4, "name": "Newts", "rows": [] } }));
    assert_eq!(grown.season().weeks[0], saved.season().weeks[0]);
    assert_eq!(grown.season().weeks[1].matches.len(), 3);
}

#[test]
fn teams_change_places_with_their_scores() {
    let saved = typed(&league(), cell(1, 0, 0), "150");
    let saved = after(&saved, json!({ "swapTeams": { "week": 0, "teams": [1, 2] } }));
    let teams = saved.season().weeks[0]
        .matches
        .iter()
        .flat_map(|fixture| fixture.sides())
        .map(|side| side.team);
    assert_eq!(teams.collect::<Vec<_>>(), [0, 2, 1, 3]);
    assert_eq!(lines(saved.season(), 0, 1), "Cy 150 ? ?, Di ? ? ?");
}
