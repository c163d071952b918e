//! The tables of figures. Nothing else in the crate knows these numbers.

use std::borrow::Cow;
use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Animal, Attack, AttackKind, JungleError, Species};

/// The most energy, life or power that a table may give.
pub const MAX_FIGURE: u32 = 5_000;
/// The most attacks that an animal may have.
pub const MAX_ATTACKS: usize = 2;

/// A set of figures. A named table never changes once released, since records replay against it.
///
/// ```
/// use pins_and_paws::jungle::{AnimalTable, Match, Setup, Species};
///
/// let mut animals = AnimalTable::Quick.animals().to_vec();
/// animals[Species::Rabbit as usize].life = 2_000;
/// let game = Match::new(&Setup::default().with_table(AnimalTable::Own(animals)))?;
/// assert_eq!(Match::replay(game.record())?.table().animal(Species::Rabbit).life, 2_000);
/// # Ok::<(), pins_and_paws::jungle::JungleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "_typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "_typescript", tsify(type = r#""classic" | "quick" | "balanced" | Animal[]"#))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AnimalTable {
    /// The figures of the assignment that the game comes from.
    #[default]
    Classic,
    /// Figures for a short match.
    Quick,
    /// Figures for a short match that opens with a lone attack, in which no draft is obvious.
    Balanced,
    /// The twelve species, in any order, with figures of one's own. A record carries them.
    #[serde(untagged)]
    Own(Vec<Animal>),
}

impl AnimalTable {
    /// Every animal. A named table has them in the order of [`Species`].
    pub fn animals(&self) -> &[Animal] {
        match self {
            Self::Classic => &CLASSIC,
            Self::Quick => &QUICK,
            Self::Balanced => &BALANCED,
            Self::Own(animals) => animals,
        }
    }

    /// The figures of one species.
    ///
    /// # Panics
    ///
    /// If the table lacks it. No match has such a table, since [`check`](Self::check) refuses it.
    pub fn animal(&self, species: Species) -> &Animal {
        let animal = self.animals().iter().find(|animal| animal.species == species);
        animal.expect("a checked table has every species")
    }

    /// Refuses a table that no match can be played on.
    pub fn check(&self) -> Result<(), JungleError> {
        for species in Species::ALL {
            let count = self.animals().iter().filter(|animal| animal.species == species).count();
            if count != 1 {
                return Err(JungleError::SpeciesCount { species, count });
            }
        }
        self.animals().iter().try_for_each(check_animal)
    }

    pub(super) fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.animals().iter().flat_map(|animal| animal.attacks.iter())
    }
}

fn check_animal(
    &Animal { species, energy, life, ref attacks }: &Animal,
) -> Result<(), JungleError> {
    let repeats_a_kind = attacks.windows(2).any(|pair| pair[0].kind == pair[1].kind);
    if !(1..=MAX_ATTACKS).contains(&attacks.len()) || repeats_a_kind {
        return Err(JungleError::BadAttacks { species, max: MAX_ATTACKS });
    }
    let powers = attacks.iter().map(|attack| attack.power);
    let mut figures = [energy, life].into_iter().chain(powers.clone());
    if let Some(figure) = figures.find(|figure| !(1..=MAX_FIGURE).contains(figure)) {
        return Err(JungleError::BadFigure { species, figure, max: MAX_FIGURE });
    }
    // Otherwise nightfall would wake animals that still cannot act, and a match could last for ever.
    match powers.min().filter(|&power| power > energy) {
        Some(power) => Err(JungleError::CannotAttack { species, energy, power }),
        None => Ok(()),
    }
}

/// Serde's own reading of an untagged variant would not say what is wrong inside a table.
impl<'de> Deserialize<'de> for AnimalTable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NameOrAnimals)
    }
}

struct NameOrAnimals;

impl<'de> Visitor<'de> for NameOrAnimals {
    type Value = AnimalTable;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a table, or a list of animals")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<AnimalTable, E> {
        match name {
            "classic" => Ok(AnimalTable::Classic),
            "quick" => Ok(AnimalTable::Quick),
            "balanced" => Ok(AnimalTable::Balanced),
            _ => Err(E::unknown_variant(name, &["classic", "quick", "balanced"])),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, animals: A) -> Result<AnimalTable, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(animals)).map(AnimalTable::Own)
    }
}

macro_rules! animal {
    ($species:ident, $energy:literal, $life:literal, $($kind:ident $power:literal),+) => {
        Animal {
            species: Species::$species,
            energy: $energy,
            life: $life,
            attacks: Cow::Borrowed(&[$(Attack { kind: AttackKind::$kind, power: $power }),+]),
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

static BALANCED: [Animal; 12] = [
    animal!(Lion, 1000, 450, Wound 100, Kill 300),
    animal!(Bear, 850, 550, Wound 200, Kill 300),
    animal!(Tiger, 1050, 450, Wound 150, Kill 300),
    animal!(Vulture, 1800, 400, Wound 200),
    animal!(Fox, 1400, 450, Wound 200),
    animal!(Elephant, 750, 650, Injure 150, Attack 100),
    animal!(Wolf, 1600, 400, Kill 400),
    animal!(Boar, 1200, 600, Injure 100),
    animal!(Hippo, 800, 600, Attack 200),
    animal!(Cow, 1050, 450, Attack 50, Wound 200),
    animal!(Rabbit, 1800, 350, Bite 200),
    animal!(Turtle, 1200, 450, Bite 200),
];
