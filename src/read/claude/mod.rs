//! Claude Code: the project log, and `--output-format stream-json`.

mod details;
mod user;

use std::collections::VecDeque;

pub(super) use self::details::recorded_change;
use self::user::{prompt, task_ended, user};
use super::dialect::{Dialect, Fit, Signature};
use super::outbox::{BlockRef, Outbox};
use super::problem::{Taken, unknown};
use super::replays::Replays;
use super::seen::{Seen, hash};

use super::{anthropic, content};
use crate::json::Json;
use crate::model::time::milliseconds;
use crate::{Level, Map, Outcome, Status, Topic};

const BOOKKEEPING: &[&str] = &[
    "active_goal",
    "agent-color",
    "agent-name",
    "agent-setting",
    "ai-title",
    "attachment",
    "attribution-snapshot",
    "auth_status",
    "bridge-session",
    "content-replacement",
    "control_cancel_request",
    "conversation_reset",
    "custom-title",
    "ended-by-model",
    "file-history-delta",
    "file-history-snapshot",
    "keep_alive",
    "last-prompt",
    "memory-mode",
    "mode",
    "permission-mode",
    "pr-link",
    "progress",
    "prompt_suggestion",
    "queue-operation",
    "rate_limit_event",
    "relocated",
    "stream_event",
    "summary",
    "tag",
    "tool_progress",
    "tool_use_summary",
    "worktree-state",
];

fn is_bookkeeping(kind: &str) -> bool {
    BOOKKEEPING.contains(&kind)
}

#[derive(Default)]
pub(super) struct Claude {
    /// A sub-agent's own file is all sidechain, so its lines count until a main one comes.
    has_main_chain: bool,
    lines: Seen,
    replays: Replays,
    /// For each sidechain's last line and each agent's id, the call that started it.
    chains: Map<String, String>,
    /// The hashes of the latest replies' uuids, since a retry can withdraw them.
    replies: VecDeque<(u64, Vec<BlockRef>)>,
}

impl Signature for Claude {
    const AGENT: Option<&'static str> = Some("Claude");

    fn fit(record: &Json<'_>) -> Fit {
        let has = |key| record.get(key).is_some();
        Fit::sure_if(match record.get("type").str() {
            "user" | "assistant" => record.get("message").is_object(),
            "system" | "result" | "stream_event" => {
                has("session_id") && !has("status") || has("sessionId") && has("subtype")
            }
            kind => {
                is_bookkeeping(kind) && (has("sessionId") || has("leafUuid") || has("messageId"))
            }
        })
    }
}

impl Dialect for Claude {
    fn record(&mut self, record: &Json<'_>, out: &mut Outbox) -> Taken {
        let kind = record.get("type").str();
        let is_conversation = matches!(kind, "user" | "assistant")
            && record.get("message").is_object()
            && !record.get("message").has("parts");
        if !is_conversation
            && !matches!(
                kind,
                "system" | "result" | "control_request" | "control_response"
            )
            && !is_bookkeeping(kind)
        {
            return unknown(record);
        }
        let is_sidechain =
            record.get("isSidechain").is_true() || record.get("parent_tool_use_id").is_some();
        self.has_main_chain |= is_conversation && !is_sidechain;
        match (is_sidechain, self.has_main_chain) {
            (true, true) => {
                let parent = self.parent(record, out);
                self.sub_agent_line(parent, record, out);
            }
            (true, false) => self.line(kind, record, out),
            (false, _) if record.get("data").get("type").str() == "agent_progress" => {
                let parent = record.get("parentToolUseID").name().map(str::to_owned);
                self.sub_agent_line(parent, record.get("data").get("message"), out);
            }
            (false, _) => self.main_line(kind, record, out),
        }
        Ok(())
    }
}

impl Claude {
    fn main_line(&mut self, kind: &str, record: &Json<'_>, out: &mut Outbox) {
        const REMEMBERED: usize = 256;
        for uuid in record
            .any(&["supersedes", "retracted_message_uuids"])
            .items()
        {
            let replaced = self
                .replies
                .iter_mut()
                .find(|(own, _)| *own == hash(uuid.str()));
            for block in replaced
                .map(|(_, blocks)| std::mem::take(blocks))
                .unwrap_or_default()
            {
                out.retract(block);
            }
        }
        let before = out.block_count();
        self.line(kind, record, out);
        if kind == "assistant" {
            self.replies.truncate(REMEMBERED);
            self.replies
                .push_front((hash(record.get("uuid").str()), out.blocks_from(before)));
        }
    }

    /// The id of the call that started a line's sub-agent.
    fn parent(&mut self, record: &Json<'_>, out: &mut Outbox) -> Option<String> {
        if let Some(id) = record.get("parent_tool_use_id").name() {
            return Some(id.to_owned());
        }
        let by_chain = self.chains.swap_remove(record.get("parentUuid").str());
        let by_agent = || self.chains.get(record.get("agentId").str()).cloned();
        let parent = by_chain
            .or_else(by_agent)
            .or_else(|| prompting_call(record, out))?;
        for key in ["uuid", "agentId"]
            .into_iter()
            .filter_map(|key| record.get(key).name())
        {
            self.chains.insert(key.to_owned(), parent.clone());
        }
        Some(parent)
    }
}

