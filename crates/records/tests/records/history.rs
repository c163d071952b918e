//! Renaming and deleting.

use nights::history::HistoryFilter;
use nights::night::NightError;

use crate::device::Device;
use crate::{at, night};

#[test]
fn taking_another_bowlers_name_merges_the_two() {
    let mut device = Device::holding("a", night(&["Ana 02-01 150 160"]));
    device.put("b", night(&["ANA 02-08 170"]));
    device.put("c", night(&["Bo 02-15 180"]));
    device.rename("ana", " Bo ");
    assert_eq!(device.series(), ["Bo 02-01 150 160", "Bo 02-08 170", "Bo 02-15 180"]);
    let filter = HistoryFilter { bowler: Some("Bo".into()), ..HistoryFilter::default() };
    assert_eq!(device.history().figures(&filter, None).stats.games, 4);
}

#[test]
fn a_name_that_was_given_up_is_free_for_someone_else() {
    let mut device = Device::holding("a", night(&["Ana 02-01 150"]));
    device.rename("Ana", "Anita");
    device.put("b", night(&["Ana 02-08 170"]));
    assert_eq!(device.series(), ["Ana 02-08 170", "Anita 02-01 150"]);
}

#[test]
fn a_night_goes_with_its_last_game() {
    let mut device = Device::holding("a", night(&["Ana 02-01 150 160"]));
    let first = device.delete_game(150);
    assert_eq!(device.series(), ["Ana 02-01 ? 160"]);
    assert_eq!(device.delete_game(160), "a");
    assert!(device.series().is_empty());
    let again = device.change(|edit| edit.delete_game("a", at(0, 1)));
    assert_eq!(again, Err(NightError::NoSuchGame {}));

    device.put_back("a");
    device.put_back(&first);
    assert_eq!(device.series(), ["Ana 02-01 150 160"]);
    assert!(device.bin().is_empty());
}

#[test]
fn what_is_put_back_after_a_rename_has_the_new_name() {
    let mut device = Device::holding("a", night(&["Ana 02-01 150"]));
    device.put("b", night(&["Ana 02-08 170 180"]));
    let binned = [device.delete_night(150), device.delete_game(180)];
    device.rename("Ana", "Anita");
    binned.iter().for_each(|id| device.put_back(id));
    assert_eq!(device.series(), ["Anita 02-01 150", "Anita 02-08 170 180"]);
}
