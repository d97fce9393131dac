//! Finds the protocol's messages in whatever a recorder has wrapped them in.

use crate::json::Json;

pub(in crate::read) fn is_message(record: &Json<'_>) -> bool {
    record
        .any(&["jsonrpc", "method", "sessionUpdate"])
        .as_str()
        .is_some()
        || record.get("update").get("sessionUpdate").is_some()
        || record.get("sessionId").is_some() && record.get("kind").is_some()
        || record.get("id").is_some()
            && record
                .get("result")
                .any(&["stopReason", "outcome"])
                .is_some()
}

/// The message within a recorder's envelope.
pub(super) fn find<'j, 'a>(record: &'j Json<'a>, depth: usize) -> Option<&'j Json<'a>> {
    const DEEPEST_ENVELOPE: usize = 3;
    if is_message(record) {
        return Some(record);
    }
    if depth == DEEPEST_ENVELOPE {
        return None;
    }
    // What a tool was given or gave back may quote a message.
    let mut inner = record
        .fields()
        .iter()
        .filter(|(key, _)| !matches!(&**key, "input" | "result"));
    inner.find_map(|(_, value)| find(value, depth + 1))
}

pub(super) fn has_signature(record: &Json<'_>) -> bool {
    find(record, 0).is_some_and(|message| {
        let is_handshake = message
            .get("params")
            .get("protocolVersion")
            .count()
            .is_some();
        message.get("method").str().starts_with("session/")
            || is_handshake
            || update_in(message).is_some()
            || is_recorded_prompt(message)
    })
}

pub(super) fn update_in<'j, 'a>(message: &'j Json<'a>) -> Option<&'j Json<'a>> {
    [
        message,
        message.get("update"),
        message.get("params").get("update"),
    ]
    .into_iter()
    .find(|one| one.get("sessionUpdate").is_some())
}

/// Some recorders keep a prompt without its JSON-RPC frame.
fn is_recorded_prompt(message: &Json<'_>) -> bool {
    message.get("kind").str() == "prompt" && message.get("sessionId").is_some()
}
