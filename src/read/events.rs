//! Records in, events out.

use std::fmt;

use super::format::Format;
use super::outbox::SubAgentFile;
use super::problem::Problem;
use super::records::Records;
use super::split::Splitter;
use crate::Event;

/// Turns the records of any format into [`Event`]s, for a live [`Transcript`](crate::Transcript).
///
/// ```
/// use toolfold::read::EventReader;
/// use toolfold::{Locale, Transcript};
///
/// let (mut reader, mut transcript) = (EventReader::new(), Transcript::new(Locale::En));
/// reader.feed(br#"{"type": "item.started", "item": {"id": "1", "type": "command_execution", "command": "make"}}"#)?;
/// let group = reader.take_events().into_iter().filter_map(|event| transcript.apply(event)).last().unwrap();
/// assert_eq!(transcript.summary(group).unwrap().label(), "Running a command…");
/// # Ok::<(), toolfold::read::Problem>(())
/// ```
#[derive(Default)]
pub struct EventReader {
    splitter: Splitter,
    records: Records,
    is_finished: bool,
}

impl EventReader {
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

    /// Takes the next bytes: one record, several, or a piece that is cut anywhere.
    ///
    /// # Errors
    ///
    /// If the input has turned out to be no transcript, or passes a limit: 256 MiB a record, and 256 levels
    /// of nesting. The events before that point can still be taken.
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

    /// Says that the input has ended, which ends its last turn. Returns the format.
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

    /// The format, once a record has been read.
    pub fn format(&self) -> Option<Format> {
        self.records.format()
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.records.take_events()
    }

    /// What has been skipped since the last call. Nothing, until the input is known to be a transcript.
    pub fn take_skipped(&mut self) -> Vec<Problem> {
        self.records.take_skipped()
    }

    pub(super) fn has_only_missed_calls(&self) -> bool {
        self.records.missed_call().is_some()
    }

    pub(super) fn take_sub_agents(&mut self) -> Vec<SubAgentFile> {
        self.records.take_sub_agents()
    }
}

impl fmt::Debug for EventReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EventReader")
            .field("format", &self.format())
            .finish_non_exhaustive()
    }
}
