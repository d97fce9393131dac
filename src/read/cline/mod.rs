//! Cline 3's and Roo Code's `api_conversation_history.json`, and through `sdk` Cline 4's `ID.messages.json`.
//! In the first, results are text that names the tool, and older calls are tags in text.

mod sdk;

use super::anthropic;
use super::content::{self, starts_with_any, tagged};
use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, each, unknown};
use crate::json::Json;
use crate::{Call, Cancellation, Change, Op, Status};

/// The tags around what the user typed.
const TYPED: [&str; 3] = ["task", "feedback", "user_message"];

const REFUSALS: [&str; 1] = ["The user denied this operation"];
const INTERRUPTIONS: [&str; 2] = ["Tool was interrupted and", "Task was interrupted before"];
const OMISSIONS: [&str; 2] = ["Skipping tool due to", "Skipping tool ["];

#[derive(Default)]
pub(super) struct Cline {
    /// The file has shown itself to be of version 4.
    is_sdk: bool,
}

impl Dialect for Cline {
    fn fit(record: &Json<'_>) -> Fit {
        let has_text =
            |start| content::texts(record.get("content")).any(|text| text.starts_with(start));
        Fit::marked_if(
            sdk::is_session(record)
                || record.get("role").str() == "user"
                    && (has_text("<environment_details>") || has_text(sdk::PROMPT))
                || record.has("modelInfo") && record.has("role"),
        )
    }

    fn record(&mut self, message: &Json<'_>, log: &mut FileLog) -> Taken {
        if sdk::is_session(message) {
            self.is_sdk = true;
            return each(message.get("messages").items(), |one| self.record(one, log));
        }
        self.is_sdk |= sdk::has_marks(message);
        log.set_time(message.get("ts"));
        let blocks = message.get("content").each();
        match message.get("role").str() {
            _ if message.get("isSummary").is_true() => {
                log.compaction(&content::text(message.get("content")))
            }
            "user" if self.is_sdk => sdk::user(blocks, log),
            "user" => user(blocks, log),
            "assistant" => {
                blocks.iter().for_each(|block| assistant_block(block, log));
                log.set_model(message.get("modelInfo").any(&["modelId", "id"]));
            }
            _ => return unknown(message),
        }
        Ok(())
    }
}

fn assistant_block(block: &Json<'_>, log: &mut FileLog) {
    match block.get("type").str() {
        "tool_use" => add_call(content::call_in(block), block.get("input"), log),
        "text" | "" => {
            let text = content::text(block);
            let mut rest = &*text;
            if let Some((_, thinking, after)) =
                element(rest).filter(|(name, ..)| *name == "thinking")
            {
                log.thinking(thinking.trim(), None);
                rest = after;
            }
            match tagged_call(rest) {
                Some((before, name, arguments)) => {
                    log.text(before);
                    add_call(
                        content::call(&Json::Null, name, &arguments),
                        &arguments,
                        log,
                    );
                }
                None => _ = log.text(rest),
            }
        }
        _ => anthropic::assistant_block(block, log),
    }
}

/// The name and the content of the element that a text starts with, and what follows it.
fn element(text: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = text.trim_start().strip_prefix('<')?.split_once('>')?;
    let (inner, after) = rest.split_once(&format!("</{name}>"))?;
    Some((name, inner, after))
}

/// A message ends with its call: an element with `_` in its name, which holds one for each argument.
fn tagged_call(text: &str) -> Option<(&str, &str, Json<'_>)> {
    let (_, name) = text.trim_end().strip_suffix('>')?.rsplit_once("</")?;
    let start = text
        .find(&format!("<{name}>"))
        .filter(|_| name.contains('_'))?;
    let (_, mut rest, _) = element(&text[start..])?;
    let mut arguments = Vec::new();
    while let Some((key, value, after)) = element(rest) {
        arguments.push((
            key.into(),
            Json::Str(value.strip_prefix('\n').unwrap_or(value).into()),
        ));
        rest = after;
    }
    Some((&text[..start], name, Json::object(arguments)))
}

fn add_call(call: Call<'static>, arguments: &Json<'_>, log: &mut FileLog) {
    let mut call = content::of_format("cline", call);
    match &*call.tool {
        "use_mcp_tool" => {
            call.tool = content::mcp_name(
                arguments.get("server_name").str(),
                arguments.get("tool_name").str(),
            )
            .into();
            call.input = content::input(arguments.get("arguments"));
        }
        "replace_in_file" | "apply_diff" => call.changes.extend(replacement(arguments)),
        // The last one is never answered.
        "attempt_completion" | "plan_mode_respond" => call.status = Status::Succeeded,
        _ => sdk::translate(&mut call, arguments),
    }
    let reply = arguments
        .any(&["result", "response"])
        .as_str()
        .filter(|_| call.status == Status::Succeeded);
    log.call(call);
    log.text(reply.unwrap_or_default());
}

