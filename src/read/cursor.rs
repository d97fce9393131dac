//! Cursor: an agent transcript, which records no results, and the command line's `stream-json`.

use super::builder::Builder;
use super::claude::Claude;
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use super::{anthropic, content};
use crate::json::Json;
use crate::live::Stream;
use crate::{Call, Outcome, Status};

const LIKES: [(&str, &str); 1] = [("delete", "delete_file")];

#[derive(Default)]
pub(super) struct Cursor {
    /// The stream's other records are Claude Code's.
    stream: Claude,
}

impl Signature for Cursor {
    const AGENT: Option<&'static str> = Some("Cursor");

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
}

impl Dialect for Cursor {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        match record.get("type").str() {
            "" => return message(record, out),
            "tool_call" => tool_call(record, out),
            "thinking" => out.piece(Stream::Thinking, "", record.get("text").str()),
            "turn_ended" => match record.get("status").str() {
                "error" => out.fail(record.get("error")),
                "aborted" => out.interrupt(),
                _ => out.end(Outcome::Done, None, None),
            },
            _ => return self.stream.record(record, out),
        }
        Ok(())
    }
}

fn message(record: &Json<'_>, out: &mut Builder) -> Taken {
    let blocks = record.get("message").get("content");
    for block in blocks.items() {
        match (record.get("role").str(), block.get("type").str()) {
            (_, "tool_use") => {
                let call =
                    content::call(block.get("id"), block.get("name").str(), block.get("input"));
                out.call(content::with_like(call, &LIKES).with_status(Status::Succeeded));
            }
            (_, "tool_result") => _ = anthropic::result(block, out),
            // It stands where the model's reasoning was.
            ("assistant", "text") => out.text(
                block
                    .get("text")
                    .str()
                    .trim_end()
                    .trim_end_matches("[REDACTED]"),
            ),
            ("assistant", _) => anthropic::assistant_block(block, out),
            _ => {}
        }
    }
    match record.get("role").str() {
        "user" if !blocks.items().iter().any(anthropic::is_result) => {
            let text = content::text(blocks);
            out.prompt(content::tagged(&text, "user_query").unwrap_or(&text));
        }
        "user" | "assistant" | "tool" | "system" if blocks.is_list() => {}
        _ => return unknown(record),
    }
    Ok(())
}

/// The one key of `tool_call`, such as `readToolCall`, names the tool.
fn tool_call(record: &Json<'_>, out: &mut Builder) {
    let fields = record.get("tool_call").fields();
    let Some((key, details)) = fields
        .iter()
        .find(|(key, _)| key.ends_with("ToolCall") || key == "function")
    else {
        out.pass_over(record);
        return;
    };
    let tool = details
        .get("name")
        .name()
        .unwrap_or(key.trim_end_matches("ToolCall"));
    let call = content::call(
        record.get("call_id"),
        tool,
        details.any(&["args", "arguments"]),
    );
    let mut call = content::with_like(call, &LIKES);
    if record.get("subtype").str() != "completed" && !details.has("result") {
        return out.call(call);
    }
    conclude(&mut call, details.get("result"));
    match out.find(record.get("call_id").str()) {
        Some(started) if call.input == crate::Input::None => call.input = started.input.clone(),
        _ => {}
    }
    out.call_in_place_of(record.get("call_id").name(), call);
}

fn conclude(call: &mut Call<'static>, result: &Json<'_>) {
    let outcome = result.fields().iter().find(|(_, value)| value.is_object());
    let (kind, details) = outcome.map_or(("success", result), |(kind, details)| (&**kind, details));
    call.status = match kind {
        "success" => Status::Succeeded,
        "rejected" | "permissionDenied" => Status::Cancelled,
        _ => Status::Failed,
    };
    content::set_result(
        call,
        details
            .any(&["content", "errorMessage", "error", "reason"])
            .or(details),
    );
    if let Some((path, diff)) = details
        .get("path")
        .as_str()
        .zip(details.get("diffString").as_str())
    {
        let op = if diff.starts_with("--- /dev/null") {
            crate::Op::Create
        } else {
            crate::Op::Modify
        };
        call.changes.push(content::diffed(path, op, Some(diff)));
    }
}
