//! Claude Code: the project log, and `--output-format stream-json`.

mod details;
mod user;

use std::collections::VecDeque;
use std::ops::Range;

pub(super) use self::details::recorded_change;
pub(super) use self::user::task_notice;
use self::user::{prompt, task_ended, task_notified, user};
use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use super::{anthropic, content};
use crate::json::Json;
use crate::model::time::milliseconds;
use crate::seen::{Seen, hash};
use crate::{Call, Cancellation, Level, Map, Outcome};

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

#[derive(Default)]
pub(super) struct Claude {
    /// A sub-agent's own file is all sidechain, so its lines count until a main one comes.
    has_main_chain: bool,
    /// For each sidechain's last line and each agent's id, the call that started it.
    chains: Map<String, String>,
    /// What the user has typed during a turn, until the agent takes it. Some versions record it nowhere else.
    queue: VecDeque<String>,
    taken_from_queue: Seen,
    /// The hashes of the latest replies' uuids, with the log's marks around each, since a retry can withdraw them.
    replies: VecDeque<(u64, Range<u64>)>,
}

impl Dialect for Claude {
    fn fit(record: &Json<'_>) -> Fit {
        let has = |key| record.get(key).is_some();
        Fit::sure_if(match record.get("type").str() {
            "user" | "assistant" => record.get("message").is_object(),
            "system" | "result" | "stream_event" => {
                has("session_id") && !has("status") || has("sessionId") && has("subtype")
            }
            kind => {
                BOOKKEEPING.contains(&kind)
                    && (has("sessionId") || has("leafUuid") || has("messageId"))
            }
        })
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        let kind = record.get("type").str();
        let is_conversation = matches!(kind, "user" | "assistant")
            && record.get("message").is_object()
            && !record.get("message").has("parts");
        if !is_conversation
            && !matches!(
                kind,
                "system" | "result" | "control_request" | "control_response"
            )
            && !BOOKKEEPING.contains(&kind)
        {
            return unknown(record);
        }
        let is_sidechain =
            record.get("isSidechain").is_true() || record.get("parent_tool_use_id").is_some();
        self.has_main_chain |= is_conversation && !is_sidechain;
        match (is_sidechain, self.has_main_chain) {
            (true, true) => {
                let parent = self.parent(record, log);
                sub_agent_line(parent, record, log);
            }
            (true, false) => line(kind, record, log),
            (false, _) if record.get("data").get("type").str() == "agent_progress" => {
                let parent = record.get("parentToolUseID").name().map(str::to_owned);
                // These may be written after their turn, and the sub-agent's own file has them too.
                let has_file = log
                    .call_of_agent(record.get("data").get("agentId").str())
                    .is_some();
                let parent = parent.filter(|id| !has_file || log.find(id).is_some());
                sub_agent_line(parent, record.get("data").get("message"), log);
            }
            (false, _) if kind == "queue-operation" => self.queue_operation(record, log),
            (false, _) => self.main_line(kind, record, log),
        }
        Ok(())
    }
}

impl Claude {
    fn queue_operation(&mut self, record: &Json<'_>, log: &mut FileLog) {
        let text = content::text(record.get("content"));
        task_notified(&text, log);
        log.set_time(record.get("timestamp"));
        // Tasks' reports and commands pass through it too, and are recorded again when they are taken.
        let is_command = text.split(' ').next().and_then(|word| word.rfind('/')) == Some(0);
        let is_typed = !is_command && !content::starts_with_any(&text, &["<", "{\"task_id"]);
        match record.get("operation").str() {
            "enqueue" if is_typed && !text.is_empty() => self.queue.push_back(text.into_owned()),
            "remove" if is_typed && !self.queue.is_empty() => {
                let named = self.queue.iter().position(|own| *own == text);
                let taken = self.queue.remove(named.unwrap_or(0)).unwrap_or_default();
                log.interjection(&taken);
                self.taken_from_queue.insert(taken);
            }
            "popAll" => self.queue.clear(),
            _ => {}
        }
    }

