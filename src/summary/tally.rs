//! Counts acts by bucket and tense. The result doesn't depend on the order in which they are added.

use std::sync::Arc;

use super::act::{Act, Place, Weight};
use super::facts::Facts;
use super::mentions::Mentions;
use super::target::{Details, Target};
use crate::grammar::{Value, server};
use crate::{Bucket, Map, Status, Tense};

/// What tells a counter from the others: its `bucket`, `tense`, `follows` and `is_stand_in`.
type Key = (usize, Tense, Option<usize>, bool);

/// Where an act is counted, and for how much.
pub(crate) struct Entry<'f> {
    pub target: Option<&'f Target>,
    pub bucket: usize,
    pub tense: Tense,
    pub weight: Weight,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    counters: Vec<Counter>,
}

#[derive(Clone, Debug)]
pub(crate) struct Counter {
    pub bucket: usize,
    pub tense: Tense,
    /// As in [`Act`].
    follows: Option<usize>,
    /// It speaks for its bucket in place of the others, as long as none of the bucket's calls has worked.
    is_stand_in: bool,
    pub(super) totals: Totals,
    /// Each distinct target, or in an excerpt only some.
    seen: Map<Arc<str>, Seen>,
}

/// The part of a counter that is cheap to copy.
#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    pub first: Place,
    pub acts: u64,
    /// One of its calls has succeeded, or still may.
    has_worked: bool,
    /// What is counted for its own sake.
    fixed: u64,
    /// The targets that are counted as such.
    counted_targets: u64,
    pub targets: usize,
    pub values: Vec<Value>,
    /// The target and the values of the first act.
    pub first_target: Option<Target>,
    pub first_values: Vec<Value>,
    /// For `other`: its tools are not all of one server.
    pub has_several_servers: bool,
    /// Nothing tells how many different things its acts were about.
    pub is_uncounted: bool,
    pub mentions: Mentions,
}

#[derive(Clone, Debug)]
struct Seen {
    first: Place,
    details: Option<Arc<Details>>,
    /// A call with a fixed weight has this target, so it adds nothing itself.
    is_counted_by_call: bool,
}

impl Tally {
    pub fn add<'f>(&mut self, facts: &'f Facts, entry: impl Fn(&'f Act) -> Entry<'f>) {
        self.add_to(false, facts, |act| Some(entry(act)));
    }

    /// Counts acts a second time, for the phrase that their bucket has while none of its calls has worked.
    pub(super) fn add_stand_in<'f>(
        &mut self,
        facts: &'f Facts,
        entry: impl Fn(&'f Act) -> Option<Entry<'f>>,
    ) {
        self.add_to(true, facts, entry);
    }

    fn add_to<'f>(
        &mut self,
        is_stand_in: bool,
        facts: &'f Facts,
        entry: impl Fn(&'f Act) -> Option<Entry<'f>>,
    ) {
        let mut valued = Vec::new();
        for (index, act) in facts.acts.iter().enumerate() {
            let Some(Entry {
                bucket,
                tense,
                weight,
                target,
            }) = entry(act)
            else {
                continue;
            };
            let place = (facts.position, index);
            let counter = self.counter((bucket, tense, act.follows, is_stand_in), place);
            counter.totals.has_worked |=
                matches!(facts.status, Status::Succeeded | Status::Running);
            // A call's values count once, however many targets it has.
            if !valued.contains(&bucket)
                && let Some((_, values)) = facts.values.iter().find(|(of, _)| *of == bucket)
            {
                valued.push(bucket);
                counter.add_values(place, values);
            }
            counter.add(place, weight, target);
            let mentions = &mut counter.totals.mentions;
            mentions.add(place, facts.id.as_deref(), target);
        }
    }

    /// A copy to which `calls` can be added, at a cost that doesn't grow with the tally. A counter with more
    /// than `most_targets` brings only those that the calls have too.
    pub fn excerpt(&self, calls: &[&Facts], most_targets: usize) -> Self {
        let mut counters = Vec::with_capacity(self.counters.len() + calls.len());
        for counter in &self.counters {
            let mut seen = Map::default();
            if counter.seen.len() <= most_targets {
                seen.clone_from(&counter.seen);
            }
            let of_acts = calls
                .iter()
                .flat_map(|facts| &facts.acts)
                .map(|act| &act.target);
            for target in of_acts
                .chain(calls.iter().map(|facts| &facts.tool))
                .flatten()
            {
                if let Some(known) = counter.seen.get(&target.identity) {
                    seen.insert(target.identity.clone(), known.clone());
                }
            }
            counters.push(Counter {
                totals: counter.totals.clone(),
                seen,
                ..*counter
            });
        }
        Self { counters }
    }

    #[cfg(feature = "cards")]
    pub(super) fn first(&self) -> Option<&Counter> {
        self.counters.first()
    }

