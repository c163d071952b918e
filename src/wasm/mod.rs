//! The only part of the crate that knows JavaScript: conversion, errors and the exported functions.
//!
//! Exports take `JsValue`, never numbers or strings, which wasm-bindgen would coerce or trap on.

#[cfg(feature = "_wasm-bowling")]
pub mod bowling;
#[cfg(feature = "_wasm-bowling")]
mod card;
#[cfg(feature = "bowling")]
pub mod game;
mod guard;
#[cfg(feature = "_wasm-jungle")]
pub mod jungle;
#[cfg(feature = "_wasm-jungle")]
pub mod jungle_page;
#[cfg(feature = "_wasm-lane")]
pub mod lane;
#[cfg(feature = "_wasm-league")]
pub mod league;
#[cfg(any(feature = "_wasm-league", feature = "_wasm-history"))]
mod league_file;
#[cfg(feature = "_wasm-history")]
pub mod league_history;
#[cfg(feature = "league")]
pub mod night;
#[cfg(feature = "_wasm-records")]
pub mod records;
mod refusal;
#[cfg(feature = "_wasm-jungle")]
pub mod saved_match;
#[cfg(feature = "_wasm-bowling")]
mod small_reader;
mod small_writer;
mod strict;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub use self::guard::{Limits, Plain};
pub use self::refusal::{InputError, Refusal};

/// Reads the argument called `name`, refusing any value that is not exactly of `T`'s shape.
pub fn read<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T, Refusal> {
    read_within(value, name, Limits::DEFAULT)
}

/// Like [`read`], for an argument with limits of its own.
pub fn read_within<T: DeserializeOwned>(
    value: &JsValue,
    name: &str,
    limits: Limits,
) -> Result<T, Refusal> {
    let plain = Plain::copy(value, limits).map_err(|error| error.inside(name))?;
    Ok(T::deserialize(plain).map_err(|error| error.inside(name))?)
}

/// Writes plain data: objects, arrays and `null`, never a `Map`, a `BigInt` or `undefined`.
pub fn write<T: Serialize + ?Sized>(value: &T) -> JsValue {
    const PLAIN: Serializer = Serializer::json_compatible();
    value.serialize(&PLAIN).expect_throw("results hold only plain data")
}

// The scorer leaves this out, to stay small.
#[cfg(any(feature = "league", feature = "jungle"))]
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
