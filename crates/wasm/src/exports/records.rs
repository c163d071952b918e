//! The page's merging, links and backups. They cross as JSON text, which is what all are made of.

use js_sys::Number;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use boundary::{Refusal, read, write};
use formats::ThreeWay;
use records::{
    BIN_DAYS, Backup, Kind, Link, MAX_BACKUP_BYTES, MAX_MESSAGE_LENGTH, Raw, Record, RecordError,
    StoredGame,
};

#[derive(Serialize, tsify::Tsify)]
pub struct WrittenBackup {
    text: String,
    games: usize,
    unreadable: usize,
}

fn parsed<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect_throw("the page wrote this JSON")
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect_throw("results hold only plain data")
}

/// Takes two lists of entries, and returns a `Merged`.
#[wasm_bindgen(js_name = mergeEntries)]
pub fn merge_entries(held: &str, offered: &str, now: &Number) -> Result<String, Refusal> {
    let (held, offered): (Vec<Raw>, Vec<Raw>) = (parsed(held), parsed(offered));
    Ok(text(&records::merge(&held, &offered, read(now, "now")?)))
}

/// Takes `[kind, base, one, other]`, and returns the combined content, or null for a conflict.
#[wasm_bindgen(js_name = combineRecords)]
pub fn combine_records(versions: &str) -> String {
    let (kind, base, one, other): (Kind, Raw, Raw, Raw) = parsed(versions);
    let [base, one, other] = [base, one, other].map(|data| Record::open(kind, &data));
    let sides = one.as_ref().zip(other.as_ref()).map(<[_; 2]>::from);
    let combined = sides.and_then(|sides| Record::combine(ThreeWay { base: base.as_ref(), sides }));
    text(&combined.map(|record| record.content()))
}

/// Takes `[kind, record]`. Null if that cannot be opened.
#[wasm_bindgen(js_name = summariseRecord, unchecked_return_type = "Summary | null")]
pub fn summarise_record(record: &str) -> JsValue {
    let (kind, data): (Kind, Raw) = parsed(record);
    write(&Record::open(kind, &data).map(|record| record.summary()))
}

#[wasm_bindgen(js_name = idOfLink)]
pub fn id_of_link(link: &str) -> String {
    records::id_of_link(link)
}

/// Takes `[kind, record, isWholeNight, held]`, and returns an `Updated`, or null for a new game.
#[wasm_bindgen(js_name = sentAgain)]
pub fn sent_again(request: &str) -> String {
    let (kind, data, is_whole_night, held): (Kind, Raw, bool, Vec<StoredGame>) = parsed(request);
    text(&records::sent_again(kind, &data, is_whole_night, &held))
}

/// Takes `[held, night]`.
#[wasm_bindgen(js_name = isEarlierCopy)]
pub fn is_earlier_copy(request: &str) -> bool {
    let (held, night): (StoredGame, Raw) = parsed(request);
    held.is_earlier_copy_of(&night)
}

#[wasm_bindgen(js_name = binDays)]
pub fn bin_days() -> f64 {
    BIN_DAYS as f64
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(json: &str) -> Result<String, Refusal> {
    Ok(Link::from_json(json.as_bytes())?.write()?)
}

#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(text: &js_sys::JsString) -> Result<JsValue, Refusal> {
    // One character past the limit is enough to be refused.
    let text = String::from(text.slice(0, MAX_MESSAGE_LENGTH as u32 + 1));
    Ok(write(&Link::open(&text)?))
}

#[wasm_bindgen(js_name = writeBackup, unchecked_return_type = "WrittenBackup")]
pub fn write_backup(
    stored: &str,
    in_memory: &str,
    preferences: &str,
    now: &Number,
) -> Result<JsValue, Refusal> {
    let backup = Backup::new(
        parsed(stored),
        &parsed::<Vec<Raw>>(in_memory),
        parsed(preferences),
        read(now, "now")?,
    );
    let (games, unreadable) = backup.counts();
    Ok(write(&WrittenBackup { text: backup.text_within(MAX_BACKUP_BYTES)?, games, unreadable }))
}

/// Refuses a file by its size alone, before it is read.
#[wasm_bindgen(js_name = checkBackupSize)]
pub fn check_backup_size(bytes: &Number) -> Result<(), Refusal> {
    if read::<u64>(bytes, "bytes")? > MAX_BACKUP_BYTES as u64 {
        return Err(RecordError::BackupTooLarge { limit: MAX_BACKUP_BYTES }.into());
    }
    Ok(())
}

/// The backup's text in the current format, once all of it has been checked.
#[wasm_bindgen(js_name = readBackup)]
pub fn read_backup(file: &[u8]) -> Result<String, Refusal> {
    Ok(Backup::open(file)?.to_string())
}
