//! The animals and their figures. Nothing else in the crate knows these numbers.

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Attack {
    /// Its name.
    pub kind: AttackKind,
    /// The life that it takes, which is also the energy that it costs.
    pub power: u32,
}

/// The figures of a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Animal {
    /// Which animal this is.
    pub species: Species,
    /// Its energy when fresh.
    pub energy: u32,
    /// Its life when unhurt.
    pub life: u32,
    /// What it can do; never empty.
    pub attacks: &'static [Attack],
}

impl Animal {
    /// The power of its attack of this kind, if it has one.
    pub fn power(&self, kind: AttackKind) -> Option<u32> {
        self.attacks.iter().find(|attack| attack.kind == kind).map(|attack| attack.power)
    }
}

/// Names a set of figures. A table never changes once released, since records replay against it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AnimalTable {
    /// The twelve animals of the original game.
    #[default]
    Classic,
    /// The same animals with other figures, for a short match in which every species has a use.
    Quick,
}

impl AnimalTable {
    /// Every animal, in the order of [`Species`].
    pub fn animals(self) -> &'static [Animal] {
        match self {
            Self::Classic => &CLASSIC,
            Self::Quick => &QUICK,
        }
    }

    /// The figures of one species.
    pub fn animal(self, species: Species) -> &'static Animal {
        &self.animals()[species as usize]
    }
}

macro_rules! animal {
    ($species:ident, $energy:literal, $life:literal, $($kind:ident $power:literal),+) => {
        Animal {
            species: Species::$species,
            energy: $energy,
            life: $life,
            attacks: &[$(Attack { kind: AttackKind::$kind, power: $power }),+],
        }
    };
}

static CLASSIC: [Animal; 12] = [
    animal!(Lion, 1000, 900, Wound 150, Kill 500),
    animal!(Bear, 900, 850, Wound 130, Kill 600),
    animal!(Tiger, 850, 850, Wound 120, Kill 650),
    animal!(Vulture, 600, 350, Wound 100),
    animal!(Fox, 600, 400, Wound 90),
    animal!(Elephant, 500, 1200, Injure 70, Attack 50),
    animal!(Wolf, 700, 450, Kill 700),
    animal!(Boar, 500, 1100, Injure 80),
    animal!(Hippo, 360, 1000, Attack 110),
    animal!(Cow, 400, 750, Attack 90, Wound 100),
    animal!(Rabbit, 350, 200, Bite 80),
    animal!(Turtle, 230, 350, Bite 200),
];

static QUICK: [Animal; 12] = [
    animal!(Lion, 1200, 550, Wound 150, Kill 300),
    animal!(Bear, 700, 450, Wound 100, Kill 200),
    animal!(Tiger, 1150, 500, Wound 150, Kill 350),
    animal!(Vulture, 1200, 350, Wound 200),
    animal!(Fox, 1250, 350, Wound 150),
    animal!(Elephant, 550, 750, Injure 100, Attack 50),
    animal!(Wolf, 900, 350, Kill 300),
    animal!(Boar, 900, 500, Injure 100),
    animal!(Hippo, 600, 600, Attack 150),
    animal!(Cow, 850, 450, Attack 100, Wound 150),
    animal!(Rabbit, 1500, 300, Bite 200),
    animal!(Turtle, 850, 450, Bite 150),
];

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
