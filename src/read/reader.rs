//! The streaming reader: bytes in, turns out.

use std::fmt;

use super::format::Format;
use super::problem::Problem;
use super::records::Records;
use super::split::Splitter;
use crate::Turn;

/// Reads a transcript as its bytes arrive. Memory follows the largest turn, if turns are taken as they come.
///
/// ```
/// let mut reader = toolfold::read::Reader::new();
/// reader.feed(b"{\"prompt\": \"one\", \"blocks\": []}\n{\"prompt\": \"tw")?;
/// assert_eq!(reader.take_turns().len(), 1);
/// reader.feed(b"o\", \"blocks\": []}\n")?;
/// reader.finish()?;
/// assert_eq!(reader.take_turns()[0].prompt.as_deref(), Some("two"));
/// # Ok::<(), toolfold::read::Problem>(())
/// ```
#[derive(Default)]
pub struct Reader {
    splitter: Splitter,
    records: Records,
    is_finished: bool,
}

impl Reader {
    /// A reader that detects the format.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader of one format.
    pub fn with_format(format: Format) -> Self {
        Self {
            records: Records::of_format(format),
            ..Self::default()
        }
    }

    /// Takes the next bytes, cut anywhere.
    ///
    /// # Errors
    ///
    /// If the input has turned out to be no transcript, or passes a limit: 256 MiB a record, and 256 levels
    /// of nesting. The turns before that point can still be taken.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        if self.is_finished {
            return Ok(());
        }
        let fed = self
            .splitter
            .feed(bytes, &mut |piece| self.records.take(piece));
        self.is_finished = fed.is_err();
        fed
    }

    /// Says that the input has ended, which makes every turn ready to take. Returns the format.
    ///
    /// # Errors
    ///
    /// If the input was empty or no transcript, has calls of which none could be read, or had already been
    /// refused.
    pub fn finish(&mut self) -> Result<Format, Problem> {
        let mut last = Ok(());
        if !self.is_finished {
            last = self.splitter.finish(&mut |piece| self.records.take(piece));
        }
        self.is_finished = true;
        self.records.finish();
        last?;
        let format = self.format().filter(|_| !self.has_only_missed_calls());
        format.ok_or_else(|| self.records.refusal())
    }

    pub(super) fn has_only_missed_calls(&self) -> bool {
        self.records.missed_call().is_some()
    }

    /// The format, once a record has been read.
    pub fn format(&self) -> Option<Format> {
        self.records.format()
    }

    /// The turns that have been completed since the last call.
    ///
    /// A turn that lacks a result waits for it while eight more begin. Gemini's change log can rewrite any
    /// turn, so it gives none before [`finish`](Self::finish). A Codex
    /// rollback withdraws only turns that have not been taken yet, and is reported if it reaches further.
    pub fn take_turns(&mut self) -> Vec<Turn<'static>> {
        self.records.out.take_ready()
    }

    /// A copy of the turns that have not been taken, as they stand. The last is active unless it has ended.
    pub fn pending_turns(&self) -> Vec<Turn<'static>> {
        self.records.out.untaken().cloned().collect()
    }

    /// Makes a view hold the turns that have not been taken, as they stand. Needs the feature `terminal`.
    ///
    /// It passes on only what has changed since the last call, so give it the same view each time.
    #[cfg(feature = "terminal")]
    pub fn update(&mut self, view: &mut crate::terminal::View) {
        self.records.out.update(view);
    }

    /// What has been skipped since the last call. Nothing, until the input is known to be a transcript.
    pub fn take_skipped(&mut self) -> Vec<Problem> {
        self.records.take_skipped()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("format", &self.format())
            .finish_non_exhaustive()
    }
}
