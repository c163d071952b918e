//! A league on two devices, and in the history.

use formats::ClashKind;
use nights::history::{HistoryFilter, LeagueWeek};
use pins_and_paws::calendar::Day;
use records::{Content, Kind};
use seasons::{NightStore, SavedSeason, SeasonPlan};
use serde_json::{Value, json};

use crate::device::Device;
use crate::import::{read, rows};
use crate::{fixture, json_fixture, night};

const ID: &str = "league";
const ROSTERS: &str = "Owls: Ana 150, Bo 160\nFoxes: Cy 170, Di 140\nSubs: Sam 100";

/// Owls meet Foxes in each of three weeks.
fn league_from(first_date: &str) -> Device {
    let first_date = Day::parse(first_date);
    let plan =
        SeasonPlan { rosters: ROSTERS.into(), weeks: Some(3), first_date, ..SeasonPlan::default() };
    Device::holding(ID, Content::Season(plan.season().unwrap().into()))
}

pub fn league() -> Device {
    league_from("2024-02-01")
}

fn cell([week, team, line, game]: [usize; 4]) -> Value {
    json!({ "week": week, "team": team, "line": line, "game": game })
}

/// Each row has a bowler's name until now, their new one, and their average.
fn owls(name: &str, rows: &[(Option<&str>, &str, u16)]) -> Value {
    let row = |(was, name, entering): &_| json!({ "was": was, "name": name, "entering": entering });
    json!({ "setRoster": { "team": 0, "name": name, "rows": rows.iter().map(row).collect::<Vec<_>>() } })
}

const ANA: (Option<&str>, &str, u16) = (Some("Ana"), "Ana", 150);
const BO: (Option<&str>, &str, u16) = (Some("Bo"), "Bo", 160);

impl Device {
    pub fn season(&self) -> SavedSeason {
        let id = &self.store.all(Kind::Season)[0].id;
        let Some(Content::Season(saved)) = self.store.live(id) else { panic!("No league opens.") };
        *saved
    }

    /// `before` is what the user was looking at.
    fn run_on(&mut self, before: SavedSeason, command: Value) {
        let id = self.store.all(Kind::Season)[0].id.clone();
        let command = serde_json::from_value(command).unwrap();
        let after = before.clone().apply(command, &NightStore::default()).unwrap();
        let [before, after] = [before, after].map(|saved| Content::Season(saved.into()));
        self.change(|edit| edit.save(&id, Some(&before), &after));
    }

    fn run(&mut self, command: Value) {
        self.run_on(self.season(), command);
    }

    /// Scores along a line, from the cell of a week, a team, a line and a game.
    pub fn type_in(&mut self, [week, team, line, game]: [usize; 4], scores: &str) {
        for (game, score) in (game..).zip(scores.split(' ')) {
            self.run(json!({ "type": [cell([week, team, line, game]), score] }));
        }
    }

    fn owls(&self) -> String {
        let saved = self.season();
        let team = &saved.season().teams[0];
        let members = team
            .bowlers
            .iter()
            .map(|member| format!("{} {}", member.name, member.entering.unwrap()));
        format!("{}: {}", team.name, members.collect::<Vec<_>>().join(", "))
    }
}

#[test]
fn only_the_score_that_two_devices_corrected_is_in_question() {
    let mut phone = league();
    phone.type_in([0, 0, 0, 0], "150");
    let mut laptop = phone.twin();
    phone.type_in([0, 0, 0, 0], "151 300");
    laptop.type_in([0, 0, 0, 0], "152");
    laptop.type_in([1, 1, 0, 0], "170 180 190");
    phone.meet(&mut laptop);
    assert_eq!(phone.conflicts(), json!([[152, 151]]));
    assert_eq!(phone.series(), ["Ana 02-01 152 300", "Cy 02-08 170 180 190"]);

    let conflict = phone.store.conflicts().remove(0);
    assert_eq!(
        json!(conflict.subject),
        json!({ "scores": 0, "name": "score", "week": 0, "game": 0, "team": "Owls", "bowler": "Ana" })
    );
    phone.change(|edit| edit.settle(ID, &conflict.field, json!(151)));
    phone.meet(&mut laptop);
    laptop.assert_no_conflict();
    assert_eq!(laptop.series()[0], "Ana 02-01 151 300");
}

