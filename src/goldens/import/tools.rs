//! The tools of an MCP `tools/list` result, or of OpenAI's or Anthropic's definitions.

use crate::json::Json;

pub(super) struct Tool {
    pub name: String,
    pub title: Option<String>,
    /// MCP's `readOnlyHint`.
    pub is_read_only: Option<bool>,
    /// MCP's `destructiveHint`.
    pub is_destructive: Option<bool>,
    pub arguments: Vec<Argument>,
}

pub(super) struct Argument {
    pub key: String,
    pub kind: Kind,
    pub is_required: bool,
    pub description: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// A text or a number.
    Scalar,
    /// One of several fixed values.
    Choice,
    List,
    Boolean,
    Other,
}

impl Tool {
    /// Its name without an MCP server's.
    pub fn own_name(&self) -> &str {
        self.name
            .strip_prefix("mcp__")
            .and_then(|rest| rest.split_once("__"))
            .map_or(&self.name, |(_, own)| own)
    }
}

pub(super) fn tools(list: &[u8]) -> Result<Vec<Tool>, String> {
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
        match tool(entry.get("function").or(entry)) {
            Some(tool) => tools.push(tool),
            // A provider's own tool has only a type.
            None if !matches!(entry.get("type").str(), "" | "function") => {}
            None => return Err(format!("tool {} of the list has no `name`", index + 1)),
        }
    }
    Ok(tools)
}

fn tool(definition: &Json<'_>) -> Option<Tool> {
    let text = |value: &Json<'_>| {
        let text = value.as_str()?;
        (!text.trim().is_empty()).then(|| text.to_owned())
    };
    let annotations = definition.get("annotations");
    let hint = |key| Some(annotations.get(key)).filter(|hint| hint.is_some());
    let schema = definition.any(&["inputSchema", "input_schema", "parameters"]);
    let required = schema.get("required").items();
    let properties = schema.get("properties").fields().iter();
    let arguments = properties.map(|(key, property)| Argument {
        key: key.to_string(),
        kind: kind(property),
        description: property.get("description").str().to_owned(),
        is_required: required.iter().any(|one| one.str() == key),
    });
    Some(Tool {
        name: text(definition.get("name"))?,
        title: text(definition.get("title")).or_else(|| text(annotations.get("title"))),
        is_read_only: hint("readOnlyHint").map(Json::is_true),
        is_destructive: hint("destructiveHint").map(Json::is_true),
        arguments: arguments.collect(),
    })
}

fn kind(property: &Json<'_>) -> Kind {
    // An argument that may be null has a list of types, or of schemas.
    let schemas = property.any(&["anyOf", "oneOf"]).or(property).each();
    let types = || schemas.iter().flat_map(|schema| schema.get("type").each());
    let choices = schemas.iter().map(|schema| {
        schema.get("enum").items().len() + usize::from(schema.get("const").is_some())
    });
    if choices.sum::<usize>() > 1 {
        Kind::Choice
    } else if types().any(|one| matches!(one.str(), "string" | "integer" | "number")) {
        Kind::Scalar
    } else if types().any(|one| one.str() == "array") {
        Kind::List
    } else if types().any(|one| one.str() == "boolean") {
        Kind::Boolean
    } else {
        Kind::Other
    }
}
