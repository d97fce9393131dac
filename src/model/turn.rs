use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use super::call::Block;
use super::change::Change;

/// A prompt, and all that the agent did in answer.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Turn<'a> {
    /// What the user asked.
    pub prompt: Option<Cow<'a, str>>,
    /// Text, thinking and calls, in order.
    pub blocks: Vec<Block<'a>>,
    /// The turn is still streaming.
    pub active: bool,
    /// The working directory, against which relative paths are resolved.
    pub cwd: Option<Cow<'a, str>>,
    /// The model that answered.
    pub model: Option<Cow<'a, str>>,
    /// Names for the turn's sub-agent calls, in order. Those left over count in its last group.
    pub spawn_names: Vec<Cow<'a, str>>,
    /// How it ended.
    pub ending: Ending<'a>,
}

/// What is known of a turn once it has ended.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ending<'a> {
    /// How it went.
    pub outcome: Outcome,
    /// Why it failed.
    pub error: Option<Cow<'a, str>>,
    /// When it ended.
    pub at: Option<SystemTime>,
    /// How long the turn took.
    pub duration: Option<Duration>,
    /// The turn's totals for each file that it changed.
    pub files: Vec<Change<'a>>,
}

/// How a turn went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It ran to its end.
    #[default]
    Done,
    /// An error stopped it.
    Failed,
    /// The user stopped it.
    Interrupted,
}

impl<'a> Turn<'a> {
    /// A finished turn of these blocks, or calls.
    pub fn new(blocks: impl IntoIterator<Item = impl Into<Block<'a>>>) -> Self {
        Self {
            blocks: blocks.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }
}

impl From<Outcome> for Ending<'_> {
    fn from(outcome: Outcome) -> Self {
        Self {
            outcome,
            ..Self::default()
        }
    }
}
