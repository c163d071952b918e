//! The exports that the page's history needs. They are no part of the package's entry points.

mod lane;

use formats::Json;
use wasm_bindgen::prelude::*;

use self::lane::Forecast;
use boundary::file::write_bulk;
use boundary::{Refusal, read, write};
use nights::history::{History, HistoryOptions};
use nights::night::{self, Entry, Night, NightError, Play};
use pins_and_paws::league::names::name_key;
use pins_and_paws::league::sheet::read_day;

/// The stored nights, kept replayed so that each question about them is quick.
#[wasm_bindgen]
#[derive(Default)]
pub struct BowlingHistory(History);

#[wasm_bindgen]
impl BowlingHistory {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn put(&mut self, id: &JsValue, updated: f64, record: &JsValue) -> Result<(), Refusal> {
        let id: String = read(id, "id")?;
        self.0.remove(&id);
        self.0.put(&id, updated as u64, read_night(record)?);
        Ok(())
    }

    pub fn remove(&mut self, id: &JsValue) -> Result<(), Refusal> {
        self.0.remove(&read::<String>(id, "id")?);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "HistoryCatalogue")]
    pub fn catalogue(&self) -> JsValue {
        write_bulk(&self.0.catalogue())
    }

    #[wasm_bindgen(unchecked_return_type = "HistoryListing")]
    pub fn list(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HistoryFilter")] filter: &JsValue,
        limit: usize,
    ) -> Result<JsValue, Refusal> {
        Ok(write_bulk(&self.0.list(&read(filter, "filter")?, limit)))
    }

    #[wasm_bindgen(unchecked_return_type = "Figures")]
    pub fn figures(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HistoryFilter")] filter: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Rules | null")] rules: &JsValue,
    ) -> Result<JsValue, Refusal> {
        Ok(write_bulk(&self.0.figures(&read(filter, "filter")?, read(rules, "rules")?)))
    }

    #[wasm_bindgen(unchecked_return_type = "(number | null)[]")]
    pub fn averages(&self, names: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
        let names: Vec<String> = read(names, "names")?;
        Ok(write_bulk(&self.0.averages(&names, read(rules, "rules")?)))
    }

    pub fn forecast(&self, id: &str, night: &JsValue, game: usize) -> Result<Forecast, Refusal> {
        Ok(Forecast(self.0.forecast(id, &read_night(night)?, game)?))
    }

    #[wasm_bindgen(js_name = toCsv)]
    pub fn to_csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HistoryFilter")] filter: &JsValue,
    ) -> Result<String, Refusal> {
        Ok(self.0.export(&read(filter, "filter")?))
    }

    #[wasm_bindgen(unchecked_return_type = "NightChange[]")]
    pub fn rename(&self, from: &JsValue, to: &JsValue) -> Result<JsValue, Refusal> {
        let (from, to): (String, String) = (read(from, "from")?, read(to, "to")?);
        Ok(write_bulk(&self.0.rename(&from, &to)?))
    }

    #[wasm_bindgen(unchecked_return_type = "NightChange")]
    pub fn describe(
        &self,
        id: &JsValue,
        date: &JsValue,
        label: &JsValue,
    ) -> Result<JsValue, Refusal> {
        let (id, label): (String, String) = (read(id, "id")?, read(label, "label")?);
        let date: Option<String> = read(date, "date")?;
        Ok(write_bulk(&self.0.describe(&id, night::day(date.as_deref())?, &label)?))
    }

    #[wasm_bindgen(js_name = removeGame, unchecked_return_type = "Removal")]
    pub fn remove_game(
        &self,
        id: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Place")] place: &JsValue,
    ) -> Result<JsValue, Refusal> {
        Ok(write_bulk(&self.0.remove_game(&read::<String>(id, "id")?, read(place, "place")?)?))
    }

    /// What `planImport` needs to know of the history.
    pub fn known(&self) -> String {
        serde_json::to_string(&self.0.known()).unwrap_throw()
    }
}

/// A night crosses as JSON text, which is far faster than an object.
fn read_night(record: &JsValue) -> Result<Night, Refusal> {
    let text = &read::<String>(record, "record")?;
    Ok(night::open(&Json { text, misshapen: |_| NightError::DamagedNight {} })?)
}

#[wasm_bindgen(start)]
fn start_history() {
    boundary::report_panics();
}

/// One bowler's night of games that have only their totals.
#[wasm_bindgen(js_name = nightOfTotals, unchecked_return_type = "NightRecord")]
pub fn night_of_totals(
    name: &JsValue,
    date: &JsValue,
    label: &JsValue,
    rules: &JsValue,
    totals: &JsValue,
) -> Result<JsValue, Refusal> {
    let (name, label): (String, String) = (read(name, "name")?, read(label, "label")?);
    let (date, totals): (Option<String>, Vec<u16>) = (read(date, "date")?, read(totals, "totals")?);
    let games = totals.into_iter().map(|total| Entry::new(Play::Total(total), 0));
    let night =
        Night::of_games(&name, night::day(date.as_deref())?, &label, read(rules, "rules")?, games)?;
    Ok(write_bulk(&night.record()))
}

/// What all spellings of a name or a label share.
#[wasm_bindgen(js_name = nameKey)]
pub fn key_of_name(name: &JsValue) -> Result<String, Refusal> {
    Ok(name_key(&read::<String>(name, "name")?))
}

/// A day of either calendar, written year first, as `YYYY-MM-DD`.
#[wasm_bindgen(js_name = readDay, unchecked_return_type = "string | null")]
pub fn day_of_text(text: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_day(&read::<String>(text, "text")?)))
}

#[wasm_bindgen(js_name = historyOptions, unchecked_return_type = "HistoryOptions")]
pub fn history_options() -> JsValue {
    write_bulk(&HistoryOptions::default())
}
