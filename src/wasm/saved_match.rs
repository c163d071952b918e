//! Stored matches as the page passes them.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::{Refusal, read, write};
use crate::jungle::MatchRecord;
use crate::jungle::saved::{OpenedMatch, SavedMatch};

/// Reads and replays a stored match. Versions are checked first, since a newer one may have any shape.
pub fn read_saved_match(saved: &JsValue) -> Result<OpenedMatch, Refusal> {
    let field = |holder: &JsValue, key: &str| Reflect::get(holder, &key.into()).unwrap_or_default();
    if let Ok(version) = read(&field(saved, "version"), "version") {
        SavedMatch::check_version(version)?;
    }
    if let Ok(version) = read(&field(&field(saved, "record"), "version"), "version") {
        MatchRecord::check_version(version)?;
    }
    Ok(read::<SavedMatch>(saved, "match")?.open()?)
}

#[wasm_bindgen(js_name = openSavedMatch, unchecked_return_type = "OpenedMatch")]
pub fn open_saved_match(
    #[wasm_bindgen(unchecked_param_type = "unknown")] saved: &JsValue,
) -> Result<JsValue, Refusal> {
    Ok(write(&read_saved_match(saved)?))
}
