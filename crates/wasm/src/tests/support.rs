use boundary::Refusal;
use js_sys::WebAssembly::Memory;
use js_sys::{ArrayBuffer, Function, JSON, Reflect};
use serde_json::Value;
use wasm_bindgen::prelude::*;

const PAGE_BYTES: usize = 65_536;

/// The value of a JavaScript expression.
pub fn js(expression: &str) -> JsValue {
    Function::new_no_args(&format!("return {expression}")).call0(&JsValue::NULL).unwrap()
}

pub fn json(value: &JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(value).unwrap())).unwrap()
}

pub fn accepted<T>(result: Result<T, Refusal>) -> T {
    result.map_err(JsValue::from).unwrap()
}

/// The fields of the `Error` that a call throws, with its message.
pub fn refused<T>(result: Result<T, Refusal>) -> Value {
    let error = JsValue::from(result.err().expect("the call should be refused"));
    assert!(error.is_instance_of::<js_sys::Error>());
    let mut fields = json(&error);
    fields["message"] = Reflect::get(&error, &"message".into()).unwrap().as_string().into();
    fields
}

pub fn memory_pages() -> usize {
    let buffer = wasm_bindgen::memory().unchecked_into::<Memory>().buffer();
    buffer.unchecked_into::<ArrayBuffer>().byte_length() as usize / PAGE_BYTES
}
