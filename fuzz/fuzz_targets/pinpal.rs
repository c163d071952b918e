#![no_main]

const SIGNATURE: &[u8] = b"SQLite format 3\0";

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let after_signature = file.get(SIGNATURE.len()..).unwrap_or_default();
    pins_and_paws_fuzz::check_sheet(&[SIGNATURE, after_signature].concat());
});
