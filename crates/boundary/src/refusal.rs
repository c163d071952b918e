//! The `Error` that JavaScript catches.

use std::fmt;

use js_sys::{Error, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::write;

/// What an error says about where it arose, both on itself and in its `details`.
const PLACE_KEYS: [&str; 5] = ["frame", "ball", "offset", "seat", "card"];
/// A longer key is cut short in a path, so that a message stays readable.
const LONGEST_KEY: usize = 40;

/// A thrown `Error` with a `code`, a `message` and `details`. Any of the crate's errors converts to it.
pub struct Refusal(Error);

impl<E: Serialize + std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::new(&error.to_string(), &write(&error))
    }
}

impl Refusal {
    pub(crate) fn new(message: &str, fields: &JsValue) -> Self {
        let error = Error::new(message);
        Object::assign(error.unchecked_ref::<Object>(), fields.unchecked_ref::<Object>());
        let details = Reflect::get(fields, &"details".into()).unwrap_or_default();
        for key in PLACE_KEYS.map(JsValue::from_str) {
            copy_if_present(&details, &error, &key);
            copy_if_present(&error, &details, &key);
        }
        Self(error)
    }
}

fn copy_if_present(from: &JsValue, to: &JsValue, key: &JsValue) {
    if let Some(value) = Reflect::get(from, key).ok().filter(|value| !value.is_null_or_undefined())
    {
        Reflect::set(to, key, &value).ok();
    }
}

impl AsRef<Error> for Refusal {
    fn as_ref(&self) -> &Error {
        &self.0
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.into()
    }
}

/// An argument of the wrong shape or size.
// Boxed, because every step of reading an argument returns one, and moving a large value takes code.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct InputError(Box<Fault>);

/// An argument of the wrong shape or size. `path` names the part at fault, such as `game[3]`.
#[derive(Debug, Serialize, tsify::Tsify)]
#[tsify(rename = "InputError")]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
enum Fault {
    InvalidInput { path: String, expected: String },
    InputTooLarge { path: String, limit: u32 },
}

impl InputError {
    #[inline(never)]
    pub fn expected(expected: &dyn fmt::Display) -> Self {
        let expected = expected.to_string();
        Self(Box::new(Fault::InvalidInput { path: String::new(), expected }))
    }

    #[inline(never)]
    pub fn too_large(limit: u32) -> Self {
        Self(Box::new(Fault::InputTooLarge { path: String::new(), limit }))
    }

    #[must_use]
    #[inline(never)]
    pub fn inside(self, outer: &str) -> Self {
        self.after(format_args!("{outer}"))
    }

    #[inline(never)]
    pub(crate) fn at_index(self, index: usize) -> Self {
        self.after(format_args!("[{index}]"))
    }

    #[inline(never)]
    pub(crate) fn at_key(self, key: &str) -> Self {
        self.after(format_args!(".{key:.LONGEST_KEY$}"))
    }

    #[inline(never)]
    fn after(mut self, step: fmt::Arguments) -> Self {
        let (Fault::InvalidInput { path, .. } | Fault::InputTooLarge { path, .. }) = &mut *self.0;
        *path = format!("{step}{path}");
        self
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &*self.0 {
            Fault::InvalidInput { path, expected } => {
                write!(f, "{path} is not valid. Expected {expected}.")
            }
            Fault::InputTooLarge { path, limit } => {
                write!(
                    f,
                    "{path} is past the limit of {limit} values or characters. Pass less at a time."
                )
            }
        }
    }
}

impl std::error::Error for InputError {}
