//! Puts the pieces of one streaming text in order.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub(super) struct Pieces {
    next: u64,
    /// Those that overtook another.
    early: BTreeMap<u64, String>,
    /// Its start came with a saved turn, so the next piece says how far the numbers have come.
    is_resumed: bool,
    /// The whole text has been given, and pieces add nothing.
    pub is_whole: bool,
}

impl Pieces {
    /// For a stream that already has this text.
    pub fn after(text: &str) -> Self {
        Self {
            next: u64::from(!text.is_empty()),
            is_resumed: !text.is_empty(),
            ..Self::default()
        }
    }

    /// The text that a piece lets through: none, itself, or itself and those that waited for it.
    pub fn add(&mut self, piece: String, seq: Option<u64>) -> String {
        let seq = seq.unwrap_or(self.next);
        if self.is_whole || seq < self.next {
            return String::new();
        }
        if seq > self.next && !self.is_resumed {
            self.early.entry(seq).or_insert(piece);
            return String::new();
        }
        (self.next, self.is_resumed) = (seq.saturating_add(1), false);
        let mut text = piece;
        while let Some(waiting) = self.early.remove(&self.next) {
            text += &waiting;
            self.next = self.next.saturating_add(1);
        }
        text
    }
}
