//! A night's link holds its id and the writes that its recap shows, so a later link corrects it.

use formats::fingerprint;
use nights::night::Night;
use store::{ORDER, Value, Version, Write};

use crate::record::{ADDED, STATE};
use crate::{Content, Edit, Kind, Record, State, Store};

const LINK_PREFIX: &str = "link-";

impl Store {
    /// The part of a night's record that may leave the device.
    pub fn shared(&self, record: &Record) -> Option<Record> {
        let shown = self.open(record)?.into_night()?.for_sharing().record().fields();
        let (document, mut shared) = (&record.document, Record::new(&record.id, Kind::Night));
        for (field, value) in shown.iter() {
            let own = document.writes(field).iter().filter(|write| {
                write.value.is_some() && write.value.as_ref() == document.value(field)
            });
            // What only an import says has the default version.
            for version in own.map(|write| &write.version).chain([&Version::default()]) {
                shared.document.insert(field, Write::new(version.clone(), value.clone()));
            }
        }
        // What an earlier link had, and this one lacks, must go.
        let may_have_been_shown = |field: &&str| {
            ["games/", "bowlers/", "teams/"].iter().any(|list| field.starts_with(list))
                || ["date", "label", "rules", "format", "finished"].contains(field)
        };
        for field in document
            .names()
            .filter(may_have_been_shown)
            .filter(|field| shown.value(field).is_none())
        {
            for Write { version, value } in document.writes(field) {
                let value = match value {
                    Some(Value::Null) => Some(Value::Null),
                    Some(Value::Bool(true)) | None => None,
                    Some(_) => continue,
                };
                shared.document.insert(field, Write { version: version.clone(), value });
            }
        }
        Some(shared)
    }

    /// A stored night that shows just what this one does.
    fn twin_of(&self, night: &Night) -> Option<&str> {
        let recap = night.recap();
        let is_twin =
            |held: Night| held.date() == night.date() && held.for_sharing().recap() == recap;
        self.all(Kind::Night)
            .into_iter()
            .map(|record| record.id.as_str())
            .find(|id| self.night(id).is_some_and(is_twin))
    }
}

impl Edit<'_> {
    /// Takes in a night that came in a link, and gives its id.
    pub fn keep_shared(&mut self, sent: Record) -> Option<String> {
        let (store, night) = (self.store, Store::default().open(&sent)?.into_night()?);
        let (id, held) = (sent.id.clone(), store.record(&sent.id));
        if held.is_some_and(|held| held.kind != Kind::Night) {
            return None;
        }
        // An earlier release kept a link under an id of its own.
        if held.is_none()
            && let Some(twin) = store.twin_of(&night).filter(|twin| twin.starts_with(LINK_PREFIX))
        {
            return Some(twin.to_owned());
        }
        if store.night(&id).is_some_and(|held| held.for_sharing().recap() == night.recap()) {
            return Some(id);
        }
        for field in sent.document.names() {
            sent.document
                .writes(field)
                .iter()
                .for_each(|write| self.take_sent_write(&id, field, write.clone()));
        }
        self.write(&id, Kind::Night, STATE, State::Live.value());
        if held.and_then(|held| held.time(ADDED)).is_none() {
            self.write(&id, Kind::Night, ADDED, self.now.into());
        }
        Some(id)
    }

    /// A link has names, and means whoever is called so here. A rename or a corrected import changes
    /// a value and not its version, and the link that was kept last then counts.
    fn take_sent_write(&mut self, id: &str, field: &str, mut write: Write) {
        let store = self.store;
        let same_version =
            store.document(id).writes(field).iter().filter(|held| held.version == write.version);
        let held = same_version.filter_map(|held| held.value.as_ref()).next();
        if let Some(name) =
            write.value.as_ref().and_then(Value::as_str).filter(|_| field.ends_with("/person"))
        {
            let names = held.and_then(Value::as_str).map(|held| store.people().names(held));
            if names.is_some_and(|names| names.iter().any(|known| known == name)) {
                return;
            }
            write.value = Some(self.id_of(name).into());
        }
        match write
            .value
            .clone()
            .filter(|value| held.is_some_and(|held| held != value) && !field.ends_with(ORDER))
        {
            Some(value) => {
                _ = self.write_seeing(id, Kind::Night, field, value, &|other| Some(other) == held)
            }
            None => self.insert(id, Kind::Night, field, write),
        }
    }

    /// Stores a game from a link that has no id, and gives the one that it has here. The same link leads to
    /// the same record on any device, and one that goes on from an earlier link brings that up to date.
    /// `link` is the JSON of all that tells this game from others.
    pub fn keep_unnamed(&mut self, content: &Content, link: &str) -> String {
        let (store, id) = (self.store, format!("{LINK_PREFIX}{:x}", fingerprint(link.bytes())));
        if store.record(&id).is_some_and(|record| record.state() != State::Erased) {
            self.put_back(&id);
            return id;
        }
        if let Content::Night(night) = content
            && let Some(twin) = store.twin_of(night)
        {
            return twin.to_owned();
        }
        for record in store
            .all(content.kind())
            .into_iter()
            .filter(|record| record.id.starts_with(LINK_PREFIX))
        {
            match store.open(record) {
                Some(held) if continues(&held, content) => return record.id.clone(),
                Some(held) if continues(content, &held) => {
                    self.save(&record.id, None, &carried_on(held, content));
                    return record.id.clone();
                }
                _ => {}
            }
        }
        self.save(&id, None, content);
        id
    }
}

fn continues(later: &Content, earlier: &Content) -> bool {
    match (later, earlier) {
        (Content::Night(later), Content::Night(earlier)) => later.continues(earlier),
        (Content::Match(later), Content::Match(earlier)) => later.continues(earlier),
        _ => false,
    }
}

/// A night keeps what was noted of it here.
fn carried_on(held: Content, later: &Content) -> Content {
    match (held, later) {
        (Content::Night(night), Content::Night(later)) => night.with_balls_of(later).into(),
        _ => later.clone(),
    }
}
