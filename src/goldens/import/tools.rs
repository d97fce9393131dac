//! The tools of an MCP `tools/list` result, or of OpenAI's or Anthropic's definitions.

use super::english::words;
use crate::Language;
use crate::json::Json;

/// The last words of the arguments that most likely name what a call is about, the likeliest first.
const TELLING: &[&str] = &[
    "name", "title", "path", "file", "url", "query", "key", "number", "id",
];

pub(super) struct Tool {
    pub name: String,
    pub target: Option<Target>,
}

pub(super) struct Target {
    pub key: String,
    /// As `buckets.yaml` spells it.
    pub show: &'static str,
    pub sample: &'static str,
}

pub(super) fn tools(list: &[u8], language: &Language) -> Result<Vec<Tool>, String> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(list);
    if is_damaged {
        return Err("this is not UTF-8 text".to_owned());
    }
    // This parser's errors say where they are.
    serde_json::from_str::<serde::de::IgnoredAny>(&text)
        .map_err(|error| format!("this is not JSON: {error}"))?;
    let root = Json::parse(&text).unwrap_or(Json::Null);
    let lists = [&root, root.get("tools"), root.get("result").get("tools")];
    let Some(list) = lists.into_iter().find(|list| list.is_list()) else {
        return Err("expected a list of tools, or an object with one under `tools`".to_owned());
    };
    let mut tools = Vec::new();
    for (index, entry) in list.items().iter().enumerate() {
        let definition = entry.get("function").or(entry);
        let schema = definition.any(&["inputSchema", "input_schema", "parameters"]);
        match definition
            .get("name")
            .as_str()
            .filter(|name| !name.trim().is_empty())
        {
            Some(name) => tools.push(Tool {
                name: name.to_owned(),
                target: target(schema, language),
            }),
            // A provider's own tool has only a type.
            None if !matches!(entry.get("type").str(), "" | "function") => {}
            None => return Err(format!("tool {} of the list has no `name`", index + 1)),
        }
    }
    Ok(tools)
}

fn target(schema: &Json<'_>, language: &Language) -> Option<Target> {
    let is_required = |key: &str| {
        schema
            .get("required")
            .items()
            .iter()
            .any(|one| one.str() == key)
    };
    let rank = |key: &str| {
        TELLING
            .iter()
            .position(|telling| words(key).last().is_some_and(|last| last == telling))
    };
    let mut keys = Vec::new();
    for (key, property) in schema.get("properties").fields() {
        let is_scalar = matches!(property.get("type").str(), "string" | "integer" | "number");
        let is_plain = key
            .chars()
            .all(|c| c.is_alphanumeric() || c == '_' || c == '-');
        let is_prose = ["body", "content", "text", "message", "description"].contains(&&**key);
        if is_scalar
            && is_plain
            && !is_prose
            && !language.secrets().is_name(key)
            && (is_required(key) || rank(key).is_some())
        {
            keys.push(&**key);
        }
    }
    let key = keys
        .into_iter()
        .min_by_key(|key| (!is_required(key), rank(key).unwrap_or(TELLING.len())))?;
    let (show, sample) = match rank(key).map(|rank| TELLING[rank]) {
        Some("path" | "file") => ("basename", "notes/plan.md"),
        Some("url") => ("host", "https://example.org/a"),
        Some("query") => ("pattern", "teapot"),
        Some("number" | "id") => ("text", "42"),
        _ => ("text", "Sample"),
    };
    Some(Target {
        key: key.to_owned(),
        show,
        sample,
    })
}
