//! Nights, matches and puzzles on two devices.

use matches::command::MatchCommand;
use matches::puzzles::PuzzleProgress;
use nights::night::NightDetails;
use pins_and_paws::calendar::Day;
use records::{Content, Kind, PUZZLES};
use serde_json::json;

use crate::device::Device;
use crate::{at, json_fixture, night};

const YEAR_MS: u64 = 365 * 24 * 3_600_000;

pub fn puzzles(solved: &[usize], last_day: &str, days: u32) -> Content {
    let run = Day::parse(last_day).map(|day| (day, days));
    Content::Puzzles(PuzzleProgress { solved: solved.into(), run, beaten: Vec::new() })
}

#[test]
fn only_the_game_that_two_devices_corrected_is_in_question() {
    let mut phone = Device::holding("a", night(&["Ana 02-01 150 160", "Bo 02-01 170 180"]));
    let mut laptop = phone.twin();
    phone.correct(150, 151);
    phone.correct(160, 300);
    laptop.correct(150, 152);
    laptop.correct(180, 181);
    assert_eq!(phone.restore(&laptop.backup()).conflicts, 1);
    assert_eq!(phone.conflicts(), json!([[152, 151]]));
    assert_eq!(phone.series(), ["Ana 02-01 152 300", "Bo 02-01 170 181"]);
}

#[test]
fn two_devices_may_each_set_some_of_a_nights_details() {
    let details = |texts: [&str; 4]| {
        let [centre, lanes, oil, note] = texts.map(String::from);
        NightDetails { centre, lanes, oil, note }
    };
    let mut phone = Device::holding("a", night(&["Ana 02-01 150"]));
    let mut laptop = phone.twin();
    phone.edit(150, |night, _| night.set_details(&details(["Star", "", "Shark", ""])).unwrap());
    laptop.edit(150, |night, _| night.set_details(&details(["", "7-8", "Shark", "Dry"])).unwrap());
    phone.meet(&mut laptop);
    phone.assert_no_conflict();
    assert_eq!(*phone.only_night().details(), details(["Star", "7-8", "Shark", "Dry"]));
}

#[test]
fn a_match_that_is_renamed_here_and_ended_there_is_both() {
    let mut saved = json_fixture("backup-v1.json")["games"][1]["data"].take();
    saved["resigned"].take();
    let Some(Content::Match(start)) = Content::open(Kind::Match, &saved.to_string()) else {
        panic!("The match does not open.")
    };
    let rename = || MatchCommand::Rename { names: ["Uma".into(), String::new()] };
    let ended = start.clone().after(MatchCommand::GiveUp).unwrap();
    let mut phone = Device::holding("a", Content::Match(start.clone()));
    let mut laptop = phone.twin();
    phone.put("a", Content::Match(start.after(rename()).unwrap().into()));
    laptop.put("a", Content::Match(ended.clone().into()));
    phone.meet(&mut laptop);
    phone.assert_no_conflict();
    assert_eq!(phone.store.live("a"), Some(Content::Match(ended.after(rename()).unwrap().into())));
}

#[test]
fn a_clock_that_is_a_year_ahead_erases_nothing() {
    let mut phone = Device::holding("a", night(&["Ana 02-01 150"]));
    phone.delete_night(150);
    let mut laptop = phone.twin();
    laptop.clock += YEAR_MS;
    laptop.reload();
    laptop.meet(&mut phone);
    for mut device in [phone, laptop] {
        device.put_back("a");
        assert_eq!(device.series(), ["Ana 02-01 150"]);
    }
}

#[test]
fn a_new_score_outlasts_an_emptied_bin_though_its_clock_is_a_year_behind() {
    let mut phone = Device::holding("a", night(&["Ana 02-01 150"]));
    let mut laptop = phone.twin();
    phone.delete_night(150);
    phone.empty_bin();
    laptop.clock -= YEAR_MS;
    laptop.edit(150, |night, _| {
        night.add_game().unwrap();
        night.set_total(at(0, 1), 300).unwrap();
    });
    phone.meet(&mut laptop);
    assert_eq!(phone.series(), ["Ana 02-01 150 300"]);
    assert_eq!(phone.conflicts(), json!([["live", "binned"]]));
}

#[test]
fn rivals_beaten_on_two_devices_add_up() {
    use matches::journey::Rival::*;
    let beaten = |beaten| Content::Puzzles(PuzzleProgress { beaten, ..PuzzleProgress::default() });
    let laptop = Device::holding(PUZZLES, beaten(vec![Meadow, Pond]));
    let mut phone = Device::holding(PUZZLES, beaten(vec![Meadow, Pasture]));
    assert_eq!(phone.restore(&laptop.backup()).conflicts, 0);
    assert_eq!(phone.store.live(PUZZLES), Some(beaten(vec![Meadow, Pasture, Pond])));
}

#[test]
fn a_backups_puzzles_and_streak_join_those_that_are_here() {
    let old_phone = Device::holding(PUZZLES, puzzles(&[1, 2, 3], "2024-02-10", 5));
    let mut phone = Device::holding(PUZZLES, puzzles(&[7], "2024-02-11", 1));
    assert!(phone.restore(&old_phone.backup()).has_puzzles);
    assert_eq!(phone.store.live(PUZZLES), Some(puzzles(&[1, 2, 3, 7], "2024-02-11", 6)));
    assert!(!phone.restore(&old_phone.backup()).has_puzzles);
}
