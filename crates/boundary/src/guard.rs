//! Copies a JavaScript value into Rust, once, within limits. Nothing else reads callers' objects.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

use super::InputError;

/// Deeper than any real argument, so that a cyclic object is refused long before the stack ends.
const MAX_DEPTH: u32 = 16;

/// How much one argument may hold.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Numbers, texts, lists and objects, counted together.
    values: u32,
    /// UTF-16 units, in all texts and keys together.
    text: u32,
}

impl Limits {
    pub const USUAL: Self = Self { values: 200_000, text: 2_000_000 };
    /// For a whole season or night. The largest season has 1.9 million values and 46 million units.
    pub const FILE: Self = Self { values: 4_000_000, text: 64_000_000 };
}

/// A copy of a value that JSON could hold.
pub enum Plain {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Plain>),
    Object(Vec<(String, Plain)>),
}

// A getter or a proxy can throw from any of these, and an exception must not unwind through Rust.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = getPrototypeOf)]
    fn prototype_of(value: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(value: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_namespace = Reflect, js_name = get)]
    fn property(value: &JsValue, key: &JsValue) -> Result<JsValue, JsValue>;

    type List;
    #[wasm_bindgen(catch, method, getter)]
    fn length(this: &List) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, method, indexing_getter)]
    fn item(this: &List, index: u32) -> Result<JsValue, JsValue>;
}

impl Plain {
    pub fn copy(value: &JsValue, limits: Limits) -> Result<Self, InputError> {
        Copier { limits, left: limits }.copy(value, 0)
    }
}

struct Copier {
    limits: Limits,
    left: Limits,
}

impl Copier {
    fn copy(&mut self, value: &JsValue, depth: u32) -> Result<Plain, InputError> {
        if value.is_null_or_undefined() {
            Ok(Plain::Null)
        } else if let Some(number) = value.as_f64() {
            Ok(Plain::Number(number))
        } else if value.is_string() {
            self.copy_text(value).map(Plain::Text)
        } else if let Some(flag) = value.as_bool() {
            Ok(Plain::Bool(flag))
        } else if !value.is_object() {
            Err(not_plain(()))
        } else if depth == MAX_DEPTH {
            Err(InputError::expected(&"plain data, with no cycle or deep nesting"))
        } else if is_array(value).map_err(not_plain)? {
            self.copy_list(value.unchecked_ref(), depth + 1)
        } else {
            self.copy_object(value, depth + 1)
        }
    }

    fn copy_text(&mut self, text: &JsValue) -> Result<String, InputError> {
        let length = text.unchecked_ref::<JsString>().length();
        self.left.text = self
            .left
            .text
            .checked_sub(length)
            .ok_or_else(|| InputError::too_large(self.limits.text))?;
        Ok(text.as_string().unwrap_or_default())
    }

    fn copy_list(&mut self, list: &List, depth: u32) -> Result<Plain, InputError> {
        let length =
            list.length().map_err(not_plain)?.as_f64().ok_or_else(|| not_plain(()))? as u32;
        self.count_values(length)?;
        let mut items = Vec::with_capacity(length as usize);
        for index in 0..length {
            let item = list.item(index).map_err(not_plain)?;
            items.push(self.copy(&item, depth).map_err(|error| error.at_index(index as usize))?);
        }
        Ok(Plain::List(items))
    }

    fn copy_object(&mut self, object: &JsValue, depth: u32) -> Result<Plain, InputError> {
        // Objects from another frame have another `Object.prototype`, so the chain's length decides.
        let prototype = prototype_of(object).map_err(not_plain)?;
        if !prototype.is_null() && !prototype_of(&prototype).map_err(not_plain)?.is_null() {
            return Err(not_plain(()));
        }
        let keys = keys_of(object).map_err(not_plain)?;
        self.count_values(keys.length())?;
        let mut entries = Vec::new();
        for key in keys.iter() {
            let (name, value) = (self.copy_text(&key)?, property(object, &key).map_err(not_plain)?);
            let value = self.copy(&value, depth).map_err(|error| error.at_key(&name))?;
            entries.push((name, value));
        }
        Ok(Plain::Object(entries))
    }

    fn count_values(&mut self, count: u32) -> Result<(), InputError> {
        self.left.values = self
            .left
            .values
            .checked_sub(count)
            .ok_or_else(|| InputError::too_large(self.limits.values))?;
        Ok(())
    }
}

fn not_plain<Thrown>(_: Thrown) -> InputError {
    InputError::expected(&"plain data, such as JSON can hold")
}
