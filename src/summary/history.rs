//! What a turn has done to each path, which decides whether a write creates or edits.

use std::sync::Arc;

use super::facts::{Act, Deed, Facts};
use crate::text::path;
use crate::{Bucket, Figures, Map, Op, Status, Turn};

/// For each path that earlier turns touched, whether it was there at their end.
pub(crate) type Known = Map<Arc<str>, bool>;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    paths: Map<Arc<str>, PathLog>,
}

#[derive(Clone, Debug, Default)]
struct PathLog {
    /// As earlier turns left it.
    existed: bool,
    /// From `turnFiles`.
    total: Option<Box<(Op, Option<Figures>)>>,
    /// The positions of the first and the last successful read.
    reads: Option<(usize, usize)>,
    /// The position of each successful change, in order, and whether it left the file there.
    changes: Vec<(usize, bool)>,
    /// The last finished call that set out to change it, successful or not.
    last_attempt: usize,
    /// The first and the last group that changed it.
    groups: Option<(usize, usize)>,
}

/// A change, once it is settled whether it creates or edits.
#[derive(Clone, Copy)]
pub(crate) struct Decided {
    pub op: Op,
    pub figures: Option<Figures>,
    pub is_presumed: bool,
}

fn widen(range: &mut Option<(usize, usize)>, to: usize) {
    *range = Some(range.map_or((to, to), |(first, last)| (first.min(to), last.max(to))));
}

/// The paths that an act reads or changes.
fn paths(act: &Act) -> impl Iterator<Item = &Arc<str>> {
    let (is_on_path, vacated) = match &act.deed {
        Deed::Change { vacated, .. } => (true, vacated.as_ref()),
        Deed::Plain { bucket, .. } => (*bucket == Bucket::Read as usize, None),
    };
    vacated.into_iter().chain(act.target.as_ref().filter(|_| is_on_path).map(|target| &target.key))
}

impl History {
    pub fn new(turn: &Turn<'_>, known: &Known) -> Self {
        let mut history = Self { paths: Map::with_capacity_and_hasher(7, Default::default()) };
        for file in &turn.ending.files {
            history.log(&path::key(&file.path, turn.cwd.as_deref()).into(), known).total =
                Some(Box::new((file.op, file.figures)));
        }
        history
    }

    fn log(&mut self, key: &Arc<str>, known: &Known) -> &mut PathLog {
        self.paths
            .entry(key.clone())
            .or_insert_with(|| PathLog { existed: known.get(key) == Some(&true), ..PathLog::default() })
    }

    /// Notes a call of `group`. Calls may come in any order that [`Self::is_upset_by`] allows.
    pub fn record(&mut self, facts: &Facts, group: usize, known: &Known) {
        for act in &facts.acts {
            for key in paths(act) {
                let log = self.log(key, known);
                match (&act.deed, facts.status) {
                    (_, Status::Running) => {}
                    (Deed::Plain { .. }, Status::Succeeded) => widen(&mut log.reads, facts.position),
                    (Deed::Plain { .. }, _) => {}
                    (Deed::Change { op, .. }, status) => {
                        log.last_attempt = log.last_attempt.max(facts.position);
                        if status == Status::Succeeded {
                            let is_target = act.target.as_ref().is_some_and(|target| target.key == *key);
                            log.changes.push((facts.position, is_target && *op != Some(Op::Delete)));
                            widen(&mut log.groups, group);
                        }
                    }
                }
            }
        }
    }

    /// Whether a later call was already decided without knowing of this one.
    pub fn is_upset_by(&self, facts: &Facts) -> bool {
        let mut logs = facts.acts.iter().flat_map(paths).filter_map(|key| self.paths.get(key));
        facts.status == Status::Succeeded && logs.any(|log| log.last_attempt > facts.position)
    }

    /// Settles a change by what came before `position`; `None` for any other act.
    pub fn decide(&self, act: &Act, position: usize) -> Option<Decided> {
        let Deed::Change { op, figures, .. } = act.deed else { return None };
        if let Some(op) = op {
            return Some(Decided { op, figures, is_presumed: false });
        }
        let existed = act.target.as_ref().and_then(|target| self.paths.get(&target.key)).and_then(|log| {
            let earlier = &log.changes[..log.changes.partition_point(|&(at, _)| at < position)];
            match (earlier.last(), log.total.as_deref().copied()) {
                (Some(&(_, is_there)), _) => Some(is_there),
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

    pub fn has_total(&self, key: &str) -> bool {
        self.paths.get(key).is_some_and(|log| log.total.is_some())
    }

    /// The turn's figures for a path, if one group alone changed it.
    pub fn total_of_one_group(&self, key: &str) -> Option<Figures> {
        let log = self.paths.get(key)?;
        log.total.as_ref()?.1.filter(|_| log.groups.is_some_and(|(first, last)| first == last))
    }

    /// Passes on to later turns how this one left each path.
    pub fn teach(&self, known: &mut Known) {
        for (key, log) in &self.paths {
            let last_read = log.reads.map(|(_, last)| (last, true));
            if let Some((_, is_there)) = log.changes.last().copied().max(last_read) {
                known.insert(key.clone(), is_there);
            }
        }
    }
}
