//! Numbers distinct values in the order that they first appear: how equal vertices become one.

use glam::Vec3;

const EMPTY: u32 = u32::MAX;

/// A hash table with linear probing. Its slots hold only numbers and each key is stored once, so
/// far more of it stays in cache than of a `HashMap`.
pub struct Distinct<const N: usize> {
    keys: Vec<[u32; N]>,
    /// A power of two of them, at most half of them full.
    slots: Vec<u32>,
}

impl<const N: usize> Distinct<N> {
    pub fn with_capacity(capacity: usize) -> Self {
        // Estimates are often a few short, and growing places every key again.
        let capacity = capacity + capacity / 64 + 1;
        let slots = vec![EMPTY; (2 * capacity).next_power_of_two()];
        Self { keys: Vec::with_capacity(capacity), slots }
    }

    #[inline(always)]
    pub fn number(&mut self, key: [u32; N]) -> u32 {
        let slot = self.slot_for(key);
        if self.slots[slot] != EMPTY {
            return self.slots[slot];
        }
        let number = self.keys.len() as u32;
        self.slots[slot] = number;
        self.keys.push(key);
        if 2 * self.keys.len() > self.slots.len() {
            self.grow();
        }
        number
    }

    /// Each key, at its number.
    pub fn into_keys(self) -> Vec<[u32; N]> {
        self.keys
    }

    /// The slot that has `key`, or the empty one where it belongs.
    #[inline(always)]
    fn slot_for(&self, key: [u32; N]) -> usize {
        // Multiplying carries every bit upwards, so the top bits are the best mixed.
        let mix = |state: u64, &word: &u32| {
            (state.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mut slot = (key.iter().fold(0, mix) >> (64 - self.slots.len().ilog2())) as usize;
        let differs = |other: &[u32; N]| other.iter().zip(key).any(|(&a, b)| a != b);
        while self.keys.get(self.slots[slot] as usize).is_some_and(differs) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![EMPTY; 2 * self.slots.len()];
        for (number, &key) in self.keys.iter().enumerate() {
            let slot = self.slot_for(key);
            self.slots[slot] = number as u32;
        }
    }
}

/// A position's bits, after adding zero has made −0 the same as 0.
#[inline]
pub fn position_key(position: Vec3) -> [u32; 3] {
    bytemuck::cast(position + 0.0)
}
