//! The UI message stream, bare or as server-sent events.

use crate::json::Json;
use crate::live::Stream;
use crate::model::any_waiting;
use crate::read::builder::Builder;
use crate::read::content;
use crate::read::dialect::{Dialect, Fit, Signature};
use crate::read::pairing::is_unanswered;
use crate::read::problem::{Taken, unknown};
use crate::{Call, Outcome, Status};

#[derive(Default)]
pub(in crate::read) struct UiStream {
    message: Option<String>,
}

impl Signature for UiStream {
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
}

impl Dialect for UiStream {
    fn record(&mut self, chunk: &Json<'_>, out: &mut Builder) -> Taken {
        let (id, delta) = (chunk.get("toolCallId"), chunk.get("delta").str());
        match chunk.get("type").str() {
            "start" => {
                // After an approval, the same message goes on in a new stream.
                let before = std::mem::replace(
                    &mut self.message,
                    chunk.get("messageId").name().map(str::to_owned),
                );
                if before != self.message && self.message.is_some() {
                    out.prompt("");
                }
            }
            "text-delta" => out.piece(Stream::Text, chunk.get("id").str(), delta),
            "reasoning-start" | "reasoning-delta" => {
                out.piece(Stream::Thinking, chunk.get("id").str(), delta)
            }
            "tool-input-start" => out.call(call(chunk)),
            "tool-input-delta" => out.add_arguments(id, chunk.get("inputTextDelta").str()),
            "tool-input-available" => whole_call(chunk, out),
            "tool-input-error" => {
                whole_call(chunk, out);
                conclude(chunk, Status::Failed, out);
            }
            "tool-approval-request" => out.set_unfinished(id, Status::Waiting),
            "tool-output-available" if chunk.get("preliminary").is_true() => {
                conclude(chunk, Status::Running, out)
            }
            "tool-output-available" => conclude(chunk, Status::Succeeded, out),
            "tool-output-error" => conclude(chunk, Status::Failed, out),
            "tool-output-denied" => conclude(chunk, Status::Cancelled, out),
            "error" => out.fail(chunk.get("errorText")),
            "abort" => out.interrupt(),
            "finish" if out.current().is_some_and(|turn| any_waiting(&turn.blocks)) => {}
            "finish" => out.end(Outcome::Done, None, None),
            "text-start" | "text-end" | "reasoning-end" | "start-step" | "finish-step"
            | "message-metadata" | "file" | "source-url" | "source-document" => {}
            kind if kind.starts_with("data-") => {}
            _ => return unknown(chunk),
        }
        Ok(())
    }
}

fn call(chunk: &Json<'_>) -> Call<'static> {
    super::call(chunk, chunk.get("toolName").str())
}

/// Its start is optional.
fn whole_call(chunk: &Json<'_>, out: &mut Builder) {
    let id = chunk.get("toolCallId").name();
    let started = id.filter(|id| out.find(id).is_some_and(|call| is_unanswered(call)));
    out.call_in_place_of(started, call(chunk));
}

fn conclude(chunk: &Json<'_>, status: Status, out: &mut Builder) {
    if let Some(call) = out.answer(chunk.get("toolCallId")) {
        call.status = status;
        match status {
            Status::Failed => content::set_result(call, chunk.get("errorText")),
            _ => super::set_result(call, chunk.get("output")),
        }
    }
}
