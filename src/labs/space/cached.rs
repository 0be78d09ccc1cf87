//! Keeping something that is costly to make for as long as its settings stay the same.

pub struct Cached<Key, T>(Option<(Key, T)>);

impl<Key, T> Default for Cached<Key, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, T> Cached<Key, T> {
    /// What `make` gave for this key, calling it only if the key is not the last one.
    pub fn get(&mut self, key: Key, make: impl FnOnce() -> T) -> &T {
        self.0.take_if(|(kept, _)| *kept != key);
        &self.0.get_or_insert_with(|| (key, make())).1
    }

    pub fn latest(&self) -> Option<&T> {
        self.0.as_ref().map(|(_, value)| value)
    }
}
