//! Judges a position with a small neural network, the same for every table and rule.
//!
//! It only adds and multiplies, in a fixed order, so it gives the same bits on every device.

use std::cmp::Ordering;

use super::board::Board;
use super::features::{FEATURES, features, larger};

pub const WIDE: usize = 64;
pub const NARROW: usize = 32;
/// Weights are stored as little-endian 16-bit multiples of this.
pub const WEIGHT_STEP: f32 = 1.0 / 1024.0;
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

    /// The network that ships.
    pub fn trained() -> Self {
        Self::from_weights(include_bytes!("weights.bin"))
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
