//! What the engine asks a grammar to say of a bucket.

use std::sync::Arc;

use toolfold_rules::Form;

use crate::text::Line;

/// Whether a phrase speaks of finished calls, of running ones, or of those that did not take effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tense {
    /// `read a.rs`
    Past,
    /// `reading a.rs`
    Progressive,
    /// `tried to edit a.rs`
    Attempt,
}

impl Tense {
    /// The tense in small letters, as JSON output has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Past => "past",
            Self::Progressive => "progressive",
            Self::Attempt => "attempt",
        }
    }
}

/// A text argument.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Insert<'a> {
    Text(&'a str),
    /// It keeps its own roles.
    Spans(&'a Line),
}

impl<'a> Insert<'a> {
    /// The plain text, which a selector looks at.
    pub fn as_str(self) -> &'a str {
        match self {
            Self::Text(text) => text,
            Self::Spans(line) => line.as_str(),
        }
    }
}

impl<'a> From<&'a str> for Insert<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Insert<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a Line> for Insert<'a> {
    fn from(line: &'a Line) -> Self {
        Self::Spans(line)
    }
}

/// One form of a bucket, with its arguments.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Wording<'a> {
    Single {
        tense: Tense,
        name: Insert<'a>,
    },
    Count {
        tense: Tense,
        count: u64,
    },
    Uncounted {
        tense: Tense,
    },
    List {
        tense: Tense,
        count: u64,
        name: Insert<'a>,
    },
    Repeated {
        count: u64,
        name: Insert<'a>,
    },
    Pair {
        first: Insert<'a>,
        second: Insert<'a>,
    },
    Title {
        tense: Tense,
        name: Insert<'a>,
    },
    Waiting {
        name: Insert<'a>,
    },
    Result {
        name: Insert<'a>,
    },
    /// It writes nothing for an argument that has no label. `key` is as tools' names are compared.
    Label {
        key: &'a str,
    },
}

impl Wording<'_> {
    /// How many things it speaks of; 2 for an unknown number.
    pub fn count(self) -> u64 {
        match self {
            Self::Count { count, .. } | Self::List { count, .. } | Self::Repeated { count, .. } => {
                count
            }
            Self::Pair { .. } | Self::Uncounted { .. } => 2,
            Self::Single { .. }
            | Self::Title { .. }
            | Self::Waiting { .. }
            | Self::Result { .. }
            | Self::Label { .. } => 1,
        }
    }

    pub(crate) fn form(self) -> Form {
        use Form::*;
        let (tense, [past, progressive, attempt]) = match self {
            Self::Single { tense, .. } => (tense, [PastSingle, ProgressiveSingle, AttemptSingle]),
            Self::Count { tense, .. } => (tense, [PastCount, ProgressiveCount, AttemptCount]),
            Self::Uncounted { tense } => (
                tense,
                [PastUncounted, ProgressiveUncounted, AttemptUncounted],
            ),
            Self::List { tense, .. } => (tense, [PastList, ProgressiveList, AttemptList]),
            Self::Title { tense, .. } => (tense, [Title, TitleProgressive, TitleAttempt]),
            Self::Repeated { .. } => return PastRepeated,
            Self::Pair { .. } => return PastPair,
            Self::Waiting { .. } => return TitleWaiting,
            Self::Result { .. } => return Result,
            Self::Label { .. } => return Label,
        };
        match tense {
            Tense::Past => past,
            Tense::Progressive => progressive,
            Tense::Attempt => attempt,
        }
    }
}

/// One of a bucket's `values`, for a call or for all the calls of a phrase.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Unknown,
    Number(u64),
    /// Safe to show.
    Text(Arc<str>),
}

impl Value {
    /// Numbers add up, and texts must agree.
    pub fn merge(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Self::Number(sum), Self::Number(more)) => *sum = sum.saturating_add(*more),
            (Self::Text(text), Self::Text(same)) if text == same => {}
            _ => *self = Self::Unknown,
        }
    }
}

/// A bucket's values, in the order of `buckets.yaml`.
#[derive(Clone, Copy, Debug)]
pub struct Values<'a>(pub(crate) &'a [Value]);

impl<'a> Values<'a> {
    /// `None` where it is unknown.
    pub fn number(self, index: usize) -> Option<u64> {
        match self.0.get(index)? {
            Value::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// `None` where it is unknown.
    pub fn text(self, index: usize) -> Option<&'a str> {
        match self.0.get(index)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }
}
