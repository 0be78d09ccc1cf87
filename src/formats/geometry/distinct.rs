//! Numbers distinct values in the order that they first appear: how equal vertices become one.

use glam::Vec3;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// The table holds only numbers and each key is stored once, so that more of it stays in cache.
pub struct Distinct<const N: usize> {
    keys: Vec<[u32; N]>,
    numbers: HashTable<u32>,
}

impl<const N: usize> Distinct<N> {
    pub fn with_capacity(capacity: usize) -> Self {
        // Estimates are often a few short, and growing rehashes everything.
        let capacity = capacity + capacity / 16;
        Self { keys: Vec::with_capacity(capacity), numbers: HashTable::with_capacity(capacity) }
    }

    #[inline]
    pub fn number(&mut self, key: [u32; N]) -> u32 {
        let keys = &mut self.keys;
        let is_key = |&number: &u32| keys[number as usize].iter().zip(key).all(|(&a, b)| a == b);
        match self.numbers.entry(hash(key), is_key, |&number| hash(keys[number as usize])) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                keys.push(key);
                *entry.insert(keys.len() as u32 - 1).get()
            }
        }
    }

    /// Each key, at its number.
    pub fn into_keys(self) -> Vec<[u32; N]> {
        self.keys
    }
}

/// Multiplying carries each bit upwards, and the shift brings the well-mixed half back down.
#[inline]
fn hash<const N: usize>(key: [u32; N]) -> u64 {
    key.iter().fold(0, |state, &word| {
        let mixed = (state ^ u64::from(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    })
}

/// A position's bits, after adding zero has made −0 the same as 0.
#[inline]
pub fn position_key(position: Vec3) -> [u32; 3] {
    bytemuck::cast(position + 0.0)
}
