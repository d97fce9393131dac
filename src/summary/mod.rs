//! From calls to the folded line.
//!
//! `facts` looks at each call's arguments once; `fold` takes those facts one call at a time into a `tally`
//! a group; `label` words a tally, and `fit` cuts the result to a width.

pub(crate) mod arguments;
mod badge;
pub(crate) mod facts;
mod fit;
pub(crate) mod fold;
pub(crate) mod history;
mod label;
pub(crate) mod names;
mod phrase;
mod tally;
mod text_map;
mod trail;
pub(crate) mod writes;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

pub use fit::Fit;
pub use phrase::{Phrase, Tense};

use self::facts::Facts;
use self::fold::{Fold, Grouping};
use self::history::Known;
use crate::{Call, Figures, Language, Line, Status, Turn};

/// An index of a block or a path, as it is kept for every call. No turn in memory reaches the limit.
fn narrow(index: usize) -> u32 {
    index.try_into().unwrap_or(u32::MAX)
}

/// How lines are worded. A locale alone converts into the default options.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The grammar and its locale.
    pub language: Language,
    /// A file bucket with up to this many files lists them: `Read cart.rs and tax.rs`. 1 by default.
    pub names: usize,
}

impl Options {
    /// The default options in a language.
    pub fn new(language: impl Into<Language>) -> Self {
        Self { language: language.into(), names: 1 }
    }

    /// Sets how many files a phrase may list.
    #[must_use]
    pub fn with_names(self, names: usize) -> Self {
        Self { names, ..self }
    }
}

impl<L: Into<Language>> From<L> for Options {
    fn from(language: L) -> Self {
        Self::new(language)
    }
}

/// Folds calls into one line, as one group. It is live if any of them is running.
///
/// For a turn with text between its calls, or for what earlier turns did to a file, use a [`Summarizer`].
pub fn summarize<'a, 'c: 'a>(
    calls: impl IntoIterator<Item = &'a Call<'c>>,
    options: impl Into<Options>,
) -> Summary {
    let options = options.into();
    // Calls are running only in an active turn.
    let mut turn = Turn { active: true, ..Turn::default() };
    let (known, mut is_live) = (Known::default(), false);
    let mut fold = Fold::new(&turn, Grouping::Whole);
    for (position, call) in calls.into_iter().enumerate() {
        is_live |= call.status == Status::Running;
        fold.push_call(&Facts::of(call, position, &turn, &options.language), &turn, &known);
    }
    turn.active = is_live;
    fold.summary(0, &turn, &options)
}

/// Folds the turns of one transcript, in order.
///
/// It remembers which files the turns so far have read or changed, which tells a write that edits from one
/// that creates. For a turn that is still streaming, a [`Transcript`](crate::Transcript) costs less.
///
/// ```
/// use toolfold::{Block, Call, Locale, Summarizer, Turn};
///
/// let read = Call::new("read").with_arg("path", "a.rs");
/// let write = Call::new("write").with_arg("path", "a.rs").with_arg("content", "fn main() {}");
/// let turn = Turn::new([read.into(), Block::text("Now the fix."), write.into()]);
/// let lines = Summarizer::new(Locale::En).groups(&turn);
/// assert_eq!([lines[0].label(), lines[1].label()], ["Read a.rs", "Edited a.rs"]);
/// ```
#[derive(Clone, Debug)]
pub struct Summarizer {
    options: Options,
    known: Known,
}

impl Summarizer {
    /// A summarizer that has seen no turn.
    pub fn new(options: impl Into<Options>) -> Self {
        Self { options: options.into(), known: Known::default() }
    }

    /// Takes the next turn, and gives a summary of each of its groups: each run of thinking and calls.
    pub fn groups(&mut self, turn: &Turn<'_>) -> Vec<Summary> {
        let fold = self.fold(turn, Grouping::ByText);
        (0..fold.group_count()).map(|group| fold.summary(group, turn, &self.options)).collect()
    }

    /// Takes the next turn, and gives one summary of all its calls, for a navigation list or a sub-agent's row.
    pub fn whole(&mut self, turn: &Turn<'_>) -> Summary {
        self.fold(turn, Grouping::Whole).summary(0, turn, &self.options)
    }

    fn fold(&mut self, turn: &Turn<'_>, grouping: Grouping) -> Fold {
        let language = &self.options.language;
        let facts = |at: usize| Some(Cow::Owned(Facts::of(turn.blocks[at].as_call()?, at, turn, language)));
        let fold = Fold::of(turn, grouping, &self.known, &facts);
        fold.history.teach(&mut self.known);
        fold
    }
}

/// One group of calls, folded: its line, and the data behind it. It displays as the line.
#[derive(Clone, Debug)]
pub struct Summary {
    language: Language,
    phrases: Vec<Phrase>,
    has_thinking: bool,
    calls: u64,
    failed: u64,
    cancelled: u64,
    badge: Option<Figures>,
    is_live: bool,
    blocks: Range<usize>,
    line: Line,
    label_length: usize,
}

impl Summary {
    /// The label, the notes and the badge, as spans: `Edited a.rs · 1 failed +2 −1`.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The line without its notes and badge: `Edited a.rs`.
    pub fn label(&self) -> &str {
        &self.line.as_str()[..self.label_length]
    }

    /// One phrase a bucket, in the label's order.
    pub fn phrases(&self) -> &[Phrase] {
        &self.phrases
    }

    /// The number of calls.
    pub fn calls(&self) -> u64 {
        self.calls
    }

    /// The number of calls that failed.
    pub fn failed(&self) -> u64 {
        self.failed
    }

    /// The number of calls that were cancelled.
    pub fn cancelled(&self) -> u64 {
        self.cancelled
    }

    /// The lines added and removed, if some call changed a file and every such call's figures are known.
    pub fn badge(&self) -> Option<Figures> {
        self.badge
    }

    /// Whether this is the last group of a streaming turn, with no text after it.
    pub fn is_live(&self) -> bool {
        self.is_live
    }

    /// The indices of the group's blocks in its turn: what the line expands to.
    pub fn blocks(&self) -> Range<usize> {
        self.blocks.clone()
    }

    /// Whether the group has neither calls nor thinking.
    pub fn is_empty(&self) -> bool {
        self.phrases.is_empty() && !self.has_thinking
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.fmt(f)
    }
}
