//! Searches for the figures of a table, by self-play. The `quick` table came from it.
//!
//! `cargo run --release --example balance -- WEIGHTS ROUNDS` starts from `quick`
//! and the network in the file `WEIGHTS`, which it rewrites.
//! docs/internals/opponent.md has the method.

mod figures;
#[path = "../train/learner.rs"]
mod learner;
#[path = "../train/self_play.rs"]
mod self_play;
#[path = "../train/trainer.rs"]
mod trainer;
mod trial;

use std::error::Error;
use std::{env, fs};

use figures::Figures;
use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::draft::Terms;
use pins_and_paws::jungle::opponent::network::Network;
use pins_and_paws::jungle::{Animal, AnimalTable, MatchRules};
use trainer::Trainer;
use trial::Trial;

const USAGE: &str = "usage: balance WEIGHTS ROUNDS";
const TRAINING_MATCHES: usize = 2_000;
const TRIAL_MATCHES: usize = 150;
/// Further rounds in which the network no longer learns. The best table among them is the answer.
const LAST_ROUNDS: usize = 25;
const RATE: f32 = 0.001;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [path, rounds] = &args[..] else { return Err(USAGE.into()) };
    let rounds: usize = rounds.parse()?;
    let random = &mut Random::new(&format!("balance {}", rounds));
    let mut trainer = Trainer::new(Network::decode(&fs::read(path)?)?);
    let mut figures = Figures::new(AnimalTable::Quick.animals());
    let mut best = (f32::MIN, figures.rounded());
    for round in 1..=rounds + LAST_ROUNDS {
        let terms =
            Terms { rules: MatchRules::default(), animals: figures.rounded(), moves_first: true };
        let left = 1.0 - round.min(rounds) as f32 / rounds.max(1) as f32;
        for _ in 0..if round <= rounds { TRAINING_MATCHES } else { 0 } {
            trainer.play_and_learn(terms, RATE * (left + 0.02), random);
        }
        let trial = Trial::play(&trainer.learner.network, terms, TRIAL_MATCHES, random);
        println!("Round {round}: {trial}");
        if round > rounds && Figures::fitness(&trial) > best.0 {
            best = (Figures::fitness(&trial), terms.animals);
        }
        figures.adjust(&trial, left.max(0.4));
    }
    best.1.iter().for_each(print_row);
    Ok(fs::write(path, trainer.learner.network.encode())?)
}

/// As `src/jungle/animals.rs` has it.
fn print_row(Animal { species, energy, life, attacks, .. }: &Animal) {
    let attacks: Vec<_> =
        attacks.iter().map(|attack| format!("{:?} {}", attack.kind, attack.power)).collect();
    println!("    animal!({species:?}, {energy}, {life}, {}),", attacks.join(", "));
}
