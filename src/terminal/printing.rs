use std::collections::BTreeSet;

use super::item::Place;

/// How far an inline host has printed.
#[derive(Clone, Debug, Default)]
pub(super) struct Printing {
    pub next: Place,
    /// Items before `next` that are still to be printed.
    pub passed_over: BTreeSet<Place>,
    /// The host has asked to forget the items before this one. Some are still held, for late events.
    pub forgotten: Place,
}

impl Printing {
    pub fn drop_turns(&mut self, count: usize) {
        let moved = |place: &Place| {
            Some(Place {
                turn: place.turn.checked_sub(count)?,
                ..*place
            })
        };
        self.next = moved(&self.next).unwrap_or_default();
        self.forgotten = moved(&self.forgotten).unwrap_or_default();
        self.passed_over = self.passed_over.iter().filter_map(moved).collect();
    }

    pub fn truncate(&mut self, turns: usize) {
        self.next = self.next.min(Place::prompt(turns));
        self.forgotten = self.forgotten.min(self.next);
        self.passed_over.retain(|place| place.turn < turns);
    }
}
