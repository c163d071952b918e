//! Between JavaScript and the rules: arguments in, results and errors out.
//!
//! Exports take `JsValue`, never numbers or strings, which wasm-bindgen would coerce or trap on.

mod device;
pub mod file;
pub mod game;
mod guard;
mod refusal;
pub mod season;
mod small_writer;
mod strict;

use formats::Stored;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use self::guard::Plain;
pub use self::refusal::{InputError, Refusal};
pub use self::small_writer::write_small;

/// Reads the argument called `name`, refusing any value that is not exactly of `T`'s shape.
pub fn read<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T, Refusal> {
    Argument::copy(value, name)?.read()
}

/// An argument that has crossed, for a stored format to open.
pub struct Argument<'a> {
    plain: Plain,
    name: &'a str,
}

impl<'a> Argument<'a> {
    pub fn copy(value: &JsValue, name: &'a str) -> Result<Self, Refusal> {
        Ok(Self { plain: Plain::copy(value).map_err(|error| error.inside(name))?, name })
    }
}

impl Stored for Argument<'_> {
    type Error = Refusal;

    fn read<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        Ok(T::deserialize(&self.plain).map_err(|error| error.inside(self.name))?)
    }
}

/// Writes plain data: objects, arrays and `null`, never a `Map`, a `BigInt` or `undefined`.
pub fn write<T: Serialize + ?Sized>(value: &T) -> JsValue {
    const PLAIN: Serializer = Serializer::json_compatible();
    value.serialize(&PLAIN).expect_throw("results hold only plain data")
}

/// Has a panic say where it arose. The scorer and the lane leave this out, to stay small.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
