//! What a secretary changes in mid-season, and takes back.

use pins_and_paws::calendar::Day;
use pins_and_paws::league::season::{Match, SeasonRules};
use pins_and_paws::league::weekly_sheet;
use seasons::{NightStore, SavedSeason, SeasonPlan};
use serde_json::{Value, json};

use super::planning::dates;
use super::{ROSTERS, after, cell, league, lines, plan, typed};

fn set_week(saved: &SavedSeason, week: usize, date: &str, position_round: bool) -> SavedSeason {
    let form =
        json!({ "week": week, "date": date, "positionRound": position_round, "startsHalf": false });
    after(saved, json!({ "setWeek": form }))
}

fn in_week(week: usize, mut cell: Value) -> Value {
    cell["week"] = week.into();
    cell
}

fn with_first_week_bowled(saved: &SavedSeason) -> SavedSeason {
    let rows = "150 150 150\n150 150 150\n160 160 160\n160 160 160\n99 99 99\n99 99 99\n99 99 99";
    after(saved, json!({ "paste": [cell(0, 0, 0), rows] }))
}

fn meetings(saved: &SavedSeason, week: usize) -> Vec<Vec<usize>> {
    let teams = |fixture: &Match| fixture.sides().map(|side| side.team).collect();
    saved.season().weeks[week].matches.iter().map(teams).collect()
}

#[test]
fn a_holiday_leaves_a_week_that_was_moved_where_it_is() {
    for moved in ["2027-03-11", "2027-01-09", "2027-01-28"] {
        let saved = after(&set_week(&league(), 3, moved, false), json!({ "skipDate": 1 }));
        let last = if moved == "2027-01-28" { "02-04" } else { "01-28" };
        assert_eq!(dates(&saved), ["12-17", "12-31", "01-14", &moved[5..], "01-21", last]);
    }
}

fn thursdays(rosters: &str, weeks: usize) -> SavedSeason {
    let first_date = Day::parse("2027-01-07");
    SeasonPlan { weeks: Some(weeks), first_date, ..plan(rosters) }.season().unwrap()
}

fn with_dates(weeks: usize, moves: &[(usize, &str)]) -> SavedSeason {
    moves.iter().fold(thursdays(ROSTERS, weeks), |saved, (week, date)| {
        set_week(&saved, *week, &format!("2027-{date}"), false)
    })
}

#[test]
fn a_holiday_sends_no_week_to_the_date_of_one_that_was_put_off() {
    let skip_fifth = |saved| dates(&after(&saved, json!({ "skipDate": 4 })))[4..].join(" ");
    assert_eq!(skip_fifth(with_dates(7, &[(6, "03-11")])), "02-11 02-18 03-11");
    let in_april = [(5, "04-08"), (6, "04-15")];
    assert_eq!(skip_fifth(with_dates(7, &in_april)), "02-11 04-08 04-15");
    assert_eq!(skip_fifth(with_dates(8, &in_april)), "02-11 04-08 04-15 02-25");
}

#[test]
fn a_holiday_keeps_a_long_break_and_a_leagues_own_interval() {
    let skip_second = |saved| dates(&after(&saved, json!({ "skipDate": 1 }))).join(" ");
    let with_break = with_dates(5, &[(2, "02-04"), (3, "02-11"), (4, "02-18")]);
    assert_eq!(skip_second(with_break), "01-07 02-04 02-11 02-18 02-25");
    let fortnightly = with_dates(4, &[(1, "01-21"), (2, "02-04"), (3, "02-18")]);
    assert_eq!(skip_second(fortnightly), "01-07 02-04 02-18 03-04");
}

#[test]
fn bringing_a_team_back_undoes_its_withdrawal() {
    for teams in 4..=7 {
        let rosters: String = (0..teams).map(|team| format!("T{team}: B{team}\n")).collect();
        let saved = set_week(&thursdays(&rosters, 8), 0, "2027-04-01", false);
        let bowled = (0..teams)
            .fold(saved, |saved, team| typed(&saved, in_week(1, cell(team, 0, 0)), "150"));
        let exchanged = after(&bowled, json!({ "swapTeams": { "week": 4, "teams": [0, 3] } }));
        let bowled_ahead = typed(&bowled, in_week(5, cell(0, 0, 0)), "150");
        let set = |saved: SavedSeason, team: usize, withdrawn: bool| {
            after(&saved, json!({ "setWithdrawn": [team, withdrawn] }))
        };
        for saved in [&bowled, &exchanged, &bowled_ahead] {
            assert_eq!(&set(set(saved.clone(), 1, true), 1, false), saved, "{teams} teams");
        }
        let both_gone = set(set(bowled.clone(), 1, true), 2, true);
        assert_eq!(set(set(both_gone, 1, false), 2, false), bowled, "{teams} teams");
    }
}

#[test]
fn a_week_that_is_added_or_put_off_again_takes_a_free_day() {
    let saved = set_week(&league(), 1, "2027-01-28", false);
    assert_eq!(dates(&after(&saved, json!({ "addWeek": {} })))[6], "02-04");
    let saved = after(&saved, json!({ "skipDate": 1 }));
    assert_eq!(dates(&saved), ["12-17", "02-04", "12-31", "01-07", "01-14", "01-21"]);
}

