#![no_main]

use records::Backup;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(backup) = Backup::open(file) {
        let written = backup.to_string();
        assert_eq!(Backup::open(written.as_bytes()).unwrap().to_string(), written);
    }
});
