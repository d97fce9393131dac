//! A call as Gemini CLI and Qwen Code record it, with the exit code and the diff that its result holds.

use super::api;
use crate::json::Json;
use crate::read::content::{self, starts_with_any};
use crate::read::log::FileLog;
use crate::read::status::status_of;
use crate::{Block, Call, Cancellation, Change, Figures, Status};

const DENIALS: [&str; 4] = [
    "requires permission to use",
    "User denied execution",
    "denied by policy",
    "requires user confirmation, which is not supported",
];

const IN_BACKGROUND: [&str; 4] = [
    "Command moved to background",
    "Command is running in background",
    "Background shell started",
    "Foreground command \"",
];

/// How a call stands by its record, or else by what the model was told.
pub(super) fn status(record: &Json<'_>, response: &Json<'_>, log: &mut FileLog) -> Status {
    match record.get("status").as_str() {
        // Arguments that are found wrong keep a call from starting too.
        Some("error")
            if record.get("executionStatus").str() == "not_started"
                && matches!(record.get("errorType").str(), "" | "execution_denied") =>
        {
            Status::Cancelled
        }
        None if response.has("error") => Status::Failed,
        _ => log.omissions.status(record.get("status")),
    }
}

pub(super) fn recorded_call(record: &Json<'_>, log: &mut FileLog) -> Call<'static> {
    let mut call = content::call_in(record);
    let mut responses = api::responses(record.get("result"));
    // Masking gives each call the results of all that were made together.
    let own = responses
        .clone()
        .find(|response| response.get("id").name() == call.id.as_deref());
    let response = own.or(responses.next()).unwrap_or(&Json::Null);
    call.status = status(record, response.get("response"), log);
    set_outcome(&mut call, record, response.get("response"));
    call
}

/// Takes what the model was told of a call, and any `record` of it.
pub(super) fn answer(response: &Json<'_>, record: &Json<'_>, log: &mut FileLog) {
    let status = status(record, response.get("response"), log);
    api::answer(response, log, |call| {
        call.status = status;
        set_outcome(call, record, response.get("response"));
    });
}

/// For a call that has its `status`. `record` has the display, and `response` what the model was told.
fn set_outcome(call: &mut Call<'static>, record: &Json<'_>, response: &Json<'_>) {
    let display = record.get("resultDisplay");
    let result = [response.get("error"), response.get("output"), display]
        .into_iter()
        .find_map(Json::as_str);
    conclude(call, result.unwrap_or_default());
    let change = change(display, &content::arguments(call), call.output_text());
    call.changes
        .extend(change.filter(|_| call.tool != "read_file"));
    call.children = display
        .get("recentActivity")
        .items()
        .iter()
        .map(activity)
        .collect();
    match display.get("state").str() {
        "error" if call.status == Status::Succeeded => call.status = Status::Failed,
        "cancelled" => call.status = Status::Cancelled,
        _ => {}
    }
}

/// One step of a sub-agent. Only its last few are kept, without their results.
fn activity(step: &Json<'_>) -> Block<'static> {
    let text = step.get("content").str();
    if step.get("type").str() != "tool_call" {
        return Block::thinking(text.to_owned());
    }
    let status = status_of(step.get("status").str()).unwrap_or(Status::Running);
    content::call(step.get("id"), text, step.get("args"))
        .with_status(status)
        .into()
}

pub(in crate::read) fn conclude(call: &mut Call<'static>, result: &str) {
    let result = content::inside(result, "untrusted_context").unwrap_or(result);
    let cut = result
        .strip_prefix("Tool output was too large")
        .and_then(|rest| rest.split_once("Truncated part of the output:\n"));
    let result = cut.map_or(result, |(_, kept)| kept);
    let first_line = result
        .lines()
        .next()
        .filter(|line| !starts_with_any(line, &["Output: ", "Command: "]));
    if !call.status.is_finished() {
        return;
    }
    let says = |words: &&str| first_line.is_some_and(|line| line.contains(words));
    if call.status != Status::Succeeded && DENIALS.iter().any(says) {
        call.cancel(Cancellation::Refused);
    } else if call.status == Status::Failed && says(&"[Operation Cancelled]") {
        call.status = Status::Cancelled;
    }
    content::set_text(call, result);
    if call.tool == "read_file" {
        let ending = if result.starts_with("Showing lines ") {
            "\n\n---\n\n"
        } else {
            "--- FILE CONTENT (truncated) ---\n"
        };
        let is_cut = starts_with_any(
            result,
            &["Showing lines ", "IMPORTANT: The file content has been"],
        );
        return content::trim_output(call, |text| {
            Some(text.split_once(ending).filter(|_| is_cut)?.1)
        });
    }
    let is_launch = call.tool == "agent" && result.starts_with("Background agent launched");
    if is_launch {
        content::leave_running(call);
    }
    // These results are only instructions for the model.
    if is_launch || call.tool.ends_with("skill") && call.status == Status::Succeeded {
        content::set_text(call, "");
    }
    // A sub-agent may be called by its own name.
    let report = result
        .strip_prefix("Subagent '")
        .and_then(|rest| rest.split_once("' "));
    if let Some((name, rest)) = report
        && (call.tool == name || call.tool.ends_with("agent"))
    {
        call.like = Some("agent".into());
        let ending = rest.strip_prefix("finished.\nTermination Reason: ");
        let (reason, answer) = ending
            .and_then(|ending| ending.split_once("\nResult:\n"))
            .unwrap_or(("GOAL", result));
        content::set_text(call, answer);
        if rest.starts_with("failed") || reason != "GOAL" {
            content::cancel_or_fail(
                call,
                (reason == "ABORTED").then_some(Cancellation::Interrupted),
            );
        }
    }
    if call.tool == "run_shell_command" {
        let (output, trailers) = shell_output(result);
        call.exit_code = content::number_after(trailers, "Exit Code").or(call.exit_code);
        content::set_text(call, output);
        let signal = trailers
            .lines()
            .find_map(|line| line.strip_prefix("Signal: "));
        let is_killed = signal.is_some_and(|signal| !matches!(signal, "(none)" | "0"));
        if starts_with_any(result, &IN_BACKGROUND) {
            content::leave_running(call);
        } else if result.starts_with("Command was cancelled by user") {
            call.cancel(Cancellation::Interrupted);
        } else if is_killed
            || starts_with_any(
                result,
                &["Command was automatically cancelled", "Command timed out"],
            )
        {
            call.status = Status::Failed;
        }
    }
}

/// A failed command still says `success`; its exit code is among the last lines, which come apart.
fn shell_output(result: &str) -> (&str, &str) {
    const TRAILERS: [&str; 5] = [
        "Exit Code: ",
        "Signal: ",
        "Background PIDs: ",
        "Process Group PGID: ",
        "Error: (none)",
    ];
    let mut body = result.trim_end();
    // A stream has only what the command printed.
    while starts_with_any(result, &["Output: ", "Command", TRAILERS[0]]) {
        let (before, last) = body.rsplit_once('\n').unwrap_or(("", body));
        if !starts_with_any(last, &TRAILERS) {
            break;
        }
        body = before;
    }
    let trailers = &result[body.len()..];
    let body = body
        .strip_prefix("Output: ")
        .or_else(|| Some(body.strip_prefix("Command: ")?.split_once("\nOutput: ")?.1))
        .unwrap_or(body);
    (if body == "(empty)" { "" } else { body }, trailers)
}

fn change(display: &Json<'_>, arguments: &Json<'_>, output: &str) -> Option<Change<'static>> {
    // Reads know a file by the spelling in their arguments, so changes keep that too.
    let path = arguments
        .get("file_path")
        .as_str()
        .or(display.get("filePath").as_str())?;
    let is_new = display.get("isNewFile").is_true()
        || output.starts_with("Successfully created")
        || output.starts_with("Created new file");
    let diff = display.get("fileDiff").as_str();
    if diff.is_none() && !is_new && !output.starts_with("Successfully overwrote") {
        return None;
    }
    // Its own diff leaves out changes of white space.
    let texts = display
        .get("originalContent")
        .as_str()
        .zip(display.get("newContent").as_str());
    let compared = texts.filter(|_| diff.is_some_and(|diff| !diff.contains("\n@@")));
    let compared = compared.map(|(old, new)| content::compared(old, new));
    let change = content::written(path, is_new, compared.as_deref().or(diff));
    let stat = |key| display.get("diffStat").get(key).count();
    let proposed = stat("model_added_lines")
        .zip(stat("model_removed_lines"))
        .map(|(added, removed)| Figures::new(added, removed));
    Some(Change {
        figures: change.figures.or(proposed),
        ..change
    })
}
