//! One bucket's part of a label.

use std::sync::OnceLock;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use toolfold_rules::{Count, Show};

use super::names::{self, Name};
use super::options::Options;
use super::tally::{Counter, Totals};
use super::values::has_required;
use crate::grammar::{Wording, say, server};
use crate::text::secrets::Scope;
use crate::{Bucket, Language, Line, Role, Sink, Style, Tense};

/// What a label says of one bucket. It serialises as `{"bucket", "tense", "count", "targets", "call_ids"}`.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub(super) bucket: usize,

    pub(super) tense: Tense,
    count: u64,
    totals: Totals,
    /// The targets that the label names: all of them, or none.
    pub(crate) names: Vec<Name>,
    /// The one server of several unclaimed tools.
    server: Option<String>,
    language: Language,
    masked_targets: OnceLock<Vec<String>>,
}

impl Phrase {
    pub(super) fn new(counter: &Counter, options: &Options) -> Self {
        let (count, targets) = (counter.count(), counter.totals.targets);
        let (language, totals) = (&options.language, &counter.totals);
        let rule = language.bucket(counter.bucket);
        let mut names = Vec::new();
        if count == targets as u64
            && targets <= most_names(counter, options)
            && has_required(rule, &totals.values)
        {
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
        let is_one_server = options.style == Style::Precise
            && (counter.bucket, counter.tense) == (Bucket::Other as usize, Tense::Past)
            && targets > 1
            && !totals.has_several_servers;
        let first_tool = totals.first_target.as_ref().filter(|_| is_one_server);
        Self {
            bucket: counter.bucket,
            server: first_tool
                .and_then(|tool| server(tool.spelling()))
                .map(|name| language.secrets().name(name)),
            language: language.clone(),
            masked_targets: OnceLock::new(),
            tense: counter.tense,
            count,
            totals: counter.totals.clone(),
            names,
        }
    }

    /// The words for one call, whose acts are all in `bucket`.
    #[cfg(feature = "cards")]
    pub(crate) fn of_call(
        facts: &super::facts::Facts,
        bucket: usize,
        tense: Tense,
        language: &Language,
    ) -> Option<Line> {
        use super::act::{ActKind, Weight};
        use super::tally::{Entry, Tally};

        let mut tally = Tally::default();
        tally.add(facts, |act| Entry {
            target: act.target.as_ref(),
            bucket,
            tense,
            weight: match act.kind {
                ActKind::Plain { weight, .. } => weight,
                ActKind::Change { .. } => Weight::IfNew,
            },
        });
        let phrase = Self::new(tally.first()?, &Options::new(language.clone()));
        let mut line = Line::default();
        phrase.write(&mut line, &phrase.names);
        Some(line)
    }

    /// Appends the phrase, with these names in place of its own.
    pub(super) fn write(&self, line: &mut Line, names: &[Name]) {
        if !self.language.words.locale().english.contains(&self.bucket) {
            return self.write_words(line, names);
        }
        // As a target, English stays one unit in a line that runs from right to left.
        let mut english = Line::default();
        self.write_words(&mut english, names);
        line.push_span(Role::Target, english.as_str());
    }

    /// Its words, if they have no number, so that saying them twice would add nothing.
    pub(super) fn uncounted_text(&self, names: &[Name]) -> Option<String> {
        (self.language.bucket(self.bucket).count == Count::None).then(|| {
            let mut line = Line::default();
            self.write_words(&mut line, names);
            line.to_string()
        })
    }

    /// For a bucket without count forms: the first call's phrase, and how many more there are.
    fn write_first(&self, line: &mut Line) {
        let (words, totals) = (&self.language.words, &self.totals);
        let first = names::names(totals.first_target.as_slice(), self.bucket, &self.language);
        let name = first.first().map_or("", |name| &name.shown).into();
        let mut phrase = Line::default();
        words.word(
            &mut phrase,
            Role::Phrase,
            self.bucket,
            Wording::Single {
                tense: self.tense,
                name,
            },
            &totals.first_values,
        );
        // One target may have been given different values.
        match if self.count > 1 {
            self.count
        } else {
            totals.acts
        } - 1
        {
            0 => line.append(&phrase),
            others => {
                let more = words.line(Role::Phrase, say::line_more(others));
                words.say(line, Role::Phrase, say::line_first_of(&more, &phrase));
            }
        }
    }

    fn write_words(&self, line: &mut Line, names: &[Name]) {
        let Self {
            tense,
            count,
            ref language,
            ..
        } = *self;
        let is_past_tool = language.bucket(self.bucket).show == Show::Tool && tense == Tense::Past;
        let list;
        let wording = match names {
            _ if self.server.is_some() => Wording::Repeated {
                count: self.totals.acts,
                name: self.server.as_deref().unwrap_or_default().into(),
            },
            [] if language.bucket(self.bucket).is_short => return self.write_first(line),
            [] if self.totals.is_uncounted
                && has(language, self.bucket, Wording::Uncounted { tense }) =>
            {
                Wording::Uncounted { tense }
            }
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
        &self.language.bucket(self.bucket).name
    }

    /// The tense. A progressive phrase speaks of the bucket's running calls alone.
    pub fn tense(&self) -> Tense {
        self.tense
    }

    /// What the bucket counts: calls, distinct targets, or entries. A call that tells no target adds one.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The distinct targets in order, as first spelt. They may hold control characters, but no secrets: a
    /// page is only its host, and any other URL has no password or query.
    pub fn targets(&self) -> Vec<&str> {
        let secrets = self.language.secrets();
        let masked = |target| {
            secrets
                .mask(&secrets.without_queries(target), Scope::Call)
                .into_owned()
        };
        let targets = self.masked_targets.get_or_init(|| {
            self.totals
                .mentions
                .targets()
                .into_iter()
                .map(masked)
                .collect()
        });
        targets.iter().map(String::as_str).collect()
    }

    /// The ids of the calls that have one, in order.
    pub fn call_ids(&self) -> Vec<&str> {
        self.totals.mentions.call_ids()
    }
}

fn has(language: &Language, bucket: usize, wording: Wording<'_>) -> bool {
    language.words.has(bucket, wording.form())
}

fn most_names(counter: &Counter, options: &Options) -> usize {
    let (tense, name) = (counter.tense, "".into());
    let has = |wording| has(&options.language, counter.bucket, wording);
    let without_list = match options.language.bucket(counter.bucket).show {
        Show::Basename => 0,
        Show::Tool if tense == Tense::Past => 2,
        _ => usize::from(has(Wording::Single { tense, name })),
    };
    if has(Wording::List {
        tense,
        count: 2,
        name,
    }) {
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
