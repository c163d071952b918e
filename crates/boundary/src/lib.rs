//! Between JavaScript and the rules: arguments in, results and errors out.
//!
//! An export takes JavaScript's own values and passes them to [`read`], because wasm-bindgen would
//! coerce a Rust number, and trap on what is no string.

mod device;
pub mod file;
pub mod game;
mod guard;
mod refusal;
pub mod season;
mod strict;
mod writers;

use formats::Stored;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use self::guard::{Limits, Plain};
pub use self::refusal::{InputError, Refusal};
pub use self::writers::{write, write_json, write_json_list};

/// Reads the argument called `name`, refusing any value that is not exactly of `T`'s shape.
pub fn read<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T, Refusal> {
    Argument::copy(value, name)?.read()
}

/// The same, for an argument that may hold a whole season or night.
pub fn read_large<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T, Refusal> {
    Argument::within(Limits::FILE, value, name)?.read()
}

/// An argument that has crossed, for a stored format to open.
pub struct Argument<'a> {
    plain: Plain,
    name: &'a str,
}

impl<'a> Argument<'a> {
    pub fn copy(value: &JsValue, name: &'a str) -> Result<Self, Refusal> {
        Self::within(Limits::USUAL, value, name)
    }

    fn within(limits: Limits, value: &JsValue, name: &'a str) -> Result<Self, Refusal> {
        Ok(Self { plain: Plain::copy(value, limits).map_err(|error| error.inside(name))?, name })
    }
}

impl Stored for Argument<'_> {
    type Error = Refusal;

    fn read<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        Ok(T::deserialize(&self.plain).map_err(|error| error.inside(self.name))?)
    }
}
