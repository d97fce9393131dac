//! A map from text, in insertion order, whose keys share one buffer.
//!
//! With an allocation for each key, a large group spends a quarter of its time in the allocator.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use super::narrow;
use crate::Hasher;

/// Up to this many keys, comparing them all beats hashing.
const FEW: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct TextMap<V> {
    keys: Keys,
    values: Vec<V>,
}

/// Apart from the values, so that it is compiled once.
#[derive(Clone, Debug, Default)]
struct Keys {
    buffer: String,
    ends: Vec<usize>,
    /// Each key's index and hash, once there are more than [`FEW`].
    table: HashTable<(u32, u32)>,
    hasher: Hasher,
}

/// The table looks at both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Keys {
    fn get(&self, index: usize) -> &str {
        &self.buffer[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }

    fn hash(&self, key: &str) -> u32 {
        self.hasher.hash_one(key) as u32
    }

    /// The key's index; or else its hash, if that was needed.
    fn find(&self, key: &str) -> Result<usize, Option<u32>> {
        if self.table.is_empty() {
            return (0..self.ends.len()).rfind(|&index| self.get(index) == key).ok_or(None);
        }
        let hash = self.hash(key);
        let found =
            self.table.find(widen(hash), |&(index, its)| its == hash && self.get(index as usize) == key);
        found.map(|&(index, _)| index as usize).ok_or(Some(hash))
    }

    /// Takes a key with what [`Self::find`] gave for it, and returns its index.
    fn add(&mut self, key: &str, hash: Option<u32>) -> usize {
        let index = self.ends.len();
        if index == 0 {
            self.buffer.reserve(FEW * 32);
            self.ends.reserve(FEW);
        }
        self.buffer.push_str(key);
        self.ends.push(self.buffer.len());
        match hash {
            Some(hash) => self.enter(index, hash),
            None if index == FEW => (0..=index).for_each(|each| self.enter(each, self.hash(self.get(each)))),
            None => {}
        }
        index
    }

    fn enter(&mut self, index: usize, hash: u32) {
        self.table.insert_unique(widen(hash), (narrow(index), hash), |&(_, hash)| widen(hash));
    }
}

impl<V> Default for TextMap<V> {
    fn default() -> Self {
        Self { keys: Keys::default(), values: Vec::new() }
    }
}

impl<V> TextMap<V> {
    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn get(&self, key: &str) -> Option<&V> {
        self.values.get(self.keys.find(key).ok()?)
    }

    pub fn get_or_add(&mut self, key: &str, new: impl FnOnce() -> V) -> &mut V {
        let index = self.keys.find(key).unwrap_or_else(|hash| {
            self.values.push(new());
            self.keys.add(key, hash)
        });
        &mut self.values[index]
    }

    pub fn set(&mut self, key: &str, value: V)
    where
        V: Copy,
    {
        *self.get_or_add(key, || value) = value;
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> {
        self.values.iter().enumerate().map(|(index, value)| (self.keys.get(index), value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_at_every_size_and_keeps_its_place() {
        let keys: Vec<_> = (0..FEW * 4).map(|length| "é".repeat(length)).collect();
        let mut map = TextMap::default();
        for (index, key) in keys.iter().enumerate() {
            assert_eq!(map.get(key), None);
            map.get_or_add(key, || index);
            for (index, key) in keys[..=index].iter().enumerate() {
                assert_eq!(*map.get_or_add(key, || usize::MAX), index);
            }
        }
        assert!(map.iter().map(|(key, &index)| (key, index)).eq(keys.iter().map(String::as_str).zip(0..)));
    }
}
