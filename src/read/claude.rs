//! Claude Code: the project log, and `--output-format stream-json`.

use std::borrow::Cow;
use std::fmt::Write;

use super::anthropic;
use super::builder::Builder;
use super::content::{self, starts_with_any, tagged};
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::model::time::milliseconds;
use crate::{Block, Call, Change, Input, Level, Map, Op, Outcome, Output, Status, Topic, Turn};

/// User-role text that no user typed.
const INJECTED: [&str; 4] = [
    "<local-command-",
    "<bash-stdout>",
    "<bash-stderr>",
    "Caveat: The messages below",
];
const ASIDES: [&str; 3] = ["system-reminder", "ide_opened_file", "ide_selection"];

fn is_bookkeeping(kind: &str) -> bool {
    const KINDS: [&str; 17] = [
        "summary",
        "file-history-snapshot",
        "queue-operation",
        "progress",
        "permission-mode",
        "mode",
        "last-prompt",
        "ai-title",
        "custom-title",
        "agent-name",
        "worktree-state",
        "attachment",
        "stream_event",
        "rate_limit_event",
        "tool_progress",
        "tool_use_summary",
        "pr-link",
    ];
    KINDS.contains(&kind)
}

#[derive(Default)]
pub(super) struct Claude {
    has_main_chain: bool,
    /// A sub-agent's own file is all sidechain, so these lines count until a main one comes.
    sidechain: Builder,
    /// For each sidechain's last line and each agent's id, the call that started it.
    chains: Map<String, String>,
}

impl Signature for Claude {
    const AGENT: Option<&'static str> = Some("Claude");

    fn fit(record: &Json<'_>) -> Fit {
        let has = |key| record.get(key).is_some();
        Fit::sure_if(match record.get("type").str() {
            "user" | "assistant" => record.get("message").is_object(),
            "system" | "result" | "stream_event" => has("session_id") && !has("status"),
            kind => {
                is_bookkeeping(kind) && (has("sessionId") || has("leafUuid") || has("messageId"))
            }
        })
    }
}

impl Dialect for Claude {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        let kind = record.get("type").str();
        let is_conversation =
            matches!(kind, "user" | "assistant") && record.get("message").is_object();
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
            *self = Self {
                has_main_chain: true,
                ..Self::default()
            };
        }
        match (is_sidechain, self.has_main_chain) {
            (true, true) => {
                let parent = self.parent(record, out);
                sub_agent_line(parent, record, out);
            }
            (true, false) => line(kind, record, &mut self.sidechain),
            (false, _) if record.get("data").get("type").str() == "agent_progress" => {
                let parent = record.get("parentToolUseID").name().map(str::to_owned);
                sub_agent_line(parent, record.get("data").get("message"), out);
            }
            (false, _) => line(kind, record, out),
        }
        Ok(())
    }

    fn withheld(&self) -> Vec<Turn<'static>> {
        self.sidechain.untaken()
    }
}

impl Claude {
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
        let Input::Text(arguments) = &call.input else {
            continue;
        };
        match Json::parse(arguments)
            .unwrap_or(Json::Null)
            .get("prompt")
            .as_str()
        {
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
        ("result", subtype) => {
            for denial in record.get("permission_denials").items() {
                if let Some(call) = out.find(denial.get("tool_use_id").str()) {
                    call.status = Status::Cancelled;
                }
            }
            let duration = milliseconds(record.get("duration_ms"));
            if record.get("is_error").is_true() || subtype.starts_with("error") {
                out.end(
                    Outcome::Failed,
                    record
                        .get("result")
                        .owned()
                        .or(record.get("subtype").owned()),
                    duration,
                );
            } else {
                out.end(Outcome::Done, None, duration);
            }
        }
        _ => {}
    }
}

