//! Remembers what has come before, at eight bytes each.

use std::hash::{BuildHasher, Hash};

#[derive(Clone, Debug, Default)]
pub(crate) struct Seen(foldhash::HashSet<u64>);

impl Seen {
    /// `false` for every sight of a key but the first.
    #[cfg(feature = "read")]
    pub fn is_new(&mut self, key: impl Hash) -> bool {
        self.0.insert(hash(key))
    }

    #[cfg(any(feature = "read", feature = "terminal"))]
    pub fn insert(&mut self, key: impl Hash) {
        self.0.insert(hash(key));
    }

    pub fn remove(&mut self, key: impl Hash) {
        self.0.remove(&hash(key));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, key: impl Hash) -> bool {
        self.0.contains(&hash(key))
    }
}

pub(crate) fn hash(key: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(key)
}
