//! Seeded randomness. Its output is part of the record format, so it never changes.

use super::JungleError;

/// SplitMix64, started from the 64-bit FNV-1a hash of the seed's UTF-8 bytes.
#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    /// The generator for a seed.
    pub fn new(seed: &str) -> Self {
        let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(seed.bytes().fold(0xcbf2_9ce4_8422_2325, hash))
    }

    /// Makes all that follows depend on `value` too.
    pub fn mix_in(&mut self, value: u64) {
        self.0 = mix(self.0 ^ value);
    }

    /// The next 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// A number from 0 to `bound - 1`. The remainder's bias is under 2^-57 for a deck.
    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() % bound as u64) as usize
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// SplitMix64's output function.
pub(super) fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// Sixteen hexadecimal digits from the system's source of randomness.
pub(super) fn fresh_seed() -> Result<String, JungleError> {
    let bits = getrandom::u64().map_err(|_| JungleError::NoRandomness {})?;
    Ok(format!("{bits:016x}"))
}
