//! A command, file change or MCP call as Codex's events and items report it, in all their spellings.

use std::time::Duration;

use crate::json::Json;
use crate::read::content;
use crate::{Call, Change, Op, Status};

/// The call that an event or item of this type describes.
pub(super) fn call(kind: &str, item: &Json<'_>) -> Option<Call<'static>> {
    let mut call = Call {
        id: item.any(&["call_id", "id"]).owned(),
        duration: duration(item.get("duration")),
        ..Call::default()
    };
    match kind {
        "exec_command_end" | "CommandExecution" | "command_execution" => {
            (call.tool, call.input) = (
                "shell".into(),
                content::argument("command", item.get("command")),
            );
            call.exit_code = item.get("exit_code").integer();
            content::set_text(
                &mut call,
                item.get("aggregated_output")
                    .name()
                    .map_or_else(|| content::streams(item), Into::into),
            );
        }
        "patch_apply_end" | "FileChange" | "file_change" => {
            (call.tool, call.changes) = ("apply_patch".into(), changes(item.get("changes")));
            content::set_text(&mut call, content::streams(item));
        }
        "mcp_tool_call_end" | "McpToolCall" | "mcp_tool_call" => mcp(&mut call, item),
        _ => return None,
    }
    let has_failed = matches!(item.get("success"), Json::Bool(false));
    call.status = status(item).unwrap_or(if has_failed {
        Status::Failed
    } else {
        call.status
    });
    Some(call)
}

/// An item's status, unless that is success or unsaid.
pub(super) fn status(item: &Json<'_>) -> Option<Status> {
    match item.get("status").str() {
        "in_progress" => Some(Status::Running),
        "failed" => Some(Status::Failed),
        "declined" => Some(Status::Cancelled),
        _ => None,
    }
}

fn duration(duration: &Json<'_>) -> Option<Duration> {
    Some(
        Duration::from_secs(duration.get("secs").count()?)
            .saturating_add(Duration::from_nanos(duration.get("nanos").count()?)),
    )
}

fn mcp(call: &mut Call<'static>, item: &Json<'_>) {
    let invocation = if item.get("invocation").is_some() {
        item.get("invocation")
    } else {
        item
    };
    call.tool =
        content::mcp_name(invocation.get("server").str(), invocation.get("tool").str()).into();
    call.input = content::input(invocation.get("arguments"));
    let result = item.get("result");
    match [
        result.get("Err"),
        item.get("error").get("message"),
        item.get("error"),
    ]
    .into_iter()
    .find(|error| error.is_some())
    {
        Some(error) => {
            call.status = Status::Failed;
            content::set_result(call, error);
        }
        None => content::set_result(
            call,
            if result.get("Ok").is_some() {
                result.get("Ok")
            } else {
                result
            },
        ),
    }
}

/// From a map by path, or from a list.
fn changes(changes: &Json<'_>) -> Vec<Change<'static>> {
    let by_path = changes
        .fields()
        .iter()
        .map(|(path, change)| (&**path, change));
    let listed = changes
        .items()
        .iter()
        .map(|change| (change.get("path").str(), change));
    by_path
        .chain(listed)
        .filter(|(path, _)| !path.is_empty())
        .map(|(path, one)| change(path, one))
        .collect()
}

fn change(path: &str, change: &Json<'_>) -> Change<'static> {
    let kind = if change.get("kind").is_object() {
        change.get("kind")
    } else {
        change
    };
    let op = Op::parse(kind.any(&["type", "kind"]).str()).unwrap_or(Op::Modify);
    let diff = change.any(&["unified_diff", "diff"]).as_str();
    // For an added or deleted file, some versions put its content under `diff`.
    let whole = change
        .get("content")
        .as_str()
        .or(diff.filter(|diff| !content::starts_with_any(diff, &["@@", "--- ", "diff "])));
    match (
        whole.filter(|_| op != Op::Modify),
        kind.get("move_path").as_str(),
    ) {
        (Some(whole), _) => content::whole_file(path, op, whole),
        (None, Some(to)) => Change {
            moved_from: Some(path.to_owned().into()),
            ..content::diffed(to, op, diff)
        },
        (None, None) => content::diffed(path, op, diff),
    }
}
