//! Claude Code: the project log, and `--output-format stream-json`.

mod details;
mod user;

use std::collections::VecDeque;

pub(super) use self::details::recorded_change;
use self::user::{prompt, task_ended, user};
use super::builder::{Builder, hash};
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use super::revision::Extent;
use super::{anthropic, content};
use crate::json::Json;
use crate::model::time::milliseconds;
use crate::{Block, Level, Map, Outcome, Status, Topic};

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
    has_main_chain: bool,
    /// A sub-agent's own file is all sidechain, so its lines count until a main one comes. These turns came before.
    turns_before_sidechain: Option<usize>,
    /// For each sidechain's last line and each agent's id, the call that started it.
    chains: Map<String, String>,
    /// The hashes of the latest replies' uuids, since a retry can withdraw them.
    replies: VecDeque<(u64, Extent)>,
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
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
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
        if is_conversation && !is_sidechain && !self.has_main_chain {
            if let Some(before) = self.turns_before_sidechain {
                out.withdraw(out.turn_count().saturating_sub(before));
            }
            (self.has_main_chain, out.hold) = (true, 0);
        }
        match (is_sidechain, self.has_main_chain) {
            (true, true) => {
                let parent = self.parent(record, out);
                sub_agent_line(parent, record, out);
            }
            (true, false) => {
                if self.turns_before_sidechain.is_none() {
                    out.close();
                    (self.turns_before_sidechain, out.hold) = (Some(out.turn_count()), usize::MAX);
                }
                line(kind, record, out);
            }
            (false, _) if record.get("data").get("type").str() == "agent_progress" => {
                let parent = record.get("parentToolUseID").name().map(str::to_owned);
                sub_agent_line(parent, record.get("data").get("message"), out);
            }
            (false, _) => self.main_line(kind, record, out),
        }
        Ok(())
    }
}

impl Claude {
    fn main_line(&mut self, kind: &str, record: &Json<'_>, out: &mut Builder) {
        const REMEMBERED: usize = 256;
        for uuid in record
            .any(&["supersedes", "retracted_message_uuids"])
            .items()
        {
            if let Some((_, extent)) = self
                .replies
                .iter()
                .find(|(own, _)| *own == hash(uuid.str()))
            {
                // Blank text keeps the places of the blocks after it.
                out.splice(extent, vec![Block::text(""); extent.blocks.len()]);
            }
        }
        let before = out.next_place();
        line(kind, record, out);
        let after = out.next_place();
        if kind == "assistant" && before.turn == after.turn {
            let extent = Extent {
                blocks: before.blocks.start..after.blocks.end,
                ..after
            };
            self.replies.truncate(REMEMBERED);
            self.replies
                .push_front((hash(record.get("uuid").str()), extent));
        }
    }

    /// The id of the call that started a line's sub-agent.
    fn parent(&mut self, record: &Json<'_>, out: &mut Builder) -> Option<String> {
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
fn prompting_call(record: &Json<'_>, out: &mut Builder) -> Option<String> {
    const NEARBY: usize = 64;
    let text = content::text(record.get("message").get("content"));
    let calls = out
        .current()?
        .blocks
        .iter()
        .rev()
        .take(NEARBY)
        .filter_map(Block::as_call);
    let mut last = None;
    for call in calls.filter(|call| call.output.is_none()) {
        match content::arguments(call).get("prompt").as_str() {
            Some(prompt) if prompt == text => return call.id.as_deref().map(str::to_owned),
            Some(_) => last = last.or(call.id.as_deref()),
            None => {}
        }
    }
    last.map(str::to_owned)
}

fn sub_agent_line(parent: Option<String>, record: &Json<'_>, out: &mut Builder) {
    if parent.is_some() {
        out.under = parent;
        line(record.get("type").str(), record, out);
        out.under = None;
    }
}

fn line(kind: &str, record: &Json<'_>, out: &mut Builder) {
    let attachment = record.get("attachment");
    let is_queued_prompt = attachment.get("type").str() == "queued_command"
        && matches!(
            attachment.get("commandMode").str(),
            "prompt" | "task-notification"
        );
    if (is_bookkeeping(kind) && !is_queued_prompt)
        || record
            .get("uuid")
            .as_str()
            .is_some_and(|uuid| !out.is_new(uuid))
    {
        return;
    }
    out.set_time(record.get("timestamp"));
    out.set_cwd(record.get("cwd"));
    match (kind, record.get("subtype").str()) {
        ("user", _) => user(record, out),
        ("assistant", _) => assistant(record, out),
        ("attachment", _) => prompt(&content::text(attachment.get("prompt")), out),
        ("system", "turn_duration") => {
            out.end(Outcome::Done, None, milliseconds(record.get("durationMs")))
        }
        ("system", _) => system(record, out),
        ("control_request", _) => {
            out.set_unfinished(record.get("request").get("tool_use_id"), Status::Waiting)
        }
        ("control_response", _) => out.set_unfinished(
            record.get("response").get("response").get("toolUseID"),
            Status::Running,
        ),
        ("result", _) => result(record, out),
        _ => {}
    }
}

fn system(record: &Json<'_>, out: &mut Builder) {
    match record.get("subtype").str() {
        "compact_boundary" => out.compaction(),
        "permission_denied" => out.deny(record.get("tool_use_id"), record.get("message").str()),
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
        // A task in the foreground ends with its call's own result.
        "task_notification"
            if out
                .find(record.get("tool_use_id").str())
                .is_none_or(|call| call.output.is_some()) =>
        {
            task_ended(record.get("status").str(), record.get("summary").str(), out);
        }
        _ => {}
    }
}

fn result(record: &Json<'_>, out: &mut Builder) {
    for denial in record.get("permission_denials").items() {
        if let Some(call) = out.find(denial.get("tool_use_id").str()) {
            call.status = Status::Cancelled;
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

fn assistant(record: &Json<'_>, out: &mut Builder) {
    let message = record.get("message");
    if record.get("isApiErrorMessage").is_true()
        || record.get("error").name().is_some() && message.get("model").str() == "<synthetic>"
    {
        return out.fail(&Json::Str(content::text(message.get("content"))));
    }
    for block in message.get("content").each() {
        if anthropic::is_call(block) {
            // A resumed session repeats lines under new uuids.
            out.call_unless_repeated(anthropic::call(block), message.get("id").str());
        } else {
            anthropic::assistant_block(block, out);
        }
    }
    if message.get("model").str() != "<synthetic>" {
        out.set_model(message.get("model"));
    }
}
