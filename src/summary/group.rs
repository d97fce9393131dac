//! One run of thinking and calls, counted.

use std::ops::Range;
use std::time::{Duration, SystemTime};

use toolfold_rules::Form;

use super::act::{Act, ActKind, Weight};
use super::badge::Badge;
use super::facts::Facts;
use super::history::History;
use super::options::{Options, Style};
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
    pub counts: Counts,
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
    pub fn excerpt(&self, calls: &[&Facts], running: Tense, options: &Options) -> Self {
        let are_unfinished = calls.iter().all(|call| !call.status.is_finished());
        let tally = if running == Tense::Progressive && are_unfinished {
            Tally::default()
        } else {
            self.tally.excerpt(calls, options.names.max(2))
        };
        Self {
            blocks: self.blocks.clone(),
            tally,
            badge: self.badge.clone(),
            ..*self
        }
    }

    /// `running` is the tense for a call that still runs.
    pub fn add(&mut self, facts: &Facts, running: Tense, history: &History, options: &Options) {
        self.counts.calls += 1;
        match facts.status {
            Status::Waiting => {
                self.counts.waiting += 1;
                return;
            }
            Status::Running => {}
            Status::Failed => self.counts.failed += 1,
            Status::Cancelled => self.counts.cancelled += 1,
            Status::Succeeded => self.badge.add(facts, history),
        }
        self.add_time(facts);
        let is_attempt = facts.status == Status::Cancelled
            || facts.status == Status::Failed && options.style == Style::Precise;
        self.tally.add(facts, |act| {
            let (bucket, weight) = bucket_of(act, facts.position, history);
            let tense = match facts.status {
                Status::Running => running,
                _ if is_attempt && options.language.words.has(bucket, Form::AttemptCount) => {
                    Tense::Attempt
                }
                _ => Tense::Past,
            };
            Entry {
                bucket,
                tense,
                weight,
            }
        });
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
