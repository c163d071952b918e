//! Brings a sheet's games into the history. Each series becomes a night whose id follows from its games,
//! so a sheet gives the same nights on any device and at any time.

mod ids;
mod incoming;
mod matching;
mod plan;
mod preview;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use self::incoming::Incoming;
use self::matching::Matching;
pub use self::preview::ImportPreview;
use crate::night::{Night, NightError, NightRecord};
use pins_and_paws::league::Sheet;
use pins_and_paws::league::names::{name_key, tidy_name};

/// What an import needs to know of the history. It can be sent to another thread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Known {
    /// In the order in which they were added.
    pub nights: Vec<KnownNight>,
    /// The ids of the imported nights that were deleted.
    pub deleted: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KnownNight {
    pub id: String,
    pub night: NightRecord,
    /// The id of the import that it was last in.
    pub import: Option<String>,
    /// What that import said, if the night has been changed by hand.
    pub imported: Option<NightRecord>,
}

/// What the user has said.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ImportChoices {
    /// Whose the games with no name are.
    pub bowler: String,
    /// The label of the games with none.
    pub label: String,
    /// The imports whose place this one takes.
    pub replaces: Vec<String>,
    /// The series, as the preview numbers them, that are other games than those they resemble.
    pub separate: Vec<usize>,
    /// Whether nights that were deleted come back.
    pub restores_deleted: bool,
}

/// What to store.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Import {
    /// The same for the same games.
    pub id: String,
    /// What it says of each night that it adds or changes, by id, in the sheet's order.
    pub nights: Vec<(String, NightRecord)>,
    pub replaces: Vec<String>,
    /// The id that a series would have had, and that of the night which has its games already.
    pub aliases: Vec<[String; 2]>,
}

/// Whether an import made the night with this id.
pub fn is_imported(id: &str) -> bool {
    id.starts_with(ids::PREFIX)
}

/// A stored night, opened.
struct Held {
    id: String,
    night: Night,
    import: Option<String>,
    imported: Option<Night>,
}

impl Known {
    /// Each stored game stands for one game of the sheet, so two alike in one sheet stay two.
    ///
    /// # Errors
    /// If the name or the label that was chosen is too long.
    pub fn import(
        self,
        sheet: Sheet,
        choices: &ImportChoices,
    ) -> Result<(Import, ImportPreview), NightError> {
        let open = |record: NightRecord| record.open(&|name| vec![name.to_owned()]);
        let hold = |KnownNight { id, night, import, imported }| {
            Ok(Held { id, night: open(night)?, import, imported: imported.map(open).transpose()? })
        };
        let held = self.nights.into_iter().map(hold).collect::<Result<Vec<_>, NightError>>()?;
        let renames = renames(&held);
        let read = |bowler: &str| {
            Incoming::new(&sheet.games, &tidy_name(bowler), &choices.label, &renames)
        };

        let mut incoming = read(&choices.bowler)?;
        if let Some(owner) = matching::likeliest_owner(&incoming, &held) {
            let theirs = read(owner)?;
            if Matching::new(&theirs, &held, choices).continues_games_of(owner) {
                incoming = theirs;
            }
        }
        let matching = Matching::new(&incoming, &held, choices);
        let (import, preview) = plan::plan(matching, &self.deleted, choices)?;
        Ok((import, preview.with_sheet(sheet)))
    }
}

/// What each former name stands for, by its key, unless someone has it now.
fn renames(held: &[Held]) -> HashMap<String, &str> {
    let pairs = held.iter().flat_map(|held| held.night.renames());
    let mut renames: HashMap<_, _> = pairs.map(|(former, now)| (name_key(former), now)).collect();
    if !renames.is_empty() {
        for name in held.iter().flat_map(|held| held.night.names()) {
            renames.remove(&name_key(name));
        }
    }
    renames
}
