//! Documents that merge. Each field is a multi-value register, so a merge is a union of writes, in
//! which order, repetition and clocks play no part. Nothing here knows of bowling or of cards.

mod changes;
mod document;
mod fields;
mod sorting;
mod version;

pub use changes::{Change, changes};
pub use document::{Document, Write};
pub use fields::{Fields, ORDER, ancestors, from_value, is_under, to_value};
pub use serde_json::Value;
pub use sorting::sort_by_key;
pub use version::Version;
