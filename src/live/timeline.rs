//! How each turn left each path, so that a late event refolds only the turns that it bears on.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::Map;
use crate::summary::history::History;

#[derive(Clone, Debug, Default)]
pub(super) struct Timeline {
    paths: Map<Arc<str>, Visits>,
    /// From turns that are no longer held.
    inherited: Map<Arc<str>, bool>,
}

/// The turns that touched one path.
#[derive(Clone, Debug, Default)]
struct Visits {
    /// Whether each left a file there, where that is known.
    outcomes: BTreeMap<usize, bool>,
    /// Those with a write that depends on how they found it.
    dependent_turns: BTreeSet<usize>,
}

impl Timeline {
    pub fn existed_before(&self, key: &str, turn: usize) -> bool {
        let visits = self.paths.get(key);
        let last = visits.and_then(|visits| visits.outcomes.range(..turn).next_back());
        last.map(|(_, is_there)| is_there)
            .or(self.inherited.get(key))
            == Some(&true)
    }

    pub fn add(&mut self, turn: usize, history: &History) {
        for (key, is_there) in history.outcomes() {
            let visits = self.paths.entry(key.into()).or_default();
            visits
                .outcomes
                .extend(is_there.map(|is_there| (turn, is_there)));
            visits
                .dependent_turns
                .extend(history.asks_about(key).then_some(turn));
        }
    }

    pub fn remove(&mut self, turn: usize, history: &History) {
        for (key, _) in history.outcomes() {
            if let Some(visits) = self.paths.get_mut(key) {
                visits.outcomes.remove(&turn);
                visits.dependent_turns.remove(&turn);
            }
        }
    }

    /// The later turns whose writes find a path as this one left it.
    pub fn affected_turns(&self, key: &str, turn: usize) -> Vec<usize> {
        let Some(visits) = self.paths.get(key) else {
            return Vec::new();
        };
        let next = visits.outcomes.range(turn + 1..).next();
        let last = next.map_or(usize::MAX, |(&later, _)| later);
        visits
            .dependent_turns
            .range(turn + 1..=last)
            .copied()
            .collect()
    }

    /// Keeps only how the turns so far left each path.
    #[cfg(feature = "terminal")]
    pub fn forget_turns(&mut self) {
        for (key, mut visits) in self.paths.drain(..) {
            if let Some((_, is_there)) = visits.outcomes.pop_last() {
                self.inherited.insert(key, is_there);
            }
        }
    }
}
