//! The module behind `toolfold`: summaries and the live transcript.

use toolfold::{Event, GroupKey, Language, Options, Style, Summarizer, Summary, Transcript, Turn};
use wasm_bindgen::prelude::*;

use crate::error;

include!(concat!(env!("OUT_DIR"), "/grammar.rs"));

/// The tags, separated by spaces.
#[wasm_bindgen]
pub fn locales() -> String {
    grammar::Locale::ALL
        .iter()
        .flat_map(|locale| [locale.tag(), " "])
        .collect()
}

#[wasm_bindgen]
pub struct Engine {
    language: Language,
    summarizer: Summarizer,
    transcript: Transcript,
}

/// `ts/builder.ts`, which puts summaries together. Calling out is less code than a serialiser.
#[wasm_bindgen]
extern "C" {
    pub type Builder;

    #[wasm_bindgen(method)]
    fn summary(
        this: &Builder,
        label: &str,
        lang: &str,
        is_rtl: bool,
        is_live: bool,
        start: usize,
        end: usize,
    );
    #[wasm_bindgen(method)]
    fn counts(
        this: &Builder,
        calls: f64,
        failed: f64,
        cancelled: f64,
        waiting: f64,
        duration_ms: Option<f64>,
    );
    #[wasm_bindgen(method)]
    fn badge(this: &Builder, added: f64, removed: f64, is_estimate: bool);
    #[wasm_bindgen(method)]
    fn span(this: &Builder, role: &str, text: &str);
    #[wasm_bindgen(method)]
    fn phrase(this: &Builder, bucket: &str, tense: &str, count: f64);
    #[wasm_bindgen(method)]
    fn target(this: &Builder, target: &str);
    #[wasm_bindgen(method)]
    fn call(this: &Builder, id: &str);
    #[wasm_bindgen(method)]
    fn key(this: &Builder, turn: usize, block: usize);
}

#[wasm_bindgen]
impl Engine {
    /// `tools` has each tool's name and then what it is like, a line each.
    #[wasm_bindgen(constructor)]
    pub fn new(
        locale: &str,
        names: usize,
        style: &str,
        time: bool,
        tools: &str,
    ) -> Result<Self, JsError> {
        let mut language = Language::from(grammar::Locale::find(locale).unwrap_or_default());
        let mut lines = tools.split('\n');
        while let Some((tool, like)) = lines.next().zip(lines.next()) {
            let unknown = || {
                JsError::new(
                    &[
                        "`tools.",
                        tool,
                        "` is \"",
                        like,
                        "\", which is no known tool or bucket",
                    ]
                    .concat(),
                )
            };
            language = language.with_tool(tool, like).ok_or_else(unknown)?;
        }
        let mut options = Options::new(&language).with_names(names);
        options.time = time;
        options.style = match style {
            "classic" => Style::Classic,
            "precise" => Style::Precise,
            _ => {
                return Err(error(format!(
                    "`style` is \"{style}\"; use \"classic\" or \"precise\""
                )));
            }
        };
        Ok(Self {
            language,
            summarizer: Summarizer::new(options.clone()),
            transcript: Transcript::new(options),
        })
    }

    /// Builds the summaries of the next turn's groups, or one of the whole turn.
    pub fn fold(&mut self, turn: &str, is_whole: bool, out: &Builder) -> Result<(), JsError> {
        let turn = Turn::from_json(turn).map_err(error)?;
        let summaries = if is_whole {
            vec![self.summarizer.whole(&turn)]
        } else {
            self.summarizer.groups(&turn)
        };
        summaries
            .iter()
            .for_each(|summary| self.build(summary, true, out));
        Ok(())
    }

    pub fn push_turn(&mut self, turn: &str) -> Result<(), JsError> {
        self.transcript
            .push_turn(Turn::from_json(turn).map_err(error)?);
        Ok(())
    }

    pub fn truncate(&mut self, turns: usize) {
        self.transcript.truncate(turns);
    }

    pub fn apply(&mut self, event: &str, out: &Builder) -> Result<(), JsError> {
        if let Some(key) = self
            .transcript
            .apply(Event::from_json(event).map_err(error)?)
        {
            out.key(key.turn, key.block);
        }
        Ok(())
    }

    pub fn groups(&self, out: &Builder) {
        self.transcript
            .groups()
            .for_each(|key| out.key(key.turn, key.block));
    }

    pub fn summary(&self, turn: usize, block: usize, with_phrases: bool, out: &Builder) {
        if let Some(summary) = self.transcript.summary(GroupKey { turn, block }) {
            self.build(&summary, with_phrases, out);
        }
    }

    fn build(&self, summary: &Summary, with_phrases: bool, out: &Builder) {
        let (language, blocks) = (&self.language, summary.blocks());
        out.summary(
            summary.label(),
            language.tag(),
            language.is_right_to_left(),
            summary.is_live(),
            blocks.start,
            blocks.end,
        );
        out.counts(
            summary.calls() as f64,
            summary.failed() as f64,
            summary.cancelled() as f64,
            summary.waiting() as f64,
            summary
                .duration()
                .map(|duration| duration.as_millis() as f64),
        );
        if let Some(badge) = summary.badge() {
            out.badge(badge.added as f64, badge.removed as f64, badge.is_estimate);
        }
        summary
            .line()
            .spans()
            .for_each(|span| out.span(span.role.name(), span.text));
        for phrase in summary.phrases().iter().filter(|_| with_phrases) {
            out.phrase(
                phrase.bucket(),
                phrase.tense().name(),
                phrase.count() as f64,
            );
            phrase
                .targets()
                .iter()
                .for_each(|target| out.target(target));
            phrase.call_ids().iter().for_each(|id| out.call(id));
        }
    }
}
