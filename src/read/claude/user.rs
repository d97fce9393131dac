//! Claude Code's user lines: prompts, results, and text that it injects.

use std::borrow::Cow;

use super::details::add_details;
use crate::json::Json;
use crate::read::anthropic;
use crate::read::content::{self, starts_with_any, tagged};
use crate::read::outbox::Outbox;
use crate::read::replays::Replays;
use crate::{Level, Output, Status};

const INTERRUPTIONS: [&str; 2] = [
    "[Request interrupted",
    "[This turn ended before it finished",
];

/// User-role text that no user typed.
const INJECTED: [&str; 4] = [
    "<local-command-",
    "<bash-stdout>",
    "<bash-stderr>",
    "Caveat: The messages below",
];
const ASIDES: [&str; 3] = ["system-reminder", "ide_opened_file", "ide_selection"];

pub(super) fn user(record: &Json<'_>, replays: &mut Replays, out: &mut Outbox) {
    let content = record.get("message").get("content");
    let results: Vec<_> = content
        .items()
        .iter()
        .filter(|block| anthropic::is_result(block))
        .collect();
    for block in &results {
        if replays.is_repeated(block.get("tool_use_id").str(), block.get("content"), out) {
            continue;
        }
        let Some(call) = anthropic::result(block, out) else {
            continue;
        };
        if let Some(Output::Text(text)) = &mut call.output
            && let Cow::Owned(bare) = without_asides(text)
        {
            *text = bare.into();
        }
        if results.len() == 1 {
            let details = record.any(&["toolUseResult", "tool_use_result"]);
            add_details(call, details);
            if call.status == Status::Failed && record.get("toolDenialKind").name().is_some() {
                call.status = Status::Cancelled;
            }
            out.name_sub_agent(block.get("tool_use_id").str(), details.get("agentId").str());
        }
    }
    if content::texts(content).any(|text| starts_with_any(text, &INTERRUPTIONS)) {
        out.interrupt();
    } else if results.is_empty()
        && !["isMeta", "isCompactSummary", "isSynthetic"]
            .iter()
            .any(|flag| record.get(flag).is_true())
    {
        prompt(&content::text(content), out);
    }
}

pub(super) fn prompt(text: &str, out: &mut Outbox) {
    let bare = without_asides(text);
    if starts_with_any(&bare, &["<task-notification>"]) {
        let field = |tag| tagged(&bare, tag).unwrap_or_default();
        let words = [field("summary"), field("event")].join("\n");
        return task_ended(
            field("tool-use-id"),
            field("task-id"),
            field("status"),
            &words,
            out,
        );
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

/// A background task tells how it ended, or a monitor what it saw.
pub(super) fn task_ended(id: &str, task: &str, status: &str, summary: &str, out: &mut Outbox) {
    const STATUSES: [(&str, Status); 6] = [
        ("", Status::Running),
        ("running", Status::Running),
        ("completed", Status::Succeeded),
        ("failed", Status::Failed),
        ("stopped", Status::Cancelled),
        ("killed", Status::Cancelled),
    ];
    let status = out.omissions.status(status, &STATUSES);
    if let Some(call) = out.find_open(id).filter(|_| status.is_finished()) {
        let after_words = summary.rsplit_once("exit code ").map(|(_, rest)| rest);
        let mut ending = content::ended(status);
        ending.exit_code = after_words.and_then(|rest| {
            rest.split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse()
                .ok()
        });
        out.update(call, ending);
        // Its own file is whole only now.
        if out
            .entry(call)
            .is_some_and(|entry| content::arguments(&entry.call).has("prompt"))
        {
            out.name_sub_agent(id, task);
        }
    }
    let level = match status {
        Status::Failed => Level::Error,
        Status::Cancelled => Level::Warning,
        _ => Level::Info,
    };
    out.notice(level, None, summary);
}
