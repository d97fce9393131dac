//! The tool outputs of Codex and the Agents SDK have no error flag: the exit code and any failure are in their text.

use crate::json::Json;
use crate::read::content::{self, starts_with_any};
use crate::{Call, Output, Status};

const FAILURES: [&str; 14] = [
    "Tool execution failed. Error details are redacted",
    "command timed out after",
    "exec_command failed",
    "write_stdin failed",
    "unsupported call",
    "unsupported custom tool call",
    "An error occurred while running the tool",
    "An error occurred while parsing tool arguments",
    "apply_patch verification failed",
    "patch rejected",
    "execution error",
    "Script failed",
    "failed in sandbox",
    "failed to parse function arguments",
];
const REFUSALS: [&str; 5] = [
    "Tool execution was not approved",
    "Script terminated",
    "exec command rejected by user",
    "patch rejected by user",
    "aborted by user",
];
const HEADERS: [&str; 10] = [
    "Script running",
    "Exit code: ",
    "Wall time",
    "Command: ",
    "Chunk ID: ",
    "Process exited with code ",
    "Process running with ",
    "Original token count: ",
    "Total output lines: ",
    "Script completed",
];

/// Takes the envelope off a call's text output.
pub(super) fn interpret(call: &mut Call<'static>) {
    let Some(Output::Text(text)) = &call.output else {
        return;
    };
    let unwrapped = in_json(text).or_else(|| under_headers(text));
    let is_bare = unwrapped.is_none();
    if let Some((exit_code, body)) = unwrapped {
        call.exit_code = exit_code;
        content::set_text(call, body);
    }
    let text = call.output_text();
    let after_wall_time = text
        .strip_prefix("Wall time")
        .and_then(|rest| rest.split_once('\n'))
        .map_or(text, |(_, rest)| rest);
    // A command that ran may print these words itself.
    if (is_bare || call.exit_code.is_some_and(|code| code != 0))
        && starts_with_any(after_wall_time, &REFUSALS)
    {
        call.status = Status::Cancelled;
    } else if is_bare && starts_with_any(after_wall_time, &FAILURES) {
        let is_refused =
            text.starts_with("exec_command failed") && text.contains("rejected by user");
        call.status = if is_refused {
            Status::Cancelled
        } else {
            Status::Failed
        };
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
