//! The module behind `toolfold`: summaries and the live transcript.

use serde::Serialize;
use toolfold::{
    Event, Fit, GroupKey, Language, Options, Phrase, Span, Summarizer, Summary, Transcript, Turn,
};
use wasm_bindgen::prelude::*;

use crate::{array, error};

include!(concat!(env!("OUT_DIR"), "/grammar.rs"));

/// The tags, separated by spaces.
#[wasm_bindgen]
pub fn locales() -> String {
    grammar::Locale::ALL.iter().flat_map(|locale| [locale.tag(), " "]).collect()
}

#[wasm_bindgen]
pub struct Engine {
    language: Language,
    width: Option<(usize, Fit)>,
    summarizer: Summarizer,
    transcript: Transcript,
}

#[derive(Serialize)]
struct Folded<'a> {
    label: &'a str,
    line: &'a str,
    spans: Vec<Span<'a>>,
    calls: u64,
    failed: u64,
    cancelled: u64,
    badge: Option<Badge>,
    live: bool,
    blocks: [usize; 2],
    lang: &'a str,
    dir: &'a str,
    phrases: &'a [Phrase],
}

#[derive(Serialize)]
struct Badge {
    added: u64,
    removed: u64,
    estimate: bool,
}

#[wasm_bindgen]
impl Engine {
    /// `tools` has each tool's name and then what it is like, a line each.
    #[wasm_bindgen(constructor)]
    pub fn new(
        locale: &str,
        names: usize,
        tools: &str,
        width: Option<u32>,
        is_smart: bool,
    ) -> Result<Self, JsError> {
        let mut language = Language::from(grammar::Locale::find(locale).unwrap_or_default());
        let mut lines = tools.split('\n');
        while let Some((tool, like)) = lines.next().zip(lines.next()) {
            let unknown = || {
                JsError::new(
                    &["`tools.", tool, "` is \"", like, "\", which is no known tool or bucket"].concat(),
                )
            };
            language = language.with_tool(tool, like).ok_or_else(unknown)?;
        }
        let options = Options::new(&language).with_names(names);
        let width = width.map(|cells| (cells as usize, if is_smart { Fit::Smart } else { Fit::End }));
        Ok(Self {
            language,
            width,
            summarizer: Summarizer::new(options.clone()),
            transcript: Transcript::new(options),
        })
    }

    /// The summaries of the next turn's groups, or one of the whole turn.
    pub fn fold(&mut self, turn: &str, is_whole: bool) -> Result<String, JsError> {
        let turn = Turn::from_json(turn).map_err(error)?;
        let summaries =
            if is_whole { vec![self.summarizer.whole(&turn)] } else { self.summarizer.groups(&turn) };
        Ok(array(summaries.iter().map(|summary| self.json(summary, true))))
    }

    pub fn push_turn(&mut self, turn: &str) -> Result<(), JsError> {
        self.transcript.push_turn(Turn::from_json(turn).map_err(error)?);
        Ok(())
    }

    pub fn truncate(&mut self, turns: usize) {
        self.transcript.truncate(turns);
    }

    /// The turn and block of the event's group, or nothing.
    pub fn apply(&mut self, event: &str) -> Result<Vec<usize>, JsError> {
        Ok(flat(self.transcript.apply(Event::from_json(event).map_err(error)?).into_iter()))
    }

    pub fn groups(&self) -> Vec<usize> {
        flat(self.transcript.groups())
    }

    pub fn summary(&self, turn: usize, block: usize, with_phrases: bool) -> Option<String> {
        Some(self.json(&self.transcript.summary(GroupKey { turn, block })?, with_phrases))
    }

    fn json(&self, summary: &Summary, with_phrases: bool) -> String {
        let fitted = self.width.map(|(cells, fit)| summary.fit(cells, fit));
        let folded = Folded {
            label: summary.label(),
            line: fitted.as_ref().unwrap_or(summary.line()).as_str(),
            spans: summary.line().spans().collect(),
            calls: summary.calls(),
            failed: summary.failed(),
            cancelled: summary.cancelled(),
            badge: summary.badge().map(|badge| Badge {
                added: badge.added,
                removed: badge.removed,
                estimate: badge.is_estimate,
            }),
            live: summary.is_live(),
            blocks: [summary.blocks().start, summary.blocks().end],
            lang: self.language.tag(),
            dir: if self.language.is_right_to_left() { "rtl" } else { "ltr" },
            phrases: if with_phrases { summary.phrases() } else { &[] },
        };
        serde_json::to_string(&folded).unwrap_or_default()
    }
}

fn flat(keys: impl Iterator<Item = GroupKey>) -> Vec<usize> {
    keys.flat_map(|key| [key.turn, key.block]).collect()
}
