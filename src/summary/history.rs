//! What a turn has done to each path, which decides whether a write creates or edits.

use std::sync::Arc;

use toolfold_rules::Class;

use super::act::{Act, ActKind};
use super::facts::Facts;
use super::target::Target;

use crate::{Bucket, Figures, Map, Op, Status, Turn};

/// Says whether earlier turns left a file at a path.
pub(crate) type Existed<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    paths: Map<Arc<str>, PathLog>,
    /// From `turnFiles`.
    totals: Map<Arc<str>, (Op, Option<Figures>)>,
}

#[derive(Clone, Debug, Default)]
struct PathLog {
    /// The positions of the first and the last successful read.
    reads: Option<(usize, usize)>,
    /// Most paths are only read.
    writes: Option<Box<Writes>>,
}

#[derive(Clone, Debug, Default)]
struct Writes {
    /// As earlier turns left the path; looked up only for a whole-file write.
    existed: Option<bool>,
    /// Each successful change by position, and whether it left the file there.
    changes: Vec<(usize, bool)>,
    /// The first and the last group that changed it.
    groups: Option<(usize, usize)>,
    /// The last whole-file write that has been counted as a create or as an edit.
    last_counted: usize,
}

/// A change, once it is settled whether it creates or edits.
#[derive(Clone, Copy)]
pub(crate) struct Decided {
    pub op: Op,
    pub figures: Option<Figures>,
    pub is_presumed: bool,
}

/// The paths that a call changes, each with its act, and those that it reads.
pub(super) fn paths(facts: &Facts) -> impl Iterator<Item = (Option<&Act>, &Arc<str>)> {
    let is_read = facts.class == Class::Bucket(Bucket::Read as usize);
    let of_acts = facts.acts.iter().flat_map(move |act| {
        let target = act.target.as_ref().map(Target::key);
        let (change, keys) = match &act.kind {
            ActKind::Change { vacated, .. } => (Some(act), [vacated.as_ref(), target]),
            ActKind::Plain { .. } => (None, [None, target.filter(|_| is_read)]),
        };
        keys.into_iter().flatten().map(move |key| (change, key))
    });
    of_acts.chain(facts.files_read.iter().map(|key| (None, key)))
}

fn widened(range: Option<(usize, usize)>, to: usize) -> Option<(usize, usize)> {
    let (first, last) = range.unwrap_or((to, to));
    Some((first.min(to), last.max(to)))
}

impl History {
    pub fn new(turn: &Turn<'_>) -> Self {
        let mut history = Self::default();
        for file in &turn.ending.files {
            let target = Target::path(&file.path, turn.cwd.as_deref());
            history
                .totals
                .insert(target.key().clone(), (file.op, file.figures));
        }
        history
    }

    /// Notes a call of `group`. Calls may come in any order.
    pub fn record(&mut self, facts: &Facts, group: usize, existed: Existed<'_>) {
        for (act, key) in paths(facts) {
            let log = self.paths.entry(key.clone()).or_default();
            let has_succeeded = facts.status == Status::Succeeded;
            let Some(
                act @ &Act {
                    kind: ActKind::Change { op, .. },
                    ..
                },
            ) = act
            else {
                if has_succeeded || !facts.files_read.is_empty() {
                    log.reads = widened(log.reads, facts.position);
                }
                continue;
            };
            let writes = log.writes.get_or_insert_default();
            if act.is_undecided() {
                writes.existed.get_or_insert_with(|| existed(key));
            }
            if has_succeeded {
                let is_target = act.target.as_ref().map(Target::key) == Some(key);
                let is_there = is_target && op != Some(Op::Delete);
                let changes = &mut writes.changes;
                let at = changes.partition_point(|&(position, _)| position <= facts.position);
                changes.insert(at, (facts.position, is_there));
                writes.groups = widened(writes.groups, group);
            }
        }
    }

    fn writes(&self, key: &str) -> Option<&Writes> {
        self.paths.get(key)?.writes.as_deref()
    }

    /// Notes that a call's whole-file writes have been counted, by what is known now.
    pub fn note_counted(&mut self, facts: &Facts) {
        for (_, key) in paths(facts).filter(|(act, _)| act.is_some_and(Act::is_undecided)) {
            if let Some(writes) = &mut self.paths.entry(key.clone()).or_default().writes {
                writes.last_counted = writes.last_counted.max(facts.position);
            }
        }
    }

    /// Whether a later write was counted without knowing that this call would succeed.
    pub fn is_too_late_for(&self, facts: &Facts) -> bool {
        let mut all = paths(facts).filter_map(|(_, key)| self.writes(key));
        let is_evidence = facts.status == Status::Succeeded || !facts.files_read.is_empty();
        is_evidence && all.any(|writes| writes.last_counted > facts.position)
    }

    /// Settles a change by what came before `position`; `None` for any other act.
    pub fn decide(&self, act: &Act, position: usize) -> Option<Decided> {
        let ActKind::Change { op, figures, .. } = act.kind else {
            return None;
        };
        if let Some(op) = op {
            return Some(Decided {
                op,
                figures,
                is_presumed: false,
            });
        }
        let existed = act
            .target
            .as_ref()
            .and_then(|target| self.existed_before(target.key(), position));
        let is_presumed = existed.is_none();
        if existed == Some(true) {
            return Some(Decided {
                op: Op::Modify,
                figures: None,
                is_presumed,
            });
        }
        let figures = figures.map(|figures| Figures {
            is_estimate: is_presumed,
            ..figures
        });
        Some(Decided {
            op: Op::Create,
            figures,
            is_presumed,
        })
    }

    fn existed_before(&self, key: &str, position: usize) -> Option<bool> {
        let log = self.paths.get(key)?;
        let Writes {
            changes, existed, ..
        } = log.writes.as_deref()?;
        let earlier = &changes[..changes.partition_point(|&(at, _)| at < position)];
        match (earlier.last(), self.totals.get(key)) {
            (Some(&(_, is_there)), _) => Some(is_there),
            (None, Some((Op::Create, _))) => Some(false),
            (None, Some((Op::Modify, _))) => Some(true),
            _ if *existed == Some(true) || log.reads.is_some_and(|(first, _)| first < position) => {
                Some(true)
            }
            _ => None,
        }
    }

    pub fn has_total(&self, key: &str) -> bool {
        self.totals.contains_key(key)
    }

    /// The turn's figures for a path, if one group alone changed it.
    pub fn total_of_one_group(&self, key: &str) -> Option<Figures> {
        let (first, last) = self.writes(key)?.groups?;
        self.totals.get(key)?.1.filter(|_| first == last)
    }

    /// Whether a write depends on how earlier turns left a path.
    pub fn asks_about(&self, key: &str) -> bool {
        self.writes(key)
            .is_some_and(|writes| writes.existed.is_some())
    }

    /// Each path that the turn touched, and whether it left a file there if that is known.
    pub fn outcomes(&self) -> impl Iterator<Item = (&str, Option<bool>)> {
        self.paths.iter().map(|(key, log)| {
            let last_read = log.reads.map(|(_, last)| (last, true));
            let last_change = log.writes.as_ref().and_then(|writes| writes.changes.last());
            let last = last_change.copied().max(last_read);
            (&**key, last.map(|(_, is_there)| is_there))
        })
    }
}
