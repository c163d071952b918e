//! Searches for the figures of a table, by self-play. The `balanced` table came from it.
//!
//! `cargo run --release --example balance -- ROUNDS` starts from that table, and prints the best
//! that it finds. docs/internals/opponent.md has the method.

mod figures;
mod trial;

use std::env;
use std::error::Error;

use figures::{changed, fitness};
use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::draft::Terms;
use pins_and_paws::jungle::{Animal, AnimalTable, FirstAttack, MatchRules};
use trial::Trial;

const TRIAL_MATCHES: usize = 200;
const ROUNDS_PER_DEALS: usize = 25;

fn main() -> Result<(), Box<dyn Error>> {
    let rounds: usize = env::args().nth(1).ok_or("usage: balance ROUNDS")?.parse()?;
    let random = &mut Random::new(&format!("balance {rounds}"));
    let rules = MatchRules::default().with_first_attack(FirstAttack::Alone);
    // The deals change now and then, so that a table cannot stay best by luck.
    let play = |table: &AnimalTable, round: usize| {
        let deals = &mut Random::new(&format!("deals {rounds} {}", round / ROUNDS_PER_DEALS));
        Trial::play(Terms::new(table, rules), TRIAL_MATCHES, deals)
    };
    let mut best = AnimalTable::Balanced;
    let mut record = Trial::default();
    for round in 0..rounds {
        if round % ROUNDS_PER_DEALS == 0 {
            record = play(&best, round);
            println!("Round {round}: {record}");
            continue;
        }
        let table = changed(&best, &record, random);
        let trial = play(&table, round);
        if fitness(&trial) > fitness(&record) {
            (best, record) = (table, trial);
        }
    }
    best.animals().iter().for_each(print_row);
    Ok(())
}

/// As `src/jungle/table.rs` has it.
fn print_row(Animal { species, energy, life, attacks, .. }: &Animal) {
    let attacks: Vec<_> =
        attacks.iter().map(|attack| format!("{:?} {}", attack.kind, attack.power)).collect();
    println!("    animal!({species:?}, {energy}, {life}, {}),", attacks.join(", "));
}
