//! `readSheet` of `pins-and-paws/league`. It is large, and so a module of its own.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use boundary::Refusal;
use boundary::file::{read_file, write_bulk};
use pins_and_paws::league::SheetError;

#[wasm_bindgen(start)]
fn start_sheets() {
    boundary::report_panics();
}

#[wasm_bindgen(js_name = readSheet, unchecked_return_type = "Sheet")]
pub fn read_sheet(file: &JsValue, options: &JsValue) -> Result<JsValue, Refusal> {
    let sheet = write_bulk(&read_file(file, options, &mut |_| {})?);
    copy_places_to_details(&sheet);
    Ok(sheet)
}

#[wasm_bindgen(js_name = damagedFile)]
pub fn damaged_file() -> JsValue {
    Refusal::from(SheetError::DamagedFile {}).into()
}

/// Gives each problem's `details` its `frame` and `ball`, as a thrown error has them.
fn copy_places_to_details(sheet: &JsValue) {
    let get = |from: &JsValue, key: &str| Reflect::get(from, &key.into()).unwrap_or_default();
    for problem in get(sheet, "problems").unchecked_into::<Array>() {
        let details: Object = get(&problem, "details").unchecked_into();
        for key in ["frame", "ball"] {
            let place = get(&problem, key);
            if !place.is_null() {
                Reflect::set(&details, &key.into(), &place).ok();
            }
        }
    }
}
