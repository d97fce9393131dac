//! Counts calls by bucket. The result doesn't depend on the order in which they are added.

use std::sync::Arc;

use super::facts::{Deed, Facts, Weight};
use super::history::History;
use super::narrow;
use super::text_map::TextMap;
use super::trail::Trail;
use crate::{Bucket, Op};

/// An act's place in its turn: its call's position, then its own within the call.
pub(super) type Place = (u32, u32);

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub buckets: Vec<Counter>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Counter {
    pub bucket: usize,
    pub first: Place,
    pub acts: u64,
    /// What is counted for its own sake, not as a distinct target.
    pub fixed: u64,
    /// The targets that are counted as such.
    distinct: u64,
    pub targets: TextMap<Seen>,
    pub trail: Trail,
}

#[derive(Clone, Debug)]
pub(super) struct Seen {
    pub first: Place,
    pub spelling: Option<Arc<str>>,
    /// A call with a fixed weight has this target, so it adds nothing itself.
    is_counted_by_call: bool,
}

impl Counter {
    /// Follow-ups alone still speak of one thing.
    pub fn count(&self) -> u64 {
        self.fixed.saturating_add(self.distinct).max(1)
    }
}

impl Tally {
    pub fn add(&mut self, facts: &Facts, history: &History) {
        for (index, act) in facts.acts.iter().enumerate() {
            let (bucket, weight) =
                match (&act.deed, history.decide(act, facts.position).map(|change| change.op)) {
                    (&Deed::Plain { bucket, weight }, _) => (bucket, weight),
                    (_, Some(Op::Create)) => (Bucket::Create as usize, Weight::IfNew),
                    (_, Some(Op::Delete)) => (Bucket::Delete as usize, Weight::IfNew),
                    _ => (Bucket::Edit as usize, Weight::IfNew),
                };
            let place = (narrow(facts.position), narrow(index));
            let counter = self.counter(bucket, place);
            counter.acts += 1;
            counter.trail.push(place, facts.id.as_deref(), act.target.as_ref());
            let is_fixed = weight != Weight::IfNew;
            counter.fixed = counter.fixed.saturating_add(match weight {
                Weight::Fixed(weight) => weight,
                Weight::IfNew => u64::from(act.target.is_none()),
            });
            let Some(target) = &act.target else { continue };
            let seen = counter.targets.get_or_add(&target.key, || {
                counter.distinct += 1;
                Seen { first: place, spelling: target.spelling.clone(), is_counted_by_call: false }
            });
            if place < seen.first {
                (seen.first, seen.spelling) = (place, target.spelling.clone());
            }
            if is_fixed && !std::mem::replace(&mut seen.is_counted_by_call, true) {
                counter.distinct -= 1;
            }
        }
    }

    /// Keeps the buckets in the order of their first acts.
    fn counter(&mut self, bucket: usize, place: Place) -> &mut Counter {
        let counter = match self.buckets.iter().position(|counter| counter.bucket == bucket) {
            Some(at) if self.buckets[at].first <= place => return &mut self.buckets[at],
            Some(at) => Counter { first: place, ..self.buckets.remove(at) },
            None => Counter { bucket, first: place, ..Counter::default() },
        };
        let at = self.buckets.partition_point(|other| other.first < place);
        self.buckets.insert(at, counter);
        &mut self.buckets[at]
    }
}
