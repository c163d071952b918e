//! Each rival's skill and table. `examples/journey.rs` measures how hard they are.

use pins_and_paws::jungle::Level;
use pins_and_paws::jungle::Species::{self, *};
use pins_and_paws::jungle::opponent::Skill;
use pins_and_paws::jungle::opponent::beginner::Beginner;

use super::Rival::{self, *};

/// A species with its energy, its life and the powers of its attacks.
type Figures = (Species, u32, u32, &'static [u32]);

pub(super) struct Habitat {
    pub rival: Rival,
    /// The rival's own.
    pub species: Species,
    pub skill: Skill,
    /// All energy, life and power, as percentages of the usual table's.
    pub percents: [u32; 3],
    /// The species that have figures of their own here.
    pub residents: &'static [Figures],
}

const fn habitat(
    rival: Rival,
    species: Species,
    skill: Skill,
    percents: [u32; 3],
    residents: &'static [Figures],
) -> Habitat {
    Habitat { rival, species, skill, percents, residents }
}

const fn beginner(largest_team: u8, haste: usize, slips: usize) -> Skill {
    Skill::Beginner(Beginner { largest_team, haste, slips })
}

const fn one_move(blur: usize, slips: usize) -> Skill {
    Skill::OneMove { blur, slips }
}

/// How many of the first rivals each teach one thing.
pub(super) const LESSONS: usize = 4;

#[rustfmt::skip]
pub(super) static HABITATS: [Habitat; 15] = [
    // A maul kills most animals, and energy is no worry.
    habitat(Meadow, Rabbit, beginner(1, 0, 0), [130, 65, 100], &[(Wolf, 800, 250, &[400])]),
    // No animal dies to one blow, so it takes teams.
    habitat(Pasture, Cow, beginner(2, 60, 6), [170, 125, 100], &[]),
    // Energy runs out, and a turtle is worth restoring.
    habitat(Pond, Turtle, beginner(3, 25, 3), [50, 80, 100], &[(Turtle, 1500, 600, &[300])]),
    // Energy is scarce and blows are heavy, so every one too heavy costs dearly.
    habitat(Orchard, Fox, beginner(3, 15, 2), [70, 80, 150], &[]),
    habitat(Canyon, Vulture, beginner(5, 0, 0), [100, 100, 100], &[(Vulture, 850, 450, &[400]), (Elephant, 300, 1400, &[100, 50])]),
    habitat(Marsh, Boar, Level::Easy.skill(), [100, 100, 100], &[(Boar, 800, 550, &[350]), (Rabbit, 2000, 200, &[50])]),
    habitat(River, Hippo, one_move(20_000, 8), [100, 100, 100], &[(Hippo, 900, 600, &[300]), (Fox, 2000, 250, &[50])]),
    habitat(Tundra, Wolf, one_move(8_000, 5), [90, 100, 100], &[(Wolf, 850, 550, &[400]), (Vulture, 1800, 250, &[100])]),
    habitat(Desert, Fox, one_move(4_000, 3), [75, 85, 100], &[(Fox, 700, 450, &[250]), (Elephant, 200, 1200, &[100, 50]), (Rabbit, 1600, 150, &[50])]),
    habitat(Cave, Bear, one_move(3_000, 2), [100, 100, 100], &[(Bear, 850, 600, &[200, 400]), (Cow, 1900, 300, &[50, 100])]),
    habitat(Plains, Elephant, Level::Medium.skill(), [110, 100, 100], &[(Elephant, 750, 800, &[300, 150]), (Lion, 1800, 250, &[50, 100])]),
    habitat(Island, Turtle, one_move(1_200, 0), [100, 100, 100], &[(Turtle, 700, 750, &[250]), (Cow, 900, 500, &[150, 350]), (Tiger, 1700, 250, &[50, 100])]),
    habitat(Volcano, Boar, Skill::Search { work: 1_000 }, [100, 100, 150], &[(Rabbit, 2000, 200, &[100])]),
    habitat(Rainforest, Tiger, Skill::Search { work: 10_000 }, [100, 100, 100], &[(Tiger, 1000, 500, &[200, 400]), (Fox, 1900, 250, &[100])]),
    habitat(Summit, Lion, Level::Hard.skill(), [110, 110, 110], &[(Lion, 950, 600, &[200, 400]), (Rabbit, 2000, 200, &[100])]),
];
