//! The animals and their attacks.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Species {
    Lion,
    Bear,
    Tiger,
    Vulture,
    Fox,
    Elephant,
    Wolf,
    Boar,
    Hippo,
    Cow,
    Rabbit,
    Turtle,
}

impl Species {
    /// Every species, in the order of a table and of a new deck.
    pub const ALL: [Self; 12] = {
        use Species::*;
        [Lion, Bear, Tiger, Vulture, Fox, Elephant, Wolf, Boar, Hippo, Cow, Rabbit, Turtle]
    };
}

/// The name of an attack. `kill` is only a name: it does its listed damage like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum AttackKind {
    Wound,
    Kill,
    Injure,
    Attack,
    Bite,
}

/// One of an animal's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Attack {
    /// Its name.
    pub kind: AttackKind,
    /// The life that it takes, which is also the energy that it costs.
    pub power: u32,
}

impl Attack {
    /// An attack for a table of one's own.
    pub const fn new(kind: AttackKind, power: u32) -> Self {
        Self { kind, power }
    }
}

/// The figures of a species.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Animal {
    /// Which animal this is.
    pub species: Species,
    /// Its energy when fresh.
    pub energy: u32,
    /// Its life when unhurt.
    pub life: u32,
    /// One attack, or two of different kinds.
    #[cfg_attr(feature = "_typescript", tsify(type = "Attack[]"))]
    pub attacks: Cow<'static, [Attack]>,
}

impl Animal {
    /// An animal for a table of one's own.
    pub fn new(species: Species, energy: u32, life: u32, attacks: Vec<Attack>) -> Self {
        Self { species, energy, life, attacks: attacks.into() }
    }

    /// The power of its attack of this kind, if it has one.
    pub fn power(&self, kind: AttackKind) -> Option<u32> {
        self.attacks.iter().find(|attack| attack.kind == kind).map(|attack| attack.power)
    }
}

impl fmt::Display for Species {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for AttackKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
