//! Records in, events out.

use super::format::Format;
use super::problem::Problem;
use super::reader::Reader;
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
#[derive(Debug, Default)]
pub struct EventReader(Reader);

impl EventReader {
    /// A reader that detects the format.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader of one format.
    pub fn with_format(format: Format) -> Self {
        Self(Reader::with_format(format))
    }

    /// Takes the next bytes: one record, several, or a piece that is cut anywhere.
    ///
    /// # Errors
    ///
    /// As for [`Reader::feed`]. The events before that point can still be taken.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        self.0.log().recorded.get_or_insert_default();
        self.0.feed(bytes)
    }

    /// Says that the input has ended, which ends its last turn unless a call still runs. Returns the format.
    ///
    /// # Errors
    ///
    /// As for [`Reader::finish`].
    pub fn finish(&mut self) -> Result<Format, Problem> {
        self.0.finish()
    }

    /// The format, once a record has been read.
    pub fn format(&self) -> Option<Format> {
        self.0.format()
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.0.log().take_events()
    }

    /// What has been skipped since the last call. Nothing, until the input is known to be a transcript.
    pub fn take_skipped(&mut self) -> Vec<Problem> {
        self.0.take_skipped()
    }
}

/// For a host that sends whole records, and is told at once of each that is not understood.
#[cfg(feature = "serve")]
impl EventReader {
    /// Returns the warnings.
    pub(crate) fn feed_record(&mut self, text: &str) -> Vec<String> {
        self.0.log().recorded.get_or_insert_default();
        self.0.feed_record(text);
        self.warnings()
    }

    /// Returns the warnings. What `finish` would refuse has been among them.
    pub(crate) fn finish_records(&mut self) -> Vec<String> {
        let _ = self.0.finish();
        self.warnings()
    }

    /// A new reader, whose events can go to the same transcript.
    pub(crate) fn successor(&mut self, format: Option<Format>) -> Self {
        let mut next = format.map_or_else(Self::new, Self::with_format);
        *next.0.log() = self.0.log().successor();
        next
    }

    fn warnings(&mut self) -> Vec<String> {
        let problems = std::mem::take(&mut self.0.log().omissions.problems);
        problems
            .iter()
            .map(|problem| format!("record {}: {}; skipped", problem.line, problem.cause))
            .collect()
    }
}
