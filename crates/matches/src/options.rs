//! What can be chosen before a match, and what holds if nothing is.

use pins_and_paws::jungle::{
    Animal, AnimalTable, Exhaustion, FirstAttack, Level, MatchRules, Setup, Teams,
};
use serde::Serialize;

/// The page's match, unless another is chosen.
pub fn usual_setup() -> Setup {
    let rules = MatchRules::default().with_first_attack(FirstAttack::Alone);
    Setup::default().with_table(AnimalTable::Balanced).with_rules(rules)
}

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
    pub default_rules: RulesInForce,
}

/// The rules with none left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RulesInForce {
    pub teams: Teams,
    pub exhaustion: Exhaustion,
    pub first_attack: FirstAttack,
}

impl From<MatchRules> for RulesInForce {
    fn from(MatchRules { teams, exhaustion, first_attack, .. }: MatchRules) -> Self {
        Self { teams, exhaustion, first_attack }
    }
}

/// A length of game: a table, and the first attack that suits it.
#[derive(Clone, Debug, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableOption {
    #[tsify(type = "\"balanced\" | \"classic\"")]
    pub table: AnimalTable,
    pub first_attack: FirstAttack,
    pub animals: Vec<Animal>,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            levels: [Level::Easy, Level::Medium, Level::Hard],
            teams: [Teams::Any, Teams::SameAttack],
            exhaustions: [Exhaustion::Nightfall, Exhaustion::Count],
            default_level: Level::Easy,
            default_rules: MatchRules::default().into(),
            tables: [usual_setup(), Setup::default()].map(|Setup { table, rules, .. }| {
                TableOption {
                    animals: table.animals().to_vec(),
                    first_attack: rules.first_attack,
                    table,
                }
            }),
        }
    }
}
