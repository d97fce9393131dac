//! The part of a message that brings an agent's own records.

use crate::json::Json;
use crate::read::{EventReader, Format};
use crate::terminal::View;

#[derive(Default)]
pub(super) struct Records {
    format: Option<Format>,
    /// Each as its text.
    texts: Vec<String>,
    are_last: bool,
}

impl Records {
    /// `key` is `format`, `records` or `end`.
    pub fn set(&mut self, key: &str, value: &Json<'_>) -> Result<(), String> {
        match (key, value) {
            ("format", _) => {
                self.format = Some(
                    Format::from_name(value.str())
                        .ok_or_else(|| format!("there is no format {value}"))?,
                )
            }
            ("records", _) if value.is_list() => {
                self.texts = value.items().iter().map(Json::to_text).collect()
            }
            ("records", _) => return Err("expected a list".to_owned()),
            (_, Json::Bool(are_last)) => self.are_last = *are_last,
            _ => return Err("expected true or false".to_owned()),
        }
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct RecordReader {
    reader: EventReader,
    /// As the host has named it.
    format: Option<Format>,
    /// The name that the view has from the records, and not from the host.
    agent: Option<&'static str>,
}

impl RecordReader {
    /// Returns the warnings.
    pub fn take(&mut self, records: Records, view: &mut View) -> Vec<String> {
        let mut warnings = Vec::new();
        if records.format.is_some() && records.format != self.format {
            self.format = records.format;
            warnings.extend(self.end(view));
        }
        for record in &records.texts {
            warnings.extend(self.reader.feed_record(record));
            self.pass_on(view);
        }
        if records.are_last {
            warnings.extend(self.end(view));
            view.transcript.log.release_ids();
        }
        warnings
    }

    /// The records after this are those of another run, perhaps of another agent.
    fn end(&mut self, view: &mut View) -> Vec<String> {
        let warnings = self.reader.finish_records();
        self.pass_on(view);
        self.reader = self.reader.successor(self.format);
        warnings
    }

    fn pass_on(&mut self, view: &mut View) {
        for event in self.reader.take_events() {
            view.apply(event);
        }
        if let Some(agent) = self.reader.format().map(Format::agent)
            && agent != self.agent
            && view.appearance.agent.as_deref() == self.agent
        {
            self.agent = agent;
            view.appearance_mut().agent = agent.map(str::to_owned);
        }
    }
}
