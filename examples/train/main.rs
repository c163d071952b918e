//! Trains the opponent's network for one combination of rules, by self-play.
//!
//! `cargo run --release --example train -- WEIGHTS RULES MATCHES [RATE]` carries on from the
//! file `WEIGHTS`, or starts afresh if it is empty or absent. docs/opponent.md has the details.

mod learner;
mod self_play;

use std::error::Error;
use std::{env, fs};

use learner::Learner;
use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::{Exhaustion, MatchRules, Teams};

const USAGE: &str = "usage: train WEIGHTS RULES MATCHES [RATE]";
/// How many of the latest positions are kept to learn from.
const MEMORY: usize = 200_000;
/// How many times a position is learnt from, on average.
const REUSE: usize = 4;
const BATCH: usize = 128;
const REPORTS: usize = 10;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [path, rules_name, matches, options @ ..] = &args[..] else { return Err(USAGE.into()) };
    let rules = match rules_name.as_str() {
        "any-nightfall" => MatchRules::new(Teams::Any, Exhaustion::Nightfall),
        "any-count" => MatchRules::new(Teams::Any, Exhaustion::Count),
        "same-attack-nightfall" => MatchRules::new(Teams::SameAttack, Exhaustion::Nightfall),
        "same-attack-count" => MatchRules::new(Teams::SameAttack, Exhaustion::Count),
        _ => return Err("RULES is the name of a file in src/jungle/opponent/weights".into()),
    };
    let matches: usize = matches.parse()?;
    let first_rate: f32 = options.first().map_or(Ok(0.002), |rate| rate.parse())?;

    let mut random = Random::new(&format!("train {}", args[1..].join(" ")));
    let mut learner = Learner::new(&fs::read(path).unwrap_or_default(), &mut random);
    let mut memory = Vec::new();
    let (mut seen, mut learnt, mut errors) = (0, 0, Vec::new());
    for played in 1..=matches {
        for sample in self_play::play(&learner.network, rules, &mut random) {
            if memory.len() < MEMORY {
                memory.push(sample);
            } else {
                memory[seen % MEMORY] = sample;
            }
            seen += 1;
        }
        // Learning from the first few matches alone would undo earlier training.
        while seen > MEMORY / 10 && learnt < seen * REUSE {
            let rate = first_rate * (1.02 - played as f32 / matches as f32);
            let batch = (0..BATCH).map(|_| &memory[random.below(memory.len())]);
            errors.push(learner.learn(batch, rate));
            learnt += BATCH;
        }
        if played % matches.div_ceil(REPORTS) == 0 || played == matches {
            let error = (errors.iter().sum::<f32>() / errors.len() as f32).sqrt();
            println!("{rules_name}: {played} matches, {seen} positions, RMS error {error:.4}");
            errors.clear();
            fs::write(path, learner.encode())?;
        }
    }
    Ok(())
}
