//! What a host sends. All of a message is read before any of it is carried out.

use std::time::SystemTime;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::settings::Changes;
use crate::json::Json;
use crate::model::{native, time};
use crate::terminal::{Mode, Part};
use crate::{Event, ParseError, Turn};

const KEYS: &str = "options, appearance, mode, width, now, turns, events, format, records, end, toggle, copy, get and forget";
const WIDEST: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Message {
    pub options: Option<Changes>,
    pub appearance: Option<Changes>,
    pub mode: Option<Mode>,
    pub width: Option<usize>,
    pub now: Option<SystemTime>,
    pub turns: Vec<Turn<'static>>,
    pub events: Vec<Event>,
    #[cfg(feature = "read")]
    pub records: super::records::Records,
    pub toggle: Option<Part>,
    pub copy: Option<Part>,
    pub get: Option<Vec<Wanted>>,
    pub forget: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Wanted {
    Line,
    Final,
    Live,
    Rows,
}

impl Message {
    /// It is parsed as a transcript is, since its records may hold what strict JSON refuses.
    pub fn read(text: &str) -> Result<Self, String> {
        let text = text.trim_start_matches('\u{feff}');
        let json = Json::parse(text).map_err(|fault| fault.describe(text, 1))?;
        if !json.is_object() {
            return Err("a message is a JSON object".to_owned());
        }
        let mut message = Self::default();
        for (key, value) in json.fields().iter().filter(|(_, value)| value.is_some()) {
            message
                .set(key, value)
                .map_err(|cause| format!("`{key}`: {cause}"))?;
        }
        Ok(message)
    }

    fn set(&mut self, key: &str, value: &Json<'_>) -> Result<(), String> {
        match key {
            "options" => self.options = Some(typed(value)?),
            "appearance" => self.appearance = Some(typed(value)?),
            "mode" => self.mode = Some(typed(value)?),
            "width" => self.width = Some(typed::<usize>(value)?.min(WIDEST)),
            "now" => {
                self.now = Some(
                    time::instant(value)
                        .ok_or("expected milliseconds since 1970, or an RFC 3339 time")?,
                )
            }
            "turns" => self.turns = list(value, native::turn)?,
            "events" => self.events = list(value, Event::from_record)?,
            #[cfg(feature = "read")]
            "format" | "records" | "end" => self.records.set(key, value)?,
            #[cfg(not(feature = "read"))]
            "format" | "records" | "end" => return Err("this build has no readers".to_owned()),
            "toggle" => self.toggle = Some(typed(value)?),
            "copy" => self.copy = Some(typed(value)?),
            "get" => self.get = Some(typed(value)?),
            "forget" => self.forget = typed(value)?,
            _ => return Err(format!("a message has no such key; its keys are {KEYS}")),
        }
        Ok(())
    }
}

fn typed<T: DeserializeOwned>(value: &Json<'_>) -> Result<T, String> {
    // By way of a value, so that an error gives no position in a text that the host never wrote.
    let value = serde_json::from_str(&value.to_string());
    value
        .and_then(serde_json::from_value)
        .map_err(|error| error.to_string())
}

fn list<T>(
    value: &Json<'_>,
    read: impl Fn(&Json<'_>) -> Result<T, ParseError>,
) -> Result<Vec<T>, String> {
    if !value.is_list() {
        return Err("expected a list".to_owned());
    }
    let items = value.items().iter().enumerate();
    items
        .map(|(index, item)| read(item).map_err(|error| format!("item {index}: {error}")))
        .collect()
}
