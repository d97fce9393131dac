//! Claude Code's user lines: prompts, results, and text that it injects.

use std::borrow::Cow;

use super::details::add_details;
use crate::json::Json;
use crate::read::anthropic;
use crate::read::builder::Builder;
use crate::read::content::{self, starts_with_any, tagged};
use crate::{Level, Output};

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

pub(super) fn user(record: &Json<'_>, out: &mut Builder) {
    let content = record.get("message").get("content");
    let results: Vec<_> = content
        .items()
        .iter()
        .filter(|block| anthropic::is_result(block))
        .collect();
    for block in &results {
        if out.is_repeated_result(block.get("tool_use_id"), block.get("content")) {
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
            add_details(call, record.any(&["toolUseResult", "tool_use_result"]));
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

pub(super) fn prompt(text: &str, out: &mut Builder) {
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

pub(super) fn task_ended(status: &str, summary: &str, out: &mut Builder) {
    let level = match status {
        "completed" | "" => Level::Info,
        "failed" => Level::Error,
        _ => Level::Warning,
    };
    out.notice(level, None, summary);
}
