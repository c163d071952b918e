//! Digits as people type them. It promises nothing to other callers.

/// The value of a Latin, Persian, Arabic or full-width digit.
pub const fn digit(character: char) -> Option<u8> {
    match character {
        // Each of these zeros is a multiple of 16.
        '0'..='9' | '۰'..='۹' | '٠'..='٩' | '０'..='９' => Some(character as u8 % 16),
        _ => None,
    }
}

/// The whole number that a text of such digits holds, with spaces around it or none.
pub fn whole_number(text: &str) -> Option<u32> {
    let mut digits = text.trim().chars().peekable();
    digits.peek()?;
    digits.try_fold(0_u32, |sum, next| sum.checked_mul(10)?.checked_add(digit(next)?.into()))
}