    /// The count of a bucket's first counter.
    #[cfg(feature = "terminal")]
    pub fn count(&self, bucket: usize) -> Option<u64> {
        let mut counters = self.counters.iter();
        Some(counters.find(|counter| counter.bucket == bucket)?.count())
    }

    /// The counters that a label speaks of, in its order, with `base`'s where this tally has none. A bucket
    /// with a running call speaks of those alone, and a finished follow-up is not told beside its own bucket.
    pub(super) fn shown_over<'t>(&'t self, base: &'t Self, has_command: bool) -> Vec<&'t Counter> {
        let is_replaced =
            |counter: &Counter| self.counters.iter().any(|own| own.key() == counter.key());
        let from_base = base.counters.iter().filter(|counter| !is_replaced(counter));
        let all = self.counters.iter().chain(from_base);
        let has_calls = |bucket: usize| {
            bucket == Bucket::Command as usize && has_command
                || all
                    .clone()
                    .any(|counter| counter.bucket == bucket && counter.follows.is_none())
        };
        let is_running = |bucket| {
            self.counters
                .iter()
                .any(|counter| (counter.bucket, counter.tense) == (bucket, Tense::Progressive))
        };
        let needs_stand_in = |bucket| {
            let mut own = all.clone().filter(move |counter| counter.bucket == bucket);
            own.clone().any(|counter| counter.is_stand_in)
                && !own.any(|counter| counter.totals.has_worked)
        };
        let is_shown = |counter: &&Counter| {
            counter.is_stand_in == needs_stand_in(counter.bucket)
                && (counter.tense != Tense::Past
                    || !is_running(counter.bucket) && !counter.follows.is_some_and(has_calls))
        };
        let mut shown: Vec<_> = all.clone().filter(is_shown).collect();
        shown.sort_by_key(|counter| (counter.tense == Tense::Progressive, counter.totals.first));
        shown
    }

    fn counter(&mut self, key: Key, first: Place) -> &mut Counter {
        let (bucket, tense, follows, is_stand_in) = key;
        let known = self
            .counters
            .iter()
            .position(|counter| counter.key() == key);
        let index = known.unwrap_or(self.counters.len());
        if known.is_none() {
            self.counters.push(Counter {
                bucket,
                follows,
                is_stand_in,
                tense,
                totals: Totals {
                    first,
                    ..Totals::default()
                },
                seen: Map::default(),
            });
        }
        &mut self.counters[index]
    }
}

impl Counter {
    fn key(&self) -> Key {
        (self.bucket, self.tense, self.follows, self.is_stand_in)
    }

    pub fn count(&self) -> u64 {
        self.totals
            .fixed
            .saturating_add(self.totals.counted_targets)
    }

    /// In order, as first spelt.
    pub(super) fn targets(&self) -> Vec<Target> {
        let mut seen: Vec<_> = self.seen.iter().collect();
        seen.sort_by_key(|(_, seen)| seen.first);
        let target = |(identity, seen): (&Arc<str>, &Seen)| Target {
            identity: identity.clone(),
            details: seen.details.clone(),
        };
        seen.into_iter().map(target).collect()
    }

    fn add(&mut self, place: Place, weight: Weight, target: Option<&Target>) {
        let totals = &mut self.totals;
        if self.bucket == Bucket::Other as usize && totals.acts > 0 {
            let [first, this] =
                [totals.first_target.as_ref(), target].map(|tool| server(tool?.spelling()));
            totals.has_several_servers |= first != this;
        }
        totals.is_uncounted |= match (weight, target, &totals.first_target) {
            (Weight::Unknown, ..) | (Weight::IfNew, None, _) => true,
            _ if totals.acts == 0 => false,
            (_, Some(this), Some(first)) => this.manner() != first.manner(),
            // One that is not named may be any of the others.
            _ => true,
        };
        if place <= totals.first {
            totals.first = place;
            totals.first_target = target.cloned();
        }
        totals.acts += 1;
        totals.fixed = totals.fixed.saturating_add(match weight {
            Weight::Fixed(weight) => weight,
            Weight::IfNew | Weight::Unknown => u64::from(target.is_none()),
        });
        let Some(target) = target else { return };
        let seen = self.seen.entry(target.identity.clone()).or_insert_with(|| {
            totals.targets += 1;
            totals.counted_targets += 1;
            Seen {
                first: place,
                details: target.details.clone(),
                is_counted_by_call: false,
            }
        });
        if place < seen.first {
            seen.first = place;
            seen.details = target.details.clone();
        }
        if matches!(weight, Weight::Fixed(_)) && !seen.is_counted_by_call {
            seen.is_counted_by_call = true;
            totals.counted_targets -= 1;
        }
    }

    fn add_values(&mut self, place: Place, values: &[Value]) {
        if place <= self.totals.first {
            self.totals.first_values = values.to_vec();
        }
        if self.totals.acts == 0 {
            self.totals.values = values.to_vec();
            return;
        }
        for (sum, value) in self.totals.values.iter_mut().zip(values) {
            sum.merge(value);
        }
    }
}
