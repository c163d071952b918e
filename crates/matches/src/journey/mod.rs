//! The journey: a row of rivals, each in a habitat with its own table, from a pushover to `hard`.

mod rivals;

use std::fmt;

use pins_and_paws::jungle::opponent::Skill;
use pins_and_paws::jungle::{AnimalTable, Level, Seat, Setup, Species};
use serde::{Deserialize, Serialize};

use self::rivals::{HABITATS, Habitat, LESSONS};
use crate::options::usual_setup;
use crate::puzzles::PuzzleProgress;
use crate::saved::ComputerPlayer;
use crate::table::Table;

/// A rival, by its habitat. Stored matches and progress hold these names, in no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    Meadow,
    Pasture,
    Pond,
    Orchard,
    Marsh,
    Canyon,
    River,
    Tundra,
    Desert,
    Cave,
    Plains,
    Island,
    Volcano,
    Rainforest,
    Summit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Journey {
    pub stops: Vec<JourneyStop>,
    /// The first rival that is not beaten.
    pub next: Option<Rival>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JourneyStop {
    pub rival: Rival,
    pub species: Species,
    pub is_beaten: bool,
    /// Whether it can be played: it is beaten, or next.
    pub is_open: bool,
}

impl Rival {
    /// In the order of the journey.
    pub fn all() -> impl Iterator<Item = Self> {
        HABITATS.iter().map(|habitat| habitat.rival)
    }

    pub fn skill(self) -> Skill {
        self.habitat().skill
    }

    /// The person has seat 0, and moves first.
    pub fn setup(self) -> Setup {
        let Habitat { percents: [energy, life, power], residents, .. } = *self.habitat();
        let usual = usual_setup();
        let mut animals = usual.table.animals().to_vec();
        let scaled = |figure: u32, percent: u32| ((figure * percent + 2_500) / 5_000).max(1) * 50;
        for animal in &mut animals {
            (animal.energy, animal.life) =
                (scaled(animal.energy, energy), scaled(animal.life, life));
            animal
                .attacks
                .to_mut()
                .iter_mut()
                .for_each(|attack| attack.power = scaled(attack.power, power));
        }
        for &(species, energy, life, powers) in residents {
            let animal = &mut animals[species as usize];
            (animal.energy, animal.life) = (energy, life);
            animal
                .attacks
                .to_mut()
                .iter_mut()
                .zip(powers)
                .for_each(|(attack, &power)| attack.power = power);
        }
        // The first rivals teach one thing each, so they leave the lone first attack out.
        let is_lesson = HABITATS[..LESSONS].iter().any(|habitat| habitat.rival == self);
        let start = if is_lesson { Setup::default() } else { usual };
        start.with_table(AnimalTable::Own(animals)).with_first(Seat::ZERO)
    }

    pub fn player(self) -> ComputerPlayer {
        let level = match self.skill() {
            Skill::Beginner(_) => Level::Easy,
            Skill::OneMove { .. } => Level::Medium,
            Skill::Search { .. } => Level::Hard,
        };
        ComputerPlayer { seat: Seat::ONE, level, rival: Some(self) }
    }

    fn habitat(self) -> &'static Habitat {
        HABITATS.iter().find(|habitat| habitat.rival == self).expect("every rival has a habitat")
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl PuzzleProgress {
    pub fn journey(&self) -> Journey {
        let next = Rival::all().find(|rival| !self.beaten.contains(rival));
        let stop = |&Habitat { rival, species, .. }: &Habitat| {
            let is_beaten = self.beaten.contains(&rival);
            JourneyStop { rival, species, is_beaten, is_open: is_beaten || next == Some(rival) }
        };
        Journey { stops: HABITATS.iter().map(stop).collect(), next }
    }

    /// The progress with the rival that this match beat, if that is news.
    pub fn after_match(mut self, table: &Table) -> Option<Self> {
        let computer = table
            .saved
            .computer
            .filter(|computer| table.winner() == Some(computer.seat.other()))?;
        self.beaten.push(computer.rival.filter(|rival| !self.beaten.contains(rival))?);
        Some(self)
    }
}
