use serde::Serialize;

/// A stored fact that is right by itself, and breaks a rule beside one from another device. It stays
/// stored, and does not count until the two fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    pub field: String,
    pub kind: ClashKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ClashKind {
    /// The bowler has scores for another team in that week.
    BowlsTwice,
    /// Another team or bowler has the name. This one counts, with a number after it.
    SameName,
    /// The team has typed scores as well as this night at the lane.
    ScoredTwice,
    /// The rules have changed, and no longer allow it.
    OtherRules,
    /// There is no room for it.
    TooMany,
}

impl Clash {
    pub fn new(field: impl Into<String>, kind: ClashKind) -> Self {
        Self { field: field.into(), kind }
    }
}
