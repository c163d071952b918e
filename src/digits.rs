//! Digits as people type them. It promises nothing to other callers.

/// The value of a Latin, Persian, Arabic or full-width digit.
pub const fn digit(character: char) -> Option<u8> {
    match character {
        // Each of these zeros is a multiple of 16.
        '0'..='9' | '۰'..='۹' | '٠'..='٩' | '０'..='９' => Some(character as u8 % 16),
        _ => None,
    }
}
