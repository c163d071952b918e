//! Everyone meets once before anyone meets again, however the season began.

use std::collections::BTreeSet;

use pins_and_paws::league::season::Week;
use pins_and_paws::league::weekly_sheet;
use seasons::{SavedSeason, SeasonPlan};
use serde_json::json;

use super::{after, league, plan, typed};

fn meetings(weeks: &[Week]) -> BTreeSet<BTreeSet<usize>> {
    let matches = weeks.iter().flat_map(|week| &week.matches);
    matches.map(|fixture| fixture.sides().map(|side| side.team).collect()).collect()
}

fn league_of(teams: usize, weeks: usize) -> SavedSeason {
    let rosters: String = (0..teams).map(|team| format!("T{team}: B{team}\n")).collect();
    SeasonPlan { weeks: Some(weeks), ..plan(&rosters) }.season().unwrap()
}

#[test]
fn weeks_that_follow_a_leagues_own_complete_its_round() {
    for teams in (4..=12_usize).chain([16]) {
        let round = teams.next_multiple_of(2) - 1;
        for own in 1..=round / 2 {
            let mut saved = league_of(teams, own);
            for week in 0..own {
                saved = after(&saved, json!({ "swapTeams": { "week": week, "teams": [1, 2] } }));
            }
            for _ in own..round {
                saved = after(&saved, json!({ "addWeek": {} }));
            }
            let met = meetings(&saved.season().weeks).len();
            assert_eq!(met, round * teams.div_ceil(2), "{teams} teams after {own} weeks");
        }
    }
}

#[test]
fn a_week_that_is_removed_is_made_up_by_the_next_that_is_added() {
    let saved = league_of(6, 10);
    let changed = after(&after(&saved, json!({ "removeWeek": 2 })), json!({ "addWeek": {} }));
    assert_eq!(meetings(&changed.season().weeks[9..]), meetings(&saved.season().weeks[2..3]));
}

#[test]
fn a_score_bowled_ahead_does_not_move_the_sheet_on() {
    let cell = |week, team| json!({ "week": week, "team": team, "line": 0, "game": 0 });
    let week = |saved: &SavedSeason| weekly_sheet(saved.season(), None).unwrap().week;
    let saved = typed(&typed(&league(), cell(0, 0), "150"), cell(3, 0), "a");
    assert_eq!(week(&saved), 1);
    // Once all have bowled it, the weeks before were postponed.
    let saved = (1..3).fold(saved, |saved, team| typed(&saved, cell(3, team), "150"));
    assert_eq!((week(&saved), week(&typed(&saved, cell(3, 3), "150"))), (1, 4));
}
