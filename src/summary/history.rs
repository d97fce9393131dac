//! What a turn has done to each path, which decides whether a write creates or edits.

use super::facts::{Act, Deed, Facts};
use super::narrow;
use super::text_map::TextMap;
use crate::text::path;
use crate::{Bucket, Figures, Op, Status, Turn};

/// For each path that earlier turns touched, whether it was there at their end.
pub(crate) type Known = TextMap<bool>;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    paths: TextMap<PathLog>,
    /// The successful changes to all paths.
    changes: Vec<Changed>,
    /// From `turnFiles`.
    totals: TextMap<(Op, Option<Figures>)>,
}

#[derive(Clone, Debug, Default)]
struct PathLog {
    /// As earlier turns left it.
    existed: bool,
    /// The positions of the first and the last successful read.
    reads: Option<(u32, u32)>,
    /// The index of its last successful change.
    last_change: Option<u32>,
    /// The last finished call that set out to change it, successful or not.
    last_attempt: u32,
}

#[derive(Clone, Copy, Debug)]
struct Changed {
    position: u32,
    /// Whether it left the file there.
    is_there: bool,
    /// Its group, if that also made all earlier changes to the path.
    only_group: Option<u32>,
    /// The index of the path's change before it.
    earlier: Option<u32>,
}

/// A change, once it is settled whether it creates or edits.
#[derive(Clone, Copy)]
pub(crate) struct Decided {
    pub op: Op,
    pub figures: Option<Figures>,
    pub is_presumed: bool,
}

/// The paths that an act reads or changes.
fn paths(act: &Act) -> impl Iterator<Item = &str> {
    let (is_on_path, vacated) = match &act.deed {
        Deed::Change { vacated, .. } => (true, vacated.as_deref()),
        Deed::Plain { bucket, .. } => (*bucket == Bucket::Read as usize, None),
    };
    vacated.into_iter().chain(act.target.as_ref().filter(|_| is_on_path).map(|target| &*target.key))
}

impl History {
    pub fn new(turn: &Turn<'_>) -> Self {
        let mut history = Self::default();
        for file in &turn.ending.files {
            history.totals.set(&path::key(&file.path, turn.cwd.as_deref()), (file.op, file.figures));
        }
        history
    }

    /// Notes a call of `group`. Calls may come in any order that [`Self::is_upset_by`] allows.
    pub fn record(&mut self, facts: &Facts, group: usize, known: &Known) {
        let (position, group) = (narrow(facts.position), narrow(group));
        for (act, key) in facts.acts.iter().flat_map(|act| paths(act).map(move |key| (act, key))) {
            let new = || PathLog { existed: known.get(key) == Some(&true), ..PathLog::default() };
            let log = self.paths.get_or_add(key, new);
            match (&act.deed, facts.status) {
                (Deed::Plain { .. }, Status::Succeeded) => {
                    let (first, last) = log.reads.unwrap_or((position, position));
                    log.reads = Some((first.min(position), last.max(position)));
                }
                (Deed::Plain { .. }, _) | (_, Status::Running) => {}
                (Deed::Change { .. }, Status::Failed | Status::Cancelled) => {
                    log.last_attempt = log.last_attempt.max(position)
                }
                (Deed::Change { op, .. }, Status::Succeeded) => {
                    log.last_attempt = log.last_attempt.max(position);
                    let is_target = act.target.as_ref().is_some_and(|target| *target.key == *key);
                    let earlier = log.last_change.replace(narrow(self.changes.len()));
                    let is_alone =
                        earlier.is_none_or(|at| self.changes[at as usize].only_group == Some(group));
                    self.changes.push(Changed {
                        position,
                        is_there: is_target && *op != Some(Op::Delete),
                        only_group: is_alone.then_some(group),
                        earlier,
                    });
                }
            }
        }
    }

    /// Whether a later call was already decided without knowing of this one.
    pub fn is_upset_by(&self, facts: &Facts) -> bool {
        let mut logs = facts.acts.iter().flat_map(paths).filter_map(|key| self.paths.get(key));
        facts.status == Status::Succeeded && logs.any(|log| log.last_attempt > narrow(facts.position))
    }

    /// Settles a change by what came before `position`; `None` for any other act.
    pub fn decide(&self, act: &Act, position: usize) -> Option<Decided> {
        let Deed::Change { op, figures, .. } = act.deed else { return None };
        if let Some(op) = op {
            return Some(Decided { op, figures, is_presumed: false });
        }
        let position = narrow(position);
        let existed = act.target.as_ref().and_then(|target| {
            let log = self.paths.get(&target.key)?;
            match (
                self.changes_of(log).find(|change| change.position < position),
                self.totals.get(&target.key).copied(),
            ) {
                (Some(change), _) => Some(change.is_there),
                (None, Some((op @ (Op::Create | Op::Modify), _))) => Some(op == Op::Modify),
                _ => (log.existed || log.reads.is_some_and(|(first, _)| first < position)).then_some(true),
            }
        });
        let is_presumed = existed.is_none();
        Some(match existed {
            Some(true) => Decided { op: Op::Modify, figures: None, is_presumed },
            _ => Decided {
                op: Op::Create,
                figures: figures.map(|f| Figures { is_estimate: is_presumed, ..f }),
                is_presumed,
            },
        })
    }

    /// The latest first.
    fn changes_of(&self, log: &PathLog) -> impl Iterator<Item = Changed> {
        let at = |index: Option<u32>| self.changes.get(index? as usize).copied();
        std::iter::successors(at(log.last_change), move |change| at(change.earlier))
    }

    pub fn has_total(&self, key: &str) -> bool {
        self.totals.get(key).is_some()
    }

    /// The turn's figures for a path, if one group alone changed it.
    pub fn total_of_one_group(&self, key: &str) -> Option<Figures> {
        self.changes_of(self.paths.get(key)?).next()?.only_group.and(self.totals.get(key)?.1)
    }

    /// Passes on to later turns how this one left each path.
    pub fn teach(&self, known: &mut Known) {
        for (key, log) in self.paths.iter() {
            let last_read = log.reads.map(|(_, last)| (last, true));
            let last_change = self.changes_of(log).next().map(|change| (change.position, change.is_there));
            if let Some((_, is_there)) = last_change.max(last_read) {
                known.set(key, is_there);
            }
        }
    }
}
