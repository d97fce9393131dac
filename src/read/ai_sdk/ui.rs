//! `UIMessage`, versions 4 and up.

use super::ModelMessages;
use crate::json::Json;
use crate::read::content;
use crate::read::dialect::{Dialect, Fit};
use crate::read::log::FileLog;
use crate::read::problem::{Taken, unknown};
use crate::seen::Seen;
use crate::{Call, Input, Status};

#[derive(Default)]
pub(in crate::read) struct UiMessages {
    /// A message may be saved again each time it grows.
    parts: Seen,
}

impl Dialect for UiMessages {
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

    fn record(&mut self, message: &Json<'_>, log: &mut FileLog) -> Taken {
        let (parts, invocations) = (message.get("parts"), message.get("toolInvocations"));
        match message.get("role").str() {
            // Before there were parts, a message had its calls beside its text.
            "assistant" if !parts.is_list() && invocations.is_list() => {
                for one in invocations.items() {
                    let call = tool(one, one.get("toolName").str(), log);
                    log.restate(call);
                }
                log.text(message.get("content").str());
            }
            _ if !parts.is_list() => return ModelMessages.record(message, log),
            "user" => log.prompt(&content::text(parts)),
            "assistant" => self.assistant(message, log),
            "system" => {}
            _ => return unknown(message),
        }
        Ok(())
    }
}

impl UiMessages {
    fn assistant(&mut self, message: &Json<'_>, log: &mut FileLog) {
        let mut ids = foldhash::HashSet::default();
        for (index, part) in message.get("parts").items().iter().enumerate() {
            let id = message
                .get("id")
                .name()
                .filter(|_| part.get("toolCallId").is_some());
            if id.is_some_and(|id| !self.parts.is_new((id, index, part.to_text()))) {
                log.omissions.recognise();
                continue;
            }
            let Some(call) = call_in(part, log) else {
                continue;
            };
            let is_first_of_its_id = ids.insert(call.id.clone());
            // A later message may repeat a call in a newer state, even after another prompt.
            let earlier = log.find_open(call.id.as_deref().unwrap_or_default());
            let earlier = earlier.and_then(|earlier| log.get(earlier));
            match earlier.filter(|held| held.call.tool == call.tool) {
                Some(held) if held.call.input == Input::None || call.input == Input::None => {
                    log.update(held.handle, call)
                }
                None if !is_first_of_its_id => _ = log.call(call),
                _ => _ = log.restate(call),
            }
            if part.get("approval").get("approved").is_true() {
                log.allow(part.get("toolCallId").str());
            }
        }
        log.set_model(message.get("metadata").get("model"));
    }
}

/// Adds a part to the turn, unless it is a call.
fn call_in(part: &Json<'_>, log: &mut FileLog) -> Option<Call<'static>> {
    let (kind, invocation) = (part.get("type").str(), part.get("toolInvocation"));
    match (kind, kind.strip_prefix("tool-")) {
        ("steering-message", _) => log.interjection(&content::text(part.get("parts"))),
        ("text", _) => _ = log.text(part.get("text").str()),
        ("reasoning", _) => _ = log.thinking(part.any(&["text", "reasoning"]).str(), None),
        ("tool-invocation", _) if invocation.is_some() => {
            return Some(tool(invocation, invocation.get("toolName").str(), log));
        }
        ("dynamic-tool", _) => return Some(tool(part, part.get("toolName").str(), log)),
        (_, Some(name)) => return Some(tool(part, name, log)),
        _ if kind.starts_with("data-") => {}
        _ => _ = log.omissions.pass_over(part),
    }
    None
}

fn tool(part: &Json<'_>, name: &str, log: &mut FileLog) -> Call<'static> {
    let mut call = super::call(part, name);
    let approval = part.get("approval");
    let (status, result) = match part.get("state").str() {
        "output-available" if part.get("preliminary").is_true() => {
            (Status::Running, part.get("output"))
        }
        "output-available" | "result" => (Status::Succeeded, part.any(&["output", "result"])),
        "output-error" => (Status::Failed, part.get("errorText")),
        "output-denied" => (Status::Cancelled, approval.get("reason")),

        "approval-responded" if !approval.get("approved").is_true() => {
            (Status::Cancelled, approval.get("reason"))
        }
        "approval-requested" | "approval-responded" => return call.with_status(Status::Waiting),
        // Half a path would name the wrong file.
        "input-streaming" => {
            return Call {
                input: Input::None,
                ..call
            };
        }
        "input-available" | "partial-call" | "call" => return call,
        state => return call.with_status(log.omissions.unknown_status(state)),
    };
    content::set_status_or_refusal(&mut call, status);
    super::set_result(&mut call, result);
    call
}
