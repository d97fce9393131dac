//! The tool outputs of Codex and the Agents SDK have no error flag: the exit code and any failure are in their text.

use crate::json::Json;
use crate::read::content::{self, starts_with_any};
use crate::{Call, Cancellation, Output, Status};

/// The tools whose outputs Codex wraps. That of another tool may be a file's text.
const COMMANDS: [&str; 11] = [
    "",
    "shell",
    "shell_command",
    "local_shell",
    "container.exec",
    "exec_command",
    "write_stdin",
    "unified_exec",
    "apply_patch",
    "exec",
    "wait",
];
const COMMAND_FAILURES: [&str; 8] = [
    "command timed out after",
    "exec_command failed",
    "write_stdin failed",
    "apply_patch verification failed",
    "patch rejected",
    "execution error",
    "Script failed",
    "failed in sandbox",
];
const COMMAND_REFUSALS: [&str; 6] = [
    "Script terminated",
    "exec command rejected by user",
    "patch rejected by user",
    "rejected by user",
    "command aborted by user",
    "This action was rejected due to",
];
const FAILURES: [&str; 6] = [
    "Tool execution failed. Error details are redacted",
    "unsupported call: ",
    "unsupported custom tool call: ",
    "An error occurred while running the tool",
    "An error occurred while parsing tool arguments",
    "failed to parse function arguments",
];
const REFUSALS: [&str; 2] = ["Tool execution was not approved", "aborted by user"];
/// Those of the refusals that say that the user stopped the call.
const INTERRUPTIONS: [&str; 3] = [
    "Script terminated",
    "command aborted by user",
    "aborted by user",
];
const HEADERS: [&str; 9] = [
    "Script ",
    "Exit code: ",
    "Wall time",
    "Command: ",
    "Chunk ID: ",
    "Process exited with code ",
    "Process running with ",
    "Original token count: ",
    "Total output lines: ",
];

/// Takes the envelope off a call's text output.
pub(super) fn interpret(call: &mut Call<'static>) {
    let Some(Output::Text(text)) = &call.output else {
        return;
    };
    let is_command = COMMANDS.contains(&&*call.tool);
    let unwrapped = match is_command {
        true => in_json(text).or_else(|| under_headers(text)),
        false => under_headers(text).filter(|_| text.starts_with("Wall time")),
    };
    let said = match &unwrapped {
        Some(_) if text.starts_with("Script ") => text,
        // A command that ran may print such words itself.
        Some((None | Some(0), _)) => "",
        Some((_, body)) => body,
        None if text.starts_with("Wall time") => text.split_once('\n').map_or("", |(_, rest)| rest),
        None => text,
    };
    let is_refused = is_command
        && (starts_with_any(said, &COMMAND_REFUSALS)
            || said.starts_with("exec_command failed") && said.contains("rejected by user"));
    if is_refused || starts_with_any(said, &REFUSALS) && (is_command || !said.trim().contains('\n'))
    {
        let is_stopped = starts_with_any(said, &INTERRUPTIONS);
        call.cancel(if is_stopped {
            Cancellation::Interrupted
        } else {
            Cancellation::Refused
        });
    } else if is_command && starts_with_any(said, &COMMAND_FAILURES)
        || starts_with_any(said, &FAILURES)
        || said.starts_with(&format!("Tool '{}' timed out after", call.tool))
    {
        call.status = Status::Failed;
    }
    if let Some((exit_code, body)) = unwrapped {
        call.exit_code = exit_code;
        content::set_text(call, body);
    }
}

/// The session of a command that goes on after this output.
pub(super) fn running_session(text: &str) -> Option<&str> {
    let (head, _) = Some(text)
        .filter(|text| starts_with_any(text, &HEADERS))?
        .split_once("\nOutput:")?;
    head.lines()
        .find_map(|line| line.strip_prefix("Process running with session ID "))
        .map(str::trim)
}

fn in_json(text: &str) -> Option<(Option<i64>, String)> {
    let envelope = Json::parse(text).ok()?;
    Some((
        Some(content::exit_code(envelope.get("metadata"))?),
        envelope.get("output").as_str()?.to_owned(),
    ))
}

fn under_headers(text: &str) -> Option<(Option<i64>, String)> {
    let (head, body) = Some(text)
        .filter(|text| starts_with_any(text, &HEADERS))?
        .split_once("\nOutput:")?;
    // From the end, since a command of several lines comes first.
    let exit_code = head
        .lines()
        .rev()
        .take_while(|line| !line.starts_with("Chunk ID: "))
        .find_map(|line| {
            line.strip_prefix("Exit code: ")
                .or(line.strip_prefix("Process exited with code "))?
                .trim()
                .parse()
                .ok()
        });
    Some((
        exit_code,
        body.trim_start_matches('\r')
            .strip_prefix('\n')
            .unwrap_or(body)
            .to_owned(),
    ))
}
