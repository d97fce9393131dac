//! A map from text, in insertion order, whose keys share one buffer.
//!
//! With an `IndexMap` and an allocation for each key, a large group is much slower: see docs/performance.md.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

#[derive(Clone, Debug)]
pub(super) struct TextMap<V> {
    keys: String,
    /// Each value, with where its key is in `keys`.
    entries: Vec<(Range<usize>, V)>,
    /// Each key's hash, and its index in `entries`.
    table: HashTable<(u64, usize)>,
    hasher: RandomState,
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
        let index = self.find(key, self.hasher.hash_one(key))?;
        Some(&self.entries[index].1)
    }

    pub fn get_or_add(&mut self, key: &str, new: impl FnOnce() -> V) -> &mut V {
        let hash = self.hasher.hash_one(key);
        let index = self.find(key, hash).unwrap_or(self.len());
        if index == self.len() {
            let start = self.keys.len();
            self.keys.push_str(key);
            self.entries.push((start..self.keys.len(), new()));
            self.table
                .insert_unique(hash, (hash, index), |&(hash, _)| hash);
        }
        &mut self.entries[index].1
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &V)> {
        self.entries
            .iter()
            .map(|(key, value)| (&self.keys[key.clone()], value))
    }

    fn find(&self, key: &str, hash: u64) -> Option<usize> {
        let is_key = |&(other, index): &(u64, usize)| {
            other == hash && &self.keys[self.entries[index].0.clone()] == key
        };
        self.table.find(hash, is_key).map(|&(_, index)| index)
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
