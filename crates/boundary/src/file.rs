//! A file on its way in.

use js_sys::{ArrayBuffer, JsString, Reflect, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

use super::device::{Device, today};
use super::{InputError, Refusal, read};
use sheets::{File, Reading};
use sheets::{MAX_SHEET_BYTES, SheetError, SheetOptions};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Uint8Array)]
    type Bytes;
    // It throws if the buffer has been transferred away.
    #[wasm_bindgen(catch, constructor, js_class = Uint8Array)]
    fn view_of(buffer: &JsValue, start: &JsValue, length: &JsValue) -> Result<Bytes, JsValue>;
}

/// Reads a file of any kind. Days are the device's, unless `options` say otherwise.
pub fn read_file(
    file: &JsValue,
    options: &JsValue,
    progress: &mut dyn FnMut(f64),
) -> Result<Reading, Refusal> {
    let mut options = read::<Option<SheetOptions>>(options, "options")?.unwrap_or_default();
    options.today = options.today.or_else(today);
    let file = match file.dyn_ref::<JsString>() {
        Some(text) => {
            check_size(text.length().into())?;
            File::Text(text.into())
        }
        None => File::Bytes(read_bytes(file)?.into()),
    };
    Ok(sheets::read_file(file, &options, &mut Device { progress })?)
}

fn read_bytes(file: &JsValue) -> Result<Vec<u8>, Refusal> {
    let not_a_file = |_| InputError::expected(&"text or a Uint8Array").inside("file");
    // `instanceof` would refuse an array from another frame.
    let tag = Reflect::get(file, &Symbol::to_string_tag()).map_err(not_a_file)?;
    if !ArrayBuffer::is_view(file) || tag != "Uint8Array" {
        return Err(not_a_file(tag).into());
    }
    // A view of our own making has a true length, whatever the caller's claims.
    let get = |key: &str| Reflect::get(file, &key.into()).map_err(not_a_file);
    let view = Bytes::view_of(&get("buffer")?, &get("byteOffset")?, &get("length")?);
    let bytes: Uint8Array = view.map_err(not_a_file)?.unchecked_into();
    check_size(bytes.length().into())?;
    Ok(bytes.to_vec())
}

fn check_size(size: f64) -> Result<(), SheetError> {
    if size > MAX_SHEET_BYTES.into() {
        Err(SheetError::SheetTooLarge { limit: MAX_SHEET_BYTES })
    } else {
        Ok(())
    }
}
