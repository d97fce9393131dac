//! Anthropic Messages. Claude Code's records hold the same messages.

use super::content::{self, starts_with_any};
use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use crate::json::Json;
use crate::{Call, Cancellation, Status};

/// How the result of a call that was denied begins.
const REFUSALS: [&str; 7] = [
    "Hook PreToolUse:",
    "The user doesn't want to",
    "The user doesn’t want to",
    "Claude requested permissions",
    "This command requires approval",
    "Permission for this action",
    "Permission to use ",
];
/// How the result of a call that the user stopped begins.
const INTERRUPTIONS: [&str; 3] = [
    "[Request interrupted",
    "[Agent call interrupted",
    "[Tool call interrupted",
];
/// How the result of a call that was cancelled for any other cause begins.
const OMISSIONS: [&str; 5] = [
    "Cancelled: parallel tool call",
    "Sibling tool call errored",
    "[Tool call did not complete",
    "[Tool call result not in this copy",
    "[Tool call skipped",
];

/// What Claude Code puts around a prompt or a result, for the model.
pub(super) const ASIDES: [&str; 7] = [
    "system_instruction",
    "system-reminder",
    "ide_opened_file",
    "ide_selection",
    "new-diagnostics",
    "user-prompt-submit-hook",
    "local-command-caveat",
];

#[derive(Default)]
pub(super) struct Anthropic;

impl Dialect for Anthropic {
    fn fit(record: &Json<'_>) -> Fit {
        let has_block = |ending| content::block_types(record).any(|kind| kind.ends_with(ending));
        Fit::sure_if(has_block("tool_use") || has_block("tool_result"))
            .or_likely_if(has_block("thinking"))
    }

    fn record(&mut self, message: &Json<'_>, log: &mut FileLog) -> Taken {
        let content = message.get("content");
        match message.get("role").str() {
            "user" if results(content).next().is_none() => {
                log.prompt(content::without_elements(&content::text(content), &ASIDES))
            }
            // Text beside a result carries the turn on.
            "user" => results(content).for_each(|block| result(block, log, |_| {})),
            "assistant" => {
                for block in content.each() {
                    assistant_block(block, log);
                }
                log.set_model(message.get("model"));
            }
            "system" | "developer" => {}
            _ => return unknown(message),
        }
        Ok(())
    }
}

pub(super) fn is_result(block: &Json<'_>) -> bool {
    block.get("type").str().ends_with("tool_result")
}

pub(super) fn results<'j, 'a>(blocks: &'j Json<'a>) -> impl Iterator<Item = &'j Json<'a>> {
    blocks.items().iter().filter(|block| is_result(block))
}

pub(super) fn assistant_block(block: &Json<'_>, log: &mut FileLog) {
    match block.get("type").str() {
        "thinking" | "redacted_thinking" => _ = log.thinking(block.get("thinking").str(), None),
        _ if is_call(block) => _ = log.call(call(block)),
        _ if is_result(block) => result(block, log, |_| {}),
        "compaction" if block.get("content").is_some() => {
            log.compaction(block.get("content").str())
        }
        "" | "text" => _ = log.text(&content::text(block)),
        "compaction" | "tool_addition" | "tool_removal" | "mcp_tool_listing" => {}
        _ => _ = log.omissions.pass_over(block),
    }
}

pub(super) fn is_call(block: &Json<'_>) -> bool {
    matches!(
        block.get("type").str(),
        "tool_use" | "server_tool_use" | "mcp_tool_use"
    )
}

pub(super) fn call(block: &Json<'_>) -> Call<'static> {
    let tool = content::mcp_name(block.get("server_name").str(), block.get("name").str());
    let mut call = content::call(block.get("id"), tool, block.get("input"));
    if matches!(block.get("toolset_name").str(), "browser" | "computer") {
        call.like = Some("computer".into());
    }
    call
}

/// `add` may say more of the call.
pub(super) fn result(block: &Json<'_>, log: &mut FileLog, add: impl FnOnce(&mut Call<'static>)) {
    let status = log.omissions.status(block.get("status"));
    log.answer(block.get("tool_use_id"), |call| {
        call.status = status;
        set_result(call, block.get("content"));
        unwrap_result(call);
        if block.get("is_error").is_true() || status == Status::Failed {
            explain_failure(call);
        }
        add(call);
    });
}

/// Takes off what Claude Code adds to a result.
pub(super) fn unwrap_result(call: &mut Call<'static>) {
    content::trim_output(call, |text| Some(content::without_elements(text, &ASIDES)));
    content::trim_output(call, |text| content::inside(text, "persisted-output"));
    let footer = match &*call.tool {
        "Task" | "Agent" => "\nagentId: ",
        "AskUserQuestion" => " You can now continue with",
        "EnterPlanMode" => " You should now focus",
        _ => return,
    };
    content::trim_output(call, |text| Some(text.rsplit_once(footer)?.0));
}

/// Opens the envelopes of the server's own tools.
pub(super) fn set_result(call: &mut Call<'static>, result: &Json<'_>) {
    let references = result.get("tool_references").or(result).items().iter();
    let tools: Option<Vec<_>> = references
        .map(|part| part.get("tool_name").as_str())
        .collect();
    if let Some(tools) = tools.filter(|tools| !tools.is_empty()) {
        return content::set_text(call, tools.join("\n"));
    }
    let source = result.get("content").get("source");
    let inner = match result.get("type").str() {
        "web_fetch_result" if source.get("type").str() == "text" => source.get("data"),
        "web_fetch_result" => &Json::list(vec![result.get("content").clone()]),
        "text_editor_code_execution_view_result" => result.get("content"),
        "advisor_result" => result.get("text"),
        kind if kind.ends_with("_error") => result.any(&["error_message", "error_code"]).or(result),
        _ => result,
    };
    content::set_result(call, inner);
    if result.get("type").str().ends_with("_error") {
        call.status = Status::Failed;
    }
    if let Json::Bool(is_update) = result.get("is_file_update")
        && let Some(path) = content::arguments(call).get("path").owned()
    {
        call.changes.push(content::written(&path, !is_update, None));
    }
}

/// Tells a denial from a failure, and takes the exit code out of the text.
pub(super) fn explain_failure(call: &mut Call<'static>) {
    let text = call.output_text();
    let text = content::inside(text, "tool_use_error").unwrap_or(text);
    let is_blocked_by_hook = text.starts_with("PreToolUse:") && text.contains(" hook ");
    let needs_approval = text.starts_with("This Bash command contains multiple operations")
        && text.contains(" approval");
    let cause = if needs_approval || is_blocked_by_hook {
        Some(Cancellation::Refused)
    } else {
        content::cancellation(text, &REFUSALS, &INTERRUPTIONS)
    };
    let is_omitted = starts_with_any(text, &OMISSIONS);
    let (first_line, rest) = text.split_once('\n').unwrap_or((text, ""));
    let exit_code = first_line
        .strip_prefix("Exit code ")
        .and_then(|code| code.trim().parse().ok());
    let reason = if exit_code.is_some() { rest } else { text };
    if reason.len() < call.output_text().len() {
        let reason = reason.to_owned();
        content::set_text(call, reason);
    }
    if is_omitted {
        call.status = Status::Cancelled;
    } else {
        content::cancel_or_fail(call, cause);
    }
    call.exit_code = exit_code.or(call.exit_code);
}
