//! Undoing an import, and deleting what it added.

use records::State;

use super::{Device, SEASON, rows};

#[test]
fn any_import_can_be_undone_later_and_put_back() {
    let mut device = Device::with(&rows(&SEASON));
    let wrong = device.last_import();
    device.import(&rows(&["Bo 02-01 99"]));
    device.reload();
    let listed = |device: &Device| -> Vec<_> {
        let imports = device.store.imports().into_iter();
        imports.map(|import| (import.name, import.state, import.games)).collect()
    };
    let name = || "games.csv".to_owned();
    assert_eq!(listed(&device), [(name(), State::Live, 1), (name(), State::Live, 9)]);

    let earlier = device.backup();
    device.undo(&wrong);
    device.restore(&earlier);
    assert_eq!(device.series(), ["Bo 02-01 99"]);
    assert_eq!(listed(&device)[1], (name(), State::Binned, 9));
    device.change(|edit| edit.set_import(&wrong, true));
    assert_eq!(device.game_count(), 10);
}

#[test]
fn undoing_takes_back_what_an_import_changed() {
    let before = ["Ana 02-01 230 21 250", "Ana 02-08 140 150"];
    let mut device = Device::with(&rows(&before));
    assert_eq!(device.import(&rows(&SEASON)), [4, 1, 4]);
    device.undo_last();
    assert_eq!(device.series(), before);
}

#[test]
fn corrections_and_deletions_outlast_undoing_and_importing_again() {
    let mut device = Device::with(&rows(&SEASON));
    device.correct(210, 211);
    device.delete_night(140);
    assert_eq!(device.store.imports()[0].corrected, 1);
    device.undo_last();
    device.empty_bin();
    assert_eq!(device.series(), ["Ana 02-01 230 211 250"]);
    assert_eq!(device.import(&rows(&SEASON)), [3, 0, 3]);
    assert_eq!(device.series(), ["Ana 02-01 230 211 250", SEASON[2]]);
}

#[test]
fn an_undone_import_can_be_made_again() {
    for (has_grown, is_emptied) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut device = Device::default();
        if has_grown {
            device.import(&rows(&["Ana 02-01 230 210"]));
        }
        device.import(&rows(&SEASON));
        device.store.imports().iter().for_each(|import| device.undo(&import.id));
        if is_emptied {
            device.empty_bin();
            assert_eq!(device.store.imports(), []);
        }
        assert_eq!(device.import(&rows(&SEASON)), [9, 0, 0]);
        assert_eq!(device.series(), SEASON);
    }
}

#[test]
fn a_deleted_night_comes_back_only_when_asked_for() {
    for first in [SEASON[0], "Ana 02-01 230 210"] {
        for is_emptied in [false, true] {
            let mut device = Device::with(&rows(&[first]));
            device.import(&rows(&SEASON));
            device.delete_night(230);
            if is_emptied {
                device.empty_bin();
            }
            assert_eq!(device.preview(&rows(&SEASON)).deleted_games, 3);
            assert_eq!(device.import(&rows(&SEASON)), [0, 0, 6]);
            assert_eq!(device.import_with_deleted(&rows(&SEASON)), [3, 0, 6]);
            assert_eq!(device.series(), SEASON);
            assert!(device.bin().is_empty());
        }
    }
}

#[test]
fn a_deleted_night_stays_deleted_though_its_row_has_changed() {
    let mut device = Device::with(&rows(&SEASON[..1]));
    device.delete_game(210);
    device.delete_night(230);
    let longer = rows(&["Ana 02-01 230 210 250 99"]);
    assert_eq!(device.import(&longer), [0, 0, 0]);
    assert_eq!(device.import_with_deleted(&longer), [3, 0, 1]);
    assert_eq!(device.series(), ["Ana 02-01 230 ? 250 99"]);
}

#[test]
fn a_rename_outlasts_replacing_and_undoing() {
    let (mut device, renamed) =
        (Device::with(&rows(&SEASON[..2])), SEASON.map(|row| row.replace("Ana", "Anita")));
    device.rename("Ana", "Anita");
    device.replace(&rows(&SEASON[..1]));
    assert_eq!(device.import(&rows(&SEASON)), [6, 0, 3]);
    assert_eq!(device.series(), renamed);
    device.store.imports().iter().for_each(|import| device.undo(&import.id));
    assert_eq!(device.import(&rows(&SEASON)), [9, 0, 0]);
    assert_eq!(device.series(), renamed);
}
