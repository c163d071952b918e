use records::{Backup, Content, Kind, PUZZLES, RecordError, State};
use serde_json::{Value, json};

use crate::device::Device;
use crate::merging::puzzles;
use crate::{fixture, json_fixture, night};

/// What a device that restores the file would write.
fn read(file: impl AsRef<[u8]>) -> Result<Value, RecordError> {
    let (Backup { preferences, records }, mut device) =
        (Backup::open(file.as_ref())?, Device::default());
    device.change(|edit| edit.restore(records));
    Ok(serde_json::from_str(&device.store.backup(preferences, usize::MAX)?.text).unwrap())
}

fn edited(edit: impl FnOnce(&mut Value)) -> Result<Value, RecordError> {
    let mut backup = json_fixture("backup-v1.json");
    edit(&mut backup);
    read(backup.to_string())
}

#[test]
fn a_backup_of_version_3_opens_whole() {
    assert_eq!(read(fixture("backup-v3.json")), Ok(json_fixture("backup-v3.json")));
    let device = Device::restored(&fixture("backup-v3.json"));
    assert_eq!(
        device.series(),
        [
            "Anita 02-15 150 ? 170",
            "Bo 03-01 120 135 140",
            "Bo 03-08 110",
            "Cy 02-01 201",
            "Di 02-01 98"
        ]
    );
    assert_eq!(json!(device.season()), json_fixture("saved-season-v2.json"));
    assert_eq!(
        device.store.live("match"),
        Content::open(Kind::Match, &fixture("saved-match-v2.json"))
    );
    assert_eq!(device.store.live(PUZZLES), Some(puzzles(&[1, 5], "2024-02-02", 2)));
    assert_eq!((device.conflicts(), device.bin().len()), (json!([[98, 97]]), 2));
    let imports = device.store.imports().into_iter().map(|import| (import.state, import.games));
    assert!(imports.eq([(State::Binned, 1), (State::Live, 5), (State::Live, 2)]));
}

#[test]
fn what_cannot_be_read_is_carried_apart_and_unchanged() {
    let mut device = Device::holding("a", night(&["Ana 02-01 150"]));
    let strange = json!({ "version": 9, "id": "b", "kind": "night" });
    assert_eq!(device.store.take_text(&strange.to_string()), None);
    let written = device.store.backup(Default::default(), usize::MAX).unwrap();
    assert_eq!((written.games, written.unreadable), (1, 1));
    assert_eq!(read(written.text).unwrap()["unreadable"], json!([strange]));
}

#[test]
fn a_restore_says_what_became_of_each_game() {
    let mut phone = Device::default();
    for score in 101..=105 {
        phone.put(&score.to_string(), night(&[&format!("Ana 02-01 {score}")]));
    }
    let mut laptop = phone.twin();
    laptop.put("new", night(&["Ana 02-08 150"]));
    laptop.correct(101, 111);
    laptop.correct(102, 112);
    phone.correct(102, 122);
    laptop.delete_night(103);
    phone.delete_night(104);
    assert_eq!(
        json!(phone.restore(&laptop.backup())),
        json!({
            "added": 1, "updated": 1, "known": 1, "conflicts": 1, "deletedThere": 1, "deletedHere": 1,
            "hasPuzzles": false,
        })
    );
}

#[test]
fn a_backup_survives_a_windows_editor() {
    let text = format!("\u{feff}{}", fixture("backup-v3.json").replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for file in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(file), Ok(json_fixture("backup-v3.json")));
    }
}

#[test]
fn a_backup_cut_anywhere_says_so() {
    for file in ["backup-v1.json", "backup-v3.json"].map(fixture) {
        for length in 40..file.trim_end().len() {
            let cut = read(&file.as_bytes()[..length]);
            assert_eq!(cut, Err(RecordError::BackupCutOff {}), "{length}");
        }
    }
}

#[test]
fn one_bad_game_refuses_the_whole_backup() {
    let game = |position| Err(RecordError::DamagedBackupGame { position });
    assert_eq!(
        edited(|backup| backup["games"][0]["data"]["bowlers"][0]["games"][0]["balls"] = json!("74")),
        game(1)
    );
    assert_eq!(edited(|backup| backup["games"][1]["kind"] = json!("night")), game(2));
    assert_eq!(edited(|backup| backup["games"][1]["edits"] = json!({})), game(2));
    let backup = Device::holding("a", night(&["Ana 02-01 157"])).backup();
    assert_eq!(read(backup.replace(":157", ":301")), game(1));
    assert_eq!(
        edited(|backup| drop(backup["games"][1].as_object_mut().unwrap().remove("resume"))),
        game(2)
    );
}

#[test]
fn other_files_are_named_for_what_they_are() {
    for file in [&b""[..], b"Ana,9,1,5,4", b"\x89PNG\r\n", br#"{"name":"pins-and-paws-backup"}"#] {
        assert_eq!(read(file), Err(RecordError::NotABackup {}));
    }
    assert_eq!(
        read(fixture("backup-v1.json").replace("\"games\": [", "games: [")),
        Err(RecordError::DamagedBackup { line: 7 })
    );
    assert_eq!(
        edited(|backup| *backup =
            json!({ "format": backup["format"], "version": 4, "games": "elsewhere" })),
        Err(RecordError::NewerVersion { version: 4, supported: 3 })
    );
}

#[test]
fn no_backup_is_written_that_is_too_large_to_restore() {
    let device = Device::holding("a", night(&["Ana 02-01 150"]));
    let within =
        |limit| device.store.backup(Default::default(), limit).map(|written| written.games);
    let limit = device.backup().len() - 1;
    assert_eq!(
        [within(limit + 1), within(limit)],
        [Ok(1), Err(RecordError::BackupTooLarge { limit })]
    );
}

#[test]
fn a_time_that_no_date_can_hold_is_the_latest_that_one_can() {
    let mut backup = json_fixture("backup-v1.json");
    backup["games"][1]["updated"] = json!(9e15 as u64);
    let entry = Device::restored(&backup.to_string()).store.entry("match0000001").unwrap();
    assert_eq!(entry.changed, 8_640_000_000_000_000);
}
