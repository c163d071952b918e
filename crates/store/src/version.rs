use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// A version vector: how many of each writer's writes to a field are known. The default has none,
/// so every other version replaces it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(Rc<BTreeMap<String, u64>>);

impl Version {
    pub fn of(writer: &str, count: u64) -> Self {
        Self(Rc::new([(writer.to_owned(), count)].into()))
    }

    pub fn count(&self, writer: &str) -> u64 {
        self.0.get(writer).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u64 {
        self.0.values().fold(0, |sum, &count| sum.saturating_add(count))
    }

    pub fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(writer, &count)| self.0.get(writer) >= Some(&count))
    }

    /// Whether it includes `other`, and more.
    pub fn follows(&self, other: &Self) -> bool {
        self.includes(other) && self != other
    }

    #[must_use]
    pub fn joined(mut self, other: &Self) -> Self {
        for (writer, &count) in other.0.iter() {
            let held = Rc::make_mut(&mut self.0).entry(writer.clone()).or_default();
            *held = count.max(*held);
        }
        self
    }
}
