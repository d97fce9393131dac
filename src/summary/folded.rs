use std::fmt;
use std::ops::Range;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::group::Counts;
use super::phrase::Phrase;
use crate::{Figures, Language, Line, Role, Span};

/// One group of calls, folded: its line, and the data behind it. It displays as the line, and serialises as
/// a line of `toolfold summary --json` does. That JSON also serves the npm package's `<tool-fold>`.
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

    /// The number of calls that were allowed and have not started. They are in no phrase.
    pub fn allowed(&self) -> u64 {
        self.counts.allowed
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

impl Summary {
    /// What serialises as the summary does, with another form of its line: one that is fitted, or whose `text`
    /// has isolation marks.
    pub fn with_line<'s>(&'s self, line: &'s Line, text: &'s str) -> impl Serialize + 's {
        let role_count = |role| match role {
            Role::Waiting => Some(self.waiting()),
            Role::Allowed => Some(self.allowed()),
            Role::Failed => Some(self.failed()),
            Role::Cancelled => Some(self.cancelled()),
            _ => None,
        };
        let notes = self.line.spans().filter_map(|span| {
            Some(Note {
                role: span.role.name(),
                count: role_count(span.role)?,
                text: span.text,
            })
        });
        Fields {
            label: self.label(),
            line: text,
            calls: self.calls(),
            failed: self.failed(),
            cancelled: self.cancelled(),
            waiting: self.waiting(),
            allowed: self.allowed(),
            added: self.badge.map(|badge| badge.added),
            removed: self.badge.map(|badge| badge.removed),
            estimate: self.badge.is_some_and(|badge| badge.is_estimate),
            duration_ms: self.duration.map(crate::model::time::to_milliseconds),
            live: self.is_live,
            phrases: &self.phrases,
            spans: line.spans().collect(),
            notes: notes.collect(),
            badge: self.badge,
            lang: self.language.tag(),
            dir: if self.language.is_right_to_left() {
                "rtl"
            } else {
                "ltr"
            },
        }
    }
}

#[derive(Serialize)]
struct Fields<'s> {
    label: &'s str,
    line: &'s str,
    calls: u64,
    failed: u64,
    cancelled: u64,
    waiting: u64,
    allowed: u64,
    added: Option<u64>,
    removed: Option<u64>,
    estimate: bool,
    duration_ms: Option<u64>,
    live: bool,
    phrases: &'s [Phrase],
    spans: Vec<Span<'s>>,
    notes: Vec<Note<'s>>,
    badge: Option<Figures>,
    lang: &'s str,
    dir: &'s str,
}

#[derive(Serialize)]
struct Note<'s> {
    role: &'s str,
    count: u64,
    text: &'s str,
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.with_line(&self.line, self.line.as_str())
            .serialize(out)
    }
}
