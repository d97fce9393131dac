//! AG-UI: its events, bare or as server-sent events, and its messages.

use super::builder::Builder;
use super::dialect::{Dialect, Fit, Signature};
use super::pairing::is_unanswered;
use super::problem::{Taken, unknown};
use super::{chat, content};
use crate::json::Json;
use crate::live::Stream;
use crate::model::any_waiting;
use crate::{Outcome, Status};

const EVENTS: [&str; 10] = [
    "RUN_",
    "STEP_",
    "TEXT_MESSAGE_",
    "TOOL_CALL_",
    "STATE_",
    "MESSAGES_",
    "THINKING_",
    "REASONING_",
    "ACTIVITY_",
    "SUBAGENT_",
];

#[derive(Default)]
pub(super) struct AgUi {
    /// A chunk may leave out the id of the message or the call that it carries on.
    message: String,
    role: String,
    call: String,
    /// The calls of this run.
    calls: Vec<String>,
    /// Each sub-agent's run, and the call that started it.
    parents: crate::Map<String, String>,
}

impl Signature for AgUi {
    const SHARES_MESSAGES: bool = true;

    fn fit(record: &Json<'_>) -> Fit {
        let role = record.get("role").str();
        let is_message = role == "reasoning"
            || !role.is_empty() && record.any(&["toolCalls", "toolCallId"]).is_some();
        Fit::marked_if(
            is_message && role != "toolResult"
                || content::starts_with_any(record.get("type").str(), &EVENTS),
        )
    }
}

impl Dialect for AgUi {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        if !record.has("type") {
            return message(record, out);
        }
        out.set_time(record.get("timestamp"));
        out.under = self.parents.get(record.get("subagentRunId").str()).cloned();
        let taken = self.event(record, out);
        out.under = None;
        taken
    }
}

impl AgUi {
    fn event(&mut self, event: &Json<'_>, out: &mut Builder) -> Taken {
        let (kind, delta) = (event.get("type").str(), event.get("delta").str());
        match kind {
            "RUN_STARTED" => {
                self.calls.clear();
                history(event.get("input").get("messages").items(), out);
            }
            "RUN_FINISHED" => self.finish_run(event.get("outcome"), out),
            "RUN_ERROR" => out.fail(event.get("message")),
            "MESSAGES_SNAPSHOT" => history(event.get("messages").items(), out),
            "TEXT_MESSAGE_START" | "TEXT_MESSAGE_CONTENT" | "TEXT_MESSAGE_CHUNK" => {
                self.text(event, out)
            }
            "REASONING_MESSAGE_CONTENT"
            | "REASONING_MESSAGE_CHUNK"
            | "THINKING_TEXT_MESSAGE_CONTENT" => {
                out.is_new(("message", event.get("messageId").str()));
                out.piece(Stream::Thinking, "", delta);
            }
            "TOOL_CALL_START" | "TOOL_CALL_ARGS" | "TOOL_CALL_CHUNK" => {
                let (id, name) = (event.get("toolCallId"), event.get("toolCallName").name());
                id.name()
                    .unwrap_or(&self.call.clone())
                    .clone_into(&mut self.call);
                let goes_on = kind != "TOOL_CALL_START"
                    && out.find(&self.call).is_some_and(|call| is_unanswered(call));
                if !goes_on && (name.is_some() || kind == "TOOL_CALL_START") {
                    out.call(content::call(id, name.unwrap_or_default(), &Json::Null));
                    self.calls.push(self.call.clone());
                }
                out.add_arguments(&Json::Str(self.call.as_str().into()), delta);
            }
            "TOOL_CALL_RESULT" => result(event, out),
            "TOOL_CALL_END" => out.pairing.recognised += 1,
            "SUBAGENT_STARTED" => {
                let parent = event.get("parentToolCallId").name().map(str::to_owned);
                self.parents.extend(
                    event
                        .get("subagentRunId")
                        .name()
                        .map(str::to_owned)
                        .zip(parent),
                );
            }
            _ if matches!(kind, "RAW" | "CUSTOM") || content::starts_with_any(kind, &EVENTS) => {}
            _ => return unknown(event),
        }
        // An event's state and raw source often quote calls.
        out.pairing.recognised += 1;
        Ok(())
    }

    fn text(&mut self, event: &Json<'_>, out: &mut Builder) {
        if let Some(id) = event
            .get("messageId")
            .name()
            .filter(|&id| id != self.message)
        {
            (self.message, self.role) = (id.to_owned(), event.get("role").str().to_owned());
            if out.is_new(("message", id)) && self.role == "user" {
                out.prompt("");
            }
        }
        let delta = event.get("delta").str();
        match &*self.role {
            "user" => {
                let turn = out.begin();
                out.turn_mut(turn)
                    .prompt
                    .get_or_insert_default()
                    .to_mut()
                    .push_str(delta);
            }
            "system" | "developer" => {}
            _ => out.piece(Stream::Text, &self.message, delta),
        }
    }

    fn finish_run(&mut self, outcome: &Json<'_>, out: &mut Builder) {
        for interrupt in outcome.get("interrupts").items() {
            out.set_unfinished(interrupt.get("toolCallId"), Status::Waiting);
        }
        if outcome.get("type").str() == "cancelled" {
            return out.interrupt();
        }
        // The page runs its own tools, and no event has their results.
        for id in self.calls.drain(..) {
            if let Some(call) = out.find(&id).filter(|call| call.status == Status::Running) {
                call.status = Status::Succeeded;
            }
        }
        if !out.current().is_some_and(|turn| any_waiting(&turn.blocks)) {
            out.end(Outcome::Done, None, None);
        }
    }
}

/// Takes what events have not told already.
fn history(messages: &[Json<'_>], out: &mut Builder) {
    let has_begun = out.current().is_some_and(|turn| !turn.blocks.is_empty());
    let last_prompt = messages
        .iter()
        .rposition(|one| one.get("role").str() == "user");
    let start = if has_begun {
        last_prompt.unwrap_or(0)
    } else {
        0
    };
    for one in &messages[start..] {
        let is_new = out.is_new(("message", one.get("id").str()));
        let is_told = |call: &Json<'_>| out.has_seen(("call", call.get("id").name()));
        match one.get("role").str() {
            "tool" => result(one, out),
            _ if !is_new || one.get("toolCalls").items().iter().any(is_told) => {}
            "user" if has_begun && out.current().is_some_and(|turn| turn.prompt.is_none()) => {
                out.set_prompt(&content::text(one.get("content")))
            }
            // A snapshot may give a reply that has been streamed another id.
            "assistant" if has_begun && !one.has("toolCalls") => {}
            _ => _ = message(one, out),
        }
    }
}

fn message(message: &Json<'_>, out: &mut Builder) -> Taken {
    match message.get("role").str() {
        "assistant" if message.has("toolCalls") => {
            out.text(&content::text(message.get("content")));
            for call in message.get("toolCalls").items() {
                out.call(chat::call(call));
            }
        }
        "tool" if message.has("toolCallId") => result(message, out),
        "reasoning" => out.thinking(message.get("content").str(), None),
        "activity" => {}
        _ => return chat::message(message, out),
    }
    Ok(())
}

fn result(record: &Json<'_>, out: &mut Builder) {
    let Some(call) = out.answer(record.get("toolCallId")) else {
        return;
    };
    content::set_result(call, record.get("content"));
    if let Some(error) = record.get("error").name() {
        content::set_failure(call, error);
    }
}
