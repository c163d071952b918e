#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| pins_and_paws_fuzz::check_sheet(file));
