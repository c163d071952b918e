//! Merging, links and backups, from outside.

mod backups;
mod links;
mod merging;
mod received;

use serde_json::Value;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn json_fixture(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

fn raw(values: &[Value]) -> Vec<records::Raw> {
    values.iter().map(|value| serde_json::value::to_raw_value(value).unwrap()).collect()
}
