//! `ModelMessage`, and version 4's `CoreMessage`.

use crate::Status;
use crate::json::Json;
use crate::read::dialect::{Dialect, Fit};
use crate::read::log::FileLog;
use crate::read::problem::Taken;
use crate::read::{chat, content};

#[derive(Default)]
pub(in crate::read) struct ModelMessages;

impl Dialect for ModelMessages {
    fn fit(record: &Json<'_>) -> Fit {
        let kinds = || content::block_types(record);
        Fit::marked_if(kinds().any(|kind| kind.starts_with("tool-")))
            .or_likely_if(kinds().any(|kind| kind == "reasoning"))
    }

    fn record(&mut self, message: &Json<'_>, log: &mut FileLog) -> Taken {
        if Self::fit(message) == Fit::No || message.get("role").str() == "user" {
            return chat::message(message, log);
        }
        for part in message.get("content").items() {
            add_part(part, log);
        }
        Ok(())
    }
}

fn add_part(part: &Json<'_>, log: &mut FileLog) {
    match part.get("type").str() {
        "text" => _ = log.text(part.get("text").str()),
        "reasoning" | "redacted-reasoning" => _ = log.thinking(part.get("text").str(), None),
        "tool-call" => _ = log.call(super::call(part, part.get("toolName").str())),
        "tool-result" | "tool-error" => result(part, log),
        "tool-approval-request" | "tool-approval-response" => super::approval(part, log),
        _ => _ = log.omissions.pass_over(part),
    }
}

fn result(part: &Json<'_>, log: &mut FileLog) {
    let output = part.get("output");
    let (status, result) = match output.get("type").str() {
        "text" | "json" | "content" => (Status::Succeeded, output.get("value")),
        "error-text" | "error-json" => (Status::Failed, output.get("value")),
        "execution-denied" => (Status::Cancelled, output.get("reason")),
        _ if part.get("isError").is_true() || part.has("error") => {
            (Status::Failed, part.any(&["result", "error"]))
        }
        kind if output.has("value") && !kind.is_empty() => {
            (log.omissions.unknown_status(kind), output)
        }
        _ => (Status::Succeeded, part.any(&["output", "result"])),
    };
    log.answer(part.get("toolCallId"), |call| {
        content::set_status_or_refusal(call, status);
        super::set_result(call, result);
    });
}
