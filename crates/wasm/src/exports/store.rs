//! The page's store. Records and commands cross as JSON text, which is what they are made of.

use formats::Json;
use js_sys::Number;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::history::BowlingHistory;
use boundary::{Refusal, read, write, write_json};
use nights::night::{self, NightError};
use records::{Backup, Changes, MAX_BACKUP_BYTES, Record, RecordError, Store, StoreCommand};

#[wasm_bindgen]
pub struct Records(Store);

/// Writes that the store has yet to take.
#[wasm_bindgen]
pub struct Writes {
    changes: Changes,
    result: Option<String>,
}

fn parsed<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_str(json).expect_throw("the page wrote this JSON")
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect_throw("results hold only plain data")
}

#[wasm_bindgen]
impl Records {
    #[wasm_bindgen(constructor)]
    pub fn new(writer: &str) -> Self {
        Self(Store::new(writer))
    }

    /// Whether a row's text changed anything. Nothing, if it is damaged.
    pub fn take(&mut self, text: &str) -> Option<bool> {
        self.0.take_text(text)
    }

    /// Takes a record of any release, and gives the ids that it became.
    pub fn receive(&mut self, json: &str) -> Vec<String> {
        self.take_all(records::records_in(json))
    }

    /// The same for the settings that have become records.
    #[wasm_bindgen(js_name = receiveSettings)]
    pub fn receive_settings(&mut self, json: &str) -> Vec<String> {
        self.take_all(Backup::of_settings(parsed(json)).records)
    }

    pub fn apply(&mut self, writes: Writes) {
        self.0.apply(writes.changes);
    }

    pub fn ids(&self) -> Vec<String> {
        self.0.records().map(|record| record.id.clone()).collect()
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.record(id).is_some()
    }

    #[wasm_bindgen(unchecked_return_type = "Entry | null")]
    pub fn entry(&self, id: &str) -> JsValue {
        write_json(&self.0.entry(id))
    }

    #[wasm_bindgen(unchecked_return_type = "Row")]
    pub fn row(&self, id: &str) -> JsValue {
        write(&self.0.row(id, None))
    }

    #[wasm_bindgen(js_name = rowWith, unchecked_return_type = "Row")]
    pub fn row_with(&self, id: &str, writes: &Writes) -> JsValue {
        write(&self.0.row(id, writes.changes.records.get(id)))
    }

    /// Takes a list of `StoreCommand`s.
    pub fn edit(&self, commands: &str, now: &Number) -> Result<Writes, Refusal> {
        let (mut edit, mut result) = (self.0.edit(read(now, "now")?), None);
        for command in parsed::<Vec<StoreCommand>>(commands) {
            result = edit.run(command)?.or(result);
        }
        Ok(Writes { changes: edit.finish(), result })
    }

    /// The result is the JSON of its tally and its settings.
    pub fn restore(&self, file: &[u8], now: &Number) -> Result<Writes, Refusal> {
        let (Backup { preferences, records }, mut edit) =
            (Backup::open(file)?, self.0.edit(read(now, "now")?));
        let result = Some(text(&(edit.restore(records), preferences)));
        Ok(Writes { changes: edit.finish(), result })
    }

    #[wasm_bindgen(unchecked_return_type = "WrittenBackup")]
    pub fn backup(&self, preferences: &str) -> Result<JsValue, Refusal> {
        Ok(write(&self.0.backup(parsed(preferences), MAX_BACKUP_BYTES)?))
    }

    /// Throws if the record is a night that cannot be opened.
    #[wasm_bindgen(js_name = showIn)]
    pub fn show_in(&self, history: &mut BowlingHistory, id: &str) -> Result<(), Refusal> {
        let unopened = (!self.0.show_in(&mut history.0, id)).then(|| self.0.entry(id)).flatten();
        let misshapen = |_| NightError::DamagedNight {};
        Ok(unopened.map_or(Ok(()), |entry| {
            night::open(&Json { text: entry.data.get(), misshapen }).map(drop)
        })?)
    }

    #[wasm_bindgen(unchecked_return_type = "Conflict[]")]
    pub fn conflicts(&self) -> JsValue {
        write_json(&self.0.conflicts())
    }

    #[wasm_bindgen(unchecked_return_type = "ImportSummary[]")]
    pub fn imports(&self) -> JsValue {
        write_json(&self.0.imports())
    }

    /// What `planImport` needs to know.
    pub fn known(&self) -> String {
        text(&self.0.known())
    }

    #[wasm_bindgen(unchecked_return_type = "Summary | null")]
    pub fn summary(&self, id: &str) -> JsValue {
        write_json(&self.0.record(id).and_then(|record| self.0.open(record)?.summary()))
    }

    /// As JSON text, for the exports of tournaments.
    #[wasm_bindgen(js_name = laneGames)]
    pub fn lane_games(&self, tournament: &str) -> String {
        text(&self.0.lane_games(tournament))
    }

    /// The text of what a night's link holds.
    pub fn shared(&self, id: &str) -> Option<String> {
        Some(self.0.shared(self.0.record(id)?)?.text())
    }

    fn take_all(&mut self, records: Vec<Record>) -> Vec<String> {
        let ids = records.iter().map(|record| record.id.clone()).collect();
        records.into_iter().for_each(|record| _ = self.0.take(record));
        ids
    }
}

#[wasm_bindgen]
impl Writes {
    pub fn ids(&self) -> Vec<String> {
        self.changes.records.keys().cloned().collect()
    }

    pub fn result(&self) -> Option<String> {
        self.result.clone()
    }

    /// What the command `undo` takes.
    #[wasm_bindgen(unchecked_return_type = "unknown[]")]
    pub fn undo(&self) -> JsValue {
        write_json(&self.changes.undo)
    }
}

/// Refuses a file by its size alone, before it is read.
#[wasm_bindgen(js_name = checkBackupSize)]
pub fn check_backup_size(bytes: &Number) -> Result<(), Refusal> {
    if read::<u64>(bytes, "bytes")? > MAX_BACKUP_BYTES as u64 {
        return Err(RecordError::BackupTooLarge { limit: MAX_BACKUP_BYTES }.into());
    }
    Ok(())
}

/// The night in the text of a link's record.
#[wasm_bindgen(js_name = nightIn, unchecked_return_type = "NightRecord")]
pub fn night_in(shared: &str) -> Result<JsValue, Refusal> {
    let night =
        Record::read(shared).and_then(|record| Store::default().open(&record)?.into_night());
    Ok(write_json(&night.ok_or(NightError::DamagedNight {})?.record()))
}
