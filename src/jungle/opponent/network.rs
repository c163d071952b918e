//! Judges a position with a small neural network, one for each table and combination of rules.
//!
//! It only adds and multiplies, in a fixed order, so it gives the same bits on every device.

use std::cmp::Ordering;

use super::board::Board;
use super::features::{FEATURES, features, larger};
use crate::jungle::{AnimalTable, Exhaustion, Match, MatchRules, Teams};

pub const WIDE: usize = 32;
pub const NARROW: usize = 16;
/// Weights are stored as little-endian 16-bit multiples of this.
pub const WEIGHT_STEP: f32 = 1.0 / 512.0;
pub const WEIGHT_BYTES: usize = 2 * ((FEATURES + 1) * WIDE + (WIDE + 1) * NARROW + NARROW + 1);

/// The length of a file that is not a set of weights for this network.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("The weights have {0} bytes, and this network needs {WEIGHT_BYTES}.")]
pub struct WrongLength(pub usize);

/// How good a position is for the mover: the log-odds of winning, in thousandths.
pub type Score = i32;
pub const SCORE_UNIT: f32 = 1000.0;
/// A won match scores about this, which is far above any judgement.
pub const WIN: Score = 1_000_000;

#[derive(Clone)]
pub struct Layer<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    const ZERO: Self = Self { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (input, row) in inputs.iter().zip(&self.weights) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += input * weight;
            }
        }
        sums
    }

    fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.biases)
    }
}

pub fn relu<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    sums.iter_mut().for_each(|sum| *sum = larger(*sum, 0.0));
    sums
}

#[derive(Clone)]
pub struct Network {
    pub first: Layer<FEATURES, WIDE>,
    pub second: Layer<WIDE, NARROW>,
    pub last: Layer<NARROW, 1>,
}

impl Network {
    pub const ZERO: Self = Self { first: Layer::ZERO, second: Layer::ZERO, last: Layer::ZERO };

    /// The network trained for this table and these rules.
    pub fn new(table: AnimalTable, rules: MatchRules) -> Self {
        macro_rules! weights_in {
            ($folder:literal) => {
                match (rules.teams, rules.exhaustion) {
                    (Teams::Any, Exhaustion::Nightfall) => weights_in!($folder, "any-nightfall"),
                    (Teams::Any, Exhaustion::Count) => weights_in!($folder, "any-count"),
                    (Teams::SameAttack, Exhaustion::Nightfall) => {
                        weights_in!($folder, "same-attack-nightfall")
                    }
                    (Teams::SameAttack, Exhaustion::Count) => {
                        weights_in!($folder, "same-attack-count")
                    }
                }
            };
            ($folder:literal, $rules:literal) => {
                include_bytes!(concat!("weights/", $folder, "/", $rules, ".bin"))
            };
        }
        Self::from_weights(match table {
            AnimalTable::Classic => weights_in!("classic"),
            AnimalTable::Quick => weights_in!("quick"),
        })
    }

    pub fn of(game: &Match) -> Self {
        Self::new(game.table(), game.rules())
    }

    /// Reads a file of weights.
    pub fn decode(bytes: &[u8]) -> Result<Self, WrongLength> {
        bytes.try_into().map(Self::from_weights).map_err(|_| WrongLength(bytes.len()))
    }

    pub fn encode(&mut self) -> Vec<u8> {
        let bytes = |weight: &mut f32| ((*weight / WEIGHT_STEP).round() as i16).to_le_bytes();
        self.parameters().flat_map(bytes).collect()
    }

    /// The type makes a built-in file of the wrong length fail the build.
    fn from_weights(bytes: &[u8; WEIGHT_BYTES]) -> Self {
        let mut network = Self::ZERO;
        for (parameter, &pair) in network.parameters().zip(bytes.as_chunks().0) {
            *parameter = f32::from(i16::from_le_bytes(pair)) * WEIGHT_STEP;
        }
        network
    }

    /// Every weight and bias, in the order of the stored form.
    pub fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.parameters().chain(self.second.parameters()).chain(self.last.parameters())
    }

    pub fn evaluate(&self, board: &Board) -> Score {
        match board.outcome {
            Some(Ordering::Equal) => 0,
            // The margin makes a winner finish cleanly, and a loser fight on.
            Some(outcome) => {
                outcome as Score * WIN + board.mover.total_life() - board.enemy.total_life()
            }
            None => {
                let wide = relu(self.first.apply(&features(board)));
                let narrow = relu(self.second.apply(&wide));
                (self.last.apply(&narrow)[0] * SCORE_UNIT) as Score
            }
        }
    }
}

/// The chance of winning that a score stands for, a draw counting half.
pub fn chance(score: Score) -> f32 {
    // (1 + x/256)^256 stands in for e^x, whose last bits differ between platforms.
    let base = 1.0 + score.abs().min(30_000) as f32 / SCORE_UNIT / 256.0;
    let odds = (0..8).fold(base, |power, _| power * power);
    if score >= 0 { odds / (1.0 + odds) } else { 1.0 / (1.0 + odds) }
}

/// The score that a chance of winning stands for: the inverse of [`chance`].
pub fn score_of(chance: f32) -> Score {
    let odds = larger(chance, 1.0 - chance) / larger(0.5 - (chance - 0.5).abs(), 1e-6);
    let base = (0..8).fold(odds, |power, _| power.sqrt());
    ((base - 1.0) * 256.0 * SCORE_UNIT).copysign(chance - 0.5) as Score
}
