//! What can be chosen before a match, and what holds if nothing is.

use pins_and_paws::jungle::{Animal, AnimalTable, Exhaustion, Level, MatchRules, Teams};
use serde::Serialize;

/// The page's table, unless another is chosen.
pub const USUAL_TABLE: AnimalTable = AnimalTable::Quick;

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MatchOptions {
    /// Easiest first.
    pub levels: [Level; 3],
    /// The one for a first match comes first.
    pub tables: [TableOption; 2],
    pub teams: [Teams; 2],
    pub exhaustions: [Exhaustion; 2],
    /// The level of a first match.
    pub default_level: Level,
    #[tsify(type = "Required<MatchRules>")]
    pub default_rules: MatchRules,
}

#[derive(Clone, Debug, Serialize, tsify::Tsify)]
pub struct TableOption {
    pub table: AnimalTable,
    pub animals: Vec<Animal>,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            levels: [Level::Easy, Level::Medium, Level::Hard],
            teams: [Teams::Any, Teams::SameAttack],
            exhaustions: [Exhaustion::Nightfall, Exhaustion::Count],
            default_level: Level::Easy,
            default_rules: MatchRules::default(),
            tables: [USUAL_TABLE, AnimalTable::Classic]
                .map(|table| TableOption { table, animals: table.animals().to_vec() }),
        }
    }
}
