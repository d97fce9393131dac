//! LangChain's messages: plain, as stored under `data`, or as serialised with their constructor.

use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::Taken;
use super::{chat, content};
use crate::Cancellation;
use crate::json::Json;

#[derive(Default)]
pub(super) struct LangChain;

/// A message's kind, in the words of the plain form, and its fields.
fn opened<'j, 'a>(record: &'j Json<'a>) -> Option<(&'static str, &'j Json<'a>)> {
    let class = record.get("id").items().last().filter(|_| record.has("lc"));
    let kind = match class
        .unwrap_or(record.get("type"))
        .str()
        .trim_end_matches("Chunk")
    {
        "human" | "HumanMessage" => "human",
        "ai" | "AIMessage" => "ai",
        "tool" | "ToolMessage" => "tool",
        "system" | "SystemMessage" => "system",
        _ => return None,
    };
    let fields = record.any(&["kwargs", "data"]).or(record);
    let is_whole = fields.has("content")
        && !fields.has("subtype")
        && (kind != "tool" || fields.has("tool_call_id"));
    is_whole.then_some((kind, fields))
}

impl Dialect for LangChain {
    fn fit(record: &Json<'_>) -> Fit {
        Fit::marked_if(opened(record).is_some())
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let Some((kind, fields)) = opened(record) else {
            return chat::message(record, log);
        };
        match kind {
            "human" => log.prompt(&content::text(fields.get("content"))),
            "ai" => reply(fields, log),
            "tool" => result(
                fields.get("tool_call_id"),
                fields,
                fields.get("content"),
                log,
            ),
            _ => {}
        }
        Ok(())
    }
}

fn result(id: &Json<'_>, fields: &Json<'_>, content: &Json<'_>, log: &mut FileLog) {
    let decision = fields
        .at(&["additional_kwargs", "lc_data", "decision"])
        .str();
    let status = log.omissions.status(fields.get("status"));
    // A reviewer's own words stand in for a call that never ran.
    let is_refused = matches!(decision, "reject" | "respond")
        || content.str().starts_with("User rejected the tool call");
    log.answer(id, |call| {
        call.status = status;
        if is_refused {
            call.cancel(Cancellation::Refused);
        }
        content::set_result(call, content);
    });
}

fn reply(fields: &Json<'_>, log: &mut FileLog) {
    let extra = fields.get("additional_kwargs");
    if let Some(reasoning) = extra.get("reasoning_content").name() {
        log.thinking(reasoning, None);
    }
    let (valid, invalid) = (
        fields.get("tool_calls").items(),
        fields.get("invalid_tool_calls").items(),
    );
    // Old messages have only the provider's own form.
    let raw = if valid.is_empty() && invalid.is_empty() {
        extra.get("tool_calls").items()
    } else {
        &[]
    };
    let is_listed = |block: &Json<'_>| {
        valid
            .iter()
            .chain(invalid)
            .any(|call| call.get("id").name() == block.any(&["call_id", "id"]).name())
    };
    for block in fields.get("content").each() {
        match block.get("type").str() {
            "thinking" | "reasoning" => {
                log.thinking(block.any(&["thinking", "reasoning", "text"]).str(), None);
            }
            "" | "text" => _ = log.text(&content::text(block)),
            _ if is_listed(block) => {}
            "tool_call" | "server_tool_call" => _ = log.call(content::call_in(block)),
            "server_tool_result" | "server_tool_call_result" => result(
                block.any(&["tool_call_id", "toolCallId"]),
                block,
                block.get("output"),
                log,
            ),
            _ => super::anthropic::assistant_block(block, log),
        }
    }
    for call in valid.iter().chain(raw) {
        log.call(content::call_in(call));
    }
    for record in invalid {
        let mut call = content::call_in(record);
        content::set_failure(&mut call, record.get("error").str());
        log.call(call);
    }
    log.set_model(
        fields
            .get("response_metadata")
            .any(&["model_name", "model"]),
    );
}
