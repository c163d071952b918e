#![no_main]

use pins_and_paws::jungle::{Match, MatchRecord};

libfuzzer_sys::fuzz_target!(|json: &[u8]| {
    let Ok(record) = serde_json::from_slice::<MatchRecord>(json) else { return };
    let Ok(played) = Match::replay(&record) else { return };
    let stored = serde_json::to_vec(played.record()).unwrap();
    assert_eq!(Match::replay(&serde_json::from_slice(&stored).unwrap()).unwrap(), played);
});
