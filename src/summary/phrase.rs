//! One bucket's part of a label, as data.

use serde::ser::{Serialize, SerializeStruct, Serializer};
use toolfold_rules::{Show, Text};

use super::Options;
use super::names::{self, Name};
use super::tally::Counter;
use super::trail::Trail;

/// Whether a phrase speaks of finished calls or of running ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tense {
    /// `read a.rs`
    Past,
    /// `reading a.rs`
    Progressive,
}

/// What a label says of one bucket. It serialises as `{"bucket", "tense", "count", "targets", "call_ids"}`.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub(super) bucket: usize,
    bucket_name: Text,
    pub(super) tense: Tense,
    pub(super) count: u64,
    pub(super) acts: u64,
    /// The targets that the label names: all of them, or none.
    pub(crate) names: Vec<Name>,
    trail: Trail,
}

impl Phrase {
    pub(super) fn new(counter: &Counter, tense: Tense, options: &Options) -> Self {
        let rule = options.language.bucket(counter.bucket);
        let most_names = match rule.show {
            Show::Basename => options.names,
            Show::Tool if tense == Tense::Past => 2,
            show => usize::from(show.names()),
        };
        let count = counter.count();
        let is_named = count == counter.targets.len() as u64 && counter.targets.len() <= most_names;
        Self {
            bucket: counter.bucket,
            bucket_name: rule.name.clone(),
            tense,
            count,
            acts: counter.acts,
            names: if is_named { names::of(counter, rule.show, &options.language) } else { Vec::new() },
            trail: counter.trail.clone(),
        }
    }

    /// The bucket's name in `buckets.yaml`, as [`Bucket::name`](crate::Bucket::name) gives it.
    pub fn bucket(&self) -> &str {
        &self.bucket_name
    }

    /// The tense. A progressive phrase speaks of the bucket's running calls alone.
    pub fn tense(&self) -> Tense {
        self.tense
    }

    /// What the bucket counts: calls, distinct targets, or entries.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The distinct targets in order, as first spelt and not sanitised. A page is only its host, since an
    /// address may hold a secret.
    pub fn targets(&self) -> Vec<&str> {
        self.trail.targets()
    }

    /// The ids of the calls that have one, in order.
    pub fn call_ids(&self) -> Vec<&str> {
        self.trail.ids()
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut phrase = out.serialize_struct("Phrase", 5)?;
        phrase.serialize_field("bucket", self.bucket())?;
        phrase.serialize_field("tense", if self.tense == Tense::Past { "past" } else { "progressive" })?;
        phrase.serialize_field("count", &self.count)?;
        phrase.serialize_field("targets", &self.targets())?;
        phrase.serialize_field("call_ids", &self.call_ids())?;
        phrase.end()
    }
}
