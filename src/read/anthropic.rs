//! Anthropic Messages. Claude Code's records hold the same messages.

use super::builder::Builder;
use super::content::{self, starts_with_any};
use super::dialect::{Dialect, Fit, Signature};
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::{Call, Status};

const DENIALS: [&str; 5] = [
    "The user doesn't want to",
    "The user doesn’t want to",
    "Claude requested permissions",
    "This command requires approval",
    "[Request interrupted by user",
];

#[derive(Default)]
pub(super) struct Anthropic;

impl Signature for Anthropic {
    const AGENT: Option<&'static str> = Some("Claude");
    const SHARES_MESSAGES: bool = true;

    fn fit(record: &Json<'_>) -> Fit {
        let has_block = |ending| content::block_types(record).any(|kind| kind.ends_with(ending));
        if has_block("tool_use") || has_block("tool_result") {
            Fit::Sure
        } else if has_block("thinking") {
            Fit::Likely
        } else {
            Fit::No
        }
    }
}

impl Dialect for Anthropic {
    fn record(&mut self, record: &Json<'_>, out: &mut Builder) -> Taken {
        message(record, out)
    }
}

fn message(message: &Json<'_>, out: &mut Builder) -> Taken {
    let content = message.get("content");
    match message.get("role").str() {
        "user" if !content.items().iter().any(is_result) => out.prompt(&content::text(content)),
        // Text beside a result carries the turn on.
        "user" => content
            .items()
            .iter()
            .filter(|block| is_result(block))
            .for_each(|block| _ = result(block, out)),
        "assistant" => {
            content
                .each()
                .iter()
                .for_each(|block| assistant_block(block, out));
            out.set_model(message.get("model"));
        }
        "system" | "developer" => {}
        _ => return unknown(message),
    }
    Ok(())
}

pub(super) fn is_result(block: &Json<'_>) -> bool {
    block.get("type").str().ends_with("tool_result")
}

pub(super) fn assistant_block(block: &Json<'_>, out: &mut Builder) {
    match block.get("type").str() {
        "thinking" | "redacted_thinking" => out.thinking(block.get("thinking").str(), None),
        "tool_use" | "server_tool_use" | "mcp_tool_use" => {
            let tool = content::mcp_name(block.get("server_name").str(), block.get("name").str());
            out.call(content::call(block.get("id"), tool, block.get("input")));
        }
        _ if is_result(block) => drop(result(block, out)),
        _ => out.text(&content::text(block)),
    }
}

pub(super) fn result<'b>(block: &Json<'_>, out: &'b mut Builder) -> Option<&'b mut Call<'static>> {
    let call = out.answer(block.get("tool_use_id"))?;
    let result = block.get("content");
    let references = || {
        result
            .items()
            .iter()
            .map(|part| part.get("tool_name").as_str())
            .collect::<Option<Vec<_>>>()
    };
    match references().filter(|names| !names.is_empty()) {
        Some(names) => content::set_text(call, names.join("\n")),
        None => content::set_result(call, result),
    }
    if result.get("type").str().ends_with("_error") {
        call.status = Status::Failed;
    } else if block.get("is_error").is_true() {
        explain_failure(call);
    }
    Some(call)
}

/// Tells a denial from a failure, and takes the exit code out of the text.
pub(super) fn explain_failure(call: &mut Call<'static>) {
    let text = call.output_text();
    let text = content::tagged(text, "tool_use_error").unwrap_or(text);
    let needs_approval = text.starts_with("This Bash command contains multiple operations")
        && text.contains(" approval");
    let status = if needs_approval || starts_with_any(text, &DENIALS) {
        Status::Cancelled
    } else {
        Status::Failed
    };
    let (first_line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let exit_code = first_line
        .strip_prefix("Exit code ")
        .and_then(|code| code.trim().parse().ok());
    let reason = if exit_code.is_some() { rest } else { text };
    if reason.len() < call.output_text().len() {
        let reason = reason.to_owned();
        content::set_text(call, reason);
    }
    (call.status, call.exit_code) = (status, exit_code.or(call.exit_code));
}
