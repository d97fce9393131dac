//! Sums a group's successful changes into its badge.

use super::history::{Decided, History};
use super::text_map::TextMap;
use crate::Figures;

#[derive(Clone, Debug, Default)]
pub(super) struct Badge {
    has_change: bool,
    /// The paths that `turnFiles` could stand in for.
    by_path: TextMap<Sum>,
    rest: Sum,
}

#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    known: Figures,
    has_unknown: bool,
    has_presumed: bool,
}

impl Sum {
    fn figures(&self, is_active: bool) -> Option<Figures> {
        // While the turn runs, `turnFiles` may yet turn a presumed create into an edit.
        let is_unknown = self.has_unknown || (self.has_presumed && is_active);
        (!is_unknown).then_some(self.known)
    }
}

impl Badge {
    pub fn add(&mut self, key: Option<&str>, change: Decided, history: &History) {
        self.has_change = true;
        let sum = match key.filter(|key| history.has_total(key)) {
            Some(key) => self.by_path.get_or_add(key, Sum::default),
            None => &mut self.rest,
        };
        sum.known = sum.known.plus(change.figures.unwrap_or_default());
        sum.has_unknown |= change.figures.is_none();
        sum.has_presumed |= change.is_presumed;
    }

    pub fn figures(&self, history: &History, is_active: bool) -> Option<Figures> {
        let rest = self.rest.figures(is_active).filter(|_| self.has_change)?;
        self.by_path.iter().try_fold(rest, |total, (key, sum)| {
            Some(total.plus(sum.figures(is_active).or_else(|| history.total_of_one_group(key))?))
        })
    }
}
