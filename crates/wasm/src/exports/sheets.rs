//! `readSheet` of `pins-and-paws/league`.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use boundary::file::read_file;
use boundary::{Refusal, write_json, write_json_list};
use sheets::SheetError;

#[wasm_bindgen(js_name = readSheet, unchecked_return_type = "Sheet")]
pub fn read_sheet(file: &JsValue, options: &JsValue) -> Result<JsValue, Refusal> {
    let reading = read_file(file, options, &mut |_| {})?;
    let sheet = write_json(&reading.outline);
    Reflect::set(&sheet, &"games".into(), &write_json_list(reading.games())).ok();
    let problems = write_json_list(reading.problems());
    copy_places_to_details(&problems);
    Reflect::set(&sheet, &"problems".into(), &problems).ok();
    Ok(sheet)
}

#[wasm_bindgen(js_name = damagedFile)]
pub fn damaged_file() -> JsValue {
    Refusal::from(SheetError::DamagedFile {}).into()
}

/// Gives each problem's `details` its `frame` and `ball`, as a thrown error has them.
fn copy_places_to_details(problems: &Array) {
    let [details, places @ ..] = ["details", "frame", "ball"].map(JsValue::from);
    let get = |from: &JsValue, key| Reflect::get(from, key).unwrap_or_default();
    for problem in problems.iter() {
        for key in &places {
            let place = get(&problem, key);
            if !place.is_null() {
                Reflect::set(&get(&problem, &details), key, &place).ok();
            }
        }
    }
}
