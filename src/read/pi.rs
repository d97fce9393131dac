//! pi: a session file, and the events of `--mode json`.

use super::builder::Builder;
use super::content;
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::{Call, Level, Outcome, Status, Topic};

#[derive(Default)]
pub(super) struct Pi;

impl Signature for Pi {
    const AGENT: Option<&'static str> = Some("pi");

    fn fit(record: &Json<'_>) -> Fit {
        Fit::marked_if(match record.get("type").str() {
            "session" => record.has("cwd") && record.has("id"),
            "message" | "message_end" => record.get("message").has("role"),
            "" => {
                record.get("role").str() == "toolResult"
                    || content::block_types(record).any(|kind| kind == "toolCall")
            }
            _ => false,
        })
    }
}

impl Dialect for Pi {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        out.set_time(
            record
                .get("timestamp")
                .or(record.get("message").get("timestamp")),
        );
        match record.get("type").str() {
            "session" => out.set_cwd(record.get("cwd")),
            "message" | "message_end" | "" => {
                return message(record.get("message").or(record), out);
            }
            "compaction" | "compaction_end" => out.compaction(),
            "auto_retry_start" => out.notice(
                Level::Warning,
                Some(Topic::Retry),
                record.get("errorMessage").str(),
            ),
            "agent_end" => out.end(Outcome::Done, None, None),
            "model_change"
            | "thinking_level_change"
            | "branch_summary"
            | "custom"
            | "custom_message"
            | "label"
            | "session_info"
            | "agent_start"
            | "turn_start"
            | "turn_end"
            | "message_start"
            | "message_update"
            | "tool_execution_start"
            | "tool_execution_update"
            | "tool_execution_end"
            | "compaction_start"
            | "auto_retry_end"
            | "queue_update" => {}
            _ => return unknown(record),
        }
        Ok(())
    }
}

fn message(message: &Json<'_>, out: &mut Builder) -> Taken {
    match message.get("role").str() {
        "user" => out.prompt(&content::text(message.get("content"))),
        "assistant" => reply(message, out),
        "toolResult" => {
            if let Some(call) = out.answer(message.get("toolCallId")) {
                content::set_result(call, message.get("content"));
                if message.get("isError").is_true() {
                    explain_failure(call);
                }
            }
        }
        // The user's own command.
        "bashExecution" => out.prompt(&format!("! {}", message.get("command").str())),
        "compactionSummary" => out.compaction(),
        "custom" | "branchSummary" | "hookMessage" => {}
        _ => return unknown(message),
    }
    Ok(())
}

fn reply(message: &Json<'_>, out: &mut Builder) {
    for block in message.get("content").each() {
        match block.get("type").str() {
            "thinking" => out.thinking(block.get("thinking").str(), None),
            "toolCall" => {
                let call = content::call(
                    block.get("id"),
                    block.get("name").str(),
                    block.get("arguments"),
                );
                out.call(content::with_like(call, &[("find", "glob")]));
            }
            _ if out.pass_over(block) => {}
            _ => out.text(&content::text(block)),
        }
    }
    out.set_model(message.get("model"));
    match message.get("stopReason").str() {
        "aborted" => out.interrupt(),
        "error" => out.fail(message.get("errorMessage")),
        _ => {}
    }
}

/// The last line says how a command ended.
fn explain_failure(call: &mut Call<'static>) {
    let text = call.output_text().trim_end();
    let (output, last) = text.rsplit_once('\n').unwrap_or(("", text));
    let is_stopped = content::starts_with_any(
        last,
        &[
            "Command aborted",
            "Operation aborted",
            "Skipped due to queued",
        ],
    );
    let exit_code = last
        .strip_prefix("Command exited with code ")
        .and_then(|code| code.parse().ok());
    if exit_code.is_some() {
        let output = output.trim_end().trim_end_matches("(no output)").to_owned();
        content::set_text(call, output);
    }
    (call.status, call.exit_code) = (
        if is_stopped {
            Status::Cancelled
        } else {
            Status::Failed
        },
        exit_code,
    );
}
