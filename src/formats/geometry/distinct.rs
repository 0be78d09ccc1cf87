//! Numbers distinct values in the order that they first appear: how equal vertices become one.

use glam::Vec3A;
use wide::u32x4;

/// Four numbers, which are compared at once.
pub type Key = u32x4;

const EMPTY: u32 = u32::MAX;
/// Keys are looked up this many at a time.
const BATCH: usize = 192;

/// A hash table with linear probing. Its slots are four bytes and each key is stored once, so far
/// more of it stays in cache than of a `HashMap`.
pub struct Distinct {
    keys: Vec<Key>,
    /// A power of two of them, at most half of them full. Each has a key's number, and above that
    /// some bits of its hash, which tell most other keys from it without fetching it.
    slots: Vec<u32>,
}

impl Distinct {
    pub fn with_capacity(capacity: usize) -> Self {
        // Estimates are often a few short, and growing places every key again.
        let capacity = capacity + capacity / 64 + BATCH;
        let slots = vec![EMPTY; (2 * capacity).next_power_of_two()];
        Self { keys: Vec::with_capacity(capacity), slots }
    }

    /// Appends the number of each of `keys` to `numbers`.
    pub fn number(&mut self, keys: &[Key], numbers: &mut Vec<u32>) {
        keys.chunks(BATCH).for_each(|batch| self.number_batch(batch, numbers));
    }

    /// The number of each of `keys`, and each distinct key at its number.
    pub fn of(
        mut keys: impl ExactSizeIterator<Item = Key>,
        expected: usize,
    ) -> (Vec<u32>, Vec<Key>) {
        let mut distinct = Self::with_capacity(expected);
        let (mut numbers, mut batch) = (Vec::with_capacity(keys.len()), Vec::new());
        while keys.len() > 0 {
            batch.clear();
            batch.extend(keys.by_ref().take(BATCH));
            distinct.number_batch(&batch, &mut numbers);
        }
        (numbers, distinct.keys)
    }

    /// Each key, at its number.
    pub fn into_keys(self) -> Vec<Key> {
        self.keys
    }

    #[inline(never)]
    fn number_batch(&mut self, batch: &[Key], numbers: &mut Vec<u32>) {
        if 2 * (self.keys.len() + batch.len()) > self.slots.len() {
            self.grow();
        }
        let (mut keys, slots) = (std::mem::take(&mut self.keys), &mut self.slots[..]);
        let mask = slots.len() - 1;

        // Touching every slot first lets the processor wait for many cache misses at once.
        let first = numbers.len();
        numbers.extend(batch.iter().map(hash));
        let touch = |all, &hash: &u32| all ^ slots[hash as usize & mask];
        std::hint::black_box(numbers[first..].iter().fold(0, touch));

        // Each hash gives way to its key's number.
        for (entry, &key) in numbers[first..].iter_mut().zip(batch) {
            let (mut slot, tag) = (*entry as usize & mask, *entry & !mask as u32);
            *entry = loop {
                // An empty slot, or another tag, leaves a number past the last key.
                let number = slots[slot] ^ tag;
                if keys.get(number as usize) == Some(&key) {
                    break number;
                } else if slots[slot] == EMPTY {
                    let number = keys.len() as u32;
                    slots[slot] = tag | number;
                    keys.push(key);
                    break number;
                }
                slot = (slot + 1) & mask;
            };
        }
        self.keys = keys;
    }

    #[cold]
    fn grow(&mut self) {
        let keys = std::mem::take(&mut self.keys);
        *self = Self::with_capacity(2 * keys.len());
        self.number(&keys, &mut Vec::with_capacity(keys.len()));
    }
}

/// Multiplying carries bits only upwards, so the best mixed ones are rotated down.
#[inline(always)]
fn hash(key: &Key) -> u32 {
    const ODD: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xd6e8_feb8_6659_fd93];
    let &[low, high]: &[u64; 2] = bytemuck::cast_ref(key);
    let mixed = low.wrapping_mul(ODD[0]).rotate_left(32).wrapping_mul(ODD[0]);
    ((mixed.wrapping_add(high.wrapping_mul(ODD[1])) >> 32) as u32).rotate_left(20)
}

/// A position's bits, after adding zero has made −0 the same as 0.
#[inline(always)]
pub fn position_key(position: Vec3A) -> Key {
    let padded: Key = bytemuck::cast(position + 0.0);
    padded & Key::from_array([u32::MAX, u32::MAX, u32::MAX, 0])
}
