//! Who a stored name stands for.
//!
//! A person's id is the name under which they were first entered, so two devices that type one name
//! make one person. A rename is one field, which points from that id to the id of the new name, and
//! a merger is the same. Whoever takes a name that was given up has a number after it in their id.

use pins_and_paws::league::names::name_key;
use store::Document;

const BEFORE_NUMBER: char = '\u{1f}';

/// The fields of the record of people.
#[derive(Clone, Copy)]
pub(crate) struct People<'a>(pub &'a Document);

pub(crate) fn name_in(id: &str) -> &str {
    id.split(BEFORE_NUMBER).next().unwrap_or(id)
}

/// The field that renames a person.
pub(crate) fn field_of(id: &str) -> String {
    let name = name_in(id);
    name_key(name) + &id[name.len()..]
}

/// Every id that a name can have.
pub(crate) fn ids_of(name: &str) -> impl Iterator<Item = String> {
    [name.to_owned()]
        .into_iter()
        .chain((1..).map(move |number: u32| format!("{name}{BEFORE_NUMBER}{number}")))
}

impl<'a> People<'a> {
    /// The ids that a person has had, ending with the one that they have now.
    pub fn ids<'b>(self, id: &'b str) -> Vec<&'b str>
    where
        'a: 'b,
    {
        let mut ids = vec![id];
        while let Some(next) = self.renamed(ids[ids.len() - 1]) {
            // Two devices may each have merged one person into the other. The least name then stays.
            if let Some(first) = ids.iter().position(|&id| field_of(id) == field_of(next)) {
                ids.push(ids[first + 1..].iter().copied().chain([next]).min().unwrap_or(next));
                break;
            }
            ids.push(next);
        }
        ids
    }

    pub fn names(self, id: &str) -> Vec<String> {
        self.ids(id).into_iter().map(|id| name_in(id).to_owned()).collect()
    }

    pub fn name(self, id: &str) -> String {
        self.names(id).pop().unwrap_or_default()
    }

    fn renamed(self, id: &str) -> Option<&'a str> {
        if self.0.is_empty() || id.is_empty() {
            return None;
        }
        self.0.value(&field_of(id))?.as_str()
    }
}
