//! Deleting, putting back and erasing. Each is a write, and only emptying the bin erases.

use formats::fingerprint;
use nights::night::{NightError, Place};
use store::Value;

use crate::record::{COPY_OF, DELETED, PART_OF, STATE};
use crate::{Content, Edit, Kind, Record, State};

impl Edit<'_> {
    pub fn delete(&mut self, id: &str) {
        if let Some(record) = self.store.record(id).filter(|record| record.state() == State::Live) {
            self.move_to_bin(id, record.kind);
        }
    }

    /// Deletes one game, or its night if that was the last. Gives the id of what is in the bin.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn delete_game(&mut self, id: &str, place: Place) -> Result<String, NightError> {
        let mut night = self.store.night(id).ok_or(NightError::NoSuchGame {})?;
        let game = Content::from(night.only(place).ok_or(NightError::NoSuchGame {})?);
        night.remove_game(place)?;
        if night.is_empty() {
            self.delete(id);
            return Ok(id.to_owned());
        }
        let (before, after) = (
            self.store.live(id).map(|night| night.fields()).unwrap_or_default(),
            Content::from(night),
        );
        self.save(id, None, &after);
        // A last game is taken off the series, and what is under a removed item would stay stored.
        let remaining = after.fields();
        for (field, _) in before
            .under(&format!("games/{}", place.game))
            .filter(|(field, _)| field.ends_with("/play") && remaining.value(field).is_none())
        {
            self.write(id, Kind::Night, field, serde_json::json!({ "part": "out" }));
        }
        Ok(self.set_aside(id, PART_OF, &game))
    }

    /// Keeps a record as it is now in the bin, before another edition takes its place.
    pub fn keep_copy(&mut self, id: &str) {
        self.store
            .live(id)
            .into_iter()
            .for_each(|content| drop(self.set_aside(id, COPY_OF, &content)));
    }

    /// A game returns to its night if its place is free, and a copy changes places with its original.
    /// Says whether there was anything to put back.
    pub fn put_back(&mut self, id: &str) -> bool {
        let store = self.store;
        let Some(record) = store.record(id).filter(|record| record.state() != State::Erased) else {
            return false;
        };
        if record.state() == State::Live {
            return true;
        }
        let origin = |field| record.text_of(field).and_then(|id| Some((id, store.live(id)?)));
        let whole = match (store.open(record), origin(PART_OF), origin(COPY_OF)) {
            (Some(Content::Night(game)), Some((id, Content::Night(night))), _) => {
                night.with_game(&game).map(|night| (id, night.into()))
            }
            (Some(copy), _, Some((id, original))) if copy.kind() == original.kind() => {
                if copy.fields() != original.fields() {
                    self.keep_copy(id);
                }
                Some((id, copy))
            }
            _ => None,
        };
        if let Some((original, content)) = whole {
            self.save(original, None, &content);
            self.write(id, record.kind, STATE, State::Erased.value());
        } else {
            self.write(id, record.kind, STATE, State::Live.value());
            for field in
                [PART_OF, COPY_OF].into_iter().filter(|field| record.text_of(field).is_some())
            {
                self.write(id, record.kind, field, Value::Null);
            }
        }
        true
    }

    /// Erases what is in the bin here. Whatever another device has changed since will still come back.
    pub fn empty_bin(&mut self) {
        for Record { id, kind, .. } in
            self.store.records().filter(|record| record.state() == State::Binned)
        {
            self.write(id, *kind, STATE, State::Erased.value());
        }
        self.erase_undone_imports();
    }

    pub(crate) fn move_to_bin(&mut self, id: &str, kind: Kind) {
        self.write(id, kind, STATE, State::Binned.value());
        self.write(id, kind, DELETED, self.now.into());
    }

    /// Two devices that set one thing aside give it one id.
    fn set_aside(&mut self, origin: &str, relation: &str, content: &Content) -> String {
        let first = fingerprint(origin.bytes().chain(content.data().get().bytes()));
        let mut ids = (0..).map(|repeat| format!("deleted-{:x}", first.wrapping_add(repeat)));
        let id = ids
            .find(|id| self.store.record(id).is_none_or(|record| record.state() != State::Live))
            .unwrap_or_default();
        self.save(&id, None, content);
        self.write(&id, content.kind(), relation, origin.into());
        self.move_to_bin(&id, content.kind());
        id
    }
}
