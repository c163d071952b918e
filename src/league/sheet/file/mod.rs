//! Turns a file of any kind into text.

mod encoding;
mod error;

pub use self::encoding::Decoded;
pub(super) use self::encoding::check_text;
pub use self::error::{FileKind, SheetError};
