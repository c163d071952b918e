//! Plays matches, remembers their positions, and learns from the latest.

use pins_and_paws::jungle::opponent::Random;
use pins_and_paws::jungle::opponent::network::Network;

use crate::learner::{Learner, Sample};
use crate::self_play;

/// How many of the latest positions are kept to learn from.
const MEMORY: usize = 400_000;
/// How many times a position is learnt from, on average.
const REUSE: usize = 4;
const BATCH: usize = 128;

pub struct Trainer {
    pub learner: Learner,
    memory: Vec<Sample>,
    seen: usize,
    learnt: usize,
}

impl Trainer {
    pub fn new(network: Network) -> Self {
        Self { learner: Learner::new(network), memory: Vec::new(), seen: 0, learnt: 0 }
    }

    /// Returns the mean squared error of each batch that it learnt from.
    pub fn play_and_learn(&mut self, rate: f32, random: &mut Random) -> Vec<f32> {
        for sample in self_play::play(&self.learner.network, random) {
            if self.memory.len() < MEMORY {
                self.memory.push(sample);
            } else {
                self.memory[self.seen % MEMORY] = sample;
            }
            self.seen += 1;
        }
        let mut errors = Vec::new();
        // Learning from the first few matches alone would undo earlier training.
        while self.seen > MEMORY / 10 && self.learnt < self.seen * REUSE {
            let batch = (0..BATCH).map(|_| &self.memory[random.below(self.memory.len())]);
            errors.push(self.learner.learn(batch, rate));
            self.learnt += BATCH;
        }
        errors
    }
}
