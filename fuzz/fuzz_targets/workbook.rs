//! An xls is taken as it is. No change to a zip archive would get past its checksums, so any other
//! input is the parts of one: a name on a line, the part, and a zero byte, again and again.
#![no_main]

use std::io::{Cursor, Write};

use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

libfuzzer_sys::fuzz_target!(
    // The fuzzer's own hook would stop at the panics in `calamine`, which the reader catches.
    init: drop(std::panic::take_hook()),
    |input: &[u8]| {
    if input.starts_with(b"\xd0\xcf\x11\xe0") {
        pins_and_paws_fuzz::check_sheet(input);
    } else if let Some(archive) = zipped(input) {
        pins_and_paws_fuzz::check_sheet(&archive);
    }
});

fn zipped(parts: &[u8]) -> Option<Vec<u8>> {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for part in parts.split(|&byte| byte == 0) {
        let (name, content) = part.split_at(part.iter().position(|&byte| byte == b'\n')?);
        archive.start_file(str::from_utf8(name).ok()?, stored).ok()?;
        archive.write_all(&content[1..]).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}
