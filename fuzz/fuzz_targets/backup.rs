#![no_main]

use records::{Backup, Store};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(backup) = Backup::open(file) {
        let written = restored(backup);
        assert_eq!(restored(Backup::open(written.as_bytes()).unwrap()), written);
    }
});

fn restored(Backup { preferences, records }: Backup) -> String {
    let mut store = Store::new("fuzz");
    records.into_iter().for_each(|record| _ = store.take(record));
    store.conflicts();
    store.backup(preferences, usize::MAX).unwrap().text
}
