//! One run of thinking and calls, counted.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use toolfold_rules::Class;

use super::act::{Act, ActKind, Weight};
use super::badge::Badge;
use super::facts::Facts;
use super::history::History;
use super::options::{Options, Style};
use super::tally::{Entry, Tally};
use crate::model::Evidence;
use crate::model::time::{between, sum};
use crate::{Bucket, Op, Status, Tense};

const OTHER: usize = Bucket::Other as usize;
const CHANGES: [usize; 6] = [
    Bucket::Create as usize,
    Bucket::Edit as usize,
    Bucket::Delete as usize,
    Bucket::FileMove as usize,
    Bucket::ShellCommit as usize,
    Bucket::ImageGenerate as usize,
];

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
    pub allowed: u64,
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
            Status::Allowed => {
                self.counts.allowed += 1;
                return;
            }
            Status::Running => {}
            Status::Failed => self.add_failure(facts, is_command),
            Status::Cancelled => self.counts.cancelled += 1,
            Status::Succeeded => self.badge.add(facts, history),
        }
        self.has_command |= is_command;
        self.add_time(facts);
        self.tally
            .add(facts, |act| entry(act, facts, is_live, history, options));
        if facts.evidence == Evidence::DidNotHappen {
            self.tally.add_stand_in(facts, |act| {
                let (bucket, weight) = bucket_of(act, facts.position, history);
                let has_stand_in =
                    CHANGES.contains(&bucket) && counts_failed_calls(bucket, options);
                has_stand_in.then_some(Entry {
                    bucket,
                    tense: Tense::Attempt,
                    weight,
                    target: act.target.as_ref(),
                })
            });
        }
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

fn entry<'f>(
    act: &'f Act,
    facts: &'f Facts,
    is_live: bool,
    history: &History,
    options: &Options,
) -> Entry<'f> {
    let (bucket, weight) = bucket_of(act, facts.position, history);
    let own = |tense| Entry {
        bucket,
        tense,
        weight,
        target: act.target.as_ref(),
    };
    let as_tool = |tense| Entry {
        bucket: OTHER,
        tense,
        weight: Weight::IfNew,
        target: facts.tool.as_ref(),
    };
    // What runs in the background has been started, and its group goes on without it.
    let is_left_running =
        facts.is_background && (!is_live || bucket == Bucket::AgentStart as usize);
    if facts.status == Status::Running && !is_left_running {
        return own(Tense::Progressive);
    }
    match act.evidence {
        Evidence::Happened => own(Tense::Past),
        Evidence::Unknown => as_tool(Tense::Past),
        _ if facts.status == Status::Failed && counts_failed_calls(bucket, options) => {
            own(Tense::Past)
        }
        Evidence::DidNotHappen if has_attempts(bucket, options) => own(Tense::Attempt),
        Evidence::DidNotHappen => as_tool(Tense::Attempt),
    }
}

/// The classic style counts a failed call in a built-in phrase. One for a change must have a stand-in.
fn counts_failed_calls(bucket: usize, options: &Options) -> bool {
    options.style == Style::Classic
        && !options.language.bucket(bucket).is_own
        && (!CHANGES.contains(&bucket) || has_attempts(bucket, options))
}

fn has_attempts(bucket: usize, options: &Options) -> bool {
    options.language.words.forms(bucket).has_attempts()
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
