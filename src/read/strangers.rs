//! Finds calls and results in what no reader took, so that none is lost without a word.

use toolfold_rules::tool_key;

use super::builder::Builder;
use super::problem::quoted;
use crate::json::Json;

const DEEPEST: usize = 6;

/// Keys that only a call or a result has, or what holds one.
const KEYS: [&str; 15] = [
    "toolcall",
    "toolcalls",
    "toolcallid",
    "tooluse",
    "tooluses",
    "tooluseid",
    "toolresult",
    "toolresults",
    "toolinvocation",
    "toolinvocations",
    "toolname",
    "functioncall",
    "functioncalls",
    "functionresponse",
    "callid",
];

impl Builder {
    /// Reports a record or a block that is left out, if there seems to be a call or a result in it.
    pub fn pass_over(&mut self, value: &Json<'_>) -> bool {
        let Some(sign) = sign_of_call(value, 0) else {
            return false;
        };
        let cause = format!(
            "what looks like a tool call or its result ({}), in a shape that toolfold doesn't know",
            quoted(sign)
        );
        self.miss(self.line, sign, cause);
        true
    }
}

/// The type or the key that gives it away.
fn sign_of_call<'j>(value: &'j Json<'_>, depth: usize) -> Option<&'j str> {
    let kind = value.any(&["type", "role"]).str();
    if is_call_type(kind) {
        return Some(kind);
    }
    let is_filled = |value: &Json<'_>| {
        value.name().is_some() || !value.fields().is_empty() || !value.items().is_empty()
    };
    let has_arguments = value
        .any(&["arguments", "args", "input", "tool_input"])
        .is_some();
    for (key, field) in value.fields() {
        let names_a_tool = has_arguments && matches!(&**key, "name" | "tool" | "function");
        if is_filled(field) && (names_a_tool || KEYS.contains(&&*tool_key(key))) {
            return Some(if kind.is_empty() { key } else { kind });
        }
    }
    if depth == DEEPEST {
        return None;
    }
    // A request's list of tools describes calls, and holds none.
    let is_content = |key: &str| {
        !matches!(
            key,
            "tools" | "toolConfig" | "functions" | "config" | "metadata"
        )
    };
    let fields = value
        .fields()
        .iter()
        .filter(|(key, _)| is_content(key))
        .map(|(_, field)| field);
    fields
        .chain(value.items())
        .find_map(|inner| sign_of_call(inner, depth + 1))
}

fn is_call_type(kind: &str) -> bool {
    let key = tool_key(kind);
    let has = |words: &[&str]| words.iter().any(|word| key.contains(word));
    has(&["tool", "function"]) && has(&["call", "use", "invo", "result", "response"])
}
