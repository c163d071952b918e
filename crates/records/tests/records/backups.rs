use records::{Backup, RecordError};
use serde_json::{Value, json};

use crate::{fixture, json_fixture, raw};

/// The version 1 fixture, as this release writes it.
fn migrated() -> Value {
    let mut backup = json_fixture("backup-v1.json");
    (backup["version"], backup["bin"]) = (json!(2), json!([]));
    backup
}

fn read(file: impl AsRef<[u8]>) -> Result<Value, RecordError> {
    Backup::open(file.as_ref()).map(|backup| serde_json::from_str(&backup.to_string()).unwrap())
}

fn edited(edit: impl FnOnce(&mut Value)) -> Result<Value, RecordError> {
    let mut backup = json_fixture("backup-v1.json");
    edit(&mut backup);
    read(backup.to_string())
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    assert_eq!(Backup::open(fixture("backup-v1.json").as_bytes()).unwrap().counts(), (2, 1));
    assert_eq!(read(fixture("backup-v1.json")), Ok(migrated()));
}

#[test]
fn a_backup_of_version_2_opens_whole() {
    assert_eq!(read(fixture("backup-v2.json")), Ok(json_fixture("backup-v2.json")));
}

#[test]
fn what_only_the_page_holds_is_in_the_backup_once() {
    let old = json_fixture("backup-v1.json");
    let mut relabelled = old["games"][0].clone();
    (relabelled["data"]["label"], relabelled["edits"]["later"]) = (json!("Cup"), json!(1));
    let in_memory = raw(&[relabelled, old["games"][1].clone()]);
    let backup = Backup::new(raw(&[old["games"][0].clone()]), &in_memory, Default::default(), 0);
    assert_eq!(backup.counts(), (2, 0));
    assert_eq!(read(backup.to_string()).unwrap()["games"][1]["data"]["label"], "Cup");
}

#[test]
fn what_cannot_be_read_is_carried_apart_and_unchanged() {
    let old = json_fixture("backup-v1.json");
    let stored = json!([old["games"][0], old["unreadable"][0], { "id": 7 }, old["games"][1]]);
    let backup =
        read(Backup::new(raw(stored.as_array().unwrap()), &[], Default::default(), 0).to_string())
            .unwrap();
    assert_eq!(backup["games"], old["games"]);
    assert_eq!(backup["unreadable"], json!([old["unreadable"][0], { "id": 7 }]));
}

#[test]
fn a_backup_survives_a_windows_editor() {
    let text = format!("\u{feff}{}", fixture("backup-v1.json").replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for file in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(file), Ok(migrated()));
    }
}

#[test]
fn a_backup_cut_anywhere_says_so() {
    let file = fixture("backup-v1.json");
    for length in 40..file.trim_end().len() {
        assert_eq!(read(&file.as_bytes()[..length]), Err(RecordError::BackupCutOff {}), "{length}");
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
    assert_eq!(edited(|backup| backup["games"][1]["updated"] = json!(9e15 as u64)), game(2));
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
            json!({ "format": backup["format"], "version": 3, "games": "elsewhere" })),
        Err(RecordError::NewerVersion { version: 3, supported: 2 })
    );
}

#[test]
fn no_backup_is_written_that_is_too_large_to_restore() {
    let mut game = json_fixture("backup-v1.json")["games"][0].clone();
    game["past"] = json!([{ "edits": {}, "data": game["data"] }]);
    let within =
        |limit| Backup::new(raw(&[game.clone()]), &[], Default::default(), 0).text_within(limit);
    let whole = within(usize::MAX).unwrap();
    let shorter = within(whole.len() - 1).unwrap();
    assert!(whole.contains("past") && !shorter.contains("past"));
    assert_eq!(read(&shorter).unwrap()["games"][0]["data"], game["data"]);
    let limit = shorter.len() - 1;
    assert_eq!(within(limit), Err(RecordError::BackupTooLarge { limit }));
}
