use std::fmt;
use std::ops::Range;
use std::time::Duration;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::group::Counts;
use super::phrase::Phrase;
use crate::{Figures, Language, Line};

/// One group of calls, folded: its line, and the data behind it. It displays as the line, and serialises as
/// a line of `toolfold summary --json` does.
#[derive(Clone, Debug)]
pub struct Summary {
    pub(super) language: Language,
    pub(super) phrases: Vec<Phrase>,
    pub(super) has_thinking: bool,
    pub(super) counts: Counts,
    pub(super) duration: Option<Duration>,
    pub(super) notes_time: bool,
    pub(super) badge: Option<Figures>,
    pub(super) is_live: bool,
    pub(super) blocks: Range<usize>,
    pub(super) line: Line,
    pub(super) label_length: usize,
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

    /// The number of calls, those that wait included.
    pub fn calls(&self) -> u64 {
        self.counts.calls
    }

    /// The number of calls that failed.
    pub fn failed(&self) -> u64 {
        self.counts.failed
    }

    /// The number of calls that were cancelled.
    pub fn cancelled(&self) -> u64 {
        self.counts.cancelled
    }

    /// The number of calls that wait for approval. They are in no phrase.
    pub fn waiting(&self) -> u64 {
        self.counts.waiting
    }

    /// From the first call's start to the last one's end, or the sum of their times where they have no starts.
    pub fn duration(&self) -> Option<Duration> {
        self.duration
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
        self.phrases.is_empty() && !self.has_thinking && self.counts.calls == 0
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line.fmt(f)
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut summary = out.serialize_struct("Summary", 13)?;
        summary.serialize_field("label", self.label())?;
        summary.serialize_field("line", self.line.as_str())?;
        summary.serialize_field("calls", &self.calls())?;
        summary.serialize_field("failed", &self.failed())?;
        summary.serialize_field("cancelled", &self.cancelled())?;
        summary.serialize_field("waiting", &self.waiting())?;
        summary.serialize_field("added", &self.badge.map(|badge| badge.added))?;
        summary.serialize_field("removed", &self.badge.map(|badge| badge.removed))?;
        summary.serialize_field(
            "estimate",
            &self.badge.is_some_and(|badge| badge.is_estimate),
        )?;
        summary.serialize_field(
            "duration_ms",
            &self.duration.map(crate::model::time::to_milliseconds),
        )?;
        summary.serialize_field("live", &self.is_live)?;
        summary.serialize_field("phrases", &self.phrases)?;
        summary.serialize_field("spans", &self.line.spans().collect::<Vec<_>>())?;
        summary.end()
    }
}
