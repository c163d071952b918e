//! What releases 1.0.0 and 1.1.0 stored.

use records::{Backup, Content, Kind, PUZZLES, State, Tally, records_in};
use serde_json::{Value, json};

use crate::device::Device;
use crate::import::rows;
use crate::merging::puzzles;
use crate::{fixture, json_fixture, night};

const STORAGES: [&str; 2] = ["browser-storage-1.0.0.json", "browser-storage-1.1.0.json"];

impl Device {
    pub fn migrated(entries: &[Value]) -> Self {
        let mut device = Self::default();
        for entry in entries {
            records_in(&entry.to_string())
                .into_iter()
                .for_each(|record| _ = device.store.take(record));
        }
        device
    }
}

/// A night that `writer` has saved so many times.
pub fn entry(id: &str, (writer, edits): (&str, u32), data: Value) -> Value {
    json!({
        "id": id, "kind": "night", "updated": 1000, "edits": { writer: edits }, "writer": writer,
        "resume": null, "data": data,
    })
}

fn data(row: &str) -> Value {
    json!(night(&[row]).record())
}

/// The entry after another writer has changed its record.
fn revised(earlier: &Value, writer: &str, data: Value) -> Value {
    let mut entry = earlier.clone();
    entry["past"] = json!([{ "edits": earlier["edits"], "data": earlier["data"] }]);
    (entry["edits"][writer], entry["writer"], entry["data"]) = (json!(1), json!(writer), data);
    entry
}

fn deleted(earlier: &Value, data: Value) -> Value {
    let mut entry = revised(earlier, "deleter", data);
    entry["deleted"] = json!(2000);
    entry
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// Those in the database, and then those that were waiting beside it.
fn stored_entries(name: &str) -> Vec<Value> {
    let storage = json_fixture(name);
    let stores = list(&storage["database"]["stores"]);
    let mut entries: Vec<_> = stores.iter().flat_map(|store| list(&store["values"])).collect();
    for (key, text) in storage["localStorage"].as_object().unwrap() {
        if key.contains(":journal:") || key.ends_with(":unplayed") {
            entries.extend(list(&serde_json::from_str(text.as_str().unwrap()).unwrap()));
        }
    }
    entries
}

fn old_backup(entries: &[Value]) -> String {
    let (bin, games): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| entry["deleted"].is_u64());
    let mut backup = json_fixture("backup-v2.json");
    (backup["games"], backup["bin"]) = (json!(games), json!(bin));
    backup.to_string()
}

/// The record shows what the entry held, but for the memory of its sheet.
fn assert_whole(device: &Device, old: &Value) {
    let (id, kind) = (old["id"].as_str().unwrap(), serde_json::from_value(old["kind"].clone()));
    let mut expected = Content::open(kind.unwrap(), &old["data"].to_string()).unwrap();
    if let Content::Night(night) = &mut expected {
        night.take_sheet_mark();
    }
    let shown = device.store.entry(id).unwrap();
    assert_eq!(shown.data.get(), expected.data().get());
    assert_eq!(shown.resume.is_some(), old["resume"].is_array(), "{id}");
    let deleted = old["deleted"].as_u64();
    assert_eq!(shown.state, deleted.map_or(State::Live, |_| State::Binned), "{id}");
    assert_eq!(shown.deleted, deleted.unwrap_or(0), "{id}");
}

