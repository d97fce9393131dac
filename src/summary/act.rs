//! The things that one call did, each for one bucket.

use std::sync::Arc;

use toolfold_rules::Count;

use super::arguments::Arguments;
use super::target::{Target, each_target};
use super::values::{has_required, values};
use super::writes::Write;
use crate::model::Evidence;
use crate::text::path;
use crate::{Bucket, Figures, Op};

pub(super) const AGENT: usize = Bucket::Agent as usize;
pub(super) const OTHER: usize = Bucket::Other as usize;

/// An act's place in its turn: its call's position, then its own within the call.
pub(super) type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Act {
    pub target: Option<Target>,
    pub kind: ActKind,
    pub evidence: Evidence,
    /// For a follow-up, the bucket of the call that it is about. It is not told beside such a call.
    pub follows: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ActKind {
    Plain {
        bucket: usize,
        weight: Weight,
    },
    /// As in [`Write`], with the key of a path that a move left behind.
    Change {
        op: Option<Op>,
        figures: Option<Figures>,
        vacated: Option<Arc<str>>,
    },
}

/// What an act adds to its bucket's count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Weight {
    Fixed(u64),
    /// One, unless the bucket already has its target.
    IfNew,
    /// Its target may hold any number of what the bucket counts, as a folder does.
    Unknown,
}

impl Act {
    pub fn plain(bucket: usize, weight: Weight, target: Option<Target>) -> Self {
        Self {
            target,
            kind: ActKind::Plain { bucket, weight },
            evidence: Evidence::Happened,
            follows: None,
        }
    }

    pub(super) fn change(write: Write<'_>, cwd: Option<&str>) -> Self {
        let vacated = write.moved_from.map(|from| path::key(&from, cwd).into());
        let kind = ActKind::Change {
            op: write.op,
            figures: write.figures,
            vacated,
        };
        Self {
            target: write.path.map(|path| Target::path(&path, cwd)),
            kind,
            evidence: Evidence::Happened,
            follows: None,
        }
    }

    /// A whole-file write, which creates or edits by what came before it.
    pub fn is_undecided(&self) -> bool {
        matches!(self.kind, ActKind::Change { op: None, .. })
    }
}

/// In a locale without words for the bucket, they go to its fallback. At least one.
pub(super) fn bucket_acts(arguments: &Arguments<'_>, bucket: usize, cwd: Option<&str>) -> Vec<Act> {
    let bucket = arguments.language.worded_bucket(bucket);
    let rule = arguments.language.bucket(bucket);
    let weight = match rule.count {
        // What a tool moves may be a folder, or a file that it has moved before.
        Count::Targets if bucket == Bucket::FileMove as usize => Weight::Unknown,
        Count::Targets => Weight::IfNew,
        Count::Calls | Count::None => Weight::Fixed(1),
        Count::Entries => Weight::Fixed(arguments.target(bucket).items().len().max(1) as u64),
    };
    let mut targets = Vec::with_capacity(1);
    each_target(arguments, bucket, cwd, |target| targets.push(target));
    // Three orders are three acts, and three recipients one. Nothing tells which an application's phrases count.
    if rule.is_own && rule.count == Count::Calls && targets.len() > 1 {
        return bucket_acts(arguments, OTHER, cwd);
    }
    if rule.count != Count::Targets {
        targets.truncate(1);
    }
    let act = |target| Act::plain(bucket, weight, Some(target));
    let mut acts: Vec<_> = targets.into_iter().map(act).collect();
    // With no count form, there are no words for a call that lacks what the single form needs.
    let is_named = |act: &Act| {
        act.target
            .as_ref()
            .is_some_and(|target| !target.spelling().trim().is_empty())
    };
    if rule.is_short
        && !(acts.first().is_some_and(is_named) && has_required(rule, &values(arguments, bucket)))
    {
        return bucket_acts(arguments, OTHER, cwd);
    }
    if acts.is_empty() {
        let call = arguments.call;
        let is_agent_by_own_name =
            bucket == AGENT && call.like.is_some() && arguments.class_of(&call.tool).is_none();
        let target = is_agent_by_own_name.then(|| Target::text(&call.tool));
        acts.push(Act::plain(bucket, weight, target));
    }
    acts
}
