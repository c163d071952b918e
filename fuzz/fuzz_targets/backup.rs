#![no_main]

use pins_and_paws::records::Backup;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(backup) = Backup::read(file) {
        let written = backup.to_string();
        assert_eq!(Backup::read(written.as_bytes()).unwrap().to_string(), written);
    }
});
