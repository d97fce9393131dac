//! Parses Markdown whose secrets have been masked.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser};

use super::secrets::MASK;

/// Stands for an asterisk of a mask while the text is parsed. Clean text has no control characters.
const STAND_IN: &str = "\u{1}";

/// A text, ready to be parsed so that two masks are not taken for emphasis.
pub(crate) struct Markdown(String);

impl Markdown {
    pub fn new(source: &str) -> Self {
        let mut text = String::with_capacity(source.len());
        for line in source.split_inclusive('\n') {
            let (mut rest, mut is_in_emphasis) = (line, false);
            while let Some(start) = rest.find(MASK) {
                let after = rest[start..].trim_start_matches('*');
                let (before, run) = rest[..rest.len() - after.len()].split_at(start);
                // A mask stands for a whole word, so it touches no letter; emphasis does, at one end at least.
                let is_emphasis = is_in_emphasis
                    || before.ends_with(char::is_alphanumeric)
                    || after.starts_with(char::is_alphanumeric);
                is_in_emphasis = !is_in_emphasis && after.starts_with(char::is_alphanumeric);
                text += before;
                text += &if is_emphasis {
                    run.to_owned()
                } else {
                    run.replacen(MASK, &STAND_IN.repeat(MASK.len()), 1)
                };
                rest = after;
            }
            text += rest;
        }
        Self(text)
    }

    /// Each event, with its bytes in the source. Raw HTML comes as text.
    pub fn events(&self, options: Options) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
        let restore = |text: &str| text.replace(STAND_IN, "*").into();
        let events = Parser::new_ext(&self.0, options).into_offset_iter();
        events.map(move |(event, bytes)| {
            let event = match event {
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    Event::Text(restore(&text))
                }
                Event::Code(code) => Event::Code(restore(&code)),
                other => other,
            };
            (event, bytes)
        })
    }
}
