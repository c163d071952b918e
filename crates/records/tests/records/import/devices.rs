//! One file on two devices.

use super::{Device, SEASON, flat, rows};
use crate::night;

#[test]
fn one_sheet_imported_on_two_devices_is_there_once() {
    let sheet = flat(&[SEASON[0], "Ana ? 150 150 160 170 150", SEASON[1]]);
    let (mut phone, mut laptop) =
        (Device::with(&sheet), Device::with(&flat(&["Ana ? 150 99 98 97"])));
    laptop.import(&flat(&SEASON[1..]));
    laptop.import(&sheet);
    phone.meet(&mut laptop);
    assert_eq!(phone.game_count(), 11 + 4 + 3);
    assert_eq!(phone.import(&sheet), [0, 0, 11]);
}

#[test]
fn a_series_that_one_device_had_already_is_there_once() {
    for mut phone in [
        Device::with(&rows(&["Ana 02-01 230 210"])),
        Device::with(&rows(&["Ana 02-01 230 21 250"])),
        Device::holding("lane", night(&SEASON[..1])),
    ] {
        phone.import(&rows(&SEASON));
        phone.meet(&mut Device::with(&rows(&SEASON)));
        assert_eq!(phone.series(), SEASON);
        phone.assert_no_conflict();
    }
}

#[test]
fn two_devices_that_divided_a_day_differently_lose_no_game() {
    let day = ["Ana 02-01 150 160 170", "Ana 02-01 180 190 200"];
    let mut phone = Device::with(&flat(&day));
    assert_eq!(phone.import(&rows(&day)), [0, 0, 6]);
    let mut laptop = Device::with(&rows(&day));
    let mut both = phone.twin();
    both.meet(&mut laptop.twin());
    assert_eq!(both.series(), ["Ana 02-01 150 160 170 180 190 200"]);

    assert_eq!(laptop.import(&flat(&day)), [0, 0, 6]);
    phone.meet(&mut laptop);
    assert!(phone.series().contains(&both.series()[0]), "{:?}", phone.series());
}
