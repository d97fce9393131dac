//! AG-UI: its events, bare or as server-sent events, and its messages.

use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use super::{chat, content};
use crate::json::Json;
use crate::live::Stream;
use crate::seen::Seen;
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
    /// The user's message, while its pieces come.
    prompt: Option<String>,
    messages: Seen,
}

impl Dialect for AgUi {
    fn fit(record: &Json<'_>) -> Fit {
        let role = record.get("role").str();
        let is_message = role == "reasoning"
            || !role.is_empty() && record.any(&["toolCalls", "toolCallId"]).is_some();
        Fit::marked_if(
            is_message && role != "toolResult"
                || content::starts_with_any(record.get("type").str(), &EVENTS),
        )
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        if !record.has("type") {
            return message(record, log);
        }
        log.set_time(record.get("timestamp"));
        log.set_parent(log.call_of_agent(record.get("subagentRunId").str()));
        self.event(record, log)
    }

    fn finish(&mut self, log: &mut FileLog) {
        self.end_prompt(log);
    }
}

impl AgUi {
    fn event(&mut self, event: &Json<'_>, log: &mut FileLog) -> Taken {
        let (kind, delta) = (event.get("type").str(), event.get("delta").str());
        if !matches!(kind, "TEXT_MESSAGE_CONTENT" | "TEXT_MESSAGE_CHUNK") {
            self.end_prompt(log);
        }
        match kind {
            "RUN_STARTED" => {
                self.calls.clear();
                for answer in event.get("input").get("resume").items() {
                    let payload = answer.get("payload");
                    let is_refused = answer.get("status").str() == "cancelled"
                        || matches!(payload.get("approved").or(payload), Json::Bool(false));
                    log.decide(
                        answer.get("interruptId"),
                        !is_refused,
                        payload.get("reason"),
                    );
                }
                self.history(event.get("input").get("messages").items(), log);
            }
            "RUN_FINISHED" => self.finish_run(event.get("outcome"), log),
            "RUN_ERROR" => log.fail(event.get("message")),
            "MESSAGES_SNAPSHOT" => self.history(event.get("messages").items(), log),
            "TEXT_MESSAGE_START" | "TEXT_MESSAGE_CONTENT" | "TEXT_MESSAGE_CHUNK" => {
                self.text(event, log)
            }
            "REASONING_MESSAGE_CONTENT"
            | "REASONING_MESSAGE_CHUNK"
            | "THINKING_TEXT_MESSAGE_CONTENT" => {
                self.messages.insert(event.get("messageId").str());
                log.piece(Stream::Thinking, "", delta);
            }
            "TOOL_CALL_START" | "TOOL_CALL_ARGS" | "TOOL_CALL_CHUNK" => {
                let (id, name) = (event.get("toolCallId"), event.get("toolCallName").name());
                id.name()
                    .unwrap_or(&self.call.clone())
                    .clone_into(&mut self.call);
                let goes_on = kind != "TOOL_CALL_START" && log.find_open(&self.call).is_some();
                if !goes_on && (name.is_some() || kind == "TOOL_CALL_START") {
                    log.call(content::call(id, name.unwrap_or_default(), &Json::Null));
                    self.calls.push(self.call.clone());
                }
                if let Some(call) = log.find(&self.call) {
                    log.append(call, Stream::Arguments, delta);
                }
            }
            "TOOL_CALL_RESULT" => result(event, log),
            "TOOL_CALL_END" => log.omissions.recognise(),
            "SUBAGENT_STARTED" => {
                log.add_agent(event.get("subagentRunId"), event.get("parentToolCallId"))
            }
            "SUBAGENT_ERROR" => {
                let call = log.call_of_agent(event.get("subagentRunId").str());
                log.overrule(
                    &call.unwrap_or_default(),
                    content::ended(Status::Failed),
                    event.get("message"),
                );
            }
            _ if matches!(kind, "RAW" | "CUSTOM") || content::starts_with_any(kind, &EVENTS) => {}
            _ => return unknown(event),
        }
        // An event's state and raw source often quote calls.
        log.omissions.recognise();
        Ok(())
    }

