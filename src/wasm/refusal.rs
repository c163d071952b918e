//! The `Error` that JavaScript catches.

use std::fmt;

use js_sys::{Error, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// What an error says about where it arose, both on itself and in its `details`.
const PLACE_KEYS: [&str; 5] = ["frame", "ball", "offset", "seat", "card"];
/// A longer key is cut short in a path, so that a message stays readable.
const LONGEST_KEY: usize = 40;

/// A thrown `Error` with a `code`, a `message` and `details`. Any of the crate's errors converts to it.
pub struct Refusal(Error);

impl<E: Serialize + std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::new(&error.to_string(), &super::write(&error))
    }
}

impl Refusal {
    fn new(message: &str, fields: &JsValue) -> Self {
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

/// An argument of the wrong shape or size. `path` names the part at fault, such as `game[3]`.
#[derive(Debug, Serialize, tsify::Tsify)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case")]
pub enum InputError {
    InvalidInput { path: String, expected: String },
    InputTooLarge { path: String, limit: u32 },
}

impl InputError {
    pub fn expected(expected: &dyn fmt::Display) -> Self {
        Self::InvalidInput { path: String::new(), expected: expected.to_string() }
    }

    pub fn too_large(limit: u32) -> Self {
        Self::InputTooLarge { path: String::new(), limit }
    }

    #[must_use]
    pub fn inside(mut self, outer: &str) -> Self {
        let (Self::InvalidInput { path, .. } | Self::InputTooLarge { path, .. }) = &mut self;
        *path = format!("{outer}{path}");
        self
    }

    pub(super) fn at_index(self, index: usize) -> Self {
        self.inside(&format!("[{index}]"))
    }

    pub(super) fn at_key(self, key: &str) -> Self {
        self.inside(&format!(".{key:.LONGEST_KEY$}"))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::InvalidInput { path, expected } => {
                write!(f, "{path} is not valid. Expected {expected}.")
            }
            Self::InputTooLarge { path, limit } => {
                write!(
                    f,
                    "{path} is past the limit of {limit} values or characters. Pass less at a time."
                )
            }
        }
    }
}

impl std::error::Error for InputError {}
