//! Opens a result: an MCP envelope, a list of content blocks, FastMCP's wrapper, and a command's streams.

use toolfold_rules::{Rules, WordList};

use crate::Output;
use crate::json::Json;

const ENVELOPE_KEYS: [&str; 6] = [
    "content",
    "structuredContent",
    "structured_content",
    "isError",
    "is_error",
    "_meta",
];

/// A result, or something that its envelope holds.
pub(super) struct Layer<'a> {
    /// A text is parsed if it is JSON, and otherwise trimmed.
    pub value: Json<'a>,
    /// It came as text, so it may be a file's content that only looks like a report.
    pub is_text: bool,
}

pub(crate) struct Opened<'a> {
    pub(super) outer: Layer<'a>,
    /// What the envelope has as `structuredContent`, the innermost first.
    pub(super) structured: Vec<Layer<'a>>,
    /// Each text block.
    pub(super) texts: Vec<Layer<'a>>,
}

pub(super) fn open<'a>(output: Option<&'a Output<'_>>) -> Opened<'a> {
    let outer = match output {
        Some(Output::Text(text)) => Layer::of_text(text),
        Some(Output::Json(text)) => Layer::of_value(Json::parse(text).unwrap_or(Json::Null)),
        None => Layer::of_value(Json::Null),
    };
    let content = outer
        .value
        .any(&["structuredContent", "structured_content"]);
    // FastMCP wraps whatever is no object, and ADK does so without an envelope.
    let wrapper = if content.is_some() {
        content
    } else {
        &outer.value
    };
    let mut structured = Vec::from_iter(unwrapped(wrapper));
    if content.is_some() {
        structured.push(Layer::of_value(content.clone()));
    }
    let texts = block_texts(&outer.value)
        .map(Layer::of_owned_text)
        .collect();
    Opened {
        outer,
        structured,
        texts,
    }
}

/// What stands in `{"result": …}`.
fn unwrapped<'a>(wrapper: &Json<'a>) -> Option<Layer<'a>> {
    match wrapper.fields() {
        [(key, wrapped)] if key == "result" => Some(match wrapped.as_str() {
            Some(text) => Layer::of_owned_text(text),
            None => Layer::of_value(wrapped.clone()),
        }),
        _ => None,
    }
}

impl<'a> Layer<'a> {
    fn of_owned_text(text: &str) -> Self {
        Self {
            value: Layer::of_text(text).value.to_static(),
            is_text: true,
        }
    }

    fn of_text(text: &'a str) -> Self {
        let text = text.trim();
        let parsed = text.starts_with(['{', '[', '"']).then(|| Json::parse(text));
        Self {
            value: parsed
                .and_then(Result::ok)
                .unwrap_or(Json::Str(text.into())),
            is_text: true,
        }
    }

    fn of_value(value: Json<'a>) -> Self {
        Self {
            is_text: value.as_str().is_some(),
            value,
        }
    }
}

impl<'a> Opened<'a> {
    /// A structured result, or a text that is one JSON object; or else null.
    pub fn value(&self) -> &Json<'a> {
        if self.outer.is_text && !self.outer.value.is_object() {
            &Json::Null
        } else {
            &self.outer.value
        }
    }

    /// Where a place in the result is looked for, the innermost first.
    pub(super) fn layers(&self) -> impl Iterator<Item = &Layer<'a>> {
        self.structured
            .iter()
            .chain(&self.texts)
            .chain([&self.outer])
    }

    /// The content blocks, if the result has a list of them or is one.
    #[cfg(feature = "cards")]
    pub fn blocks(&self) -> &Json<'a> {
        blocks(self.value())
    }

    #[cfg(feature = "cards")]
    pub fn structured_content(&self) -> Option<&Json<'a>> {
        self.structured.first().map(|layer| &layer.value)
    }

    /// The result, if it is just a string.
    #[cfg(feature = "cards")]
    pub fn outer_text(&self) -> Option<&str> {
        self.outer.value.as_str()
    }

    /// The words of a structured result: what a command printed, or else its text blocks.
    pub(super) fn words(&self, rules: &Rules) -> String {
        let printed = self.layers().find_map(|layer| printed(&layer.value, rules));
        let outer = &self.outer.value;
        printed.unwrap_or_else(|| {
            let texts: Vec<_> = outer
                .as_str()
                .into_iter()
                .chain(block_texts(outer))
                .collect();
            match self.structured.first() {
                Some(wrapped) if texts.is_empty() => wrapped.value.str().to_owned(),
                _ => texts.join("\n"),
            }
        })
    }

    /// Whether it is an MCP result, and has nothing else.
    pub(super) fn is_envelope(&self) -> bool {
        let mut keys = self.outer.value.fields().iter().map(|(key, _)| &**key);
        self.layers().count() > 1
            && self.outer.value.is_object()
            && keys.all(|key| ENVELOPE_KEYS.contains(&key))
    }
}

fn blocks<'j, 'a>(result: &'j Json<'a>) -> &'j Json<'a> {
    match result.get("type").str() {
        _ if result.is_list() => result,
        "content" => result.get("value"),
        _ => result.get("content"),
    }
}

fn block_texts<'j>(result: &'j Json<'_>) -> impl Iterator<Item = &'j str> {
    let blocks = blocks(result).items().iter();
    blocks
        .filter(|block| block.get("type").str().ends_with("text"))
        .filter_map(|block| block.get("text").as_str())
}

pub(super) fn exit_code(result: &Json<'_>, rules: &Rules) -> Option<i64> {
    result.any(rules.words(WordList::ExitCode)).integer()
}

/// What a command printed, if the result is a command's.
pub(crate) fn printed(result: &Json<'_>, rules: &Rules) -> Option<String> {
    let streams = rules
        .words(WordList::Streams)
        .iter()
        .filter_map(|key| result.get(key).as_str());
    let streams: Vec<_> = streams.map(|text| text.trim_end_matches('\n')).collect();
    let output = result
        .any(rules.words(WordList::Output))
        .as_str()
        .filter(|_| exit_code(result, rules).is_some());
    if streams.is_empty() && output.is_none() {
        return None;
    }
    let streams: Vec<_> = streams
        .into_iter()
        .filter(|text| !text.is_empty())
        .collect();
    Some(if streams.is_empty() {
        output.unwrap_or_default().to_owned()
    } else {
        streams.join("\n")
    })
}
