//! Refusals without their English messages, which would load before the first ball. The page puts
//! each code into its own words.

use std::fmt;

use formats::Stored;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

use boundary::{Argument, Refusal};
use nights::night::{self, Night, NightError};

pub fn read_night(record: &JsValue) -> Result<Night, Refusal> {
    night::open(&Record(Argument::copy(record, "night")?)).map_err(|Unopened(refusal)| refusal)
}

#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Unworded(pub NightError);

impl fmt::Display for Unworded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Refused. The code says why.")
    }
}

impl std::error::Error for Unworded {}

struct Record<'a>(Argument<'a>);

struct Unopened(Refusal);

impl From<NightError> for Unopened {
    fn from(error: NightError) -> Self {
        Self(Unworded(error).into())
    }
}

impl Stored for Record<'_> {
    type Error = Unopened;

    fn read<T: DeserializeOwned>(&self) -> Result<T, Unopened> {
        self.0.read().map_err(Unopened)
    }
}
