#![no_main]

use records::Link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Random text never passes the checksum, so what a link holds is fuzzed directly too.
    for link in
        [Link::open(&String::from_utf8_lossy(bytes)), Link::from_json(bytes)].into_iter().flatten()
    {
        if let Ok(text) = link.write() {
            assert_eq!(Link::open(&text), Ok(link));
        }
    }
});
