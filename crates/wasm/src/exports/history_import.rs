//! A sheet's games, for the page's history.

use js_sys::{Boolean, Function};
use wasm_bindgen::prelude::*;

use boundary::file::read_file;
use boundary::{InputError, Refusal, read, write_json};
use nights::history::{ImportPreview, Known};

#[derive(serde::Serialize, tsify::Tsify)]
pub struct PlannedImport {
    preview: ImportPreview,
    /// What the store's command takes. It is empty without `with_nights`.
    import: String,
}

#[wasm_bindgen(js_name = planImport, unchecked_return_type = "PlannedImport")]
pub fn plan_import(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] file: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SheetOptions")] options: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "ImportChoices")] choices: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] known: &JsValue,
    with_nights: &Boolean,
    #[wasm_bindgen(unchecked_param_type = "(share: number) => void")] progress: &Function,
) -> Result<JsValue, Refusal> {
    let known = known.as_string().and_then(|known| serde_json::from_str::<Known>(&known).ok());
    let known = known.ok_or_else(|| InputError::expected(&"what known() gave").inside("known"))?;
    let sheet =
        read_file(file, options, &mut |share| drop(progress.call1(&JsValue::NULL, &share.into())))?;
    let (import, preview) = known.import(sheet.into_sheet(), &read(choices, "choices")?)?;
    let import = read::<bool>(with_nights, "withNights")?
        .then(|| serde_json::to_string(&import).unwrap_throw());
    Ok(write_json(&PlannedImport { preview, import: import.unwrap_or_default() }))
}