fn system(record: &Json<'_>, out: &mut Builder) {
    match record.get("subtype").str() {
        "compact_boundary" => out.notice(Level::Info, Some(Topic::Compaction), ""),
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

fn task_ended(status: &str, summary: &str, out: &mut Builder) {
    let level = match status {
        "completed" | "" => Level::Info,
        "failed" => Level::Error,
        _ => Level::Warning,
    };
    out.notice(level, None, summary);
}

fn assistant(record: &Json<'_>, out: &mut Builder) {
    let message = record.get("message");
    if record.get("isApiErrorMessage").is_true() {
        return out.end(
            Outcome::Failed,
            Some(content::text(message.get("content")).into_owned().into()),
            None,
        );
    }
    for block in message.get("content").each() {
        // A resumed session repeats lines under new uuids.
        if block
            .get("id")
            .as_str()
            .is_none_or(|id| out.is_new(("tool", id)))
        {
            anthropic::assistant_block(block, out);
        }
    }
    if message.get("model").str() != "<synthetic>" {
        out.set_model(message.get("model"));
    }
}

fn user(record: &Json<'_>, out: &mut Builder) {
    let content = record.get("message").get("content");
    let results: Vec<_> = content
        .items()
        .iter()
        .filter(|block| anthropic::is_result(block))
        .collect();
    for block in &results {
        let Some(call) = anthropic::result(block, out) else {
            continue;
        };
        if let Some(Output::Text(text)) = &mut call.output
            && let Cow::Owned(bare) = without_asides(text)
        {
            *text = bare.into();
        }
        if results.len() == 1 {
            add_details(call, record.any(&["toolUseResult", "tool_use_result"]));
        }
    }
    if content::texts(content).any(|text| text.starts_with("[Request interrupted by user")) {
        out.end(Outcome::Interrupted, None, None);
    } else if results.is_empty()
        && !record.get("isMeta").is_true()
        && !record.get("isCompactSummary").is_true()
    {
        prompt(&content::text(content), out);
    }
}

fn prompt(text: &str, out: &mut Builder) {
    let bare = without_asides(text);
    if starts_with_any(&bare, &["<task-notification>"]) {
        let field = |tag| tagged(&bare, tag).unwrap_or_default();
        return task_ended(field("status"), field("summary"), out);
    }
    if starts_with_any(&bare, &INJECTED) || (bare.trim().is_empty() && !text.is_empty()) {
        return;
    }
    let part = |tag| tagged(&bare, tag).filter(|_| bare.trim_start().starts_with('<'));
    match (
        part("command-name").or(part("command-message")),
        part("bash-input"),
    ) {
        (Some(name), _) => out.prompt(&format!(
            "/{} {}",
            name.trim_start_matches('/'),
            part("command-args").unwrap_or_default()
        )),
        (None, Some(command)) => out.prompt(&format!("! {command}")),
        (None, None) => out.prompt(&bare),
    }
}

fn without_asides(text: &str) -> Cow<'_, str> {
    let mut bare = Cow::Borrowed(text);
    for tag in ASIDES
        .iter()
        .filter(|_| memchr::memchr(b'<', text.as_bytes()).is_some())
    {
        let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
        if bare.contains(&open) {
            let mut pieces = bare.split(&open);
            let mut kept = pieces.next().unwrap_or_default().to_owned();
            for piece in pieces {
                kept += piece.split_once(&close).map_or(piece, |(_, after)| after);
            }
            bare = kept.trim_end().to_owned().into();
        }
    }
    bare
}

fn add_details(call: &mut Call<'static>, details: &Json<'_>) {
    if call.tool == "Read" && details.get("type").str() == "image" {
        call.tool = "ViewImage".into();
    }
    if details.get("interrupted").is_true() {
        call.status = Status::Cancelled;
    }
    call.changes.extend(recorded_change(details));
}

/// The exact change in the details of an Edit, MultiEdit or Write.
pub(super) fn recorded_change(details: &Json<'_>) -> Option<Change<'static>> {
    let (path, hunks) = (
        details.get("filePath").as_str()?,
        details.get("structuredPatch"),
    );
    match details.get("type").str() {
        "create" => {
            return Some(content::whole_file(
                path,
                Op::Create,
                details.get("content").as_str()?,
            ));
        }
        "update" if hunks.is_list() => {}
        _ if hunks.items().is_empty() => return None,
        _ => {}
    }
    let mut diff = String::new();
    for hunk in hunks.items() {
        let start = |key| hunk.get(key).count().unwrap_or(1);
        let _ = writeln!(diff, "@@ -{} +{} @@", start("oldStart"), start("newStart"));
        hunk.get("lines")
            .items()
            .iter()
            .for_each(|line| diff.extend([line.str(), "\n"]));
    }
    Some(content::diffed(path, Op::Modify, Some(&diff)))
}