    fn text(&mut self, event: &Json<'_>, log: &mut FileLog) {
        if let Some(id) = event
            .get("messageId")
            .name()
            .filter(|&id| id != self.message)
        {
            self.end_prompt(log);
            id.clone_into(&mut self.message);
            event.get("role").str().clone_into(&mut self.role);
            if self.messages.is_new(id) && self.role == "user" {
                self.prompt = Some(String::new());
            }
        }
        let delta = event.get("delta").str();
        match (&mut self.prompt, &*self.role) {
            (Some(prompt), _) => prompt.push_str(delta),
            (_, "user" | "system" | "developer") => {}
            _ => log.piece(Stream::Text, &self.message, delta),
        }
    }

    fn end_prompt(&mut self, log: &mut FileLog) {
        if let Some(prompt) = self.prompt.take() {
            log.prompt(&prompt);
        }
    }

    fn finish_run(&mut self, outcome: &Json<'_>, log: &mut FileLog) {
        for interrupt in outcome.get("interrupts").items() {
            log.ask_by(interrupt.get("id"), interrupt.get("toolCallId").str());
        }
        match outcome.get("type").str() {
            "cancelled" => return log.interrupt(),
            // Its calls have not finished, and a later run may take them up.
            "interrupt" => return,
            _ => {}
        }
        // The page runs its own tools, and no event has their results.
        for id in self.calls.drain(..) {
            log.update_open(&id, content::ended(Status::Succeeded).unconfirmed());
        }
        if !log.has_approvals() {
            log.end(Outcome::Done, None, None);
        }
    }

    /// Takes what events have not told already.
    fn history(&mut self, messages: &[Json<'_>], log: &mut FileLog) {
        let has_begun = log.block_count() > 0;
        let last_prompt = messages
            .iter()
            .rposition(|one| one.get("role").str() == "user");
        let start = if has_begun {
            last_prompt.unwrap_or(0)
        } else {
            0
        };
        for one in &messages[start..] {
            let is_new = self.messages.is_new(one.get("id").str());
            let is_told = |call: &Json<'_>| log.has_had(call.get("id").str());
            match one.get("role").str() {
                "tool" => result(one, log),
                _ if !is_new || one.get("toolCalls").items().iter().any(is_told) => {}
                "user" if has_begun && log.current_prompt().is_none() => {
                    log.set_prompt(&content::text(one.get("content")))
                }
                // A snapshot may give a reply that has been streamed another id.
                "assistant" if has_begun && !one.has("toolCalls") => {}
                _ => _ = message(one, log),
            }
        }
    }
}

fn message(message: &Json<'_>, log: &mut FileLog) -> Taken {
    let run = message.get("subagentRunId");
    // A message doesn't name the call that started its sub-agent, so that is taken to be the first open one without any.
    if run.is_some() && log.call_of_agent(run.str()).is_none() {
        let call = log
            .open_calls()
            .filter(|held| held.call.children.is_empty())
            .last();
        let id = call
            .and_then(|held| held.call.id.clone())
            .unwrap_or_default();
        log.add_agent(run, &Json::Str(id));
    }
    log.set_parent(log.call_of_agent(run.str()));
    match message.get("role").str() {
        "tool" if message.has("toolCallId") => result(message, log),
        "reasoning" => _ = log.thinking(message.get("content").str(), None),
        "activity" => {}
        _ => return chat::message(message, log),
    }
    Ok(())
}

fn result(record: &Json<'_>, log: &mut FileLog) {
    log.answer(record.get("toolCallId"), |call| {
        content::set_result(call, record.get("content"));
        // The events, of which clients make their messages, have no place for an error.
        call.unconfirmed = true;
        if let Some(error) = record.get("error").name() {
            let texts = [&*content::text(record.get("content")), error].join("\n");
            content::set_failure(call, texts.trim_start_matches('\n'));
        }
    });
}
