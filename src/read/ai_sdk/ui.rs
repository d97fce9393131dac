//! `UIMessage`, versions 4 and up.

use super::ModelMessages;
use crate::json::Json;
use crate::read::builder::Builder;
use crate::read::content;
use crate::read::dialect::{Dialect, Fit, Signature};
use crate::read::pairing::is_unanswered;
use crate::read::problem::{Taken, unknown};
use crate::{Call, Status};

#[derive(Default)]
pub(in crate::read) struct UiMessages {
    /// For messages without parts.
    others: ModelMessages,
}

impl Signature for UiMessages {
    const SHARES_MESSAGES: bool = true;

    fn fit(record: &Json<'_>) -> Fit {
        let has_typed_part = record
            .get("parts")
            .items()
            .iter()
            .any(|part| part.get("type").is_some());
        Fit::sure_if(
            record.get("role").is_some()
                && (has_typed_part || record.get("toolInvocations").is_list()),
        )
    }
}

impl Dialect for UiMessages {
    fn record(&mut self, message: &Json<'_>, out: &mut Builder) -> Taken {
        let (parts, invocations) = (message.get("parts"), message.get("toolInvocations"));
        match message.get("role").str() {
            // Before there were parts, a message had its calls beside its text.
            "assistant" if !parts.is_list() && invocations.is_list() => {
                let calls = invocations
                    .items()
                    .iter()
                    .map(|one| tool(one, one.get("toolName").str()));
                calls.for_each(|call| out.restate(call));
                out.text(message.get("content").str());
            }
            _ if !parts.is_list() => return self.others.record(message, out),
            "user" => out.prompt(&content::text(parts)),
            "assistant" => assistant(message, out),
            "system" => {}
            _ => return unknown(message),
        }
        Ok(())
    }
}

fn assistant(message: &Json<'_>, out: &mut Builder) {
    let mut ids = foldhash::HashSet::default();
    for (index, part) in message.get("parts").items().iter().enumerate() {
        // A message may be saved again each time it grows.
        let id = message.get("id").name();
        if id.is_some_and(|id| {
            part.get("toolCallId").is_some() && !out.is_new((id, index, part.to_text()))
        }) {
            out.pairing.recognised += 1;
            continue;
        }
        let Some(call) = call_in(part, out) else {
            continue;
        };
        let is_first_of_its_id = ids.insert(call.id.clone());
        // A later message may repeat a call in a newer state, even after another prompt.
        match call.id.as_deref().and_then(|id| out.find(id)) {
            Some(earlier) if is_unanswered(earlier) && earlier.tool == call.tool => *earlier = call,
            _ if is_first_of_its_id => out.restate(call),
            _ => out.call(call),
        }
    }
    out.set_model(message.get("metadata").get("model"));
}

/// Adds a part to the turn, unless it is a call.
fn call_in(part: &Json<'_>, out: &mut Builder) -> Option<Call<'static>> {
    let (kind, invocation) = (part.get("type").str(), part.get("toolInvocation"));
    match (kind, kind.strip_prefix("tool-")) {
        ("text", _) => out.text(part.get("text").str()),
        ("reasoning", _) => out.thinking(part.any(&["text", "reasoning"]).str(), None),
        ("tool-invocation", _) if invocation.is_some() => {
            return Some(tool(invocation, invocation.get("toolName").str()));
        }
        ("dynamic-tool", _) => return Some(tool(part, part.get("toolName").str())),
        (_, Some(name)) => return Some(tool(part, name)),
        _ if kind.starts_with("data-") => {}
        _ => _ = out.pass_over(part),
    }
    None
}

fn tool(part: &Json<'_>, name: &str) -> Call<'static> {
    let mut call = super::call(part, name);
    let approval = part.get("approval");
    let (status, result) = match part.get("state").str() {
        "output-available" if part.get("preliminary").is_true() => {
            (Status::Running, part.get("output"))
        }
        "output-available" | "result" => (Status::Succeeded, part.any(&["output", "result"])),
        "output-error" => (Status::Failed, part.get("errorText")),
        "output-denied" => (Status::Cancelled, approval.get("reason")),
        "approval-requested" => return call.with_status(Status::Waiting),
        "approval-responded" if !approval.get("approved").is_true() => {
            (Status::Cancelled, approval.get("reason"))
        }
        _ => return call,
    };
    call.status = status;
    super::set_result(&mut call, result);
    call
}