#[test]
fn a_team_withdraws_in_one_step_and_its_opponents_have_byes() {
    let saved = SeasonPlan { position_rounds: true, ..plan(ROSTERS) }.season().unwrap();
    let rule = json!({ "week": 2, "team": 0, "forfeits": [[true, true, true], [true, true, true]], "points": null });
    let saved = after(&with_first_week_bowled(&saved), json!({ "rule": rule }));
    let withdrawn = after(&saved, json!({ "setWithdrawn": [0, true] }));
    assert_eq!(withdrawn.season().weeks[0], saved.season().weeks[0]);

    let longer = (0..3).fold(withdrawn.clone(), |saved, _| after(&saved, json!({ "addWeek": {} })));
    let mut byes = [0; 4];
    for week in (1..10).filter(|&week| week != 6) {
        let meetings = meetings(&longer, week);
        assert_eq!((meetings.concat().len(), meetings.concat().contains(&0)), (3, false));
        meetings.iter().filter(|teams| teams.len() == 1).for_each(|bye| byes[bye[0]] += 1);
    }
    assert!(byes[1..].iter().all(|byes| (2..=3).contains(byes)), "{byes:?}");
    let round = withdrawn.grid(6, &NightStore::default()).unwrap().sheet.weeks.swap_remove(6);
    assert!(round.matches.iter().flat_map(|outcome| &outcome.sides).all(|side| side.team != 0));
    assert_eq!(weekly_sheet(withdrawn.season(), None).unwrap().week, 1);

    let back = after(&withdrawn, json!({ "setWithdrawn": [0, false] }));
    assert_eq!(meetings(&back, 1), meetings(&saved, 1));
}

#[test]
fn a_bowler_who_was_picked_for_another_team_by_mistake_goes_back() {
    for before in [league(), typed(&league(), cell(1, 1, 0), "150")] {
        let mistaken = after(&before, json!({ "substitute": [cell(0, 0, 0), "Cy"] }));
        assert_eq!(after(&mistaken, json!({ "substitute": [cell(0, 0, 0), "Ana"] })), before);
        let mistaken = after(&before, json!({ "substitute": [cell(0, 0, 1), "Cy"] }));
        assert_eq!(after(&mistaken, json!({ "removeLine": cell(0, 1, 0) })), before);
    }
}

#[test]
fn removing_a_line_never_leaves_a_team_short() {
    let saved = typed(&league(), cell(0, 0, 0), "150");
    let saved = after(&saved, json!({ "substitute": [cell(0, 0, 1), "Ivy"] }));
    let saved = typed(&saved, cell(0, 1, 1), "160");
    for (command, expected) in [
        (json!({ "removeLine": cell(0, 1, 0) }), "Ana 150 160 ?, Bo ? ? ?"),
        (json!({ "setBowler": [cell(0, 1, 0), null] }), "Ana 150 160 ?, Bo ? ? ?"),
        (json!({ "removeLine": cell(0, 0, 0) }), "Ivy ? 160 ?, Bo ? ? ?"),
        (json!({ "removeLine": cell(0, 2, 0) }), "Ana 150 - -, Ivy - 160 ?, vacancy"),
    ] {
        assert_eq!(lines(after(&saved, command).season(), 0, 0), expected);
    }
}

#[test]
fn a_position_round_or_a_new_team_keeps_what_was_entered_for_later_weeks() {
    let line_up = after(&league(), json!({ "substitute": [in_week(4, cell(0, 0, 0)), "Ivy"] }));
    let exchange = after(&league(), json!({ "swapTeams": { "week": 4, "teams": [0, 1] } }));
    for saved in [&line_up, &exchange] {
        let with_round = set_week(saved, 2, "2026-12-31", true);
        assert_eq!(with_round.season().weeks[3..], saved.season().weeks[3..]);
    }
    assert_eq!(meetings(&set_week(&league(), 2, "2026-12-31", true), 3), meetings(&league(), 2));

    let saved = typed(&line_up, in_week(5, cell(0, 0, 0)), "a");
    let grown = after(&saved, json!({ "setRoster": { "team": 4, "name": "Newts", "rows": [] } }));
    assert_eq!(meetings(&grown, 0).len(), 3);
    let kept = [4, 5].map(|week| lines(grown.season(), week, 0));
    assert_eq!(kept, ["Ivy ? ? ?, Bo ? ? ?", "Ana a ? ?, Bo ? ? ?"]);
}

#[test]
fn a_rule_says_how_many_results_it_would_change() {
    let saved = with_first_week_bowled(&league());
    let changed = |change: fn(&mut SeasonRules)| {
        let mut rules = saved.season().rules;
        change(&mut rules);
        let command = serde_json::from_value(json!({ "setRules": { "name": "", "rules": rules } }));
        saved.results_changed_by(command.unwrap(), &NightStore::default()).unwrap()
    };
    assert_eq!(changed(|rules| rules.first_lane = Some(9)), 0);
    assert_eq!(changed(|rules| (rules.vacancy, rules.handicap) = (0, None)), 1);
    assert_eq!(changed(|rules| rules.points.game = 2.into()), 2);
}

#[test]
fn one_game_can_be_forfeited_alone() {
    let rule =
        json!({ "week": 0, "team": 0, "forfeits": [[false, true, false], []], "points": null });
    let saved = after(&with_first_week_bowled(&league()), json!({ "rule": rule }));
    let owls = &saved.season().weeks[0].matches[0].sides.0;
    assert_eq!((owls.forfeit, &owls.forfeited_games[..]), (false, &[2][..]));
}

#[test]
fn the_reason_for_points_set_by_hand_is_never_published_and_never_lost() {
    let points = json!({ "won": [4, 0], "note": "Dues unpaid" });
    let saved = after(
        &league(),
        json!({ "rule": { "week": 0, "team": 0, "forfeits": [], "points": points } }),
    );
    let file = saved.published(&NightStore::default()).season;
    assert!(!json!(file).to_string().contains("Dues"));
    assert_eq!(after(&saved, json!({ "replace": file })), saved);
}