/// Where one device has run a command, and another has done something else.
fn merged(command: Value, other: impl FnOnce(&mut Device)) -> Device {
    let mut phone = league();
    let mut laptop = phone.twin();
    phone.run(command);
    other(&mut laptop);
    phone.meet(&mut laptop);
    phone.assert_no_conflict();
    phone
}

#[test]
fn a_rename_merges_with_a_score() {
    let rename = owls("Owls", &[(Some("Ana"), "Anita", 150), BO]);
    let both = merged(rename, |laptop| laptop.type_in([0, 0, 0, 0], "200"));
    assert_eq!(both.series(), ["Anita 02-01 200"]);
    assert_eq!(both.owls(), "Owls: Anita 150, Bo 160");
}

#[test]
fn removing_an_empty_week_merges_with_a_score_in_another() {
    let both = merged(json!({ "removeWeek": 1 }), |laptop| laptop.type_in([2, 0, 0, 0], "200"));
    assert_eq!(both.season().season().weeks.len(), 2);
    assert_eq!(both.series(), ["Ana 02-15 200"]);
}

#[test]
fn each_device_may_add_a_bowler_to_one_team() {
    let with = |name| owls("Owls", &[ANA, BO, (None, name, 120)]);
    let both = merged(with("Ed"), |laptop| laptop.run(with("Flo")));
    assert_eq!(both.owls(), "Owls: Ana 150, Bo 160, Ed 120, Flo 120");
}

#[test]
fn a_score_that_was_moved_stays_moved_however_long_the_other_device_works() {
    let mut phone = league();
    phone.type_in([0, 0, 0, 0], "200");
    let mut laptop = phone.twin();
    phone.type_in([0, 0, 0, 0], "");
    phone.type_in([0, 0, 1, 0], "200");
    for page in 0..9 {
        laptop.reload();
        laptop.type_in([page / 3, 1, 0, page % 3], &(100 + page).to_string());
    }
    phone.meet(&mut laptop);
    phone.assert_no_conflict();
    assert_eq!(
        phone.series(),
        ["Bo 02-01 200", "Cy 02-01 100 101 102", "Cy 02-08 103 104 105", "Cy 02-15 106 107 108"]
    );
}

#[test]
fn a_roster_dialog_that_was_left_open_writes_only_what_it_changed() {
    let mut device = league();
    let shown = device.season();
    device.run(owls("Eagles", &[(Some("Ana"), "Ana", 155), BO, (None, "Ed", 120)]));
    device.reload();
    device.run_on(shown.clone(), owls("Owls", &[ANA, (Some("Bo"), "Bo", 165)]));
    assert_eq!(device.owls(), "Eagles: Ana 155, Bo 165, Ed 120");
    device.assert_no_conflict();

    device.run_on(shown, owls("Owls", &[(Some("Ana"), "Ana", 158), BO]));
    assert_eq!(device.conflicts(), json!([[158, 155]]));
}

#[test]
fn a_bowler_with_scores_for_two_teams_is_a_clash_in_which_nothing_is_dropped() {
    for (dropped, left) in [(0, "Sam 02-01 202"), (1, "Sam 02-01 201")] {
        let mut phone = league();
        let mut laptop = phone.twin();
        for (team, device) in [&mut phone, &mut laptop].into_iter().enumerate() {
            device.run(json!({ "setBowler": [cell([0, team, 0, 0]), "Sam"] }));
            device.type_in([0, team, 0, 0], &(201 + team).to_string());
        }
        phone.meet(&mut laptop);
        let [clash] = phone.store.conflicts().try_into().unwrap();
        assert_eq!(clash.clash, Some(ClashKind::BowlsTwice));
        assert_eq!(
            json!(clash.subject),
            json!({ "scores": 1, "name": "lines", "week": 0, "game": null, "team": "Foxes", "bowler": "Sam" })
        );
        assert_eq!(phone.series(), ["Sam 02-01 201"]);

        if dropped == 0 {
            phone.type_in([0, 0, 0, 0], "");
        } else {
            phone.change(|edit| edit.settle(ID, &clash.field, Value::Null));
        }
        assert_eq!(phone.series(), [left]);
        phone.assert_no_conflict();
    }
}

