//! The page's edits.

use nights::history::Import;
use nights::night::{NightDetails, NightError, Place, day};
use serde::Deserialize;
use store::Value;

use crate::{Content, Edit, Kind, Raw, Record, Step};

/// `before` is what the user was looking at.
#[derive(Debug, Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum StoreCommand {
    Save {
        id: String,
        kind: Kind,
        #[tsify(type = "unknown")]
        before: Option<Raw>,
        #[tsify(type = "unknown")]
        after: Raw,
    },
    Describe {
        id: String,
        #[tsify(type = "unknown")]
        before: Raw,
        #[tsify(type = "string | null")]
        date: Option<String>,
        label: String,
        details: NightDetails,
    },
    SetBall(String, Vec<Place>, String),
    Rename(String, String),
    PutAway(String, bool),
    Undo(#[tsify(type = "unknown")] Vec<Step>),
    Settle(String, String, #[tsify(type = "unknown")] Value),
    Delete(String),
    DeleteGame(String, Place),
    KeepCopy(String),
    PutBack(String),
    EmptyBin {},
    /// What `planImport` gave, and the file's name.
    Import(String, String),
    SetImport(String, bool),
    /// The text of a link's record.
    KeepShared(String),
    KeepUnnamed {
        kind: Kind,
        #[tsify(type = "unknown")]
        data: Raw,
        link: String,
    },
}

impl Edit<'_> {
    /// Gives the id of what it made, if that is news. An undo or a putting back gives an empty one if it was done.
    ///
    /// # Errors
    /// If the command is refused.
    pub fn run(&mut self, command: StoreCommand) -> Result<Option<String>, NightError> {
        use StoreCommand as Do;
        let open =
            |kind, data: &Raw| Content::open(kind, data.get()).ok_or(NightError::DamagedNight {});
        let gone = || NightError::NoSuchGame {};
        match command {
            Do::Save { id, kind, before, after } => {
                let before = before.and_then(|before| open(kind, &before).ok());
                self.save(&id, before.as_ref(), &open(kind, &after)?);
            }
            Do::Describe { id, before, date, label, details } => {
                let before = open(Kind::Night, &before)?
                    .into_night()
                    .filter(|_| self.store.live(&id).is_some());
                self.change_night(&id, before.ok_or_else(gone)?, &|night| {
                    night.set_date(day(date.as_deref())?);
                    night.set_details(&details)?;
                    night.set_label(&label)
                })?;
            }
            Do::SetBall(id, places, ball) => {
                let before = self.store.night(&id).ok_or_else(gone)?;
                self.change_night(&id, before, &|night| {
                    places.iter().try_for_each(|&place| night.set_ball(place, &ball))
                })?;
            }
            Do::Rename(from, to) => self.rename_bowler(&from, &to)?,
            Do::PutAway(id, is_put_away) => self.put_away(&id, is_put_away),
            Do::Undo(steps) => return Ok(self.undo(&steps).then(String::new)),
            Do::Settle(id, field, value) => self.settle(&id, &field, value),
            Do::Delete(id) => self.delete(&id),
            Do::DeleteGame(id, place) => return self.delete_game(&id, place).map(Some),
            Do::KeepCopy(id) => self.keep_copy(&id),
            Do::PutBack(id) => return Ok(self.put_back(&id).then(String::new)),
            Do::EmptyBin {} => self.empty_bin(),
            Do::Import(planned, name) => {
                let import: Import = serde_json::from_str(&planned).map_err(|_| gone())?;
                let id = Some(import.id.clone()).filter(|id| !self.store.has_import(id));
                self.import(import, &name);
                return Ok(id);
            }
            Do::SetImport(id, stands) => self.set_import(&id, stands),
            Do::KeepShared(text) => {
                return Record::read(&text)
                    .and_then(|sent| self.keep_shared(sent))
                    .ok_or_else(gone)
                    .map(Some);
            }
            Do::KeepUnnamed { kind, data, link } => {
                return Ok(Some(self.keep_unnamed(&open(kind, &data)?, &link)));
            }
        }
        Ok(None)
    }
}
