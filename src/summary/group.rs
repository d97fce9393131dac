//! One run of thinking and calls, counted.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use toolfold_rules::Class;

use super::act::{Act, ActKind, Weight};
use super::badge::Badge;
use super::facts::Facts;
use super::history::History;
use super::options::Options;
use super::tally::{Entry, Tally};
use crate::model::time::{between, sum};
use crate::{Bucket, Op, Status, Tense};

/// Calls are only ever added, so one that may still change is added to a copy.
#[derive(Clone, Debug, Default)]
pub(super) struct Group {
    pub blocks: Range<usize>,
    pub has_thinking: bool,
    pub tally: Tally,
    pub badge: Badge,
    pub has_command: bool,
    counts: Counts,
    /// The failures that a follow-up may tell of again.
    failed_commands: u64,
    /// The commands whose failure a follow-up has told of.
    failed_handles: Option<Arc<foldhash::HashSet<Arc<str>>>>,
    first_start: Option<SystemTime>,
    last_end: Option<SystemTime>,
    summed_time: Option<Duration>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub calls: u64,
    pub failed: u64,
    pub cancelled: u64,
    pub waiting: u64,
}

impl Group {
    pub fn at(position: usize) -> Self {
        Self {
            blocks: position..position,
            ..Self::default()
        }
    }

    /// A copy to which `calls` can be added. It may lack the counters that they leave alone.
    pub fn excerpt(&self, calls: &[&Facts], options: &Options) -> Self {
        let are_unfinished = calls
            .iter()
            .all(|call| !call.status.is_finished() && !call.is_background);
        let tally = if are_unfinished {
            Tally::default()
        } else {
            self.tally.excerpt(calls, options.names.max(2))
        };
        Self {
            blocks: self.blocks.clone(),
            tally,
            badge: self.badge.clone(),
            failed_handles: self.failed_handles.clone(),
            ..*self
        }
    }

    pub fn add(&mut self, facts: &Facts, is_live: bool, history: &History, options: &Options) {
        self.counts.calls += 1;
        let is_command = facts.class == Class::Bucket(Bucket::Command as usize);
        match facts.status {
            Status::Waiting => {
                self.counts.waiting += 1;
                return;
            }
            Status::Running => {}
            Status::Failed => self.add_failure(facts, is_command),
            Status::Cancelled => self.counts.cancelled += 1,
            Status::Succeeded => self.badge.add(facts, history),
        }
        self.has_command |= is_command;
        self.add_time(facts);
        let has_attempts = |bucket| options.language.words.forms(bucket).has_attempts();
        self.tally.add(facts, |act| {
            let (bucket, weight) = bucket_of(act, facts.position, history);
            let entry = |tense| Entry {
                bucket,
                tense,
                weight,
                target: act.target.as_ref(),
            };
            // What runs in the background has been started, and its group goes on without it.
            let is_left_running =
                facts.is_background && (!is_live || bucket == Bucket::AgentStart as usize);
            let other = Bucket::Other as usize;
            match facts.status {
                Status::Running if !is_left_running => entry(Tense::Progressive),
                _ if act.is_attempt && has_attempts(bucket) => entry(Tense::Attempt),
                _ if act.is_attempt && has_attempts(other) => Entry {
                    bucket: other,
                    tense: Tense::Attempt,
                    weight: Weight::IfNew,
                    target: facts.tried_tool.as_ref(),
                },
                _ => entry(Tense::Past),
            }
        });
    }

    fn add_failure(&mut self, facts: &Facts, is_command: bool) {
        match &facts.failed_handle {
            Some(handle) => {
                _ = Arc::make_mut(self.failed_handles.get_or_insert_default())
                    .insert(handle.clone())
            }
            None => {
                self.counts.failed += 1;
                self.failed_commands += u64::from(is_command);
            }
        }
    }

    /// A command fails once, however many of its follow-ups tell of it.
    pub fn counts(&self) -> Counts {
        let told = self
            .failed_handles
            .as_ref()
            .map_or(0, |handles| handles.len() as u64);
        Counts {
            failed: self.counts.failed + told.saturating_sub(self.failed_commands),
            ..self.counts
        }
    }

    fn add_time(&mut self, facts: &Facts) {
        if let Some(start) = facts.started_at {
            self.first_start = Some(self.first_start.map_or(start, |first| first.min(start)));
        }
        if let Some(duration) = facts.duration {
            self.last_end = self.last_end.max(
                facts
                    .started_at
                    .and_then(|start| start.checked_add(duration)),
            );
            self.summed_time = sum(self.summed_time, Some(duration));
        }
    }

    pub fn duration(&self) -> Option<Duration> {
        between(self.first_start, self.last_end).or(self.summed_time)
    }
}

fn bucket_of(act: &Act, position: usize, history: &History) -> (usize, Weight) {
    if let ActKind::Plain { bucket, weight } = act.kind {
        return (bucket, weight);
    }
    let bucket = match history.decide(act, position).map(|change| change.op) {
        Some(Op::Create) => Bucket::Create,
        Some(Op::Delete) => Bucket::Delete,
        _ => Bucket::Edit,
    };
    (bucket as usize, Weight::IfNew)
}
