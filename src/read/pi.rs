//! pi: a session file, and the events of `--mode json`.

use super::dialect::{Dialect, Fit};
use super::log::FileLog;
use super::problem::{Taken, unknown};
use super::{anthropic, content};
use crate::json::Json;
use crate::model::time::milliseconds;
use crate::{Call, Cancellation, Change, Op, Outcome, Output};

/// What an entry without a parent follows.
const START: &str = "start";

/// How the types of records start that add nothing to the messages.
const BOOKKEEPING: [&str; 19] = [
    "agent_",
    "auto_",
    "bash_",
    "branch_",
    "compaction_",
    "context_",
    "custom",
    "entry_",
    "extension_",
    "label",
    "message_",
    "model_",
    "queue_",
    "session_",
    "summarization_",
    "thinking_",
    "tool_execution_",
    "turn_",
    "usage",
];

#[derive(Default)]
pub(super) struct Pi;

impl Dialect for Pi {
    fn fit(record: &Json<'_>) -> Fit {
        Fit::marked_if(match record.get("type").str() {
            "session" => record.has("cwd") && record.has("id"),
            "message" | "message_end" => record.get("message").has("role"),
            "" => {
                record.get("role").str() == "toolResult"
                    || content::block_types(record).any(|kind| kind == "toolCall")
            }
            _ => false,
        })
    }

    fn record(&mut self, record: &Json<'_>, log: &mut FileLog) -> Taken {
        log.set_time(
            record
                .get("timestamp")
                .or(record.get("message").get("timestamp")),
        );
        let parent = record.get("parentId").name().unwrap_or(START);
        let is_work = record.get("message").get("role").str() == "assistant";
        if record.has("parentId")
            && !log.enter_line(record.get("id"), Some(parent).filter(|_| !is_work))
        {
            return Ok(());
        }
        match record.get("type").str() {
            "session" => {
                log.name_point(START);
                log.set_cwd(record.get("cwd").str());
            }
            "message" | "message_end" | "" => {
                return message(record.get("message").or(record), log);
            }
            "compaction_end" if record.get("aborted").is_true() || record.has("errorMessage") => {
                log.warn(record.get("errorMessage").str())
            }
            "compaction" | "compaction_end" => {
                log.compaction(record.get("result").or(record).get("summary").str())
            }
            "auto_retry_start" => log.retry(record.get("errorMessage").str()),
            "agent_end" if record.get("willRetry").is_true() || !log.has_turn() => {}
            "agent_end" => log.end(Outcome::Done, None, None),
            kind if content::starts_with_any(kind, &BOOKKEEPING) => {}
            _ => return unknown(record),
        }
        Ok(())
    }
}

fn message(message: &Json<'_>, log: &mut FileLog) -> Taken {
    match message.get("role").str() {
        "user" => {
            let text = content::text(message.get("content"));
            let rest = content::without_elements(&text, &["skill"]);
            match text
                .strip_prefix("<skill name=\"")
                .and_then(|tag| tag.split_once('"'))
            {
                Some((name, _)) => log.prompt(&format!("/skill:{name} {rest}")),
                None => log.prompt(&text),
            }
        }
        "assistant" => reply(message, log),
        "toolResult" => {
            let nested = message.get("nestedCalls").get("calls").items().iter();
            let children = nested
                .map(|record| nested_call(record, log).into())
                .collect();
            log.answer(message.get("toolCallId"), |call| {
                call.children = children;
                content::set_result(call, message.get("content"));
                if message.get("isError").is_true() {
                    explain_failure(call);
                }
                content::trim_output(call, without_footer);
                call.changes.extend(change(call, message.get("details")));
            });
        }
        // The user's own command.
        "bashExecution" => log.prompt(&format!("! {}", message.get("command").str())),
        "compactionSummary" => log.compaction(message.get("summary").str()),
        "system" | "custom" | "branchSummary" | "hookMessage" => {}
        _ => return unknown(message),
    }
    Ok(())
}

fn reply(message: &Json<'_>, log: &mut FileLog) {
    for block in message.get("content").each() {
        match block.get("type").str() {
            "toolCall" => _ = log.call(content::of_format("pi", content::call_in(block))),
            _ => anthropic::assistant_block(block, log),
        }
    }
    log.set_model(message.get("model"));
    match message.get("stopReason").str() {
        "aborted" => log.interrupt(),
        "error" => log.fail(message.get("errorMessage")),
        _ => {}
    }
}

/// A call that a script made. Its result is not recorded.
fn nested_call(record: &Json<'_>, log: &mut FileLog) -> Call<'static> {
    Call {
        status: log.omissions.status(record.get("status")),
        output: record.get("error").owned().map(Output::Text),
        duration: milliseconds(record.get("durationMs")),
        ..content::of_format("pi", content::call_in(record))
    }
}

/// Without the note that tells the model how to get more.
fn without_footer(text: &str) -> Option<&str> {
    let (output, footer) = text.strip_suffix(']')?.rsplit_once("\n\n[")?;
    let is_note = footer.contains("Use offset=") || footer.contains("Use limit=");
    is_note.then_some(output)
}

/// Older versions have only a diff for display, with a number after each line's sign.
fn change(edit: &Call<'_>, details: &Json<'_>) -> Option<Change<'static>> {
    let mut diff = "@@\n".to_owned();
    for line in details.get("diff").as_str()?.lines() {
        match line.get(1..)?.trim_start().split_once(' ') {
            Some((_, text)) => diff.extend([&line[..1], text, "\n"]),
            None => diff += "@@\n",
        }
    }
    let diff = details.get("patch").as_str().or(Some(&diff));
    Some(content::diffed(
        content::arguments(edit).get("path").as_str()?,
        Op::Modify,
        diff,
    ))
}

/// The last line says how a command ended.
fn explain_failure(call: &mut Call<'static>) {
    let text = call.output_text().trim_end();
    let (output, last) = text.rsplit_once('\n').unwrap_or(("", text));
    let is_stopped = matches!(last, "Command aborted" | "Operation aborted")
        || last.starts_with("Skipped due to queued");
    let exit_code = content::number_after(last, "Command exited with code");
    if exit_code.is_some() {
        let output = output.trim_end().trim_end_matches("(no output)").to_owned();
        content::set_text(call, output);
    }
    content::cancel_or_fail(call, is_stopped.then_some(Cancellation::Interrupted));
    call.exit_code = exit_code;
}