/// The unanswered call whose `prompt` a sidechain starts with, or else the last that has one.
fn prompting_call(record: &Json<'_>, out: &mut Outbox) -> Option<String> {
    const NEARBY: usize = 64;
    let text = content::text(record.get("message").get("content"));
    let mut last = None;
    for call in out.open_calls().take(NEARBY).map(|entry| &entry.call) {
        match content::arguments(call).get("prompt").as_str() {
            Some(prompt) if prompt == text => return call.id.as_deref().map(str::to_owned),
            Some(_) => last = last.or(call.id.as_deref()),
            None => {}
        }
    }
    last.map(str::to_owned)
}

impl Claude {
    fn sub_agent_line(&mut self, parent: Option<String>, record: &Json<'_>, out: &mut Outbox) {
        if parent.is_some() {
            out.under = parent;
            self.line(record.get("type").str(), record, out);
            out.under = None;
        }
    }

    fn line(&mut self, kind: &str, record: &Json<'_>, out: &mut Outbox) {
        let attachment = record.get("attachment");
        let is_queued_prompt = attachment.get("type").str() == "queued_command"
            && !attachment.get("isMeta").is_true()
            && matches!(
                attachment.get("commandMode").str(),
                "prompt" | "task-notification"
            );
        if (is_bookkeeping(kind) && !is_queued_prompt)
            || record
                .get("uuid")
                .as_str()
                .is_some_and(|uuid| !self.lines.is_new(uuid))
        {
            return;
        }
        out.set_time(record.get("timestamp"));
        out.set_cwd(record.get("cwd").str());
        match (kind, record.get("subtype").str()) {
            ("user", _) => user(record, &mut self.replays, out),
            ("assistant", _) => assistant(record, &mut self.replays, out),
            ("attachment", _) => prompt(&content::text(attachment.get("prompt")), out),
            ("system", "turn_duration") => {
                out.end(Outcome::Done, None, milliseconds(record.get("durationMs")))
            }
            ("system", _) => system(record, out),
            ("control_request", _) => out.ask(record.get("request").get("tool_use_id").str()),
            ("control_response", _) => {
                let answer = record.get("response").get("response");
                match answer.get("behavior").str() {
                    "deny" => out.deny(answer.get("toolUseID").str(), answer.get("message").str()),
                    _ => out.allow(answer.get("toolUseID").str()),
                }
            }
            ("result", _) => result(record, out),
            _ => {}
        }
    }
}

fn system(record: &Json<'_>, out: &mut Outbox) {
    match record.get("subtype").str() {
        "compact_boundary" => out.compaction(),
        "permission_denied" => {
            out.deny(record.get("tool_use_id").str(), record.get("message").str())
        }
        "informational" if record.get("level").str() == "warning" => {
            out.notice(Level::Warning, None, record.get("content").str())
        }
        "model_refusal_fallback" => out.notice(
            Level::Warning,
            Some(Topic::Retry),
            record.get("content").str(),
        ),
        "model_refusal_no_fallback" => out.notice(Level::Error, None, record.get("content").str()),
        "api_error" | "api_retry" => {
            let attempt = record
                .any(&["retryAttempt", "attempt"])
                .name()
                .zip(record.any(&["maxRetries", "max_retries"]).name());
            let attempt = attempt.map(|(attempt, most)| format!("{attempt}/{most}"));
            out.notice(
                Level::Warning,
                Some(Topic::Retry),
                &attempt.unwrap_or_default(),
            );
        }
        "task_notification" => {
            let field = |key| record.get(key).str();
            // A task in the foreground ends with its call's own result.
            let call = out
                .find_open(field("tool_use_id"))
                .and_then(|call| out.entry(call));
            if call.is_none_or(|entry| entry.call.background) {
                task_ended(
                    field("tool_use_id"),
                    field("task_id"),
                    field("status"),
                    field("summary"),
                    out,
                );
            }
        }
        _ => {}
    }
}

fn result(record: &Json<'_>, out: &mut Outbox) {
    for denial in record.get("permission_denials").items() {
        if let Some(call) = out.find(denial.get("tool_use_id").str()) {
            out.update(call, content::ended(Status::Cancelled));
        }
    }
    let duration = milliseconds(record.get("duration_ms"));
    if record.get("terminal_reason").str().starts_with("aborted") {
        out.end(Outcome::Interrupted, None, duration);
    } else if record.get("is_error").is_true() || record.get("subtype").str().starts_with("error") {
        let errors = content::text(record.get("errors")).into_owned();
        let errors = Some(errors)
            .filter(|errors| !errors.is_empty())
            .map(Into::into);
        let error = errors
            .or(record.get("result").owned())
            .or(record.get("subtype").owned());
        out.end(Outcome::Failed, error, duration);
    } else {
        out.end(Outcome::Done, None, duration);
    }
}

fn assistant(record: &Json<'_>, replays: &mut Replays, out: &mut Outbox) {
    let message = record.get("message");
    if record.get("isApiErrorMessage").is_true()
        || record.get("error").name().is_some() && message.get("model").str() == "<synthetic>"
    {
        return out.fail(&Json::Str(content::text(message.get("content"))));
    }
    for block in message.get("content").each() {
        if anthropic::is_call(block) {
            // A resumed session repeats lines under new uuids.
            if let Some(call) = replays.new_call(anthropic::call(block), message.get("id").str()) {
                out.call(call);
            }
        } else {
            anthropic::assistant_block(block, out);
        }
    }
    if message.get("model").str() != "<synthetic>" {
        out.set_model(message.get("model"));
    }
}
