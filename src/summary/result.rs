//! The shapes that results have: MCP envelopes, lists of content blocks, and a command's streams.

use toolfold_rules::{Rules, WordList};

use crate::json::Json;

/// The text as JSON, if it is one object. Other text is not parsed.
pub(super) fn object_in(text: &str) -> Json<'_> {
    if text.trim_start().starts_with('{') {
        Json::parse(text).unwrap_or(Json::Null)
    } else {
        Json::Null
    }
}

pub(super) fn exit_code(result: &Json<'_>, rules: &Rules) -> Option<i64> {
    result.any(rules.words(WordList::ExitCode)).integer()
}

/// The texts of an envelope, or of a list of content blocks.
pub(super) fn texts<'j>(result: &'j Json<'_>) -> impl Iterator<Item = &'j str> {
    let blocks = if result.is_list() {
        result
    } else {
        result.get("content")
    };
    let texts = blocks
        .items()
        .iter()
        .filter(|block| block.get("type").str().ends_with("text"));
    texts.filter_map(|block| block.get("text").as_str())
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

/// What a result can be read as, for a place in it: what an MCP envelope holds, and then the result itself.
pub(super) fn readings(result: &str) -> Vec<Json<'_>> {
    let outer = json_or_text(result);
    let mut readings = Vec::new();
    let structured = outer.any(&["structuredContent", "structured_content"]);
    if structured.is_some() {
        readings.push(structured.clone());
    }
    for text in texts(&outer).chain(outer.as_str()) {
        readings.push(json_or_text(text).to_static());
    }
    readings.push(outer);
    readings
}

fn json_or_text(text: &str) -> Json<'_> {
    Json::parse(text).unwrap_or_else(|_| Json::Str(text.trim().into()))
}
