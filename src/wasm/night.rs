//! Stored nights as JavaScript passes them, for each module that takes one.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::{Refusal, read};
use crate::league::night::{Night, NightRecord};

/// Reads and replays a record. Its version is checked first, since a newer one may have any shape.
pub fn read_night(record: &JsValue) -> Result<Night, Refusal> {
    if let Ok(version) = Reflect::get(record, &"version".into()) {
        NightRecord::check_version(read(&version, "night.version")?)?;
    }
    Ok(Night::replay(&read(record, "night")?)?)
}
