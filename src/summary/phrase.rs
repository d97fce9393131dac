//! One bucket's part of a label.

use serde::ser::{Serialize, SerializeStruct, Serializer};
use toolfold_rules::{Form, Show, Text};

use super::names::{self, Name};
use super::options::Options;
use super::tally::{Counter, Totals};
use crate::grammar::Wording;
use crate::{Language, Line, Role, Tense};

/// What a label says of one bucket. It serialises as `{"bucket", "tense", "count", "targets", "call_ids"}`.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub(super) bucket: usize,
    bucket_name: Text,
    pub(super) tense: Tense,
    count: u64,
    totals: Totals,
    /// The targets that the label names: all of them, or none.
    pub(crate) names: Vec<Name>,
}

impl Phrase {
    pub(super) fn new(counter: &Counter, options: &Options) -> Self {
        let (count, targets) = (counter.count(), counter.totals.targets);
        let mut names = Vec::new();
        if count == targets as u64 && targets <= most_names(counter, options) {
            names = names::names(&counter.targets(), counter.bucket, &options.language);
        }
        // Two issues of the same number, in two repositories, are better counted.
        if names.len() > 1
            && names
                .iter()
                .map(|name| &name.shown)
                .collect::<foldhash::HashSet<_>>()
                .len()
                < names.len()
        {
            names.clear();
        }
        let bucket_name = options.language.bucket(counter.bucket).name.clone();
        Self {
            bucket: counter.bucket,
            bucket_name,
            tense: counter.tense,
            count,
            totals: counter.totals.clone(),
            names,
        }
    }

    /// Appends the phrase, with these names in place of its own.
    pub(super) fn write(&self, line: &mut Line, names: &[Name], language: &Language) {
        let Self { tense, count, .. } = *self;
        let is_past_tool = language.bucket(self.bucket).show == Show::Tool && tense == Tense::Past;
        let list;
        let wording = match names {
            [] => Wording::Count { tense, count },
            [tool] if is_past_tool && self.totals.acts > 1 => Wording::Repeated {
                count: self.totals.acts,
                name: (&tool.shown).into(),
            },
            [name] => Wording::Single {
                tense,
                name: (&name.shown).into(),
            },
            [first, second] if is_past_tool => Wording::Pair {
                first: (&first.shown).into(),
                second: (&second.shown).into(),
            },
            _ => {
                list = names::list(names, &language.words);
                Wording::List {
                    tense,
                    count,
                    name: (&list).into(),
                }
            }
        };
        language.words.word(
            line,
            Role::Phrase,
            self.bucket,
            wording,
            &self.totals.values,
        );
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

    /// The distinct targets in order, as first spelt and not sanitised. Since an address may hold a secret, a
    /// page is only its host, and any other URL has no password or query.
    pub fn targets(&self) -> Vec<&str> {
        self.totals.mentions.targets()
    }

    /// The ids of the calls that have one, in order.
    pub fn call_ids(&self) -> Vec<&str> {
        self.totals.mentions.call_ids()
    }
}

fn most_names(counter: &Counter, options: &Options) -> usize {
    let show = options.language.bucket(counter.bucket).show;
    let list = match counter.tense {
        Tense::Past => Form::PastList,
        Tense::Progressive => Form::ProgressiveList,
        Tense::Attempt => Form::AttemptList,
    };
    let without_list = match show {
        Show::Basename => 0,
        Show::Tool if counter.tense == Tense::Past => 2,
        _ => usize::from(show.names()),
    };
    if options.language.words.has(counter.bucket, list) {
        options.names.max(without_list)
    } else {
        without_list
    }
}

impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut phrase = out.serialize_struct("Phrase", 5)?;
        phrase.serialize_field("bucket", self.bucket())?;
        phrase.serialize_field("tense", self.tense.name())?;
        phrase.serialize_field("count", &self.count)?;
        phrase.serialize_field("targets", &self.targets())?;
        phrase.serialize_field("call_ids", &self.call_ids())?;
        phrase.end()
    }
}