/// From blocks of `------- SEARCH`, the old lines, `=======`, the new ones, and `+++++++ REPLACE`.
fn replacement(arguments: &Json<'_>) -> Option<Change<'static>> {
    let mut diff = String::new();
    let (mut texts, mut side) = ([String::new(), String::new()], None);
    for line in arguments.get("diff").as_str()?.lines() {
        let is_mark = |signs: [char; 2], word| {
            line.len() > 3
                && line.starts_with(signs)
                && line.trim_start_matches(signs).trim_matches([' ', '>']) == word
        };
        match side {
            None if is_mark(['-', '<'], "SEARCH") => side = Some(0),
            Some(0) if is_mark(['=', '='], "") => side = Some(1),
            Some(1) if is_mark(['+', '>'], "REPLACE") => {
                let [old, new] = std::mem::take(&mut texts);
                side = None;
                diff += &content::compared(&old, &new);
            }
            Some(0) if line.starts_with(":start_line:") || line == "-------" => {}
            Some(side) => texts[side].extend([line, "\n"]),
            None => {}
        }
    }
    let path = arguments.any(&["path", "absolutePath"]).as_str()?;
    (!diff.is_empty()).then(|| content::diffed(path, Op::Modify, Some(&diff)))
}

fn user(blocks: &[Json<'_>], log: &mut FileLog) {
    let texts: Vec<_> = blocks
        .iter()
        .map(|block| content::text(block.get("content").or(block)))
        .collect();
    let mut typed = None;
    for (index, (block, text)) in blocks.iter().zip(&texts).enumerate() {
        let (tool, mut result) = headed(text).unwrap_or(("", text));
        if result.is_empty() {
            // Older versions have the result in a block of its own.
            result = texts.get(index + 1).map_or("", |next| next);
        }
        let mut is_words_of_user = true;
        let fill = |call: &mut Call<'static>| {
            is_words_of_user = matches!(&*call.tool, "attempt_completion" | "plan_mode_respond");
            conclude(call, result, block.get("is_error").is_true());
        };
        let suits = |call: &Call<'_>| {
            call.tool == tool
                || tool == "subagents" && call.tool == "use_subagents"
                || tool == "use_mcp_tool" && call.tool.starts_with("mcp__")
        };
        if block.get("tool_use_id").is_some() {
            log.answer(block.get("tool_use_id"), fill);
        } else if !tool.is_empty() {
            log.answer_first(suits, fill);
        }
        if is_words_of_user
            && starts_with_any(result, &["<", "The user has provided", "[TASK RESUMPTION]"])
        {
            typed = typed.or(TYPED.iter().find_map(|tag| tagged(result, tag)));
        }
    }
    if let Some(typed) = typed {
        log.prompt(typed);
    }
}

/// Cancels a call whose result starts with the harness's words for that.
fn cancel_by_words(call: &mut Call<'static>, result: &str) {
    if let Some(cause) = content::cancellation(result, &REFUSALS, &INTERRUPTIONS) {
        call.cancel(cause);
    } else if starts_with_any(result, &OMISSIONS) {
        call.status = Status::Cancelled;
    }
}

/// Roo Code says in JSON that a call was denied or failed, and what it did to a file.
fn roo_report(call: &mut Call<'static>, report: &Json<'_>) {
    let has_reason = report.any(&["message", "feedback"]).is_some();
    match report.get("status").str() {
        "denied" if has_reason => call.cancel(Cancellation::Refused),
        "error" if has_reason => call.status = Status::Failed,
        _ => {}
    }
    let op = match report.get("operation").str() {
        "created" => Op::Create,
        "modified" => Op::Modify,
        _ => return,
    };
    if let Some(path) = report
        .get("path")
        .owned()
        .filter(|_| call.tool == "write_to_file")
    {
        call.changes.push(Change::new(path, op));
    }
}

/// The tool and the result in `[read_file for 'a.txt'] Result:`.
fn headed(text: &str) -> Option<(&str, &str)> {
    let (head, result) = text.strip_prefix('[')?.split_once("] Result:")?;
    Some((head.split(' ').next()?, result.trim_start()))
}

fn conclude(call: &mut Call<'static>, result: &str, is_error: bool) {
    // Roo Code puts the words with which the user approved it first.
    let approval = result
        .strip_prefix(r#"{"status":"approved""#)
        .and_then(|rest| rest.split_once("}\n\n"));
    let result = approval.map_or(result, |(_, rest)| rest);
    let shown = result.split("\n\n<final_file_content").next();
    content::set_text(call, shown.unwrap_or(result));
    for tag in ["answer", "user_message"] {
        content::trim_output(call, |text| content::inside(text, tag));
    }
    let second_line = result.lines().nth(1).unwrap_or_default();
    match &*call.tool {
        "read_file" if result.ends_with("\nStatus: Denied by user") => {
            call.cancel(Cancellation::Refused)
        }
        "read_file" if result.starts_with("File: ") && second_line.starts_with("Error: ") => {
            call.status = Status::Failed
        }
        "read_file" => {}
        _ if result.starts_with('{') => {
            roo_report(call, &Json::parse(result).unwrap_or(Json::Null))
        }
        "execute_command" => conclude_command(call, result),
        tool if result.ends_with("</error_details>") && !tool.starts_with("mcp__") => {
            call.status = Status::Failed
        }
        _ => {}
    }
    cancel_by_words(call, result);
    if call.status != Status::Cancelled
        && (is_error || result.starts_with("The tool execution failed with"))
    {
        content::set_failure(call, tagged(result, "error").unwrap_or(result).trim());
    }
}

fn conclude_command(call: &mut Call<'static>, result: &str) {
    let (statement, output) = result.split_once("\nOutput:\n").unwrap_or((result, ""));
    let says = |starts: &[&str]| starts_with_any(statement, starts);
    let is_over = says(&["Command executed", "Command failed", "Command terminated"]);
    if is_over {
        call.exit_code = content::number_after(&statement.to_lowercase(), "exit code");
        call.unconfirmed = call.exit_code.is_none() && !statement.contains("successfully");
        content::set_text(call, output);
    }
    if says(&["The command was terminated"])
        || is_over && statement.contains("terminated by signal")
    {
        call.status = Status::Failed;
    } else if says(&["Command was cancelled"]) {
        call.cancel(Cancellation::Interrupted);
    } else if says(&[
        "Command is still running",
        "Command timed out",
        "Command is running in",
    ]) {
        content::leave_running(call);
    }
}
