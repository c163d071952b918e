//! The page's links and backups. They cross as JSON text, which is what both are made of.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use boundary::{Refusal, write};
use records::{Backup, Link, MAX_BACKUP_BYTES, MAX_LINK_LENGTH, RecordError};

#[derive(Serialize, tsify::Tsify)]
pub struct WrittenBackup {
    text: String,
    games: usize,
    unreadable: usize,
}

#[wasm_bindgen(start)]
fn start_records() {
    boundary::report_panics();
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(json: &str) -> Result<String, Refusal> {
    Ok(Link::from_json(json.as_bytes())?.write()?)
}

#[wasm_bindgen(js_name = readLink, unchecked_return_type = "Link")]
pub fn read_link(text: &js_sys::JsString) -> Result<JsValue, Refusal> {
    // One character past the limit is enough to be refused.
    let text = String::from(text.slice(0, MAX_LINK_LENGTH as u32 + 1));
    Ok(write(&Link::open(&text)?))
}

#[wasm_bindgen(js_name = writeBackup, unchecked_return_type = "WrittenBackup")]
pub fn write_backup(stored: &str, preferences: &str) -> Result<JsValue, Refusal> {
    let backup = Backup::new(stored, preferences)?;
    let (games, unreadable) = backup.counts();
    Ok(write(&WrittenBackup { text: backup.to_string(), games, unreadable }))
}

/// Refuses a file by its size alone, before it is read.
#[wasm_bindgen(js_name = checkBackupSize)]
pub fn check_backup_size(bytes: f64) -> Result<(), Refusal> {
    if bytes > MAX_BACKUP_BYTES as f64 {
        return Err(RecordError::BackupTooLarge { limit: MAX_BACKUP_BYTES }.into());
    }
    Ok(())
}

/// The backup's text in the current format, once all of it has been checked.
#[wasm_bindgen(js_name = readBackup)]
pub fn read_backup(file: &[u8]) -> Result<String, Refusal> {
    Ok(Backup::open(file)?.to_string())
}