#[test]
fn the_storage_of_each_release_opens_whole() {
    for (name, count) in STORAGES.into_iter().zip([6, 5]) {
        let mut entries = stored_entries(name);
        let device = Device::migrated(&entries);
        entries.sort_by_key(|entry| {
            (entry["id"].to_string(), std::cmp::Reverse(entry["updated"].as_u64()))
        });
        entries.dedup_by_key(|entry| entry["id"].clone());
        assert_eq!((entries.len(), device.store.records().count()), (count, count));
        entries.iter().for_each(|entry| assert_whole(&device, entry));
        device.assert_no_conflict();
    }
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let (device, old) =
        (Device::restored(&fixture("backup-v1.json")), json_fixture("backup-v1.json"));
    [0, 1].into_iter().for_each(|place| assert_whole(&device, &old["games"][place]));
    let newer = device.twin().store.entry("night0000002").unwrap();
    assert_eq!(newer.data.get(), r#"{"version":9999,"lanes":[]}"#);
}

#[test]
fn a_backup_of_version_2_opens_whole() {
    let (mut device, old) =
        (Device::restored(&fixture("backup-v2.json")), json_fixture("backup-v2.json"));
    for entry in [&old["games"][0], &old["games"][1], &old["bin"][1], &old["bin"][2]] {
        assert_whole(&device, entry);
    }
    assert_eq!(device.conflicts(), json!([["10 8 1", "10 7 2"]]));
    assert_eq!(device.bin(), ["hvm7z2btey2o", "match"]);
    assert_eq!(device.store.entry("gone").unwrap().state, State::Erased);

    let [import] = device.store.imports().try_into().unwrap();
    assert_eq!((import.state, import.games), (State::Binned, 1));
    device.change(|edit| edit.set_import(&import.id, true));
    // Its night has closed the gap, so the game's place is taken.
    device.put_back("hvm7z2btey2o");
    assert_eq!(
        device.series(),
        ["Ana 2026-12-17 150 28", "Bo 2026-12-17 99", "سارا 2026-12-17 142", "سارا 2026-12-17 155"]
    );
}

#[test]
fn rivals_conflict_only_in_what_both_changed() {
    let base = entry("a", ("first", 3), data("Ana 02-01 150 160 170"));
    let mut entry = revised(&base, "phone", data("Ana 02-01 151 161 170"));
    entry["rivals"] = json!([revised(&base, "tablet", data("Ana 02-01 152 160 99"))]);
    let device = Device::migrated(&[entry]);
    assert_eq!(device.conflicts(), json!([[152, 151]]));
    assert_eq!(device.series(), ["Ana 02-01 152 161 99"]);
}

#[test]
fn a_dotted_copy_joins_its_original() {
    let device = Device::migrated(&[
        entry("a", ("phone", 9), data("Ana 02-01 150 160")),
        entry("a.tablet", ("phone", 5), data("Ana 02-01 150 161 170")),
    ]);
    assert_eq!(device.conflicts(), json!([[161, 160]]));
    assert_eq!(device.series(), ["Ana 02-01 150 161 170"]);
}

#[test]
fn a_binned_game_returns_to_its_night() {
    let whole = night(&["Ana 02-01 150 160", "Bo 02-01 120 130"]);
    let (mut rest, place) = (whole.clone(), crate::at(1, 0));
    rest.remove_game(place).unwrap();
    let mut binned = entry("game", ("other", 1), json!(whole.only(place).unwrap().record()));
    binned["deleted"] = json!(2000);
    binned["from"] = json!({ "id": "a", "before": whole.record(), "after": rest.record() });
    let mut device = Device::migrated(&[entry("a", ("phone", 2), json!(rest.record())), binned]);
    assert_eq!(device.series(), ["Ana 02-01 150 160", "Bo 02-01 ? 130"]);
    device.put_back("game");
    assert_eq!(device.only_night(), whole);
}

#[test]
fn a_binned_version_changes_places_with_its_night() {
    let [kept, other] = ["Ana 02-01 150", "Ana 02-01 151"];
    let mut binned = entry("a-tablet-1", ("other", 1), data(other));
    binned["deleted"] = json!(2000);
    binned["from"] = json!({ "id": "a", "before": data(other), "after": data(kept) });
    let mut device = Device::migrated(&[entry("a", ("phone", 2), data(kept)), binned]);
    device.put_back("a-tablet-1");
    assert_eq!(device.series(), [other]);
    let copy = device.bin()[0].to_owned();
    device.put_back(&copy);
    assert_eq!(device.series(), [kept]);
}

#[test]
fn an_erased_entry_keeps_an_old_backups_copy_in_the_bin() {
    let live = entry("a", ("phone", 2), data("Ana 02-01 150"));
    let mut device = Device::migrated(&[deleted(&live, Value::Null)]);
    assert!(device.bin().is_empty());
    assert_eq!(device.restore(&old_backup(&[live])), Tally { deleted_here: 1, ..Tally::default() });
    assert!(device.series().is_empty());
    device.put_back("a");
    assert_eq!(device.series(), ["Ana 02-01 150"]);
}

const IMPORTED: &str = "Ana 2025-01-09 150 181 202";

fn imported() -> Value {
    stored_entries(STORAGES[0]).remove(4)
}

#[test]
fn an_undone_import_stays_undone_and_can_be_made_again() {
    for data in [imported()["data"].take(), Value::Null] {
        let mut undone = deleted(&imported(), data);
        undone["undone"] = json!(true);
        let mut device = Device::migrated(&[undone]);
        device.restore(&old_backup(&[imported()]));
        assert!(device.series().is_empty());
        assert_eq!(device.import(&rows(&[IMPORTED])), [3, 0, 0]);
        assert_eq!(device.series(), [IMPORTED]);
    }
}

#[test]
fn an_imported_night_that_was_deleted_is_not_imported_again() {
    for data in [imported()["data"].take(), Value::Null] {
        let mut device = Device::migrated(&[deleted(&imported(), data)]);
        assert_eq!(device.import(&rows(&[IMPORTED])), [0, 0, 0]);
    }
}

#[test]
fn a_file_that_is_imported_before_and_after_counts_once() {
    let first = rows(&[IMPORTED, "سارا 2025-01-09 120 133 146"]);
    let second = rows(&["Eve 2026-11-05 201 188 215"]);
    for (name, sheet) in STORAGES.into_iter().zip([first, second]) {
        let [mut one, mut other] = [(); 2].map(|()| Device::migrated(&stored_entries(name)));
        let before = one.series();
        assert_eq!(one.import(&sheet), [0, 0, sheet.games.len()]);
        other.meet(&mut Device::with(&sheet));
        assert_eq!([one.series(), other.series()], [before.clone(), before]);
        other.assert_no_conflict();
    }
}

#[test]
fn an_old_correction_outlasts_importing_and_undoing() {
    let mut corrected = imported()["data"].take();
    corrected["bowlers"][0]["games"][1]["total"] = json!(182);
    let corrected = [revised(&imported(), "tablet", corrected)];
    let (mut device, expected) = (Device::migrated(&corrected), ["Ana 2025-01-09 150 182 202"]);
    assert_eq!(device.import(&rows(&[IMPORTED])), [0, 0, 3]);
    device.meet(&mut Device::with(&rows(&[IMPORTED])));
    assert_eq!(device.series(), expected);
    device.assert_no_conflict();

    let mut device = Device::migrated(&corrected);
    assert_eq!(device.import(&rows(&["Ana 2025-01-09 150 182 202 99"])), [1, 0, 3]);
    device.undo_last();
    assert_eq!(device.series(), expected);
}

#[test]
fn two_devices_that_migrate_apart_merge_their_edits() {
    let entries = STORAGES.map(stored_entries).concat();
    let [mut phone, mut laptop, mut alone] = [(); 3].map(|()| Device::migrated(&entries));
    let on_phone = |device: &mut Device| {
        device.correct(181, 182);
        device.type_in([0, 2, 0, 0], "161");
        device.delete_night(167);
    };
    let on_laptop = |device: &mut Device| {
        device.correct(202, 203);
        device.type_in([0, 2, 0, 1], "171");
        device.rename("Di", "Diana");
    };
    on_phone(&mut phone);
    on_laptop(&mut laptop);
    on_phone(&mut alone);
    on_laptop(&mut alone);
    phone.meet(&mut laptop);
    phone.assert_no_conflict();
    assert_eq!(phone.series(), alone.series());
    for row in ["Ana 2025-01-09 150 182 203", "Diana 2026-12-17 161 171 180"] {
        assert!(phone.series().contains(&row.into()), "{row}");
    }
}

#[test]
fn an_older_and_a_newer_version_that_migrate_apart_merge_their_edits() {
    let older = entry("a", ("first", 3), data("Ana 02-01 150 160 170 180"));
    let newer = revised(&older, "second", data("Ana 02-01 151 160 170"));
    let [mut phone, mut laptop] = [older, newer].map(|entry| Device::migrated(&[entry]));
    phone.correct(160, 161);
    laptop.correct(170, 171);
    phone.meet(&mut laptop);
    phone.assert_no_conflict();
    assert_eq!(phone.series(), ["Ana 02-01 151 161 171"]);
}

#[test]
fn so_do_two_versions_of_a_league() {
    let older = stored_entries(STORAGES[1]).remove(2);
    let mut data = older["data"].clone();
    data["season"]["weeks"][0]["matches"][1]["sides"][0]["lines"][0]["games"][0] = json!(99);
    let newer = revised(&older, "second", data);
    let [mut phone, mut laptop] = [older, newer].map(|entry| Device::migrated(&[entry]));
    phone.type_in([0, 2, 0, 1], "171");
    phone.type_in([1, 2, 0, 0], "200");
    laptop.type_in([0, 2, 0, 2], "181");
    phone.meet(&mut laptop);
    phone.assert_no_conflict();
    assert_eq!(phone.series()[..2], ["Di 2026-12-17 99 171 181", "Di 2026-12-24 200"]);
}

#[test]
fn an_old_backup_changes_nothing_after_the_migration() {
    let entries = STORAGES.map(stored_entries).concat();
    let files = [old_backup(&entries), fixture("backup-v1.json"), fixture("backup-v2.json")];
    let mut device = Device::migrated(&entries);
    files[1..].iter().for_each(|file| _ = device.restore(file));
    device.correct(181, 182);
    device.delete_game(155);
    device.delete_night(167);
    device.rename("Ana", "Anita");
    let before = device.backup();
    for file in &files {
        let Tally { added, updated, conflicts, deleted_there, .. } = device.restore(file);
        assert_eq!([added, updated, conflicts, deleted_there], [0; 4]);
        assert_eq!(device.backup(), before);
    }
}

#[test]
fn old_puzzle_progress_joins_the_new() {
    let mut backup = json_fixture("backup-v2.json");
    backup["preferences"]["jungle-puzzles"] = json!({ "solved": [4, 1], "run": ["2024-02-10", 3] });
    let opened = Backup::open(backup.to_string().as_bytes()).unwrap();
    assert!(opened.preferences.keys().eq(["theme"]));
    assert!(opened.records.iter().any(|record| record.kind == Kind::Puzzles));

    let mut device = Device::holding(PUZZLES, puzzles(&[7], "2024-02-11", 1));
    assert!(device.restore(&backup.to_string()).has_puzzles);
    assert_eq!(device.store.live(PUZZLES), Some(puzzles(&[1, 4, 7], "2024-02-11", 4)));
}

#[test]
fn a_score_stays_with_its_week_and_bowler_through_a_removal_or_rename_elsewhere() {
    let mut start = stored_entries(STORAGES[1]).remove(2);
    let side = &start["data"]["season"]["weeks"][2]["matches"][0]["sides"][0];
    let team = side["team"].as_u64().unwrap() as usize;
    let name = start["data"]["season"]["teams"][team]["bowlers"][0]["name"].clone();
    start["data"]["season"]["weeks"][2]["matches"][0]["sides"][0]["lines"] =
        json!([{ "bowler": name, "games": [101, null, null] }]);

    let mut typed = start["data"].clone();
    typed["season"]["weeks"][2]["matches"][0]["sides"][0]["lines"][0]["games"][1] = json!(222);
    let renamed = start["data"].to_string().replace(&name.to_string(), r#""Renamed""#);
    let mut shorter: Value = serde_json::from_str(&renamed).unwrap();
    shorter["season"]["weeks"].as_array_mut().unwrap().remove(1);

    let device = Device::migrated(&[revised(&start, "a", shorter), revised(&start, "b", typed)]);
    let mut series = device.series();
    series.retain(|series| series.contains(" 101") || series.contains("222"));
    assert!(matches!(&series[..], [only] if only.ends_with(" 2026-12-31 101 222")), "{series:?}");
    assert_eq!(device.conflicts(), json!([["Renamed", name]]));
}
