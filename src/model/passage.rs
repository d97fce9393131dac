//! The blocks that are words.

use std::borrow::Cow;
use std::time::{Duration, SystemTime};

/// The content of a text or thinking block.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// The words; thinking often has none.
    pub text: Cow<'a, str>,
    /// When it started.
    pub started_at: Option<SystemTime>,
    /// How long it took.
    pub duration: Option<Duration>,
}

impl<'a> Passage<'a> {
    /// A passage without times.
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// A word from the host, and not from the agent.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Notice<'a> {
    /// The host's own words. With a topic they may be empty.
    pub text: Cow<'a, str>,
    /// How much it matters.
    pub level: Level,
    /// What it is about, which is said first and in the user's language.
    pub topic: Option<Topic>,
}

/// How much a [`Notice`] matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Level {
    #[default]
    Info,
    Warning,
    Error,
}

/// What a [`Notice`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// A request failed, and is tried again.
    Retry,
    /// The conversation so far was shortened to a summary.
    Compaction,
    /// The agent went back to an earlier point. What it did since then stays in the transcript.
    Rewind,
}

impl<'a> Notice<'a> {
    /// A notice in the host's own words.
    pub fn new(level: Level, text: impl Into<Cow<'a, str>>) -> Self {
        Self {
            text: text.into(),
            level,
            topic: None,
        }
    }
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Info, Self::Warning, Self::Error];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Info => "info",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl Topic {
    pub(crate) const ALL: [Self; 3] = [Self::Retry, Self::Compaction, Self::Rewind];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Retry => "retry",
            Self::Compaction => "compaction",
            Self::Rewind => "rewind",
        }
    }
}
