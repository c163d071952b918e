//! Trains the opponent's network for one table and one combination of rules, by self-play.
//!
//! `cargo run --release --example train -- WEIGHTS TABLE RULES MATCHES [RATE]` carries on from the
//! file `WEIGHTS`, or starts afresh if it is absent. docs/internals/opponent.md has the details.

mod learner;
mod self_play;
mod trainer;

use std::error::Error;
use std::io::ErrorKind;
use std::process::ExitCode;
use std::{env, fs};

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::draft::Terms;
use pins_and_paws::jungle::opponent::network::Network;
use pins_and_paws::jungle::{AnimalTable, Exhaustion, MatchRules, Teams};
use trainer::Trainer;

const USAGE: &str = "usage: train WEIGHTS TABLE RULES MATCHES [RATE]";
const REPORTS: usize = 10;

fn main() -> ExitCode {
    train()
        .inspect_err(|problem| eprintln!("{problem}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn train() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [path, table, rules_name, matches, options @ ..] = &args[..] else {
        return Err(USAGE.into());
    };
    let table: AnimalTable = serde_json::from_value(table.as_str().into())?;
    let rules = match rules_name.as_str() {
        "any-nightfall" => MatchRules::new(Teams::Any, Exhaustion::Nightfall),
        "any-count" => MatchRules::new(Teams::Any, Exhaustion::Count),
        "same-attack-nightfall" => MatchRules::new(Teams::SameAttack, Exhaustion::Nightfall),
        "same-attack-count" => MatchRules::new(Teams::SameAttack, Exhaustion::Count),
        _ => {
            return Err("RULES is the name of a file in src/jungle/opponent/weights/classic".into());
        }
    };
    let terms = Terms { rules, animals: table.animals(), moves_first: true };
    let matches: usize = matches.parse()?;
    let first_rate: f32 = options.first().map_or(Ok(0.002), |rate| rate.parse())?;

    let mut random = Random::new(&format!("train {}", args[1..].join(" ")));
    let mut trainer = Trainer::new(match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => untrained(&mut random),
        stored => Network::decode(&stored?)?,
    });
    let mut errors = Vec::new();
    for played in 1..=matches {
        let rate = first_rate * (1.02 - played as f32 / matches as f32);
        errors.extend(trainer.play_and_learn(terms, rate, &mut random));
        if played % matches.div_ceil(REPORTS) == 0 || played == matches {
            let error = (errors.iter().sum::<f32>() / errors.len() as f32).sqrt();
            println!("{rules_name}: {played} matches, RMS error {error:.4}");
            errors.clear();
            fs::write(path, trainer.learner.network.encode())?;
        }
    }
    Ok(())
}

fn untrained(random: &mut Random) -> Network {
    let mut network = Network::ZERO;
    network.parameters().for_each(|p| *p = (random.below(2001) as f32 - 1000.0) * 0.0002);
    network
}
