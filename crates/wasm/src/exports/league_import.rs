//! A sheet's games or rosters, for a season to start from.

use js_sys::Function;
use wasm_bindgen::prelude::*;

use boundary::file::read_file;
use boundary::{Refusal, write_json};
use nights::history::ImportPreview;
use seasons::LeagueRows;
use sheets::{ProblemCause, RowCause};

#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LeagueSheet {
    #[serde(flatten)]
    preview: ImportPreview,
    /// JSON text, for `seasonOfRows`.
    rows: String,
    is_roster: bool,
}

#[wasm_bindgen(js_name = readLeague, unchecked_return_type = "LeagueSheet")]
pub fn read_league(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] file: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SheetOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] progress: &Function,
) -> Result<JsValue, Refusal> {
    let mut reading =
        read_file(file, options, &mut |share| drop(progress.call1(&JsValue::NULL, &share.into())))?;
    let roster = std::mem::take(&mut reading.roster);
    let (is_roster, mut sheet) = (!roster.is_empty(), reading.into_sheet());
    let rows = serde_json::to_string(&LeagueRows::of(&sheet.games, roster)).unwrap_throw();
    if is_roster {
        // That its rows hold no games is no fault of a roster.
        sheet.tables.clear();
        sheet.problems.retain(|problem| {
            matches!(problem.cause, ProblemCause::Row(RowCause::DoubtfulEncoding { .. }))
        });
    }
    Ok(write_json(&LeagueSheet { preview: ImportPreview::of_sheet(sheet), rows, is_roster }))
}
