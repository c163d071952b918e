//! The JavaScript boundary, run as WebAssembly in Node.
#![cfg(target_arch = "wasm32")]

mod bowling;
mod jungle;
mod league;

use js_sys::{Function, JSON, Reflect};
use pins_and_paws::wasm::Refusal;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// The value of a JavaScript expression.
fn js(expression: &str) -> JsValue {
    Function::new_no_args(&format!("return {expression}")).call0(&JsValue::NULL).unwrap()
}

fn json(value: &JsValue) -> Value {
    serde_json::from_str(&String::from(JSON::stringify(value).unwrap())).unwrap()
}

fn accepted<T>(result: Result<T, Refusal>) -> T {
    result.map_err(JsValue::from).unwrap()
}

/// The fields of the `Error` that a call throws, with its message.
fn refused<T>(result: Result<T, Refusal>) -> Value {
    let error = JsValue::from(result.err().expect("the call should be refused"));
    assert!(error.is_instance_of::<js_sys::Error>());
    let mut fields = json(&error);
    fields["message"] = Reflect::get(&error, &"message".into()).unwrap().as_string().into();
    fields
}

fn memory_pages() -> usize {
    core::arch::wasm32::memory_size(0)
}
