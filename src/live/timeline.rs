//! How each turn left each path, so that a late event refolds only the turns that it bears on.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Map;
use crate::summary::history::History;

#[derive(Clone, Debug, Default)]
pub(super) struct Timeline {
    /// The turns that touched a path, and whether they left a file there if that is known.
    paths: Map<Arc<str>, BTreeMap<usize, Option<bool>>>,
    /// From turns that are no longer held.
    inherited: Map<Arc<str>, bool>,
}

impl Timeline {
    pub fn existed_before(&self, key: &str, turn: usize) -> bool {
        let mut earlier = self
            .paths
            .get(key)
            .into_iter()
            .flat_map(|turns| turns.range(..turn).rev());
        earlier
            .find_map(|(_, is_there)| *is_there)
            .or(self.inherited.get(key).copied())
            == Some(true)
    }

    pub fn add(&mut self, turn: usize, history: &History) {
        for (key, is_there) in history.outcomes() {
            self.paths
                .entry(key.clone())
                .or_default()
                .insert(turn, is_there);
        }
    }

    pub fn remove(&mut self, turn: usize, history: &History) {
        for (key, _) in history.outcomes() {
            if let Some(turns) = self.paths.get_mut(key) {
                turns.remove(&turn);
            }
        }
    }

    /// The later turns that find a path as this one left it.
    pub fn heirs(&self, key: &str, turn: usize) -> Vec<usize> {
        let mut heirs = Vec::new();
        for (&later, is_there) in self
            .paths
            .get(key)
            .into_iter()
            .flat_map(|turns| turns.range(turn + 1..))
        {
            heirs.push(later);
            if is_there.is_some() {
                break;
            }
        }
        heirs
    }

    /// Keeps only how the turns so far left each path.
    #[cfg(feature = "terminal")]
    pub fn forget_turns(&mut self) {
        for (key, turns) in self.paths.drain(..) {
            self.inherited.extend(
                turns
                    .into_values()
                    .flatten()
                    .next_back()
                    .map(|is_there| (key, is_there)),
            );
        }
    }
}
