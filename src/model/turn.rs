use std::borrow::Cow;
use std::time::{Duration, SystemTime};

use super::{Call, Change};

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

/// One piece of a turn.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Block<'a> {
    /// Words for the user. Unless blank, they end a group.
    Text(Passage<'a>),
    /// The model's reasoning.
    Thinking(Passage<'a>),
    /// A tool call.
    Call(Call<'a>),
}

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
        Self { blocks: blocks.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

impl<'a> Block<'a> {
    /// A text block.
    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Text(Passage::new(text))
    }

    /// A thinking block.
    pub fn thinking(text: impl Into<Cow<'a, str>>) -> Self {
        Self::Thinking(Passage::new(text))
    }

    /// The call, if the block is one.
    pub fn as_call(&self) -> Option<&Call<'a>> {
        if let Self::Call(call) = self { Some(call) } else { None }
    }
}

impl<'a> From<Call<'a>> for Block<'a> {
    fn from(call: Call<'a>) -> Self {
        Self::Call(call)
    }
}

impl<'a> Passage<'a> {
    /// A passage without times.
    pub fn new(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

impl From<Outcome> for Ending<'_> {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, ..Self::default() }
    }
}
