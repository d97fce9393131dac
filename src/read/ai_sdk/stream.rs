//! The UI message stream, bare or as server-sent events.

use crate::json::Json;
use crate::live::Stream;
use crate::read::content;
use crate::read::dialect::{Dialect, Fit};
use crate::read::log::FileLog;
use crate::read::problem::{Taken, unknown};
use crate::{Call, Outcome, Status};

#[derive(Default)]
pub(in crate::read) struct UiStream {
    message: Option<String>,
    /// The log's mark when the step began.
    step_start: u64,
}

impl Dialect for UiStream {
    fn fit(record: &Json<'_>) -> Fit {
        let kind = record.get("type").str();
        let is_start = kind == "start"
            && record
                .fields()
                .iter()
                .all(|(key, _)| key == "type" || key.starts_with("message"));
        let is_passage = matches!(
            kind,
            "text-start" | "text-delta" | "reasoning-start" | "start-step"
        );
        Fit::sure_if(
            is_start || is_passage || kind.starts_with("tool-input-") && record.has("toolCallId"),
        )
    }

    fn record(&mut self, chunk: &Json<'_>, log: &mut FileLog) -> Taken {
        let (id, delta) = (chunk.get("toolCallId"), chunk.get("delta").str());
        match chunk.get("type").str() {
            "start" => {
                // After an approval, the same message goes on in a new stream.
                let before = std::mem::replace(
                    &mut self.message,
                    chunk.get("messageId").name().map(str::to_owned),
                );
                if before != self.message && self.message.is_some() {
                    log.prompt("");
                    self.step_start = log.mark();
                }
            }
            "text-delta" => log.piece(Stream::Text, chunk.get("id").str(), delta),
            "reasoning-start" | "reasoning-delta" => {
                log.piece(Stream::Thinking, chunk.get("id").str(), delta)
            }
            "tool-input-start" => _ = log.call(call(chunk)),
            "steering-message" => log.interjection(&content::text(chunk.get("parts"))),
            "start-step" => self.step_start = log.mark(),
            "reset-step" => {
                log.retract(self.step_start..log.mark());
                self.step_start = log.mark();
            }
            "tool-input-delta" => {
                if let Some(call) = log.find(id.str()) {
                    log.append(call, Stream::Arguments, chunk.get("inputTextDelta").str());
                }
            }
            "tool-input-available" => _ = log.restate(call(chunk)),
            "tool-input-error" => {
                log.restate(call(chunk));
                conclude(chunk, Status::Failed, log);
            }
            "tool-approval-request" | "tool-approval-response" => super::approval(chunk, log),
            "tool-output-available" if chunk.get("preliminary").is_true() => {
                conclude(chunk, Status::Running, log)
            }
            "tool-output-available" => conclude(chunk, Status::Succeeded, log),
            "tool-output-error" => conclude(chunk, Status::Failed, log),
            "tool-output-denied" => conclude(chunk, Status::Cancelled, log),
            "error" => log.fail(chunk.get("errorText")),
            "abort" => log.interrupt(),
            "finish" if log.has_approvals() => {}
            "finish" => log.end(Outcome::Done, None, None),
            "text-start" | "text-end" | "reasoning-end" | "finish-step" | "custom"
            | "reasoning-file" | "message-metadata" | "file" | "source-url" | "source-document" => {
            }
            kind if kind.starts_with("data-") => {}
            _ => return unknown(chunk),
        }
        Ok(())
    }
}

fn call(chunk: &Json<'_>) -> Call<'static> {
    super::call(chunk, chunk.get("toolName").str())
}

fn conclude(chunk: &Json<'_>, status: Status, log: &mut FileLog) {
    log.answer(chunk.get("toolCallId"), |call| {
        content::set_status_or_refusal(call, status);
        match status {
            Status::Failed => content::set_result(call, chunk.get("errorText")),
            _ => super::set_result(call, chunk.get("output")),
        }
    });
}
