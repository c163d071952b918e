//! Trains the opponent's network by self-play, on many tables and under every rule.
//!
//! `cargo run --release --example train -- WEIGHTS TABLES [RATE]` carries on from the
//! file `WEIGHTS`, or starts afresh if it is absent. docs/internals/opponent.md has the details.

mod learner;
mod self_play;
mod trainer;

use std::error::Error;
use std::io::ErrorKind;
use std::process::ExitCode;
use std::{env, fs};

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::network::Network;
use trainer::Trainer;

const USAGE: &str = "usage: train WEIGHTS TABLES [RATE]";
const REPORTS: usize = 10;

fn main() -> ExitCode {
    train()
        .inspect_err(|problem| eprintln!("{problem}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn train() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [path, tables, options @ ..] = &args[..] else { return Err(USAGE.into()) };
    let tables: usize = tables.parse()?;
    let first_rate: f32 = options.first().map_or(Ok(0.002), |rate| rate.parse())?;

    let mut random = Random::new(&format!("train {}", args[1..].join(" ")));
    let mut trainer = Trainer::new(match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => untrained(&mut random),
        stored => Network::decode(&stored?)?,
    });
    let mut errors = Vec::new();
    for played in 1..=tables {
        let rate = first_rate * (1.02 - played as f32 / tables as f32);
        errors.extend(trainer.play_and_learn(rate, &mut random));
        if played % tables.div_ceil(REPORTS) == 0 || played == tables {
            let error = (errors.iter().sum::<f32>() / errors.len() as f32).sqrt();
            println!("{played} tables, RMS error {error:.4}");
            errors.clear();
            fs::write(path, trainer.learner.network.encode())?;
        }
    }
    Ok(())
}

fn untrained(random: &mut Random) -> Network {
    let mut network = Network::ZERO;
    network.parameters().for_each(|p| *p = (random.below(2001) as f32 - 1000.0) * 0.00015);
    network
}
