//! A map from text, in insertion order, whose keys share one buffer.
//!
//! With an `IndexMap` and an allocation for each key, a large group is slower: see docs/performance.md.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

#[derive(Clone, Debug)]
pub(super) struct TextMap<V> {
    keys: String,
    /// Each value, with where its key ends in `keys`.
    entries: Vec<(usize, V)>,
    table: HashTable<Slot>,
    hasher: RandomState,
}

/// Small, so that a large table stays in the cache.
#[derive(Clone, Debug)]
struct Slot {
    hash: u32,
    index: u32,
}

/// The table looks at both ends of a hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<V> Default for TextMap<V> {
    fn default() -> Self {
        Self {
            keys: String::new(),
            entries: Vec::new(),
            table: HashTable::new(),
            hasher: RandomState::default(),
        }
    }
}

impl<V> TextMap<V> {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, key: &str) -> Option<&V> {
        let index = self.find(key, self.hash(key))?;
        Some(&self.entries[index].1)
    }

    pub fn get_or_add(&mut self, key: &str, new: impl FnOnce() -> V) -> &mut V {
        let hash = self.hash(key);
        let index = self.find(key, hash).unwrap_or(self.len());
        if index == self.len() {
            self.keys.push_str(key);
            self.entries.push((self.keys.len(), new()));
            let slot = Slot {
                hash,
                index: index as u32,
            };
            self.table
                .insert_unique(widen(hash), slot, |slot| widen(slot.hash));
        }
        &mut self.entries[index].1
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> {
        (0..self.len()).map(|index| (self.key(index), &self.entries[index].1))
    }

    fn key(&self, index: usize) -> &str {
        let start = self.entries[..index].last().map_or(0, |&(end, _)| end);
        &self.keys[start..self.entries[index].0]
    }

    fn hash(&self, key: &str) -> u32 {
        self.hasher.hash_one(key) as u32
    }

    fn find(&self, key: &str, hash: u32) -> Option<usize> {
        let is_key = |slot: &Slot| slot.hash == hash && self.key(slot.index as usize) == key;
        Some(self.table.find(widen(hash), is_key)?.index as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_found_and_keeps_its_place() {
        let keys: Vec<_> = (0..40).map(|length| "é".repeat(length)).collect();
        let mut map = TextMap::default();
        for (index, key) in keys.iter().enumerate() {
            assert_eq!(map.get(key), None);
            map.get_or_add(key, || index);
        }
        for (index, key) in keys.iter().enumerate() {
            assert_eq!(*map.get_or_add(key, || usize::MAX), index);
        }
        let in_order = map.iter().map(|(key, _)| key);
        assert!(in_order.eq(keys.iter().map(String::as_str)));
    }
}
