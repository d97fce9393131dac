//! The Vercel AI SDK's `UIMessage`, versions 4 and up.

use super::builder::Builder;
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use super::{chat, content};
use crate::json::Json;
use crate::{Call, Status};

#[derive(Default)]
pub(super) struct AiSdk;

impl Signature for AiSdk {
    const SHARES_MESSAGES: bool = true;

    fn fit(record: &Json<'_>) -> Fit {
        let has_typed_part = record
            .get("parts")
            .items()
            .iter()
            .any(|part| part.get("type").is_some());
        Fit::sure_if(record.get("role").is_some() && has_typed_part)
    }
}

impl Dialect for AiSdk {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        message(record, out)
    }
}

fn message(message: &Json<'_>, out: &mut Builder) -> Taken {
    let parts = message.get("parts");
    match message.get("role").str() {
        _ if !parts.is_list() => return chat::message(message, out),
        "user" => out.prompt(&content::text(parts)),
        "assistant" => {
            parts.items().iter().for_each(|one| part(one, out));
            out.set_model(message.get("metadata").get("model"));
        }
        "system" => {}
        _ => return unknown(message),
    }
    Ok(())
}

fn part(part: &Json<'_>, out: &mut Builder) {
    let call = match part.get("type").str() {
        "text" => return out.text(part.get("text").str()),
        "reasoning" => return out.thinking(part.any(&["text", "reasoning"]).str(), None),
        "tool-invocation" if part.get("toolInvocation").is_some() => {
            let invocation = part.get("toolInvocation");
            tool(invocation, invocation.get("toolName").str())
        }
        "dynamic-tool" => tool(part, part.get("toolName").str()),
        kind => match kind.strip_prefix("tool-") {
            Some(name) => tool(part, name),
            None => return,
        },
    };
    // A later message may repeat a call in a newer state, even after another prompt.
    match call
        .id
        .as_deref()
        .and_then(|id| out.find(id))
        .filter(|earlier| earlier.output.is_none())
    {
        Some(earlier) => *earlier = call,
        None => out.restate(call),
    }
}

fn tool(part: &Json<'_>, name: &str) -> Call<'static> {
    let mut call = content::call(
        part.get("toolCallId"),
        name,
        part.any(&["input", "args", "rawInput"]),
    );
    let (status, result) = match part.get("state").str() {
        "output-available" if part.get("preliminary").is_true() => {
            (Status::Running, part.get("output"))
        }
        "output-available" | "result" => (Status::Succeeded, part.any(&["output", "result"])),
        "output-error" => (Status::Failed, part.get("errorText")),
        "output-denied" => (Status::Cancelled, part.get("approval").get("reason")),
        "approval-requested" => return call.with_status(Status::Waiting),
        "approval-responded" if !part.get("approval").get("approved").is_true() => {
            (Status::Cancelled, part.get("approval").get("reason"))
        }
        _ => return call,
    };
    call.status = status;
    content::set_result(&mut call, result);
    call
}
