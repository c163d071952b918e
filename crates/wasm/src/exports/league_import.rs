//! A sheet's games, for a season to start from.

use js_sys::{JSON, Object};
use wasm_bindgen::prelude::*;

use boundary::file::read_file;
use boundary::{Refusal, write_json};
use pins_and_paws::league::sheet::Reading;
use pins_and_paws::league::{DateOrder, Sheet, SheetProblem};
use seasons::LeagueRows;

#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LeagueSheet {
    /// JSON text, for `seasonOfRows`.
    rows: String,
    problems: Vec<SheetProblem>,
    date_orders: Vec<DateOrder>,
    tabs: Vec<String>,
    #[tsify(type = "string | null")]
    tab: Option<String>,
    encoding: String,
}

#[wasm_bindgen(js_name = readLeague, unchecked_return_type = "LeagueSheet")]
pub fn read_league(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] file: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SheetOptions")] options: &Object,
) -> Result<JsValue, Refusal> {
    let read = |options: &JsValue| read_file(file, options, &mut |_| {}).map(Reading::into_sheet);
    let sheet = read(options)?;
    let as_note =
        |(table, column)| format!(r#"{{"table":{table},"column":{column},"role":"note"}}"#);
    let columns: Vec<_> = LeagueRows::week_columns(&sheet).into_iter().map(as_note).collect();
    let chosen = JSON::parse(&format!(r#"{{"columns":[{}]}}"#, columns.join(","))).unwrap_throw();
    let again = || read(&Object::assign(chosen.unchecked_ref(), options));
    let as_notes = (!columns.is_empty()).then(again).transpose()?;
    let rows = serde_json::to_string(&LeagueRows::of(&sheet, as_notes.as_ref())).unwrap_throw();
    let Sheet { problems, date_orders, tabs, tab, encoding, .. } = sheet;
    Ok(write_json(&LeagueSheet { rows, problems, date_orders, tabs, tab, encoding }))
}
