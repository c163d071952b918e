//! A sheet's games, for the page's history.

use js_sys::{Boolean, Function};
use wasm_bindgen::prelude::*;

use boundary::file::read_file;
use boundary::{InputError, Refusal, read, write_json};
use nights::history::{Import, Known};

/// Without `with_nights`, it has only the preview.
#[wasm_bindgen(js_name = planImport, unchecked_return_type = "Import")]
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
    let import = known.import(sheet.into_sheet(), &read(choices, "choices")?)?;
    Ok(write_json(&match read(with_nights, "withNights")? {
        true => import,
        false => Import { added: Vec::new(), corrected: Vec::new(), ..import },
    }))
}