#[test]
fn a_bowler_keeps_their_id_through_changes_to_the_roster() {
    let id_of = |device: &Device, name: &str| {
        let members = device.season().ids().members.clone();
        members.into_iter().find(|[_, known]| known == name).unwrap()[0].clone()
    };
    let mut device = league();
    let id = id_of(&device, "Bo");
    device.run(owls("Owls", &[(Some("Bo"), "Robert", 160), (None, "Bo", 120)]));
    assert_eq!(id_of(&device, "Robert"), id);
    assert_ne!(id_of(&device, "Bo"), id);
}

#[test]
fn typed_scores_are_in_the_history_until_their_league_is_deleted() {
    let mut device = league();
    device.type_in([1, 0, 0, 0], "150 160 170");
    assert_eq!(device.series(), ["Ana 02-08 150 160 170"]);
    let listed = device.history().list(&HistoryFilter::default(), 1).nights.remove(0);
    assert_eq!(listed.league, Some(LeagueWeek { season: ID.into(), week: Some(1) }));
    device.change(|edit| edit.delete(ID));
    assert!(device.series().is_empty());
}

#[test]
fn typed_scores_count_once_when_the_bowler_has_them_too() {
    for (own, expected) in [
        ("Ana 02-01 150 150 170", &["Ana 02-01 150 150 170"][..]),
        ("Ana 02-01 150 155 170", &["Ana 02-01 150 155 170"]),
        ("Ana 02-01 150 150", &["Ana 02-01 150 150", "Ana 02-01 ? ? 170"]),
        ("Ana 02-01 150", &["Ana 02-01 150", "Ana 02-01 ? 150 170"]),
        ("Ana 02-01 150 99 98", &["Ana 02-01 150 150 170", "Ana 02-01 150 99 98"]),
        ("Ana 02-02 150 150 170", &["Ana 02-01 150 150 170", "Ana 02-02 150 150 170"]),
    ] {
        for mut device in [Device::holding("lane", night(&[own])), Device::with(&rows(&[own]))] {
            device.restore(&league().backup());
            device.type_in([0, 0, 0, 0], "150 150 170");
            assert_eq!(device.series(), expected);
        }
    }
}

#[test]
fn typed_scores_are_not_imported_again() {
    let mut device = league();
    device.type_in([0, 0, 0, 0], "150 160 170");
    let series = ["Ana 02-01 150 160 170", "Ana 02-03 99"];
    assert_eq!(device.import(&rows(&series)), [1, 0, 3]);
    assert_eq!((device.game_count(), device.series()), (1, series.map(String::from).into()));
}

#[test]
fn a_league_with_no_dates_counts_once_and_is_known_in_its_export() {
    let mut device = league_from("");
    device.type_in([0, 0, 0, 0], "150 160 170");
    device.type_in([1, 0, 0, 0], "180 190 200");
    device.put("dated", night(&["Ana 02-01 150 160 170"]));
    device.put("undated", night(&["Ana ? 101 102"]));
    assert_eq!(device.series(), ["Ana 02-01 150 160 170", "Ana ? 101 102", "Ana ? 180 190 200"]);
    assert_eq!(device.import(&read(&device.export())), [0, 0, 8]);
}

#[test]
fn a_saved_season_of_version_2_opens_whole() {
    let content = Content::open(Kind::Season, &fixture("saved-season-v2.json")).unwrap();
    let device = Device::holding(ID, content);
    assert_eq!(json!(device.season()), json_fixture("saved-season-v2.json"));
    assert_eq!(device.series(), ["Anita 02-15 150 ? 170"]);
}
