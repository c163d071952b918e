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
use pins_and_paws::league::names::{name_key, tidy_name};
use sheets::Sheet;

/// What an import needs to know of the history. It can be sent to another thread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Known {
    /// In the order in which they were added.
    pub nights: Vec<KnownNight>,
    /// The imported nights that are in the bin.
    pub binned: Vec<KnownNight>,
    /// The ids of the imported nights that were deleted, and those of the series that were found in them.
    pub deleted: Vec<String>,
    /// Each name that was given up, with the one that its bowler has now.
    pub renames: Vec<[String; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KnownNight {
    pub id: String,
    /// The ids of the other series whose games it stands for.
    pub aliases: Vec<String>,
    pub night: NightRecord,
    /// The id of the import that it was last in.
    pub import: Option<String>,
    /// What that import said, if the night has been changed by hand.
    pub imported: Option<NightRecord>,
    /// What the other imports that stand said of it, latest first.
    pub earlier: Vec<(String, NightRecord)>,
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
    pub aliases: Vec<Alias>,
    /// The earlier imports all of whose games it has too.
    pub contains: Vec<String>,
}

/// A series whose games a night with another id has already.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alias {
    /// The id that the series would have had.
    pub id: String,
    pub holder: String,
    /// Whether either has games of some other series too, so that neither can stand for the other.
    pub is_partial: bool,
}

/// Whether an import made the night with this id.
pub fn is_imported(id: &str) -> bool {
    id.starts_with(ids::PREFIX)
}

/// A stored night, opened.
struct Held {
    id: String,
    aliases: Vec<String>,
    night: Night,
    import: Option<String>,
    imported: Option<Night>,
    /// What it goes back to if its import is replaced.
    fallback: Option<Night>,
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
        let hold = |KnownNight { id, aliases, night, import, imported, earlier }| {
            let fallback = earlier.into_iter().find(|(id, _)| !choices.replaces.contains(id));
            Ok::<_, NightError>(Held {
                id,
                aliases,
                night: open(night)?,
                import,
                imported: imported.map(open).transpose()?,
                fallback: fallback.map(|(_, night)| open(night)).transpose()?,
            })
        };
        let held = self.nights.into_iter().map(hold).collect::<Result<Vec<_>, _>>()?;
        let binned = self.binned.into_iter().map(hold).collect::<Result<Vec<_>, _>>()?;
        let renames = renames(&held, &self.renames);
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
        let [matching, in_bin] =
            [&held, &binned].map(|held| Matching::new(&incoming, held, choices));
        let (import, preview) = plan::plan(matching, in_bin, &self.deleted, choices)?;
        Ok((import, preview.with_sheet(sheet)))
    }
}

/// What each former name stands for, by its key, unless someone has it now.
fn renames<'a>(held: &'a [Held], known: &'a [[String; 2]]) -> HashMap<String, &'a str> {
    let known = known.iter().map(|[former, now]| (former.as_str(), now.as_str()));
    let pairs = held.iter().flat_map(|held| held.night.renames()).chain(known);
    let mut renames: HashMap<_, _> = pairs.map(|(former, now)| (name_key(former), now)).collect();
    if !renames.is_empty() {
        for name in held.iter().flat_map(|held| held.night.names()) {
            renames.remove(&name_key(name));
        }
    }
    renames
}
