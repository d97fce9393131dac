//! Sums a group's successful changes into its badge.

use std::sync::Arc;

use super::facts::Facts;
use super::history::History;
use super::target::Target;
use crate::{Figures, Map, Turn};

#[derive(Clone, Debug, Default)]
pub(super) struct Badge {
    has_change: bool,
    /// The paths that `turnFiles` could stand in for.
    by_path: Map<Arc<str>, Sum>,
    rest: Sum,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    known: Figures,
    has_unknown: bool,
    has_presumed: bool,
}

impl Sum {
    fn figures(&self, turn: &Turn<'_>) -> Option<Figures> {
        // While the turn runs, `turnFiles` may yet turn a presumed create into an edit.
        let is_unknown = self.has_unknown || (self.has_presumed && turn.active);
        (!is_unknown).then_some(self.known)
    }
}

impl Badge {
    pub fn add(&mut self, facts: &Facts, history: &History) {
        self.rest.has_unknown |= facts.has_unknown_change;
        for act in &facts.acts {
            let Some(change) = history.decide(act, facts.position) else {
                continue;
            };
            self.has_change = true;
            let sum = match act
                .target
                .as_ref()
                .map(Target::key)
                .filter(|key| history.has_total(key))
            {
                Some(key) => self.by_path.entry(key.clone()).or_default(),
                None => &mut self.rest,
            };
            sum.known = sum.known.plus(change.figures.unwrap_or_default());
            sum.has_unknown |= change.figures.is_none();
            sum.has_presumed |= change.is_presumed;
        }
    }

    pub fn figures(&self, history: &History, turn: &Turn<'_>) -> Option<Figures> {
        let mut total = self.rest.figures(turn).filter(|_| self.has_change)?;
        for (key, sum) in &self.by_path {
            total = total.plus(
                sum.figures(turn)
                    .or_else(|| history.total_of_one_group(key))?,
            );
        }
        Some(total)
    }
}
