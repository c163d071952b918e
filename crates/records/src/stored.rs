//! A game as the page stores it: a record, in an envelope that lets two copies be merged.

use std::collections::BTreeMap;
use std::error::Error;

use serde::Deserialize;
use serde_json::value::RawValue;

use formats::Json;
use matches::saved;
use nights::night;

/// The last moment that a JavaScript `Date` holds.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame<'a> {
    id: String,
    kind: Kind,
    updated: u64,
    edits: BTreeMap<String, u32>,
    writer: String,
    #[serde(rename = "resume", deserialize_with = "Option::deserialize")]
    _resume: Option<Vec<String>>,
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Night,
    Match,
}

/// Whether this release can open a stored game.
pub(super) fn is_readable(stored: &RawValue) -> bool {
    // serde would take a list for a struct, and the page would not.
    stored.get().starts_with('{')
        && serde_json::from_str::<StoredGame>(stored.get()).is_ok_and(|game| {
            let has_history = game.updated <= LATEST_TIME && game.edits.contains_key(&game.writer);
            !game.id.is_empty() && has_history && replays(&game.kind, game.data.get())
        })
}

fn replays(kind: &Kind, text: &str) -> bool {
    let data = Json::<Box<dyn Error>> { text, misshapen: Box::from };
    match kind {
        Kind::Night => night::open(&data).is_ok(),
        Kind::Match => saved::open(&data).is_ok(),
    }
}