    fn main_line(&mut self, kind: &str, record: &Json<'_>, log: &mut FileLog) {
        const REMEMBERED: usize = 256;
        let withdrawn = record.any(&["supersedes", "retracted_message_uuids"]);
        for uuid in withdrawn.items().iter().map(|uuid| hash(uuid.str())) {
            if let Some((_, marks)) = self.replies.iter().find(|(own, _)| *own == uuid) {
                log.retract(marks.clone());
            }
        }
        let attached = content::text(record.at(&["attachment", "prompt"]));
        if self.taken_from_queue.contains(&attached) {
            log.enter_line(record.get("uuid"), None);
            return;
        }
        let before = log.mark();
        line(kind, record, log);
        if kind == "assistant" {
            self.replies.truncate(REMEMBERED);
            self.replies
                .push_front((hash(record.get("uuid").str()), before..log.mark()));
        } else if !self.queue.is_empty() {
            let said = attached + content::text(record.get("message").get("content"));
            let is_said = |own: &str| said.lines().any(|line| own.lines().next() == Some(line));
            self.queue.retain(|own| !is_said(own));
        }
    }

    /// The id of the call that started a line's sub-agent.
    fn parent(&mut self, record: &Json<'_>, log: &mut FileLog) -> Option<String> {
        if let Some(id) = record.get("parent_tool_use_id").name() {
            return Some(id.to_owned());
        }
        let by_chain = self.chains.swap_remove(record.get("parentUuid").str());
        let by_agent = || self.chains.get(record.get("agentId").str()).cloned();
        let parent = by_chain
            .or_else(by_agent)
            .or_else(|| prompting_call(record, log))?;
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
fn prompting_call(record: &Json<'_>, log: &mut FileLog) -> Option<String> {
    const NEARBY: usize = 64;
    let text = content::text(record.get("message").get("content"));
    let mut last = None;
    for call in log.open_calls().take(NEARBY).map(|held| held.call) {
        match content::arguments(call).get("prompt").as_str() {
            Some(prompt) if prompt == text => return call.id.as_deref().map(str::to_owned),
            Some(_) => last = last.or(call.id.as_deref()),
            None => {}
        }
    }
    last.map(str::to_owned)
}

fn sub_agent_line(parent: Option<String>, record: &Json<'_>, log: &mut FileLog) {
    if parent.is_some() {
        log.set_parent(parent);
        line(record.get("type").str(), record, log);
        log.under = None;
    }
}

fn line(kind: &str, record: &Json<'_>, log: &mut FileLog) {
    let attachment = record.get("attachment");
    let is_queued_prompt = attachment.get("type").str() == "queued_command"
        && !attachment.get("isMeta").is_true()
        && matches!(
            attachment.get("commandMode").str(),
            "prompt" | "task-notification"
        );
    let mut results = anthropic::results(record.get("message").get("content"));
    let is_work = kind == "assistant" || results.next().is_some();
    // The first prompt has no parent, and so follows the start of its session.
    let start = record.get(if kind == "user" && record.has("parentUuid") {
        "sessionId"
    } else {
        ""
    });
    let parent = Some(record.get("parentUuid").or(start).str()).filter(|_| !is_work);
    log.enter_line(start, Some(""));
    if !log.enter_line(record.get("uuid"), parent)
        || BOOKKEEPING.contains(&kind) && !is_queued_prompt
    {
        return;
    }
    // Where replies have no parent either, a prompt without one says nothing.
    if is_work && !record.get("parentUuid").is_some() && record.has("sessionId") {
        log.name_point(record.get("sessionId").str());
    }
    log.set_time(record.get("timestamp"));
    log.set_cwd(record.get("cwd").str());
    match (kind, record.get("subtype").str()) {
        ("user", _) => user(record, log),
        ("assistant", _) => assistant(record, log),
        ("attachment", _) => prompt(&content::text(attachment.get("prompt")), log),
        ("system", "turn_duration") => {
            log.end(Outcome::Done, None, milliseconds(record.get("durationMs")))
        }
        ("system", _) => system(record, log),
        ("control_request", _) => log.ask(record.get("request").get("tool_use_id").str()),
        ("control_response", _) => {
            let answer = record.get("response").get("response");
            let is_allowed = answer.get("behavior").str() != "deny";
            log.decide(answer.get("toolUseID"), is_allowed, answer.get("message"));
        }
        ("result", _) => result(record, log),
        _ => {}
    }
}

fn system(record: &Json<'_>, log: &mut FileLog) {
    match record.get("subtype").str() {
        "compact_boundary" => log.compaction(""),
        "status" => log.warn(record.get("compact_error").str()),
        "task_started" if record.get("task_type").str() == "mcp_task" => {
            log.resume(record.get("tool_use_id").str())
        }
        "permission_denied" => log.decide(record.get("tool_use_id"), false, record.get("message")),
        "informational" if record.get("level").str() == "warning" => {
            log.warn(record.get("content").str())
        }
        "model_refusal_fallback" => log.retry(record.get("content").str()),
        "model_refusal_no_fallback" => log.notice(Level::Error, None, record.get("content").str()),
        "api_error" | "api_retry" => {
            let attempt = record
                .any(&["retryAttempt", "attempt"])
                .name()
                .zip(record.any(&["maxRetries", "max_retries"]).name());
            let attempt = attempt.map(|(attempt, most)| format!("{attempt}/{most}"));
            log.retry(&attempt.unwrap_or_default());
        }
        "task_notification" => {
            let [id, task, status, summary] =
                ["tool_use_id", "task_id", "status", "summary"].map(|key| record.get(key).str());
            // A task in the foreground ends with its call's own result.
            let call = log.find_open(id).and_then(|call| log.get(call));
            if call.is_none_or(|held| held.call.background) {
                let level = task_ended(
                    id,
                    task,
                    status,
                    content::number_after(summary, "exit code"),
                    log,
                );
                log.notice(level, None, summary);
            }
        }
        _ => {}
    }
}

fn result(record: &Json<'_>, log: &mut FileLog) {
    for denial in record.get("permission_denials").items() {
        if let Some(call) = log.find(denial.get("tool_use_id").str()) {
            log.update(call, Call::default().cancelled(Cancellation::Refused));
        }
    }
    let duration = milliseconds(record.get("duration_ms"));
    if record.get("terminal_reason").str().starts_with("aborted") {
        log.end(Outcome::Interrupted, None, duration);
    } else if record.get("is_error").is_true() || record.get("subtype").str().starts_with("error") {
        let errors = Json::Str(content::text(record.get("errors")));
        let error = [&errors, record.get("result"), record.get("subtype")]
            .into_iter()
            .find_map(Json::owned);
        log.end(Outcome::Failed, error, duration);
    } else {
        log.end(Outcome::Done, None, duration);
    }
}

fn assistant(record: &Json<'_>, log: &mut FileLog) {
    let message = record.get("message");
    if record.get("isApiErrorMessage").is_true()
        || record.get("error").name().is_some() && message.get("model").str() == "<synthetic>"
    {
        return log.fail(&Json::Str(content::text(message.get("content"))));
    }
    if message.get("model").str() == "<synthetic>"
        && content::text(message.get("content")) == "No response requested."
    {
        return;
    }
    for block in message.get("content").each() {
        if anthropic::is_call(block) {
            // A resumed session repeats lines under new uuids.
            log.call_once(anthropic::call(block), message.get("id").str());
        } else {
            anthropic::assistant_block(block, log);
        }
    }
    if message.get("model").str() != "<synthetic>" {
        log.set_model(message.get("model"));
    }
}
