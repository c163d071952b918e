//! A list of flat records in JSON, alone, one on each line, or as the one list in an object.

use std::collections::HashMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::sparse::SparseCells;
use crate::grid::{Cell, Grid, MOST_COLUMNS};
use crate::{FileKind, SheetError, text};

const NO_LIST: SheetError = SheetError::NotASheet { kind: FileKind::Json };

/// Its members in the order written, which `serde_json`'s own map does not keep.
struct Record(Vec<(String, Value)>);

/// The keys are the header, on the first line. A record has its own line, unless another has taken that.
pub fn grid(source: &str) -> Result<Grid, SheetError> {
    let list = source.find('[').map(|at| at + 1);
    let list = list.filter(|&at| source[at..].trim_start().starts_with('{'));
    let mut at = list.unwrap_or(0);
    let (mut cells, mut columns) = (SparseCells::default(), HashMap::new());
    let (mut line, mut counted, mut row, mut records) = (0, 0, 0, 0);
    loop {
        let rest = source[at..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        at = source.len() - rest.len();
        if !rest.starts_with('{') {
            let is_whole = list.map_or(rest.is_empty() && records > 1, |start| {
                rest.starts_with(']')
                    && !rest.contains(['[', '{'])
                    && source[..start].matches('{').count() <= 1
            });
            return if is_whole { cells.grid(false) } else { Err(NO_LIST) };
        }
        line += text::line_breaks(&source[std::mem::replace(&mut counted, at)..at]);
        (row, records) = (line.max(row + 1), records + 1);
        let mut stream = serde_json::Deserializer::from_str(rest).into_iter();
        let Record(members) = stream.next().and_then(Result::ok).ok_or(NO_LIST)?;
        at += stream.byte_offset();
        for (key, value) in members {
            let next = columns.len().min(MOST_COLUMNS) as u32;
            if !columns.contains_key(&key) {
                cells.add((0, next), Cell::of(text::trim(&key)))?;
            }
            let place = (row, *columns.entry(key).or_insert(next));
            cells.add(place, Cell::of(text::trim(&written(value).ok_or(NO_LIST)?)))?;
        }
    }
}

/// A list of balls or scores is one cell.
fn written(value: Value) -> Option<String> {
    Some(match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(items) => {
            let items = items.into_iter().map(written).collect::<Option<Vec<_>>>()?;
            items.into_iter().filter(|item| !item.is_empty()).collect::<Vec<_>>().join(", ")
        }
        Value::Object(_) => return None,
        other => other.to_string(),
    })
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Record {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(member) = members.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
