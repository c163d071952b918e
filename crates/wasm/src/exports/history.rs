//! The exports that the page's history needs.

use formats::Json;
use js_sys::{Boolean, Number};
use wasm_bindgen::prelude::*;

use super::night::Forecast;
use boundary::write_json;
use boundary::{Refusal, read, write};
use nights::history::{History, HistoryOptions};
use nights::night::{self, Night, NightError};
use pins_and_paws::league::names::name_key;
use sheets::read_day;

/// The stored nights, kept replayed so that each question about them is quick.
#[wasm_bindgen]
#[derive(Default)]
pub struct BowlingHistory(pub(crate) History);

#[wasm_bindgen]
impl BowlingHistory {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(unchecked_return_type = "HistoryCatalogue")]
    pub fn catalogue(&self) -> JsValue {
        write_json(&self.0.catalogue())
    }

    #[wasm_bindgen(unchecked_return_type = "HistoryListing")]
    pub fn list(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HistoryFilter")] filter: &JsValue,
        limit: &Number,
    ) -> Result<JsValue, Refusal> {
        Ok(write_json(&self.0.list(&read(filter, "filter")?, read(limit, "limit")?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Figures")]
    pub fn figures(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HistoryFilter")] filter: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Rules | null")] rules: &JsValue,
    ) -> Result<JsValue, Refusal> {
        Ok(write_json(&self.0.figures(&read(filter, "filter")?, read(rules, "rules")?)))
    }

    #[wasm_bindgen(unchecked_return_type = "SeasonFigures[]")]
    pub fn seasons(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HistoryFilter")] filter: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Rules")] rules: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "SeasonKind")] kind: &JsValue,
    ) -> Result<JsValue, Refusal> {
        let filter = read(filter, "filter")?;
        Ok(write_json(&self.0.seasons(&filter, read(rules, "rules")?, read(kind, "kind")?)))
    }

    #[wasm_bindgen(unchecked_return_type = "(number | null)[]")]
    pub fn averages(&self, names: &JsValue, rules: &JsValue) -> Result<JsValue, Refusal> {
        let names: Vec<String> = read(names, "names")?;
        Ok(write_json(&self.0.averages(&names, read(rules, "rules")?)))
    }

    pub fn forecast(
        &self,
        id: &JsValue,
        night: &JsValue,
        game: &Number,
        with_odds: &Boolean,
    ) -> Result<Forecast, Refusal> {
        let (id, game): (String, _) = (read(id, "id")?, read(game, "game")?);
        let forecast = self.0.forecast(&id, &read_night(night)?, game)?;
        Ok(Forecast(forecast.with_contenders(read(with_odds, "withOdds")?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Highlights")]
    pub fn highlights(&self, id: &JsValue, night: &JsValue) -> Result<JsValue, Refusal> {
        Ok(write_json(&self.0.highlights(&read::<String>(id, "id")?, &read_night(night)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Form | null")]
    pub fn form(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string | null")] me: &JsValue,
    ) -> Result<JsValue, Refusal> {
        Ok(write_json(&self.0.form(read::<Option<String>>(me, "me")?.as_deref())))
    }

    #[wasm_bindgen(js_name = toCsv)]
    pub fn to_csv(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HistoryFilter")] filter: &JsValue,
    ) -> Result<String, Refusal> {
        Ok(self.0.export(&read(filter, "filter")?))
    }
}

/// A stored night crosses as its JSON text, which is far faster than an object.
pub(super) fn read_night(record: &JsValue) -> Result<Night, Refusal> {
    let text = &read::<String>(record, "record")?;
    Ok(night::open(&Json { text, misshapen: |_| NightError::DamagedNight {} })?)
}

#[wasm_bindgen(js_name = nightOfTotals, unchecked_return_type = "NightRecord")]
pub fn night_of_totals(
    #[wasm_bindgen(unchecked_param_type = "TypedNight")] night: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write_json(&Night::of_totals(read(night, "night")?)?.record()))
}

/// What all spellings of a name or a label share.
#[wasm_bindgen(js_name = nameKey)]
pub fn key_of_name(name: &JsValue) -> Result<String, Refusal> {
    Ok(name_key(&read::<String>(name, "name")?))
}

/// A day of either calendar, written year first, as `YYYY-MM-DD`.
#[wasm_bindgen(js_name = readDay, unchecked_return_type = "string | null")]
pub fn day_of_text(text: &JsValue) -> Result<JsValue, Refusal> {
    Ok(write(&read_day(&read::<String>(text, "text")?, None)))
}

#[wasm_bindgen(js_name = historyOptions, unchecked_return_type = "HistoryOptions")]
pub fn history_options() -> JsValue {
    write_json(&HistoryOptions::default())
}
