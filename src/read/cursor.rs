//! Cursor: an agent transcript, which records no results, and the command line's `stream-json`.

use super::claude::Claude;
use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use super::status::cancellation_of;
use super::{anthropic, content};
use crate::json::Json;
use crate::live::Stream;
use crate::{Call, Cancellation, Status};

#[derive(Default)]
pub(super) struct Cursor {
    /// The stream's other records are Claude Code's.
    stream: Claude,
}

impl Dialect for Cursor {
    fn fit(record: &Json<'_>) -> Fit {
        match record.get("type").str() {
            "" => {
                Fit::sure_if(record.has("role") && record.get("message").get("content").is_list())
            }
            "tool_call" => {
                Fit::marked_if(record.get("tool_call").is_object() && record.has("subtype"))
            }
            "thinking" => Fit::marked_if(record.has("subtype") && record.has("session_id")),
            _ => Fit::No,
        }
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        match record.get("type").str() {
            "" => return message(record, log),
            "tool_call" => tool_call(record, log),
            "thinking" => log.piece(Stream::Thinking, "", record.get("text").str()),
            "turn_ended" => log.end_as(record.get("status").str(), record, None),
            _ => return self.stream.record(record, log),
        }
        Ok(())
    }
}

fn message(record: &Json<'_>, log: &mut FileLog) -> Taken {
    let blocks = record.get("message").get("content");
    for block in blocks.items() {
        match (record.get("role").str(), block.get("type").str()) {
            (_, "tool_use") => {
                let call = content::of_format("cursor", content::call_in(block));
                log.call(call.with_status(Status::Succeeded).unconfirmed());
            }
            (_, "tool_result") => anthropic::result(block, log, |_| {}),
            // It stands where the model's reasoning was.
            ("assistant", "text") => {
                _ = log.text(
                    block
                        .get("text")
                        .str()
                        .trim_end()
                        .trim_end_matches("[REDACTED]"),
                )
            }
            ("assistant", _) => anthropic::assistant_block(block, log),
            _ => {}
        }
    }
    match record.get("role").str() {
        "user" if !blocks.items().iter().any(anthropic::is_result) => {
            let text = content::text(blocks);
            log.prompt(content::tagged(&text, "user_query").unwrap_or(&text));
        }
        "user" | "assistant" | "tool" | "system" if blocks.is_list() => {}
        _ => return unknown(record),
    }
    Ok(())
}

/// The one key of `tool_call`, such as `readToolCall`, names the tool.
fn tool_call(record: &Json<'_>, log: &mut FileLog) {
    let fields = record.get("tool_call").fields();
    let Some((key, details)) = fields
        .iter()
        .find(|(key, _)| key.ends_with("ToolCall") || key == "function")
    else {
        log.omissions.pass_over(record);
        return;
    };
    let tool = details
        .get("name")
        .name()
        .unwrap_or(key.trim_end_matches("ToolCall"));
    let (id, arguments) = (record.get("call_id"), details.any(&["args", "arguments"]));
    let mut call = match arguments.get("toolName").name().filter(|_| tool == "mcp") {
        Some(name) => content::call(
            id,
            content::mcp_name(arguments.get("providerIdentifier").str(), name),
            arguments.get("args"),
        ),
        None => content::of_format("cursor", content::call(id, tool, arguments)),
    };
    if record.get("subtype").str() == "completed" || details.has("result") {
        conclude(&mut call, details.get("result"), log);
    }
    log.restate(call);
}

fn conclude(call: &mut Call<'static>, result: &Json<'_>, log: &mut FileLog) {
    let outcome = result
        .fields()
        .iter()
        .find(|(key, value)| value.is_object() && key != "sandboxPolicy");
    let (kind, details) = outcome.map_or(("", result), |(kind, details)| (&**kind, details));
    call.status = log.omissions.status(&Json::Str(kind.into()));
    call.cancellation = cancellation_of(kind);
    if details.get("aborted").is_true() {
        call.cancel(Cancellation::Interrupted);
    } else if details.get("isError").is_true() || details.get("signal").name().is_some() {
        call.status = Status::Failed;
    } else if call.status == Status::Succeeded && result.get("isBackground").is_true() {
        content::leave_running(call);
    }
    content::set_result(
        call,
        details
            .any(&["content", "errorMessage", "error", "reason"])
            .or(details),
    );
    // An MCP result's blocks wrap their texts once more.
    let texts = details
        .get("content")
        .items()
        .iter()
        .map(|block| block.get("text").get("text").as_str());
    if let Some(texts) = texts
        .collect::<Option<Vec<_>>>()
        .filter(|texts| !texts.is_empty())
    {
        content::set_text(call, texts.join("\n"));
    }
    if let Some((path, diff)) = details
        .get("path")
        .as_str()
        .zip(details.get("diffString").as_str())
    {
        let is_new = diff.starts_with("--- /dev/null");
        call.changes
            .push(content::written(path, is_new, Some(diff)));
    }
}
