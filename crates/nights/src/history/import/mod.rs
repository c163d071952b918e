//! Brings a sheet's games into the history, so that importing again mends, and neither doubles nor drops.
//!
//! The sheet's games are gathered into series (`incoming`), and the stored ones are laid out beside
//! what their sheets said (`held`, `memory`). `matching` finds which are the same game, `plan` what
//! should change, and `drafts` changes it.

mod drafts;
mod held;
mod ids;
mod incoming;
mod lineage;
mod matching;
mod memory;
mod plan;
mod preview;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use self::drafts::Drafts;
use self::held::Held;
use self::incoming::Incoming;
pub(super) use self::memory::Grouping;
pub use self::plan::{Aspect, Origin};
use self::plan::{Finding, Plan};
pub use self::preview::ImportPreview;
use super::{History, NightChange};
use crate::night::{NightError, NightRecord};
use pins_and_paws::league::Sheet;

/// What an import needs to know of the history. It can be sent to another thread.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Known {
    /// With their ids, in the order in which they were stored.
    nights: Vec<(String, NightRecord)>,
}

/// What the user has said.
#[derive(Clone, Debug, Default, Deserialize, tsify::Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ImportChoices {
    /// Whose the games with no name are.
    pub bowler: String,
    /// The label of the games with none.
    pub label: String,
    /// What to do with every series that would be corrected.
    pub corrected: Decision,
    /// With every one that differs from the history, where it is not known which is right.
    pub differing: Decision,
    /// With every one that the history has.
    pub known: Decision,
    /// The exceptions.
    pub decisions: Vec<SeriesDecision>,
    /// How many series of each of those kinds the preview names.
    pub most_listed: usize,
}

/// What to do with a series of the sheet that the history has, wholly or in part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Decision {
    /// Take what has changed in the sheet, and keep what has changed in the history.
    #[default]
    Usual,
    /// Take all that the sheet says.
    Sheet,
    /// Leave the history as it is.
    Stored,
    /// They are other games: add them.
    Add,
}

/// The decision about one series.
#[derive(Clone, Copy, Debug, Deserialize, tsify::Tsify)]
#[serde(deny_unknown_fields)]
pub struct SeriesDecision {
    /// As the preview numbers it.
    pub series: usize,
    pub decision: Decision,
}

/// What to store, and what to tell the user first.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct Import {
    /// Nights of new games, in the sheet's order, under ids not yet in use. Each stands alone.
    pub added: Vec<NightChange>,
    /// Nights that change, lose their last game, or are made of games that move. Store all or none.
    pub corrected: Vec<NightChange>,
    /// What was read, and what becomes of it.
    pub preview: ImportPreview,
}

impl History {
    /// What the history holds, for [`Known::import`].
    pub fn known(&self) -> Known {
        let mut nights: Vec<_> = self.nights.values().collect();
        nights.sort_unstable_by_key(|stored| (stored.updated, &stored.id));
        Known { nights: nights.iter().map(|it| (it.id.clone(), it.night.record())).collect() }
    }
}

impl Known {
    /// Each stored game stands for one game of the sheet, so two alike in one sheet stay two.
    ///
    /// # Errors
    /// If the name or the label that was chosen is too long.
    pub fn import(self, sheet: Sheet, choices: &ImportChoices) -> Result<Import, NightError> {
        let mut incoming = Incoming::new(&sheet.games, choices)?;
        let held = Held::new(self.nights, &incoming, choices)?;
        incoming.follow_renames(&held.renames());
        let links = matching::link(&incoming, &held);
        incoming.name_the_nameless(&held, &links);

        let exceptions: HashMap<_, _> =
            choices.decisions.iter().map(|it| (it.series, it.decision)).collect();
        let mut drafts = Drafts::new(&incoming, &held, &links);
        let mut preview = ImportPreview::of(&incoming);
        for series in 0..incoming.series.len() {
            let plan_for = |decision| Plan::new(series, decision, &incoming, &held, &links);
            let usual = plan_for(Decision::Usual);
            let finding = usual.finding();
            let exception = |all| exceptions.get(&series).copied().unwrap_or(all);
            let decision = match finding {
                Finding::New => Decision::Usual,
                Finding::Mended => exception(choices.corrected),
                Finding::Differing => exception(choices.differing),
                Finding::Known => exception(choices.known),
            };
            let plan = if decision == Decision::Sheet { plan_for(decision) } else { usual };
            match decision {
                Decision::Usual | Decision::Sheet => drafts.carry_out(&plan)?,
                Decision::Add => drafts.add_anyway(series)?,
                Decision::Stored => {}
            }
            preview.note(&plan, finding, decision, choices.most_listed);
        }
        preview.note_unmatched(&incoming, &held, &links, choices.most_listed);
        let (added, corrected) = drafts.finish()?;
        Ok(Import { added, corrected, preview: preview.with_sheet(sheet) })
    }
}
