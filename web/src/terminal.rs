//! The module behind `toolfold/terminal`.

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use serde::Deserialize;
use serde_json::json;
use toolfold::terminal::{Mode, Row, View};
use toolfold::{Event, Fit, Options, Phrasebook, Span, Style, Summarizer, Turn};
use wasm_bindgen::prelude::*;

use crate::error;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    locale: String,
    style: Option<String>,
    names: Option<usize>,
    time: bool,
    reveal: bool,
    tools: BTreeMap<String, String>,
}

#[wasm_bindgen]
pub struct Grammar(Phrasebook);

impl Grammar {
    pub fn new(book: Phrasebook) -> Self {
        Self(book)
    }

    fn options(&self, settings: &str) -> Result<Options, JsError> {
        let settings: Settings = serde_json::from_str(settings).map_err(error)?;
        let found = self.0.find(&settings.locale).or_else(|| self.0.find("en"));
        let mut language = found.ok_or_else(|| error("the grammar has no English"))?;
        for (tool, like) in &settings.tools {
            let unknown = || {
                error(format!(
                    "`tools.{tool}` is \"{like}\", which is no known tool or bucket"
                ))
            };
            language = language.with_tool(tool, like).ok_or_else(unknown)?;
        }
        let mut options = Options::new(language).with_names(settings.names.unwrap_or(1));
        options.time = settings.time;
        options.style = match settings.style.as_deref() {
            None | Some("classic") => Style::Classic,
            Some("precise") => Style::Precise,
            Some(other) => {
                return Err(error(format!(
                    "`style` is \"{other}\"; use \"classic\" or \"precise\""
                )));
            }
        };
        Ok(if settings.reveal {
            options.with_reveal()
        } else {
            options
        })
    }
}

#[wasm_bindgen]
impl Grammar {
    pub fn fit_line(
        &self,
        turn: &str,
        settings: &str,
        width: usize,
        fit: &str,
    ) -> Result<String, JsError> {
        let fit = match fit {
            "end" => Fit::End,
            "smart" => Fit::Smart,
            other => {
                return Err(error(format!(
                    "`fit` is \"{other}\"; use \"end\" or \"smart\""
                )));
            }
        };
        let summary =
            Summarizer::new(self.options(settings)?).whole(&Turn::from_json(turn).map_err(error)?);
        let line = summary.fit(width, fit);
        serde_json::to_string(&summary.with_line(&line, line.as_str())).map_err(error)
    }

    pub fn view(&self, settings: &str) -> Result<Rows, JsError> {
        Ok(Rows(View::new(self.options(settings)?)))
    }
}

#[wasm_bindgen]
pub struct Rows(View);

#[wasm_bindgen]
impl Rows {
    pub fn apply(&mut self, event: &str) -> Result<(), JsError> {
        self.0.apply(Event::from_json(event).map_err(error)?);
        Ok(())
    }

    pub fn push_turn(&mut self, turn: &str) -> Result<(), JsError> {
        self.0.push_turn(Turn::from_json(turn).map_err(error)?);
        Ok(())
    }

    pub fn set_mode(&mut self, mode: &str) -> Result<(), JsError> {
        self.0.set_mode(match mode {
            "calls" => Mode::Calls,
            "folded" => Mode::Folded,
            "detail" => Mode::Detail,
            other => {
                return Err(error(format!(
                    "the mode is \"{other}\"; use \"calls\", \"folded\" or \"detail\""
                )));
            }
        });
        Ok(())
    }

    pub fn set_now(&mut self, milliseconds: f64) {
        self.0
            .set_now(UNIX_EPOCH + Duration::from_millis(milliseconds as u64));
    }

    pub fn all(&self, width: usize) -> String {
        to_json(&self.0.rows(width))
    }

    pub fn take_final(&mut self, width: usize) -> String {
        to_json(&self.0.take_final_rows(width))
    }

    pub fn live(&self, width: usize) -> String {
        to_json(&self.0.live_rows(width))
    }

    pub fn forget_turns(&mut self) {
        self.0.forget_turns();
    }
}

fn to_json(rows: &[Row]) -> String {
    let span = |span: Span<'_>| {
        let mut fields = json!(span);
        if let Some(colour) = span.colour {
            fields["colour"] = json!(colour);
        }
        if let Some(link) = span.link {
            fields["link"] = json!(link);
        }
        fields
    };
    let row = |Row { line, .. }: &Row| json!({"text": line.as_str(), "spans": Vec::from_iter(line.spans().map(span)), "ansi": line.to_ansi(false)});
    json!(Vec::from_iter(rows.iter().map(row))).to_string()
}
