//! Claude Code's user lines: prompts, results, and text that it injects.

use super::details::add_details;
use crate::json::Json;
use crate::read::anthropic;
use crate::read::content::{self, starts_with_any, tagged};
use crate::read::log::FileLog;
use crate::{Cancellation, Level, Status};

const INTERRUPTIONS: [&str; 2] = [
    "[Request interrupted",
    "[This turn ended before it finished",
];

/// User-role text that no user typed.
const INJECTED: [&str; 5] = [
    "Stop hook feedback:",
    "<local-command-",
    "<bash-stdout>",
    "<bash-stderr>",
    "Caveat: The messages below",
];

pub(super) fn user(record: &Json<'_>, log: &mut FileLog) {
    let content = record.get("message").get("content");
    let results: Vec<_> = anthropic::results(content).collect();
    for block in &results {
        let id = block.get("tool_use_id").str();
        if log.is_replayed(id, block.get("content")) {
            continue;
        }
        // The details don't say which result they are about.
        let own = if results.len() == 1 {
            record
        } else {
            &Json::Null
        };
        let details = own.any(&["toolUseResult", "tool_use_result"]);
        anthropic::result(block, log, |call| {
            add_details(call, details);
            if call.status == Status::Failed && own.get("toolDenialKind").name().is_some() {
                call.cancel(Cancellation::Refused);
            }
        });
        log.name_sub_agent(id, details.get("agentId").str());
        log.add_agent(
            details.any(&["backgroundTaskId", "agentId"]),
            block.get("tool_use_id"),
        );
        // The result of a call that polls a task, or stops it.
        let is_stopped = details.get("message").str().starts_with("Successfully");
        let task = details.get("task").or(details);
        let status = if is_stopped {
            "stopped"
        } else {
            task.get("status").str()
        };
        if let Some(name) = task.any(&["task_id", "shell_id", "shellId"]).name() {
            task_ended("", name, status, content::exit_code(task), log);
        }
    }
    if content::texts(content).any(|text| starts_with_any(text, &INTERRUPTIONS)) {
        log.interrupt();
    } else if record.get("isCompactSummary").is_true() {
        log.compaction(&content::text(content));
    } else if !record.get("isMeta").is_true() && !record.get("isSynthetic").is_true() {
        match results.is_empty() {
            true => prompt(&content::text(content), log),
            false => remark(&content::text(content), log),
        }
    }
}

/// What the user says beside a result, as when approving its call.
fn remark(text: &str, log: &mut FileLog) {
    let typed = content::without_elements(text, &anthropic::ASIDES).trim();
    if !matches!(typed, "" | "Tool loaded.") && log.under.is_none() {
        log.interjection(typed);
    }
}

pub(super) fn prompt(text: &str, log: &mut FileLog) {
    let bare = content::without_elements(text, &anthropic::ASIDES);
    if task_notice(bare, log).is_some() {
        return;
    }
    if let Some(error) = content::inside(bare, "local-command-stderr") {
        return log.warn(error);
    }
    if bare.starts_with("<teammate-message") {
        let is_words = |line: &&str| !starts_with_any(line, &["<teammate-", "</teammate-"]);
        return log.prompt(&content::lines(bare.lines().filter(is_words)));
    }
    if starts_with_any(bare, &INJECTED) || (bare.trim().is_empty() && !text.is_empty()) {
        return;
    }
    let part = |tag| tagged(bare, tag).filter(|_| bare.trim_start().starts_with('<'));
    match (
        part("command-name").or(part("command-message")),
        part("bash-input"),
    ) {
        (Some(name), _) => log.prompt(&format!(
            "/{} {}",
            name.trim_start_matches('/'),
            part("command-args").unwrap_or_default()
        )),
        (None, Some(command)) => log.prompt(&format!("! {command}")),
        (None, None) => log.prompt(bare),
    }
}

/// Ends a task, and says so. `None` for a text that is no such notification.
pub(in crate::read) fn task_notice(text: &str, log: &mut FileLog) -> Option<()> {
    let level = task_notified(text, log)?;
    let words = ["summary", "event"].map(|tag| tagged(text, tag).unwrap_or_default());
    log.notice(level, None, &words.join("\n"));
    Some(())
}

/// `None` for a text that is no such notification.
pub(super) fn task_notified(text: &str, log: &mut FileLog) -> Option<Level> {
    let fields = text.trim_start().strip_prefix("<task-notification>")?;
    let [id, task, status, summary] = ["tool-use-id", "task-id", "status", "summary"]
        .map(|tag| tagged(fields, tag).unwrap_or_default());
    let exit_code = content::number_after(summary, "exit code");
    Some(task_ended(id, task, status, exit_code, log))
}

/// Ends a background task's call, and returns how much that matters. A monitor's event has no status.
pub(super) fn task_ended(
    id: &str,
    task: &str,
    status: &str,
    exit_code: Option<i64>,
    log: &mut FileLog,
) -> Level {
    let word = if status.is_empty() { "running" } else { status };
    let status = log.omissions.status(&Json::Str(word.into()));
    let mut ending = content::ended(status);
    ending.exit_code = exit_code;
    let id = log
        .call_of_agent(task)
        .filter(|_| !log.has_had(id))
        .unwrap_or(id.to_owned());
    log.update_open(&id, ending);
    match status {
        Status::Failed => Level::Error,
        Status::Cancelled => Level::Warning,
        _ => Level::Info,
    }
}
