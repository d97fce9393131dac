//! What `toolfold/terminal` and `toolfold/export` do with a grammar. Both modules that have one offer the same.

use std::sync::Arc;

use serde::Deserialize;
use toolfold::__private::{FindLanguage, options_from_json};
use toolfold::export::{self, Settings};
use toolfold::terminal::View;
use toolfold::{Event, Fit, Language, Options, Summarizer, Transcript, Turn, serve};
use wasm_bindgen::prelude::*;

use crate::error;

#[wasm_bindgen]
pub struct Grammar(pub(crate) Arc<FindLanguage<'static>>);

impl Grammar {
    pub fn new(find: impl Fn(&str) -> Option<Language> + Send + Sync + 'static) -> Self {
        Self(Arc::new(find))
    }

    pub fn options(&self, json: &str) -> Result<Options, JsError> {
        options_from_json(json, &*self.0).map_err(error)
    }
}

/// The compiler's module has the built-in phrases as text, and must not carry them twice.
#[cfg(not(feature = "compile"))]
#[wasm_bindgen(js_name = builtIn)]
pub fn built_in() -> Grammar {
    Grammar::new(|tags| toolfold::Locale::find(tags).map(Language::from))
}

#[wasm_bindgen]
impl Grammar {
    #[wasm_bindgen(js_name = fitLine)]
    pub fn fit_line(
        &self,
        turn: &str,
        options: &str,
        width: usize,
        fit: &str,
        isolates: bool,
    ) -> Result<String, JsError> {
        let summary =
            Summarizer::new(self.options(options)?).whole(&Turn::from_json(turn).map_err(error)?);
        let line = summary.fit(width, fit_named(fit)?);
        let text = if isolates {
            line.to_isolated_string()
        } else {
            line.to_string()
        };
        serde_json::to_string(&summary.with_line(&line, &text)).map_err(error)
    }

    pub fn server(&self) -> Result<Server, JsError> {
        let find = self.0.clone();
        Ok(Server(serve::Server::new(
            View::new(self.options("{}")?),
            move |tags| find(tags),
        )))
    }

    /// `request` is an `Export`.
    pub fn export(
        &self,
        turns: Vec<String>,
        options: &str,
        request: &str,
    ) -> Result<String, JsError> {
        let request: Export = serde_json::from_str(request).map_err(error)?;
        let read = |(index, turn): (usize, &String)| {
            Turn::from_json(turn).map_err(|fault| error(format!("turns[{index}]: {fault}")))
        };
        let turns = turns
            .iter()
            .enumerate()
            .map(read)
            .collect::<Result<_, _>>()?;
        Ok(request.write(turns, self.options(options)?))
    }
}

pub fn fit_named(name: &str) -> Result<Fit, JsError> {
    match name {
        "end" => Ok(Fit::End),
        "smart" => Ok(Fit::Smart),
        other => Err(error(format!(
            "`fit` is \"{other}\"; use \"end\" or \"smart\""
        ))),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    pub is_page: bool,
    pub full: bool,
    pub lines: Option<usize>,
    pub max_bytes: Option<usize>,
}

impl Export {
    pub fn write(&self, turns: Vec<Turn<'static>>, options: Options) -> String {
        let mut transcript = Transcript::new(options);
        for turn in turns {
            transcript.apply(Event::turn(turn));
        }
        let mut settings = Settings::default();
        settings.is_full = self.full;
        settings.lines = self.lines.unwrap_or(settings.lines);
        settings.max_bytes = self.max_bytes;
        if self.is_page {
            export::html(&transcript, &settings)
        } else {
            export::markdown(&transcript, &settings)
        }
    }
}

#[wasm_bindgen]
pub struct Server(serve::Server);

#[wasm_bindgen]
impl Server {
    pub fn answer(&mut self, message: &str) -> String {
        self.0.answer(message)
    }
}
