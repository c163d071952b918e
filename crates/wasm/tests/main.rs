//! The JavaScript boundary, run as WebAssembly in Node.
#![cfg(target_arch = "wasm32")]

mod bowling;
mod jungle;
mod league;
mod sheets;
mod support;
mod table;
